"""A part form edits one catalog row. What matters to its category comes first, and the rest is folded away."""

from collections.abc import Iterable, Mapping
from fractions import Fraction

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from catalog.display import Display
from catalog.measures import MeasureError, read_measure, read_typed
from catalog.overrides import RowData
from catalog.packs import FRAME_KEYS, Pack, shipped_pack
from catalog.parts import PartError
from catalog.units import Measure
from ui.window.controls.choice import ComboBox
from ui.window.controls.theme import colours
from ui.window.controls.widgets import column, heading, label, tooltip, without_mnemonic
from workbench.storage.own_parts.drafts import is_fitted, is_mod, relevant_keys

_PROSE = {"source": "Source, such as book and page", "note": "Note"}


def _grid(widgets: Iterable[QWidget], across: int, down: int = 6) -> QWidget:
    made = QWidget()
    grid = QGridLayout(made)
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(down)
    for number, widget in enumerate(widgets):
        widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        grid.addWidget(widget, *divmod(number, across))
    for number in range(across):
        grid.setColumnStretch(number, 1)
    return made


def _captioned(caption: str, control: QWidget) -> QWidget:
    pair = QWidget()
    control.setAccessibleName(caption)
    control.setToolTip(tooltip(caption))
    column(pair, label(caption, quiet=True), control, spacing=1)
    return pair


def _section(title: str, body: QWidget) -> QWidget:
    made = QWidget()
    column(made, heading(title), body, spacing=3)
    if not body.findChild(QWidget):
        made.hide()
    return made


def _builds(shipped: Pack, row: RowData, own: tuple[str, ...]) -> dict[object, str]:
    """Label each set of rules, kind and drawing with the first frame that has it, or with the row's own name."""
    likes = {tuple(map(frame.text, FRAME_KEYS)): frame.label for frame in reversed(shipped.rows("frame"))}
    if (itself := shipped.parts.get(row.get("id", ""))) and own in likes:
        likes[tuple(map(itself.text, FRAME_KEYS))] = itself.label
    labels: dict[object, str] = {own: "As it is"}
    labels.update(reversed(likes.items()))
    return labels


def _looks(shipped: Pack, category: str) -> dict[object, str]:
    """Return the labelled looks of this category's shipped parts. All fitted categories share their looks."""
    fitted = is_fitted(shipped.game, category)
    looks = {
        part.text("look")
        for part in shipped.parts.values()
        if part.category == category or (fitted and is_fitted(shipped.game, part.category))
    }
    return {look: look.replace("-", " ").capitalize() for look in sorted(looks - {""})}


class _Paragraph(QPlainTextEdit):
    """This text box wraps its text, but returns it as one line."""

    def __init__(self, text: str) -> None:
        super().__init__(text, tabChangesFocus=True)
        self.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 16)

    def text(self) -> str:
        return " ".join(self.toPlainText().splitlines())


