"""An xlsx file into lines of text."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from typing import Any

from scorer.transfer.formats.formulas import Formulas
from scorer.transfer.formats.workbook_size import TOO_MANY_CELLS, TOO_MANY_ROWS, check_size
from scorer.transfer.limits import EXCEL_ROWS, MAX_WALKED
from scorer.transfer.questions import UnreadableError
from scorer.transfer.sheets.grid import SheetLines, filled

_NO_TEXT = "\0"  # saved for a formula that gives "", unlike one that was saved without a value


def read_workbook(data: bytes) -> dict[str, SheetLines]:
    """Every sheet that is not hidden, by its name."""
    try:
        check_size(data)
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions
            sheets = _sheets(data, values=False)
            if any(_formulas_in(lines) for lines in sheets.values()):
                for title, saved in _sheets(data, values=True).items():
                    _put_values(sheets[title], saved)
        return sheets
    except (UnreadableError, MemoryError):
        raise
    except Exception:  # openpyxl passes on whatever its zip, XML and number parsers raise
        cause = "this is not an xlsx workbook, or it is damaged. Save it again as xlsx or CSV"
        raise UnreadableError(cause) from None


def _open(data: bytes, values: bool) -> Any:
    from openpyxl import load_workbook  # slow to import, and most runs never need it

    return load_workbook(io.BytesIO(data), read_only=True, data_only=values, keep_links=False)


def _sheets(data: bytes, values: bool) -> dict[str, SheetLines]:
    """The cells as typed, or with the values that were saved for the formulas."""
    allowance = MAX_WALKED  # of empty cells too, since a tiny file can span millions

    def rows(sheet: Any) -> Iterator[list[str]]:
        nonlocal allowance
        # The size that a sheet claims is often wrong, either way, so only its cells are believed.
        sheet.reset_dimensions()
        for number, row in enumerate(sheet.iter_rows(), 1):
            allowance -= len(row) or 1
            if allowance < 0 or number > EXCEL_ROWS:
                cause = TOO_MANY_CELLS if allowance < 0 else TOO_MANY_ROWS
                raise UnreadableError(cause, f"row {number}")
            yield [_saved(cell) if values else _text(cell.value) for cell in row]

    with closing(_open(data, values)) as book:
        return {s.title: filled(rows(s)) for s in book.worksheets if s.sheet_state == "visible"}


def _formulas_in(lines: SheetLines) -> list[tuple[int, int]]:
    return [(row, at) for row, line in enumerate(lines) for at in line if line[at][0] == "="]


def _put_values(lines: SheetLines, saved: SheetLines) -> None:
    unsaved = []
    for row, column in _formulas_in(lines):
        text = saved[row].get(column, "")
        if text == _NO_TEXT:
            del lines[row][column]
        elif text in ("", "0"):  # a program that cannot calculate saves no value, or 0
            unsaved.append((row, column, text or lines[row][column]))
        else:
            lines[row][column] = text
    formulas = Formulas(lines)
    for row, column, text in unsaved:
        lines[row][column] = formulas.worked_out(row, column) or text


def _saved(cell: Any) -> str:
    text = _text(cell.value).strip()
    return _NO_TEXT if not text and (cell.value or cell.data_type == "str") else text


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    # An array formula is an object.
    return "" if value is None else str(getattr(value, "text", value))
