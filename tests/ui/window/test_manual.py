"""Help shows the manual, with its pictures and links."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, QUrl
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from catalog.packs import PACKS
from tests.ui.player import LEFT
from ui.manual import MANUAL, anchor, contents
from ui.window.controls.theme import DARK, LIGHT
from ui.window.shell.manual_window import ManualWindow

PAGES = [page for pages in contents().values() for page in pages.values()]


@pytest.fixture
def manual(player):
    player.command("manual")
    return player.dialog(ManualWindow)


def shown(manual):
    return Path(manual.view.source().toLocalFile())


def formats(view):
    block = view.document().begin()
    while block.isValid():
        yield from (each.format.toCharFormat() for each in block.textFormats())
        block = block.next()


def click_words(view, words):
    view.moveCursor(QTextCursor.MoveOperation.Start)
    assert view.find(words)
    QTest.mouseClick(view.viewport(), LEFT, pos=view.cursorRect().center() - QPoint(8, 0))


def heading_in_sight(view, name):
    """Whether a heading is at the top, or as near to it as the page can scroll."""
    block, bar = view.document().begin(), view.verticalScrollBar()
    while not (block.blockFormat().headingLevel() and anchor(block.text()) == name):
        block = block.next()
        assert block.isValid(), name
    top = view.cursorRect(QTextCursor(block)).top()
    return -5 <= top < (view.viewport().height() if bar.value() == bar.maximum() else 40)


def test_the_list_and_the_links_turn_the_pages(player, manual):
    assert manual.view.toPlainText().startswith("A first design") and not manual.back.isEnabled()
    click_words(manual.view, "build for a published game")
    assert shown(manual) == MANUAL / "guide" / "games.md"
    assert manual.pages.currentItem().text() == "Build for a published game"
    manual.back.click()
    assert manual.pages.currentItem().text() == "A first design" and manual.view.verticalScrollBar().value() > 0
    player.click(manual.pages, manual.pages.model().index(manual.pages.count() - 1, 0))
    assert shown(manual) == PAGES[-1]
    manual.close()
    player.command("manual")
    assert player.window.findChildren(ManualWindow) == [manual] and manual.isVisible()


def test_every_link_leads_to_its_place_among_the_files_that_ship(manual):
    view, links = manual.view, set()
    for page in PAGES:
        view.setSource(QUrl.fromLocalFile(page))
        links |= {view.source().resolved(QUrl(each.anchorHref())) for each in formats(view) if each.anchorHref()}
    assert len(links) > 30
    for link in sorted(links, key=QUrl.toString):
        view.anchorClicked.emit(link)
        path = shown(manual)
        assert path.is_relative_to(MANUAL) or path.is_relative_to(PACKS.parent), link
        assert path.read_text("utf-8").splitlines()[0].lstrip("# ") in view.toPlainText(), link
        assert not link.hasFragment() or heading_in_sight(view, link.fragment()), link


def test_no_words_are_lost_to_qts_markdown(manual):
    for page in PAGES:
        manual.view.setSource(QUrl.fromLocalFile(page))
        prose = re.sub(r"!\[.*|\]\(.*?\)|```.*|^\d+\. ", "", page.read_text("utf-8"), flags=re.MULTILINE)
        assert re.findall(r"\w", manual.view.toPlainText()) == re.findall(r"\w", prose), page


def test_pictures_are_drawn_and_follow_the_width(qtbot, manual):
    view = manual.view

    def widths():
        names = (each.toImageFormat().name() for each in formats(view) if each.isImageFormat())
        kind = view.document().ResourceType.ImageResource
        return [view.document().resource(kind, QUrl(name)).deviceIndependentSize().width() for name in names]

    for width in (1200, 700):
        manual.resize(width, 600)
        room = view.viewport().width()
        qtbot.waitUntil(lambda room=room: all(0.85 * room < each < room for each in widths()))
        assert len(widths()) == 2 and view.horizontalScrollBar().maximum() == 0


def test_links_follow_the_theme(player, manual):
    def link_colours():
        return {each.foreground().color().name() for each in formats(manual.view) if each.anchorHref()}

    for name, theme in (("dark", DARK), ("light", LIGHT)):
        player.command(f"theme-{name}")
        player.qtbot.waitUntil(lambda theme=theme: link_colours() == {theme.accent})


def test_the_window_starts_without_the_manual():
    program = "import sys, ui.window.start; print([name for name in sys.modules if 'manual' in name])"
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"