class PartForm(QWidget):
    edited = Signal()

    def __init__(self, row: RowData, pack: Pack, display: Display) -> None:
        super().__init__()
        self._row, self._pack, self._display = row, pack, display
        self.fields: dict[str, QLineEdit | _Paragraph] = {}
        self._faulty: QWidget | None = None
        self.ticks: dict[str, dict[str, QCheckBox]] = {"traits": {}, "modifies": {}}
        self.choices: dict[str, ComboBox] = {}
        self._first_texts: dict[str, str] = {}

        category = row["category"]
        matters = relevant_keys(pack.game, row) | set(row) | set(row.get("traits", ()))
        columns = [key for key in pack.columns if key not in (*FRAME_KEYS, "look")]
        first = [key for key in columns if key in matters and not pack.columns[key].hidden]
        mod = bool(row.get("modifies")) or is_mod(pack.game, category)
        self._rest = QWidget(visible=False)
        self._other_columns, self._is_mod = [key for key in columns if key not in first], mod
        self.more = QCheckBox("Show the game's &other figures and traits")
        self.more.toggled.connect(self._show_rest)
        name = _captioned("Name", self._field("name", row.get("shown_as") or row.get("name", "")))
        layout = column(self, spacing=14)
        for widget in (
            _grid([name, _grid(self._choices(), 2 if category == "frame" else 1)], 2),
            _section("Figures", _grid(map(self._figure, first), 4)),
            _section("Traits", self._ticks("traits", {k: v for k, v in pack.traits.items() if k in matters})),
            *([self._goes_on()] if mod else []),
            _section("Description", self._prose()),
            self.more,
            self._rest,
        ):
            layout.addWidget(widget)
        layout.addStretch(1)

    def _prose(self) -> QWidget:
        effect = self.fields["effect"] = _Paragraph(self._row.get("effect", ""))
        effect.textChanged.connect(self.edited)
        self._first_texts["effect"] = effect.text()
        lines = (_captioned(text, self._field(key, self._row.get(key, ""))) for key, text in _PROSE.items())
        return _grid([_captioned("What it does", effect), *lines], 1)

    def mark_fault(self, key: str) -> None:
        """Outline the field that is at fault, if there is one."""
        if self._faulty:
            self._faulty.setStyleSheet("")
        self._faulty = self.fields.get(key)
        if self._faulty:
            self._faulty.setStyleSheet(f"QLineEdit {{ border: 2px solid {colours().error}; padding: 1px 2px }}")

    def _show_rest(self, shown: bool) -> None:
        if not self._rest.layout():
            traits = {key: text for key, text in self._pack.traits.items() if key not in self.ticks["traits"]}
            column(
                self._rest,
                _section("Other figures", _grid(map(self._figure, self._other_columns), 4)),
                _section("Other traits", self._ticks("traits", traits)),
                *([] if self._is_mod else [self._goes_on()]),
                spacing=14,
            )
        self._rest.setVisible(shown)

    def _field(self, key: str, text: str) -> QLineEdit:
        field = self.fields[key] = QLineEdit(text)
        field.setCursorPosition(0)
        field.textEdited.connect(self.edited)
        self._first_texts[key] = field.text()
        return field

    def _figure(self, key: str) -> QWidget:
        spec, text = self._pack.columns[key], self._row.get(key, "")
        if spec.unit is None:
            return _captioned(spec.label, self._field(key, text))
        if text != "":
            text = self._display(Measure(read_measure(text, spec.unit, signed=True), spec.unit))
        field = self._field(key, text)
        field.setPlaceholderText(self._display.unit(spec.unit))
        return _captioned(spec.label, field)

    def _ticks(self, key: str, labels: Mapping[str, str]) -> QWidget:
        for word, text in labels.items():
            tick = self.ticks[key][word] = QCheckBox(without_mnemonic(text))
            tick.setChecked(word in self._row.get(key, ()))
            tick.setToolTip(tooltip(text, f"In a CSV file: {word}"))
            tick.toggled.connect(self.edited)
        across = 1 if max(map(len, labels.values()), default=0) > 58 else 2
        return _grid((self.ticks[key][word] for word in labels), across, 2)

    def _goes_on(self) -> QWidget:
        pack = self._pack
        categories = {key: title for key, title in pack.categories.items() if is_fitted(pack.game, key)}
        modified = {word for part in shipped_pack(pack.game).parts.values() for word in part.modifies}
        traits = {
            key: f"Any part that {text[0].lower()}{text[1:]}"
            for key, text in pack.traits.items()
            if key in modified or key in self._row.get("modifies", ())
        }
        return _section("As a mod, it goes on", self._ticks("modifies", traits | categories if modified else {}))

    def _choices(self) -> list[QWidget]:
        shipped, pairs = shipped_pack(self._pack.game), []
        if self._row["category"] == "frame":
            own = tuple(shipped.frame_keys(self._row).values())
            pairs.append(self._choice("frame", "Built like", _builds(shipped, self._row, own), own))
        if looks := _looks(shipped, self._row["category"]):
            pairs.append(self._choice("look", "Drawn as", {"": "Plain", **looks}, self._row.get("look", "")))
        return pairs

    def _choice(self, key: str, caption: str, labels: Mapping[object, str], current: object) -> QWidget:
        choice = self.choices[key] = ComboBox()
        choice.offer(labels, current)
        choice.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        choice.activated.connect(self.edited)
        return _captioned(caption, choice)

    def row(self) -> RowData:
        """Return the edited row, or raise PartError. An untouched field keeps its exact figure, however shown."""
        row = dict(self._row)
        for key, field in self.fields.items():
            if field.text() != self._first_texts[key]:
                row[key] = self._read(key, field.text().strip())
                if key == "name":
                    row.pop("shown_as", None)
        for key, ticks in self.ticks.items():
            unoffered = [word for word in row.get(key, ()) if word not in ticks]
            row[key] = [*unoffered, *(word for word, tick in ticks.items() if tick.isChecked())]
        if "frame" in self.choices:
            row |= dict(zip(FRAME_KEYS, self.choices["frame"].value, strict=True))
        if "look" in self.choices and self.choices["look"].value != row.get("look", ""):
            row["look"] = self.choices["look"].value
        return row

    def _read(self, key: str, text: str) -> Fraction | str | None:
        unit = self._pack.columns[key].unit if key in self._pack.columns else None
        if unit is None:
            return text
        if not text:
            return None
        try:
            return Fraction(read_typed(text, self._display.unit(unit), self._display.decimal).to(unit).value)
        except MeasureError as error:
            raise PartError(key, str(error)) from None
