"""Opening and exporting designs by their file's ending. Every write is all or nothing."""

import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from catalog.catalog import Catalog
from catalog.display import Display, Text, join_text, phrase
from workbench.formats import text
from workbench.formats.design_file import LARGEST_FILE, export_json, parse_design
from workbench.games import module_of
from workbench.model.design import Design
from workbench.model.evaluate import evaluate
from workbench.model.lookup import DesignError
from workbench.model.report import Report
from workbench.model.stats_json import changed_stats

_TOO_LARGE = f"is larger than the limit of {LARGEST_FILE // 10**6} MB"


class FileError(Exception):
    """A file that cannot be read or written, and why."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


class ExportFormat(NamedTuple):
    label: str
    write: Callable[[Report, Display], str]
    encoding: str = "utf-8"


EXPORTS = {
    ".json": ExportFormat("Design file", lambda report, _: export_json(report)),
    ".txt": ExportFormat("Stat block", lambda report, display: text.stat_block(report, display) + "\n"),
    ".md": ExportFormat("Markdown", text.markdown),
    # Excel reads UTF-8 only after a byte-order mark.
    ".csv": ExportFormat("Bill", text.bill_csv, "utf-8-sig"),
}


class Foreign(NamedTuple):
    """Another program's file, for one kind of frame. Its code is in the game's folder, loaded on first use.

    `package` has `reader.read(data, catalog)`, `writer.write(report)` and `differences.differences(report)`.
    """

    label: str
    package: str
    game: str
    rules: str  # of the frames that it can hold
    holds: str  # the same, in words

    def suits(self, report: Report) -> bool:
        return (report.design.game, report.craft.frame.text("rules")) == (self.game, self.rules)

    def module(self, name: str) -> ModuleType:
        return module_of(self.game, f"{self.package}.{name}")


FOREIGN = {".blk": Foreign("MegaMek unit", "blk", "battletech", "submarine", "a BattleTech submarine")}
READABLE = (".json", *FOREIGN)


def export_kinds(report: Report | None = None) -> dict[str, str]:
    """The label of each ending that a design can be exported to; with no design, of every ending."""
    foreign = {ending: kind for ending, kind in FOREIGN.items() if not report or kind.suits(report)}
    return {ending: kind.label for kinds in (EXPORTS, foreign) for ending, kind in kinds.items()}


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size or LARGEST_FILE, LARGEST_FILE) + 1)
    except OSError as error:
        raise FileError(path, f"cannot be read: {os_error_text(error)}") from None
    if len(data) > LARGEST_FILE:
        raise FileError(path, _TOO_LARGE)
    return data


def _parse(path: Path, data: bytes, catalog: Catalog) -> tuple[Design, Any]:
    if foreign := FOREIGN.get(path.suffix.lower()):
        return foreign.module("reader").read(data, catalog), None
    return parse_design(data, catalog)


def open_design(path: Path, catalog: Catalog) -> Report:
    """The file's design, worked out afresh. A note says so if the file held other figures."""
    try:
        design, saved_stats = _parse(path, read_bytes(path), catalog)
        report = evaluate(design, catalog)
    except DesignError as error:
        raise FileError(path, str(error)) from None
    if report.withheld:
        raise FileError(path, report.withheld)
    if report.craft.unreadable:
        raise FileError(path, report.craft.unreadable[0])
    if changes := changed_stats(saved_stats, report):
        report.note("figures_changed", phrase("The file held other figures. {}.", join_text(changes, "; ")))
    return report


def export_design(report: Report, path: Path, display: Display) -> list[Text]:
    """Returns the ways in which the program that the file is for will judge the design differently."""
    ending, differences = path.suffix.lower(), []
    if report.withheld:
        raise FileError(path, report.withheld)
    if export := EXPORTS.get(ending):
        content = export.write(report, display).encode(export.encoding)
    elif not (foreign := FOREIGN.get(ending)):
        raise FileError(path, f"the name should end in one of {', '.join(export_kinds(report))}")
    elif not foreign.suits(report):
        this = f"{report.craft.pack.name}'s {report.craft.frame.label}"
        raise FileError(path, f"a {foreign.label} file holds only {foreign.holds}, and this is {this}")
    else:
        try:
            content = foreign.module("writer").write(report).encode()
            differences = foreign.module("differences").differences(report)
        except DesignError as error:
            raise FileError(path, str(error)) from None
    _check_readable(path, content)
    with atomic_write(path) as draft:
        draft.write_bytes(content)
    return differences


def _check_readable(path: Path, content: bytes) -> None:
    """No file is written that this program would then refuse."""
    if path.suffix.lower() not in READABLE:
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
    """Yields an empty file beside `path`, which takes its place only once it is whole and on the disk."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".fathom-{secrets.token_hex(6)}.tmp")
    try:
        if target.exists() and not target.is_file():
            raise FileError(path, "cannot be written: it is not an ordinary file")
        # Renaming over a file needs no leave to write it, and root may write anything.
        if target.exists() and not (target.stat().st_mode & 0o222 and os.access(target, os.W_OK)):
            raise FileError(path, "cannot be written: it is write-protected")
        draft.touch(exist_ok=False)
        try:
            yield draft
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        cause = "its folder does not exist" if isinstance(error, FileNotFoundError) else os_error_text(error)
        raise FileError(path, f"cannot be written: {cause}") from None


def os_error_text(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def file_stem(name: str) -> str:
    """A design's name, made safe to be a file's on any platform."""
    stem = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", name).split())[:60].strip(". ") or "design"
    return f"_{stem}" if re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", stem) else stem
