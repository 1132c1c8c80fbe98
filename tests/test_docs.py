"""The manual's commands, examples and links. CONTRIBUTING.md says how each kind of block is tried."""

import json
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
import typer
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QTabBar,
    QTableView,
    QTreeView,
)

from catalog.packs import games
from tests.ui.conftest import start  # noqa: F401
from ui.cli.app import app, run
from ui.manual import anchor, contents
from ui.window.design.fitted_model import SIZE
from workbench.formats.files import export_kinds
from workbench.model.plugins import rules_of
from workbench.model.problems import Verdict
from workbench.storage.stock import FIRST_DESIGN, starters

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]
BLOCK = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
BOLD = re.compile(r"\*\*(.+?)\*\*")
COMMAND = re.compile(r"(?:uv run )?fathom\b(.*)")
FATHOM = typer.main.get_command(app)

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def read(page):
    return page.read_text("utf-8")


class Reader:
    """Tries a page's examples in order, in the present folder."""

    def __init__(self, capsys, home):
        self.capsys, self.home = capsys, home

    def follow(self, text):
        blocks = BLOCK.findall(text)
        assert 2 * len(blocks) == text.count("```"), "a code block is indented, or not closed"
        for language, name, body in blocks:
            file = Path(name or f"example.{language}")
            file.write_text(body, "utf-8")
            if language in ("json", "csv", "toml"):
                getattr(self, f"try_{language}")(file)
            elif language == "console":
                self.try_console(body)
            else:
                for line in body.replace("\\\n", " ").splitlines():
                    if COMMAND.match(line.strip()):
                        self.fathom(line.strip())

    def fathom(self, line):
        """Returns what it printed."""
        arguments = [
            str(each)
            for word in shlex.split(COMMAND.fullmatch(line)[1], comments=True)
            for each in (sorted(Path().glob(word)) or [word] if "*" in word else [word])
        ]
        if arguments and arguments[0] in {*FATHOM.commands, "--help", "--version"} - {"window"}:
            status = run(arguments)
            printed, complaints = self.capsys.readouterr()
        else:  # the window, which takes its process over; a later --screenshot wins over this one
            program = [sys.executable, "-c", "from ui.cli import main; main()", "--screenshot", "shown.png"]
            done = subprocess.run([*program, *arguments], capture_output=True, text=True, timeout=60)
            status, printed, complaints = done.returncode, done.stdout, ""
        expected = re.search(r"# exits with (\d+)$", line)
        assert status == (int(expected[1]) if expected else 0), f"{line}\n{printed}{complaints}"
        assert status or not complaints, line
        return printed

    def try_console(self, body):
        for line, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", body, re.MULTILINE):
            pattern = ".*".join(map(re.escape, shown.strip().split("…")))
            printed = self.fathom(line).strip()
            assert re.fullmatch(pattern, printed, re.DOTALL), f"{line} printed:\n{printed}"

    def try_json(self, file):
        schema = json.loads(read(DOCS / f"{'scenario' if 'sides' in json.loads(read(file)) else 'design'}.schema.json"))
        assert jsonschema.Draft202012Validator(schema).is_valid(json.loads(read(file)))
        problems = json.loads(self.fathom(f"fathom check {file} --json"))["problems"]
        assert [each for each in problems if each["severity"] != "note"] == []

    def try_csv(self, file):
        self.fathom(f"fathom parts import {file} --game car-wars")
        self.expect_own_rows()

    def try_toml(self, file):
        (self.home / "parts").mkdir(parents=True, exist_ok=True)
        shutil.copy(file, self.home / "parts" / "car-wars.toml")
        self.expect_own_rows()

    def expect_own_rows(self):
        assert re.search(r" custom$", self.fathom("fathom parts list --game car-wars"), re.MULTILINE)
        shutil.rmtree(self.home / "parts")


@pytest.fixture
def reader(qapp, capsys, home, tmp_path, monkeypatch):
    """With the files that the manual supposes a reader to have."""
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ROOT / "catalog" / "designs", "catalog/designs")
    shutil.copy("catalog/designs/car-wars/harbour-patrol.json", "patrol.json")
    shutil.copytree("catalog/designs/car-wars/new", "fleet")
    hulk = {"name": "Hulk", "game": "car-wars", "frame": "mini-sub", "parts": [{"part": "torpedo"}]}
    Path("hulk.json").write_text(json.dumps(hulk))
    Path("empty.json").touch()
    return Reader(capsys, home)


