"""The effects view lists the designs that use a row, and what saving the row would do to each."""

from collections.abc import Iterable
from html import escape

from PySide6.QtWidgets import QFrame, QTextBrowser

from ui.window.controls.theme import colours


class EffectsView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Designs that use it")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.document().setDocumentMargin(0)

    def show_designs(self, designs: Iterable[tuple[str, list[str]]], *, with_changes: bool) -> None:
        paragraphs, gap = [], 8 if with_changes else 2
        for name, changes in designs:
            lines = [escape(name), *map(_quiet, changes if with_changes else ())]
            paragraphs.append(f"<p style='margin:0 0 {gap}px 0'>{'<br>'.join(lines)}</p>")
        self.setHtml("".join(paragraphs) or _quiet("None yet."))


def _quiet(text: str) -> str:
    return f"<span style='color:{colours().quiet}'>{escape(text)}</span>"
