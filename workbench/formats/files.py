"""Designs and scenarios are opened and exported here, by their file's ending. Every write is atomic."""

import os
import secrets
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from catalog.catalog import Catalog
from catalog.display import Display, Text, join_text, phrase
from catalog.packs import file_labels, games
from workbench.formats import scenario_text, text
from workbench.formats.design_file import LARGEST_FILE, export_json, parse_json, read_design
from workbench.formats.scenario_file import export_scenario_json, is_scenario, read_scenario
from workbench.formats.spelling import normalise_design
from workbench.model.design import Design
from workbench.model.lookup import DesignError
from workbench.model.plugins import load_game_hook
from workbench.model.report import Report
from workbench.model.stats_json import changed_stats
from workbench.scenarios.report import AnyReport, Content, ScenarioReport, evaluate_any

_TOO_LARGE = f"is larger than the limit of {LARGEST_FILE // 10**6} MB"


class FileError(Exception):
    """A file cannot be read or written. The message gives its path and the cause."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


class ExportFormat(NamedTuple):
    label: str
    write: Callable[[Any, Display], str]
    encoding: str = "utf-8"


EXPORTS = {
    ".json": ExportFormat("Design file", lambda report, _: export_json(report)),
    ".txt": ExportFormat("Stat block", lambda report, display: text.stat_block(report, display) + "\n"),
    ".md": ExportFormat("Markdown", text.markdown),
    # Excel reads UTF-8 only after a byte-order mark.
    ".csv": ExportFormat("Bill", text.bill_csv, "utf-8-sig"),
}
SCENARIO_EXPORTS = {
    ".json": ExportFormat("Scenario file", lambda report, _: export_scenario_json(report)),
    ".txt": ExportFormat("Stat blocks", scenario_text.plain_text),
    ".md": ExportFormat("Markdown", scenario_text.markdown),
    ".csv": ExportFormat("Units", scenario_text.units_csv, "utf-8-sig"),
}


class ForeignFormat(NamedTuple):
    """A foreign format is another program's. A game's `file_formats.FORMATS` has one for each ending in its pack."""

    read: Callable[[bytes, Catalog], Design]
    write: Callable[[Report], str]
    differences: Callable[[Report], list[Text]]  # the ways in which the other program will judge a design
    rules: tuple[str, ...]  # of the frames that it can hold
    holds: str  # the same, in words


def foreign_endings() -> dict[str, str]:
    """Map each ending of another program's files to the game whose code reads it."""
    return {ending: game for game in games() for ending in file_labels(game)}


def readable_endings() -> list[str]:
    return [".json", *foreign_endings()]


def _foreign(ending: str) -> ForeignFormat | None:
    game = None if ending in EXPORTS else foreign_endings().get(ending)
    return load_game_hook(game, "file_formats", "FORMATS")[ending] if game else None


def export_kinds(report: AnyReport) -> dict[str, str]:
    """Return the label of each ending that this design or scenario can be exported to."""
    if isinstance(report, ScenarioReport):
        return {ending: export.label for ending, export in SCENARIO_EXPORTS.items()}
    rules, labels = report.craft.frame.text("rules"), file_labels(report.design.game).items()
    suited = {ending: label for ending, label in labels if (kind := _foreign(ending)) and rules in kind.rules}
    return {ending: export.label for ending, export in EXPORTS.items()} | suited


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size or LARGEST_FILE, LARGEST_FILE) + 1)
    except OSError as error:
        raise FileError(path, f"cannot be read: {os_error_text(error)}") from None
    if len(data) > LARGEST_FILE:
        raise FileError(path, _TOO_LARGE)
    return data


def _parse(path: Path, data: bytes, catalog: Catalog) -> tuple[Content, Any]:
    """Return what a file holds, and any stats that an export of a design left in it."""
    if foreign := _foreign(path.suffix.lower()):
        return foreign.read(data, catalog), None
    if is_scenario(raw := parse_json(data)):
        return read_scenario(raw, catalog), None
    design, stats = read_design(raw)
    return normalise_design(design, catalog, is_export=stats is not None), stats


