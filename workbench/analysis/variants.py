"""An analysis uses an evaluator to try many variations of one design."""

from collections.abc import Iterable, Mapping
from typing import Any

from catalog.catalog import Catalog
from catalog.packs import Pack
from workbench.model.design import Design
from workbench.model.edits import replaced
from workbench.model.evaluate import evaluate
from workbench.model.lookup import game_faces
from workbench.model.report import Report


class VariantEvaluator(Catalog):
    """An evaluator is a catalog with a design's embedded rows laid over it once, and not at every evaluation."""

    def __init__(self, design: Design, pack: Pack) -> None:
        super().__init__()
        self.design, self.design_pack = replaced(design, custom_parts=()), pack

    def pack(self, game: str) -> Pack:
        return self.design_pack

    def trial(self, options: Mapping[str, Any], **fields: Any) -> Report:
        """Evaluate the design with other options and fields. An option of None goes back to its default."""
        kept = {key: value for key, value in self.design.options.items() if key not in options}
        chosen = {key: value for key, value in options.items() if value is not None}
        return evaluate(replaced(self.design, options=kept | chosen, **fields), self, check_units=False)

    def even_armour(self, faces: Iterable[str], points: int) -> dict[str, int]:
        """Return armour with the same points on each of `faces`. Keep any of the user's keys that name no face."""
        known = game_faces(self.design.game)
        unknown = {key: value for key, value in self.design.armour.items() if key not in known}
        return dict.fromkeys(faces if points else (), points) | unknown


def evaluator_for(report: Report) -> VariantEvaluator:
    return VariantEvaluator(report.design, report.craft.pack)
