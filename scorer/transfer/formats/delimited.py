"""Reading CSV and TSV into lines of text, and escaping text that a spreadsheet would run."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from scorer.transfer.formats.formulas import Formulas
from scorer.transfer.questions import UnreadableError
from scorer.transfer.sheets.cells import is_number
from scorer.transfer.sheets.grid import SheetLines, filled
from scorer.transfer.sheets.headings import meaning_of

_SEPARATORS = ",;\t|"
_DECLARED = re.compile(r'"?sep=([^"\r\n])"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
# What a spreadsheet would take for a formula, a number or a date.
_NOT_TEXT = re.compile(r"'*(\s*[=+\-@＝＋－＠]|[\t\r]|\d[\d\s.,/:%eE-]*\Z)")  # noqa: RUF001


def as_text(text: str) -> str:
    """Text that a spreadsheet will not run, marked with an apostrophe that reading removes."""
    return f"'{text}" if _NOT_TEXT.match(text) else text


def read_delimited(text: str) -> SheetLines:
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda candidate: _sense(text[:50_000], candidate))
    lines = filled(_records(text, separator))
    formulas = Formulas(lines)
    for row, line in enumerate(lines):
        for column, cell in line.items():
            if kept_as_text := re.fullmatch(r'="([^"]+)"', cell):
                line[column] = kept_as_text[1]
            elif cell[0] == "=" and re.search(r"[A-Z]\$?\d|SUM\(", cell.upper()):
                line[column] = formulas.worked_out(row, column) or cell
            elif cell[0] == "'" and _NOT_TEXT.match(cell):
                line[column] = cell[1:]
    return lines


def _sense(sample: str, separator: str) -> tuple[int, int]:
    """How many cells come out as numbers or headings, and then how many come out at all."""
    records = csv.reader(sample.splitlines(), delimiter=separator, skipinitialspace=True)
    cells = [cell.strip() for record in islice(records, 100) for cell in record if cell.strip()]
    return sum(is_number(cell) or meaning_of(cell) is not None for cell in cells), len(cells)


def _records(text: str, separator: str) -> Iterator[list[str]]:
    # A quote that is never closed swallows the rest of the file, and this last line with it.
    lines, number = io.StringIO(f"{text}\n\0", newline=None), 1
    with suppress(csv.Error):
        for record in csv.reader(lines, delimiter=separator, skipinitialspace=True):
            if record == ["\0"]:
                return
            if not (record and record[-1].endswith("\0")):
                number += 1
                yield record
    cause = "a cell never ends. Look for a quotation mark that is not closed"
    raise UnreadableError(cause, f"row {number}")