@every_page
def test_the_examples_work(reader, page):
    reader.follow(read(page))


@pytest.mark.parametrize(
    ("language", "wrong"),
    [
        ("sh", "fathom check patrol.json --metric"),
        ("sh", "uv run fathom check hulk.json"),
        ("", "fathom check nowhere/*.json"),
        ("sh", "fathom check patrol.json  # exits with 1"),
        ("console", "$ fathom check patrol.json\n…Cost $1\n…"),
        ("json", '{"game": "car-wars", "frame": "rowing-boat"}'),
        ("json", '{"game": "anarea", "frame": "sea-folk", "options": {"atack": 60}}'),
        ("csv", "name,category,cost\nHarbour plant,plant,3 kg"),
        ("toml", 'version = 1\n[[part]]\nname = "Harbour plant"\ncategory = "plnt"'),
    ],
)
def test_a_wrong_example_fails(reader, language, wrong):
    with pytest.raises(AssertionError):
        reader.follow(f"```{language}\n{wrong}\n```\n")


def test_the_first_design_gives_the_figures_shown(start):  # noqa: F811
    player, text = start(first=FIRST_DESIGN), read(DOCS / "guide" / "first-design.md")
    rows = [row.strip("| ").split(" | ")[1:] for row in re.findall(r"^\| \d.*", text, re.MULTILINE)]

    def enter(words):
        QTest.keyClicks(QApplication.focusWidget(), words)
        player.press("Return")

    def begin(name):
        player.new("sub", "open-water")
        player.command("rename")
        enter(name)

    def fit(name):
        player.command("find")
        enter(name)

    def enlarge(size):
        player.click_cell("Thrusters", SIZE)
        enter(size)

    def thicken(wall):
        player.type_into(player.option("wall"), wall)

    def mend():
        [remedy] = BOLD.findall(rows[-1][0])
        assert not player.workspace.report.legal
        player.qtbot.waitUntil(lambda: remedy in player.problems())
        player.qtbot.waitUntil(lambda: player.window.panels.problems.list.verticalScrollBar().maximum() == 0)
        player.click_problem(remedy)

    for step, (words, *figures) in zip([begin, fit, enlarge, thicken, fit, mend], rows, strict=True):
        step(*re.findall(r"`(.*?)`", words))
        assert [player.stat(key) for key in ("cost", "top_speed", "depth_limit")] == figures, words
    assert player.workspace.report.legal and f"`{player.design.name}`" in text


def words_in(window):
    for each in window.findChildren(QObject):
        if isinstance(each, QAction | QAbstractButton | QLabel):
            yield each.text()
        elif isinstance(each, QLineEdit):
            yield each.placeholderText()
        elif isinstance(each, QTabBar):
            yield from map(each.tabText, range(each.count()))
        elif isinstance(each, QComboBox):
            yield from map(each.itemText, range(each.count()))
        elif isinstance(each, QAbstractItemView) and (model := each.model()):
            yield from (model.index(row, 0).data() for row in range(min(model.rowCount(), 20)))
            if isinstance(each, QTreeView | QTableView):
                yield from (model.headerData(n, Qt.Orientation.Horizontal) for n in range(model.columnCount()))


def test_the_guide_uses_the_windows_own_words(start):  # noqa: F811
    player, seen = start(), {verdict.label for verdict in Verdict}
    workspace, panels = player.workspace, player.window.panels

    def look(*commands):
        for command in commands:
            player.command(command)
            seen.update(map(str, words_in(player.window)), (stat.label for stat in workspace.report.stats.values()))
            for dialog in player.window.findChildren(QDialog):
                dialog.close()

    player.command("duplicate-design")
    player.command("duplicate-design")
    panels.stand_in.click()
    look("own-parts", "library", "page-0", "page-4", "page-5", "print", "new")
    for starter in starters(workspace.catalog):
        workspace.open_as_new(starter)
        look("page-0", "page-1", "page-3")
        seen.update(export_kinds(starter).values())
    player.new("scenario", "car-wars")
    look("find")

    seen = {re.sub(r"&|…|\n.*", "", text) for text in seen}
    pages = (" ".join(read(page).split()) for page in (DOCS / "guide").glob("*.md"))
    named = {name for page in pages for path in BOLD.findall(page) for name in path.split(" → ")}
    # These appear only in a state that is slow to reach, or as part of a longer text.
    source = "".join(map(read, (ROOT / "ui" / "window").rglob("*.py"))).replace("&", "")
    rare = {"Save elsewhere", "Open them", "Recover", "Reset", "Figures changed", "swap in my"}
    rare |= {"enter the figures from my rulebook"}
    assert [name for name in rare if f'"{name}' not in source] == []
    # The first design's test clicks the remedy, and a remark in brackets may follow any name.
    seen |= {"Widen the cabin to 1.7 m", *(text.partition(" (")[0] for text in seen)}
    assert named - seen - rare == set()


