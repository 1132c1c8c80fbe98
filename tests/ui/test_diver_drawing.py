from itertools import combinations

import pytest

from tests.designs import design
from tests.ui.test_drawing import assert_tidy, boxes, drawn
from ui.drawing import kit
from workbench.model.evaluate import evaluate
from workbench.model.report import DrawingHints

pytestmark = pytest.mark.usefixtures("qapp")

LOOKS = [*kit.WEAPONS, *kit.PACKS, *kit.FINS, *kit.WORN]
LOOKS += ["wetsuit", "armour", "exoskeleton", "screen", "scooter", "grenade", "no such look"]
VARIANTS = ["human", "dralasite", "vrusk", "yazirian", "swimmer", "sea-folk"]


@pytest.fixture
def diver(catalog):
    def report(*looks, variant=""):
        """On a player's own frame, which names no drawing."""
        rows = [{"name": "Own suit", "category": "frame", "kind": "suit", "rules": "sled"}]
        rows += [{"name": f"Own {look}", "category": "accessory", "look": look} for look in set(looks)]
        parts = [f"Own {look}" for look in looks]
        made = evaluate(design("car-wars", "own-suit", *parts, custom_parts=rows), catalog)
        made.drawing_hints, made.craft.armour = DrawingHints(variant=variant), {}
        return made

    return report


def test_each_look_has_its_own_picture_and_can_be_clicked(diver):
    pictures = [drawn(diver(look), (400, 170), None) for look in LOOKS]
    for look, (scene, _) in zip(LOOKS, pictures, strict=True):
        assert any(not box.isEmpty() for box in boxes(scene, (0,))), look
    assert all(one != other for (_, one), (_, other) in combinations(pictures, 2))


def test_each_race_has_its_own_body_and_an_unknown_one_is_human(diver):
    *known, unknown = (drawn(diver(variant=name), (400, 170), None)[1] for name in [*VARIANTS, "kraken"])
    assert all(one != other for one, other in combinations(known, 2))
    assert unknown == known[0]


def test_the_diver_lies_on_the_scooter(diver):
    scene, _ = drawn(diver("tank", "scooter"), slot=None)
    assert boxes(scene, (0,))[0].bottom() < boxes(scene, (1,))[0].top()


@pytest.mark.parametrize("variant", VARIANTS)
def test_an_overloaded_diver_is_still_tidy(diver, variant):
    report = diver(*LOOKS * 10, variant=variant)
    assert_tidy(report, (640, 250), (62, 42))
    assert len(drawn(report)[0].shapes) < 40
