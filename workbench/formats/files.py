"""Opening and exporting designs by their file's ending. Every write is all or nothing."""

import os
import re
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from catalog.display import Display, joined, say
from catalog.packs import Catalog, PackError
from workbench.evaluate import evaluate
from workbench.formats import text
from workbench.formats.design_file import export_json, parse_design
from workbench.formats.figures import changed_figures
from workbench.lookup import DesignError
from workbench.report import Report

LARGEST_FILE = 5_000_000


class FileError(Exception):
    """A file that cannot be read or written, and why."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self.cause = cause


class Export(NamedTuple):
    label: str
    write: Callable[[Report, Display], str]
    encoding: str = "utf-8"


EXPORTS = {
    ".json": Export("Design file", lambda report, _: export_json(report)),
    ".txt": Export("Stat block", lambda report, display: text.stat_block(report, display) + "\n"),
    ".md": Export("Markdown", text.markdown),
    # Excel reads UTF-8 only after a byte-order mark.
    ".csv": Export("Bill", text.bill_csv, "utf-8-sig"),
}


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size or LARGEST_FILE, LARGEST_FILE) + 1)
    except OSError as error:
        raise FileError(path, f"cannot be read: {_cause(error)}") from None
    if len(data) > LARGEST_FILE:
        raise FileError(path, f"is larger than the limit of {LARGEST_FILE // 10**6} MB")
    return data


def open_design(path: Path, catalog: Catalog) -> Report:
    """The file's design, worked out afresh. A note says so if the file held other figures."""
    try:
        design, saved_stats = parse_design(read_bytes(path), catalog)
        report = evaluate(design, catalog)
    except (DesignError, PackError) as error:
        raise FileError(path, str(error)) from None
    if report.craft.unreadable:
        raise FileError(path, report.craft.unreadable[0])
    if changes := changed_figures(saved_stats, report):
        report.note("figures_changed", say("The file held other figures. {}.", joined(changes, "; ")))
    return report


def export_design(report: Report, path: Path, display: Display) -> None:
    export = EXPORTS.get(path.suffix.lower())
    if not export:
        raise FileError(path, f"the name should end in one of {', '.join(EXPORTS)}")
    content = export.write(report, display).encode(export.encoding)
    with replacing(path) as draft:
        draft.write_bytes(content)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields an empty file beside `path`, which takes its place only once it is whole and on the disk."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".fathom-{secrets.token_hex(6)}.tmp")
    try:
        if target.exists() and not target.is_file():
            raise FileError(path, "cannot be written: it is not an ordinary file")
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
        cause = "its folder does not exist" if isinstance(error, FileNotFoundError) else _cause(error)
        raise FileError(path, f"cannot be written: {cause}") from None


def _cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


def file_stem(name: str) -> str:
    """A design's name, made safe to be a file's on any platform."""
    stem = " ".join(re.sub(r'[\x00-\x1f<>:"/\\|?*]', " ", name).split())[:60].strip(". ") or "design"
    return f"_{stem}" if re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", stem) else stem
