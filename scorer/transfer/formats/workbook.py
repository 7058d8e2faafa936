"""An xlsx file into lines of text."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from scorer.transfer.formats.formulas import Formulas
from scorer.transfer.formats.workbook_size import TOO_MANY_CELLS, check_size
from scorer.transfer.limits import EXCEL_ROWS, MAX_WALKED
from scorer.transfer.questions import UnreadableError
from scorer.transfer.sheets.grid import SheetLines, filled

_NO_TEXT = "\0"  # saved for a formula that gives "", unlike one that was saved without a value


def read_workbook(data: bytes) -> dict[str, SheetLines]:
    """Every sheet that is not hidden, by its name."""
    try:
        check_size(data)
        sheets = _sheets(data, values=False)
        if any(map(_formulas_in, sheets.values())):
            for title, saved in _sheets(data, values=True).items():
                _put_values(sheets[title], saved)
        return sheets
    except (UnreadableError, MemoryError):
        raise
    except Exception:  # openpyxl passes on whatever its zip, XML and number parsers raise
        cause = "this is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV"
        raise UnreadableError(cause) from None


def _sheets(data: bytes, values: bool) -> dict[str, SheetLines]:
    """The cells as typed, or with the values that were saved for the formulas."""
    from openpyxl import load_workbook  # slow to import, and most runs never need it

    allowance = MAX_WALKED  # of empty cells too, since a tiny file can span millions

    def rows(sheet: Any) -> Iterator[list[str]]:
        nonlocal allowance
        # The size that a sheet claims is often wrong, either way, so only its cells are believed.
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(), 1):
            allowance -= len(row) or 1
            if allowance < 0 or number > EXCEL_ROWS:
                raise UnreadableError(TOO_MANY_CELLS, f"row {number}")
            yield [_text(cell, values) for cell in row]

    with warnings.catch_warnings(action="ignore"):  # about styles and extensions
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)
        with closing(book):
            return {s.title: filled(rows(s)) for s in book.worksheets if s.sheet_state == "visible"}


def _formulas_in(lines: SheetLines) -> list[tuple[int, int]]:
    return [(row, at) for row, line in enumerate(lines) for at in line if line[at][0] == "="]


def _put_values(lines: SheetLines, saved: SheetLines) -> None:
    values = {(row, at): saved[row].get(at, "") for row, at in _formulas_in(lines)}
    formulas = Formulas(lines)
    # The saved values go first, for the sums to use. A program that cannot calculate saves 0.
    for (row, at), text in sorted(values.items(), key=lambda item: item[1] in ("", "0")):
        if text == _NO_TEXT:
            del lines[row][at]
        else:
            value = formulas.worked_out(row, at) if text in ("", "0") else text
            lines[row][at] = value or text or lines[row][at]


def _text(cell: Any, saved: bool) -> str:
    if isinstance(value := cell.value, float):
        return f"{value:.15g}"
    # An array formula is an object.
    text = "" if value is None else str(getattr(value, "text", value)).strip()
    if saved and not text and cell.data_type in ("s", "str"):
        return _NO_TEXT
    return text.removesuffix(" 00:00:00") if cell.data_type == "d" else text
