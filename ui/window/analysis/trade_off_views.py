"""A plot and a list show the designs that the optimiser found."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from html import escape
from math import log10
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QPointF, Qt, Signal

from catalog.display import Display, capitalised
from catalog.units import Measure, Real
from ui.window.analysis.plot import Plot, plotted, with_unit
from ui.window.controls.theme import colours
from ui.window.controls.widgets import RIGHT, ROOT, Index
from workbench.analysis.search_space import Candidate, Criterion

Scores = Mapping[Criterion, Real]
_CROWD = 100  # more dots than this are drawn smaller
_REACH = 14  # pixels from a dot within which the pointer is on it


class ResultsModel(QAbstractTableModel):
    """This model lists the goal's answer first, then the other results in the order of a column."""

    def __init__(self) -> None:
        super().__init__()
        self.candidates: list[Candidate] = []
        self.units: dict[Criterion, str] = {}
        self.labels: dict[Criterion, str] = {}
        self.details: list[str] = []
        self.display = Display()

    def show(
        self, candidates: list[Candidate], units: dict[Criterion, str], labels: dict[Criterion, str], display: Display
    ) -> None:
        self.beginResetModel()
        self.candidates, self.units, self.display = candidates, units, display
        self.labels, self.details = labels, list(candidates[0].details)
        self.endResetModel()

    def text(self, candidate: Candidate, criterion: Criterion) -> str:
        return self.display(Measure(candidate.scores[criterion], self.units[criterion]))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.candidates)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.units) + len(self.details)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole and index.isValid():
            if (extra := index.column() - len(self.units)) >= 0:
                return self.display(self.candidates[index.row()].details[self.details[extra]])
            star = "★ " if index.row() == index.column() == 0 else ""
            return star + self.text(self.candidates[index.row()], list(self.units)[index.column()])
        return RIGHT if role == Qt.ItemDataRole.TextAlignmentRole else None

    def headerData(self, section: int, way: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.DisplayRole and way is Qt.Orientation.Horizontal:
            return capitalised([*self.labels.values(), *self.details][section])
        return RIGHT if role == Qt.ItemDataRole.TextAlignmentRole else None


class TradeOffPlot(Plot):
    """This plot has cost across, a second criterion up, and a third as the size and shade of each dot."""

    dot_hovered = Signal(int)  # the number of a candidate, or -1
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.places: list[tuple[float, float]] = []
        self.key = ""  # what the marks mean, as markup
        self._rings: list[Any] = []
        self.left.setWidth(66)
        self.hovered.connect(self._hover)
        self.clicked.connect(self._click)

    def show_results(self, results: ResultsModel, present: Scores, up: Criterion, shade: Criterion) -> None:
        display, units, theme = results.display, results.units, colours()
        every = [*(each.scores for each in results.candidates), present]
        xs = [log10(max(each[Criterion.COST], 1)) for each in every]
        scale = plotted(Measure(1, units[up]), display)
        ys = [float(each[up]) * scale for each in every]
        across = f"{with_unit('Cost', units[Criterion.COST], display)}, on a logarithmic scale"
        self.begin(display, across=across, up=with_unit(capitalised(results.labels[up]), units[up], display))
        self.places = list(zip(xs[:-1], ys[:-1], strict=True))
        levels = sorted({each[shade] for each in every[:-1]})
        band = {level: (rank * len(theme.ramp) - 1) // len(levels) for rank, level in enumerate(levels, 1)}
        bands = [band[each[shade]] for each in every[:-1]]
        smallest = 3 if len(bands) > _CROWD else 7
        for number, colour in reversed(list(enumerate(theme.ramp))):
            own = [place for place, its in zip(self.places, bands, strict=True) if its == number]
            self.dots([x for x, _ in own], [y for _, y in own], colour, smallest + number)
        self.dots(xs[-1:], ys[-1:], theme.text, 14, "d")
        self.dots(xs[:1], ys[:1], theme.warning, 19, "star")
        self._rings = [self.ring(theme.text), self.ring(theme.accent)]
        margin, top = max((max(xs) - min(xs)) * 0.04, 0.03), max(ys) or 1
        low, high = min(xs) - margin, max(xs) + margin
        self.frame((low, high), (-0.06 * top, 1.08 * top))
        self.name_ticks(self.bottom, {log10(cost): display.number(cost) for cost in _round_costs(low, high)})
        least, most = (display(Measure(level, units[shade])) for level in (levels[0], levels[-1]))
        marks = [("★", theme.warning, "best"), ("◆", theme.text, "this design")]
        if levels[1:]:
            marks += [("●", theme.ramp[0], f"{results.labels[shade]} {least}"), ("●", theme.ramp[-1], most)]
        else:
            marks.append(("●", theme.ramp[-1], f"all at {most}"))
        self.key = " &nbsp; ".join(
            f"<big style='color:{colour}'>{mark}</big> {escape(words)}" for mark, colour, words in marks
        )

    def circle(self, number: int, ring: int = 0) -> None:
        if self._rings:
            self._rings[ring].setData(pos=self.places[number : number + 1] if number >= 0 else [])

    def _nearest(self, point: QPointF) -> int:
        wide, high = self.item.vb.viewPixelSize()
        x, y = point.x(), point.y()
        gaps = [((a - x) / wide) ** 2 + ((b - y) / high) ** 2 for a, b in self.places]
        return gaps.index(min(gaps)) if gaps and min(gaps) < _REACH**2 else -1

    def _hover(self, point: QPointF) -> None:
        self.circle(number := self._nearest(point), ring=1)
        self.dot_hovered.emit(number)

    def _click(self, point: QPointF) -> None:
        if (number := self._nearest(point)) >= 0:
            self.picked.emit(number)


def _round_costs(low: float, high: float) -> Sequence[Real]:
    """Return round ticks for a log scale from 10**low to 10**high, as many as stay clear of each other."""
    span, powers = high - low, range(max(int(low), 0), int(high) + 1)
    if span < 0.7:
        step = 10 ** int(log10(max(10**high - 10**low, 1)))
        step = Fraction(step, 2) if (10**high - 10**low) / step < 3 else step * (1 + (span > 0.4))
        return [step * n for n in range(int(10**low / step) + 1, int(10**high / step) + 1)]
    leads = (1, 2, 5) if span < 2.2 else (1, 3) if span < 3.5 else (1,)
    return [lead * 10**power for power in powers for lead in leads]