def open_file(path: Path, catalog: Catalog, *, check_units: bool = True) -> AnyReport:
    """Read and evaluate a file's design or scenario. Add a note if the stats saved with a design differ."""
    try:
        content, saved_stats = _parse(path, read_bytes(path), catalog)
        report = evaluate_any(content, catalog, check_units=check_units)
    except DesignError as error:
        raise FileError(path, str(error)) from None
    if report.withheld:
        raise FileError(path, report.withheld)
    if unreadable := (report.craft if isinstance(report, Report) else report).unreadable:
        raise FileError(path, unreadable[0])
    if isinstance(report, Report) and (changes := changed_stats(saved_stats, report)):
        report.note("figures_changed", phrase("The file held other figures. {}.", join_text(changes, "; ")))
    return report


def open_design(path: Path, catalog: Catalog) -> Report:
    if isinstance(report := open_file(path, catalog), ScenarioReport):
        raise FileError(path, "is a scenario, and not a design")
    return report


def export_file(report: AnyReport, path: Path, display: Display) -> list[Text]:
    """Write a design or a scenario. Return the ways in which the program that it is for will judge it differently."""
    ending, differences = path.suffix.lower(), []
    if report.withheld:
        raise FileError(path, report.withheld)
    if export := (EXPORTS if isinstance(report, Report) else SCENARIO_EXPORTS).get(ending):
        content = export.write(report, display).encode(export.encoding)
    elif isinstance(report, ScenarioReport) or not (foreign := _foreign(ending)):
        raise FileError(path, f"the name should end in one of {', '.join(export_kinds(report))}")
    elif ending not in export_kinds(report):
        this = f"{report.craft.pack.name}'s {report.craft.frame.label}"
        raise FileError(path, f"a {ending} file holds only {foreign.holds}, and this is {this}")
    else:
        try:
            content = foreign.write(report).encode()
            differences = foreign.differences(report)
        except DesignError as error:
            raise FileError(path, str(error)) from None
    _check_readable(path, content)
    with atomic_write(path) as draft:
        draft.write_bytes(content)
    return differences


def _check_readable(path: Path, content: bytes) -> None:
    """Raise FileError if this program would refuse to open the content, so that no such file is written."""
    if path.suffix.lower() != ".json" and not _foreign(path.suffix.lower()):
        return
    try:
        if len(content) > LARGEST_FILE:
            raise DesignError(f"it {_TOO_LARGE}")
        _parse(path, content, Catalog())
    except DesignError as error:
        raise FileError(path, f"is not written, since it could not be opened again: {error}") from None


def refuse_own_input(source: Path, target: Path) -> None:
    if target.exists() and source.exists() and target.samefile(source):
        raise FileError(target, "is the file that is being read; choose another name")


@contextmanager
def atomic_write(path: Path) -> Iterator[Path]:
    """Yield an empty file beside `path`, which replaces `path` only once it is whole and on the disk."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".fathom-{secrets.token_hex(6)}.tmp")
    try:
        if target.exists() and not target.is_file():
            raise FileError(path, "cannot be written: it is not an ordinary file")
        # Renaming over a file needs no permission to write it, and root may write anything.
        if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
            raise FileError(path, "cannot be written: it is write-protected")
        draft.touch(exist_ok=False)
        try:
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            _replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        cause = "its folder does not exist" if isinstance(error, FileNotFoundError) else os_error_text(error)
        raise FileError(path, f"cannot be written: {cause}") from None


def _replace(draft: Path, target: Path) -> Path:
    """Keep trying for half a second, since Windows will not replace a file while another program is reading it."""
    for _ in range(25):
        with suppress(PermissionError):
            return draft.replace(target)
        time.sleep(0.02)
    return draft.replace(target)


def os_error_text(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def file_stem(name: str) -> str:
    """Make a design's name safe to use as a file name on any platform."""
    from pathvalidate import sanitize_filename  # here, since only saving needs it

    # Windows ignores a space before a full stop, so that "con .x" would be its console.
    stem = " ".join(sanitize_filename(name, " ").split())[:60].replace(" .", ".").strip(". ")
    return sanitize_filename(stem, additional_reserved_names=("CONIN$", "CONOUT$")) or "design"
