"""This module finds the headings, cells and decimal mark of a CSV file as people save one."""

import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from charset_normalizer import from_bytes

from catalog.measures import MeasureError, read_measure
from workbench.formats.text import escape_csv_formula

# A spreadsheet uses these encodings for "CSV UTF-8", "Unicode text" and "CSV".
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_MOST_TITLE_LINES = 50


class CsvError(ValueError):
    """A CSV file cannot be imported. The error lists every fault, each with its line and column."""

    def __init__(self, *faults: str) -> None:
        super().__init__("\n".join(faults))
        self.faults = faults


class CsvLine(NamedTuple):
    number: int
    cells: list[str]


class CsvTable(NamedTuple):
    headings: CsvLine
    rows: list[CsvLine]
    delimiter: str


def escape_cell(text: str) -> str:
    """Escape a cell as `escape_csv_formula` does, but in a way that can always be undone."""
    bare = text.lstrip("'")
    return text if escape_csv_formula(bare) == bare else f"'{text}"


def _unescape_cell(cell: str) -> str:
    text = cell.strip()
    return text[1:] if text.startswith("'") and escape_cell(text[1:]) == text else text


def read_csv(data: bytes, heading: str) -> CsvTable:
    """Read the table that begins at the first line with `heading`. Any lines above that are a title."""
    decoded = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1).best()
    if decoded is None or "\0" in str(decoded):
        raise CsvError("this is not a CSV file; save it as “CSV UTF-8”")
    lines = io.StringIO(str(decoded).lstrip("\ufeff"), newline=None).readlines()
    for skipped, line in enumerate(lines[:_MOST_TITLE_LINES]):
        delimiter = max(",;\t", key=line.count)
        words = [cell.strip().strip('"').strip().casefold() for cell in line.split(delimiter)]
        if heading in words and sum(map(bool, words)) > 1:
            headings, *rows = _read_lines(lines[skipped:], delimiter, skipped)
            return CsvTable(headings, [row for row in rows if row.cells != headings.cells], delimiter)
    raise CsvError(f"there is no row of headings: one should be “{heading}”, with the others beside it")


def _read_lines(lines: list[str], delimiter: str, skipped: int) -> list[CsvLine]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    read, number = [], skipped + 1
    try:
        for cells in reader:
            if "".join(cells).strip():
                read.append(CsvLine(number, list(map(_unescape_cell, cells))))
            number = skipped + reader.line_num + 1
    except csv.Error:
        raise CsvError(f"line {number}: a double quote is missing or out of place, or a cell is too long") from None
    return read


class NumberReader:
    """A number reader reads "1,500" and "1.500" by the decimal mark that the rest of the file uses."""

    def __init__(self, cells: Iterable[tuple[str, str]], delimiter: str) -> None:
        """Learn the decimal mark from `cells`, which has the text and the unit of each measure."""
        self._marks = {"."} if delimiter == "," else set()
        for text, unit in set(cells):
            if len(readings := _readings(text, unit)) == 1:
                self._marks.update(readings)

    def read(self, text: str, unit: str) -> Fraction:
        if re.fullmatch(r"-?\d([.,]\d{1,15})?[eE][-+]?\d{1,2}", text):  # a spreadsheet's 1.5E+03
            return read_measure(Fraction(text.replace(",", ".")), unit, signed=True)
        readings = _readings(text, unit)
        values = set(readings.values())
        if not values:
            return read_measure(text, unit, signed=True)
        if len(values) == 1:
            return values.pop()
        if len(self._marks) == 1:
            return readings[min(self._marks)]
        small, large = sorted(values, key=abs)
        whole = re.sub(r"(?<=\d)[.,](?=\d)", "", text)
        longer = re.sub(r"[.,]\d{3}", r"\g<0>0", text)
        raise MeasureError(f"“{text}” could mean {float(large):g} or {float(small):g}; write {whole} or {longer}")


def _readings(text: str, unit: str) -> dict[str, Fraction]:
    readings = {}
    for mark in ".," if "." in text or "," in text else "":
        with suppress(MeasureError):
            readings[mark] = read_measure(text, unit, mark, signed=True)
    if "$" in text and len(set(readings.values())) > 1:
        # Nobody writes a price to a tenth of a cent.
        del readings[min(readings, key=lambda mark: abs(readings[mark]))]
    return readings
