"""Formulas that were saved without their values. A score sheet's are nearly all sums."""

import re

from scorer.transfer.limits import MAX_CELLS
from scorer.transfer.sheets.cells import number_in
from scorer.transfer.sheets.grid import SheetLines, letters

_CELL = r"\b([A-Z]{1,2})([1-9]\d{0,5})\b"
_SUM = re.compile(r"\bSUM\(([^()]+)\)")
_COLUMNS = {letters(column): column for column in range(26 * 27)}
_DEEPEST = 50


class Formulas:
    def __init__(self, lines: SheetLines) -> None:
        self._lines = dict(enumerate(lines))
        self._allowance = 2 * MAX_CELLS  # cells to visit, however the formulas refer to each other

    def worked_out(self, row: int, column: int) -> str | None:
        """A formula's value if it is a sum or a copy of one cell, or else None."""
        copy = re.fullmatch(f"={_CELL}", self._lines[row][column].replace("$", "").upper())
        text = copy and self._lines.get(int(copy[2]) - 1, {}).get(_COLUMNS[copy[1]])
        try:
            return text if text and text[0] != "=" else str(self._value(row, column, 0))
        except ValueError:
            return None

    def _value(self, row: int, column: int, depth: int) -> int:
        """With figures for its references and SUMs, a formula is a sum as anyone would type it."""
        self._allowance -= 1
        if depth > _DEEPEST or self._allowance < 0:
            raise ValueError
        if (text := self._lines[row].get(column, "")).startswith("="):
            text = re.sub(r"[\s$]", "", text[1:].upper())
            if ":" in re.sub(r"\([^()]*\)", "", text):  # a range that nothing adds up
                raise ValueError
            text = re.sub(f"{_CELL}(?::{_CELL})?", lambda at: str(self._range(at, depth + 1)), text)
            text = _SUM.sub(lambda of: str(_sum(re.sub("[,;]", "+", of[1]))), text)
        return _sum(text)

    def _range(self, corners: re.Match[str], depth: int) -> int:
        top, bottom = sorted(int(row or corners[2]) for row in corners.group(2, 4))
        left, right = sorted(_COLUMNS[column or corners[1]] for column in corners.group(1, 3))
        rows, columns = range(top - 1, min(bottom, len(self._lines))), range(left, right + 1)
        return sum(self._value(row, column, depth) for row in rows for column in columns)


def _sum(text: str) -> int:
    return number_in(text.replace("+-", "-").replace("--", "+"), lowest=-999) or 0
