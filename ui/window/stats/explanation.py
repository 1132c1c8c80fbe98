"""A popover shows how a stat was worked out."""

from html import escape

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QFrame, QTextBrowser, QWidget

from catalog.display import Display, Text
from ui.window.controls.theme import colours
from ui.window.controls.widgets import column
from workbench.model.stats import Explanation, Stat


def explanation_html(stat: Stat, display: Display) -> str:
    """Return a stat's explanation as HTML. The steps stay in the game's units, in which alone its formulas hold."""
    explanation, theme = stat.explain(), colours()
    quiet = f"style='color:{theme.quiet}'"

    def native(text: Text) -> str:
        return escape(display.native(text))

    def row(label: str, detail: Text, value: str, style: str = "") -> str:
        small = f"<br><small {quiet}>{native(detail)}</small>" if detail else ""
        return f"<tr {style}><td>{label}{small}</td><td align='right'><nobr>{value}</nobr></td></tr>"

    name, result = (escape(stat.label), " = ".join(dict.fromkeys([native(stat.text), escape(display(stat.text))])))
    return "".join(
        [
            f"<h3 style='margin:0'>{name}</h3>",
            f"<p style='margin:4px 0 6px 0'>{native(explanation.formula)}</p>",
            "<table width='100%' cellspacing='0' cellpadding='3' style='margin-bottom:6px'>",
            *(row(native(step.label), step.detail, native(step.value)) for step in explanation.steps),
            row(f"<b>{name}</b>", explanation.rounding, f"<b>{result}</b>", f"bgcolor='{theme.tile}'"),
            "</table>",
            *(f"<p style='margin:3px 0'><small {quiet}>{line}</small></p>" for line in _sources(explanation)),
        ]
    )


def _sources(explanation: Explanation) -> list[str]:
    grouped: dict[tuple[str, str], dict[str, None]] = {}
    for row in explanation.sources:
        grouped.setdefault((row.origin, row.source), {})[row.label] = None
    return [
        f"<b>{origin.capitalize()}:</b> {escape(', '.join(labels))}. <i>{escape(source)}</i>"
        for (origin, source), labels in grouped.items()
    ]


class ExplanationPopover(QFrame):
    def __init__(self, stat: Stat, display: Display, beside: QWidget) -> None:
        super().__init__(beside.window(), Qt.WindowType.Popup)
        self.setObjectName("popover")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.text = QTextBrowser()
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.text.setAccessibleName(f"Working of {stat.label}")
        column(self, self.text, margin=1)
        page, width = self.text.document(), self.fontMetrics().horizontalAdvance("0") * 66
        page.setDocumentMargin(12)
        self.text.setHtml(explanation_html(stat, display))
        page.setTextWidth(width - 4)
        window = beside.window().geometry()
        self.resize(width, min(round(page.size().height()) + 6, window.height() - 40))
        corner = beside.mapToGlobal(QPoint(-width - 8, 0))
        self.move(max(corner.x(), window.left()), min(corner.y(), window.bottom() - self.height() - 8))
        self.show()
        self.text.setFocus()
