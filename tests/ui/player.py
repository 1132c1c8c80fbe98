"""Works the real window as a player would, with keys and clicks."""

from pypdf import PdfReader
from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox

from ui.window.shell.new_dialog import NewDialog

LEFT = Qt.MouseButton.LeftButton


class Player:
    def __init__(self, window, qtbot):
        self.window, self.qtbot, self.workspace = window, qtbot, window.workspace

    @property
    def design(self):
        return self.workspace.design

    def settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        # Offscreen there is no window manager to hand the focus back after a popup.
        if not QApplication.activePopupWidget() and not QApplication.activeModalWidget():
            self.window.activateWindow()
            QApplication.processEvents()
        self.qtbot.waitUntil(lambda: not self.window.panels.inspector.busy)

    def press(self, keys):
        """A key or a shortcut, wherever the focus is."""
        self.settle()
        target = QApplication.activePopupWidget() or QApplication.focusWidget() or self.window
        QTest.keySequence(target, QKeySequence(keys))
        self.settle()

    def command(self, name):
        self.window.menus.actions[name].trigger()
        self.settle()

    def dialog(self, kind):
        [shown] = [dialog for dialog in self.window.findChildren(kind) if dialog.isVisible()]
        return shown

    def new(self, kind, game):
        self.command("new")
        QTest.mouseClick(self.dialog(NewDialog).tiles[kind, game], LEFT)
        self.settle()

    def type_into(self, field, text, finish=True):
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text) if text else QTest.keyClick(field, Qt.Key.Key_Delete)
        if finish:
            QTest.keyClick(field, Qt.Key.Key_Return)
        self.settle()

    def choose(self, combo, text):
        index = combo.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert index >= 0, f"{text} is not on offer"
        combo.showPopup()
        combo.view().setCurrentIndex(combo.model().index(index, 0))
        QTest.keyClick(combo.view(), Qt.Key.Key_Return)
        self.settle()

    def option(self, key):
        return self.window.panels.design_page.options.controls[key]

    def fit(self, name):
        self.type_into(self.window.panels.catalog.search, name)

    def armour(self, face, points):
        self.type_into(self.window.panels.design_page.schematic.spins[face], str(points))

    def cell(self, name, column=0):
        bill = self.window.panels.design_page.fitted.bill
        return bill.index([line.name for line in bill.lines].index(name), column)

    def click(self, view, index):
        view.scrollTo(index)
        QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
        self.settle()

    def click_cell(self, name, column=0):
        self.click(self.window.panels.design_page.fitted, self.cell(name, column))

    def pick_from_menu(self, text):
        menu = QApplication.activePopupWidget()
        [action] = [action for action in menu.actions() if action.text() == text]
        QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.settle()

    def stat(self, key):
        return self.window.panels.stats.widgets[key].shown.value

    def hover(self, widget, point=None):
        """Through the window, so that Qt sends the enter and leave events."""
        top = widget.window()
        QTest.mouseMove(top.windowHandle(), widget.mapTo(top, point or widget.rect().center()))
        self.settle()

    def catalog_row(self, part):
        """Its cells by column, once the idle work is done."""
        model = self.window.panels.catalog.model
        self.qtbot.waitUntil(lambda: not model.what_ifs.busy)
        index = model.index_of(part)
        keys = (*model.columns, "fits")
        return {key: index.siblingAtColumn(column).data() for column, key in enumerate(keys, 1)}

    def previewed(self):
        """The figures that a preview would change, with what they would be."""
        figures = self.window.panels.stats.widgets
        return {key: figure.preview.value for key, figure in figures.items() if figure.preview}

    def problems(self):
        shown = self.window.panels.problems.list
        return [shown.item(row).text() for row in range(shown.count())]

    def click_problem(self, words):
        shown = self.window.panels.problems.list
        [row] = [row for row, text in enumerate(self.problems()) if words in text]
        self.click(shown, shown.model().index(row, 0))

    def browse(self, search=""):
        self.press("Ctrl+L")
        panel = self.window.panels.library.page
        self.type_into(panel.search, search, finish=False)
        return panel

    def warnings(self):
        return " ".join(self.window.panels.banner.messages)

    def take_offer(self, text):
        """A button of the banner."""
        [offered] = [
            each for each in self.window.panels.banner.buttons.values() if text in each.text().replace("&", "")
        ]
        offered.click()
        self.settle()

    def will_answer(self, text):
        """The next question that the window asks."""

        def answer():
            box = QApplication.activeModalWidget()
            if not isinstance(box, QMessageBox):
                QTimer.singleShot(0, self.window, answer)
                return
            next(each for each in box.buttons() if text in each.text().replace("&", "")).click()

        QTimer.singleShot(0, self.window, answer)

    def answer_file_dialog(self, path):
        dialog = self.dialog(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.settle()

    def print_to_file(self, name):
        """In the system's print dialog."""
        dialog = QApplication.activeModalWidget()
        dialog.printer().setOutputFileName(str(name))
        QDialog.accept(dialog)


def pdf_text(path):
    """Each page's words, with one space between them."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]
