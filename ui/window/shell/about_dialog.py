"""The About dialog shows the version, the notices of Qt and of each game, and any licence in a game's pack."""

from html import escape

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QTextBrowser, QWidget

from catalog.packs import PACKS, games, shipped_pack
from ui.about import LIBRARIES_NOTICE, NAME, version
from ui.window.controls.widgets import column


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(f"About {NAME}")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        page = f"<h2>{NAME} {version()}</h2><p>A free, unofficial aid for designing subs, sleds and suits.</p>"
        notices = {pack.name: pack.notice for pack in map(shipped_pack, games())}
        for title, notice in {f"Qt {qVersion()} and other libraries": LIBRARIES_NOTICE, **notices}.items():
            page += f"<h3>{escape(title)}</h3>"
            page += "".join(f"<p>{escape(paragraph)}</p>" for paragraph in notice.split("\n\n"))
        for pack in map(shipped_pack, games()):
            for path in sorted((PACKS / pack.game).glob("*.txt")):
                page += f"<h3>{escape(pack.name)}: {escape(path.name)}</h3>"
                page += "".join(f"<p>{escape(line)}</p>" for line in path.read_text("utf-8").splitlines() if line)
        self.text = QTextBrowser()
        self.text.setAccessibleName("Credits and notices")
        self.text.setHtml(page)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        column(self, self.text, buttons, margin=10)
        self.resize(620, 560)