@pytest.mark.skipif(sys.platform == "darwin", reason="the table has the keys of Windows and Linux")
def test_the_table_of_keys_has_every_key_of_the_menus(start):  # noqa: F811
    listed = set(re.findall(r"[\w+]+", read(DOCS / "reference" / "keys.md").replace("Delete", "Del")))
    actions = start().window.menus.actions
    keys = {name: {each.toString() for each in action.shortcuts()} for name, action in actions.items()}
    assert [name for name, own in keys.items() if own and not own & listed and not name.startswith("page-")] == []


def test_each_page_of_the_guide_has_a_picture_and_each_picture_is_used():
    assert [page.name for page in (DOCS / "guide").glob("*.md") if "](../pictures/" not in read(page)] == []
    used = set(re.findall(r"pictures/([\w-]+\.png)", "".join(map(read, PAGES))))
    assert used == {picture.name for picture in (DOCS / "pictures").iterdir()}


@pytest.mark.parametrize("game", games())
def test_a_games_page_names_every_option_and_ruling(game):
    models = [model for rules in rules_of(game).values() for model in (rules.options, rules.rulings)]
    page = read(DOCS / "reference" / f"{game}.md")
    assert [key for model in models for key in model.model_fields if f"`{key}`" not in page] == []


def broken_links(page):
    prose = BLOCK.sub("", read(page))
    for link in re.findall(r'(?:\]\(|src="|href=")(?!https?:)([^)"]+)', prose):
        path, _, heading = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (heading and heading not in anchors(target)):
            yield link


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", read(page)), re.MULTILINE)
    return set(map(anchor, headings))


@every_page
def test_links_and_paths_lead_somewhere(page):
    assert list(broken_links(page)) == []
    paths = re.findall(r"[` ]((?:catalog|workbench|ui|tests|packaging|docs|\.ci)/[a-z\d_./-]+)[` ]", read(page))
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_a_broken_link_is_found(tmp_path):
    page = tmp_path / "page.md"
    page.write_text('# A page\n[1](#a-page) [2](#other) [3](page.md) [4](gone.md) <img src="gone.png">')
    assert list(broken_links(page)) == ["#other", "gone.md", "gone.png"]


def test_the_readme_lists_every_page_and_has_the_command_that_ci_runs():
    readme = read(ROOT / "README.md")
    assert [page.name for page in DOCS.glob("*.md") if f"(docs/{page.name}" not in readme] == []
    assert "python3 run.py test" in set(readme.splitlines()) & set(read(ROOT / ".ci" / "run").splitlines())


def test_the_contents_list_every_page():
    assert sorted(page for pages in contents().values() for page in pages.values()) == sorted(DOCS.glob("*/*.md"))


def test_every_command_and_option_is_in_the_reference():
    def commands(words, command):
        yield words, command
        for name, each in getattr(command, "commands", {}).items():
            yield from commands(f"{words} {name}", each)

    manual = "".join(map(read, (DOCS / "reference").glob("*.md")))
    for words, command in commands("fathom", FATHOM):
        assert f"`{words}" in read(DOCS / "reference" / "commands.md")
        for flag in (each.opts[0] for each in command.params if each.opts[0].startswith("-")):
            assert flag in manual or flag.replace("--", "--no-") in manual


def test_the_table_of_real_craft_is_current():
    script = runpy.run_path(str(ROOT / "docs" / "real_craft.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["current_page"](), "run: uv run docs/real_craft.py"
    assert script["table"]() in script["current_page"]()
