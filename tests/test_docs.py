"""The manual's commands, examples and links. docs/architecture.md says how each kind of block is tried."""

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
from PySide6.QtWidgets import QApplication

from tests.ui.conftest import start  # noqa: F401
from tests.ui.window.test_optimise import finish, opened
from ui.cli.app import app, run
from ui.window.design.fitted_model import COUNT
from workbench.analysis.search_space import Criterion
from workbench.formats.files import open_design

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]
BLOCK = re.compile(r"^```(\w*) ?(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
COMMAND = re.compile(r"(?:uv run )?fathom\b(.*)")
FATHOM = typer.main.get_command(app)

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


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


def test_the_first_design_gives_the_figures_shown(start, catalog, tmp_path):  # noqa: F811
    player, text = start(), read(DOCS / "first-design.md")
    rows = [row.strip("| ").split(" | ")[1:] for row in re.findall(r"^\| \d.*", text, re.MULTILINE)]

    def begin(name):
        player.new("sub", "car-wars")
        player.press("Ctrl+R")
        player.type_into(QApplication.focusWidget(), name)

    def fit(name, count=None):
        player.press("Ctrl+F")
        player.type_into(QApplication.focusWidget(), name)
        if count:
            player.click_cell(name.capitalize(), COUNT)
            player.type_into(QApplication.focusWidget(), count)

    def overload(points):
        player.armour("front", points)
        assert "overweight" in [problem.code for problem in player.workspace.report.problems]

    def thin(points):
        player.armour("under", points)

    steps = [begin, fit, fit, fit, thin, overload, lambda: player.press("Ctrl+Z")]
    for step, (words, *figures) in zip(steps, rows, strict=True):
        step(*re.findall(r"`(.*?)`", words))
        assert [player.stat(key) for key in ("cost", "top_speed", "depth_limit", "drag")] == figures, words
    [written] = [body for language, _, body in BLOCK.findall(text) if language == "json"]
    (tmp_path / "moray.json").write_text(written, "utf-8")
    assert open_design(tmp_path / "moray.json", catalog).design == player.design

    page = opened(player)
    speed, depth = re.search(r"speed\*\* to `(.*?)`.*depth\*\* to `(.*?)`", text).groups()
    player.type_into(page.form.fields[Criterion.ARMOUR], "", finish=False)
    player.type_into(page.form.fields[Criterion.SPEED], speed, finish=False)
    player.type_into(page.form.fields[Criterion.DEPTH], depth)
    finish(player, page)
    page.results.apply.click()
    assert f"which costs {player.stat('cost')}." in text


def broken_links(page):
    prose = BLOCK.sub("", read(page))
    for link in re.findall(r'(?:\]\(|src="|href=")(?!https?:)([^)"]+)', prose):
        path, _, anchor = link.partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", read(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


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
    assert [page.name for page in DOCS.glob("*.md") if f"(docs/{page.name})" not in readme] == []
    assert "python3 run.py test" in set(readme.splitlines()) & set(read(ROOT / ".ci" / "run").splitlines())


def test_every_command_and_option_is_in_the_manual():
    def commands(words, command):
        yield words, command
        for name, each in getattr(command, "commands", {}).items():
            yield from commands(f"{words} {name}", each)

    manual = "".join(map(read, PAGES))
    for words, command in commands("fathom", FATHOM):
        assert f"`{words}" in read(DOCS / "files-and-commands.md")
        for flag in (each.opts[0] for each in command.params if each.opts[0].startswith("-")):
            assert flag in manual or flag.replace("--", "--no-") in manual


def test_the_table_of_real_craft_is_current():
    script = runpy.run_path(str(ROOT / "docs" / "real_craft.py"))
    assert script["PAGE"].read_text(encoding="utf-8") == script["current_page"](), "run: uv run docs/real_craft.py"
    assert script["table"]() in script["current_page"]()
