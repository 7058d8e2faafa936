"""A sheet of text, whatever kind of file held it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from engine.table import name_key
from engine.words import quote
from scorer.transfer.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS
from scorer.transfer.questions import Reading, UnreadableError
from scorer.transfer.sheets.cells import GridCell, is_blank, is_number
from scorer.transfer.sheets.headings import meaning_of
from scorer.transfer.sheets.meanings import BY_NAME, RESULTS, SCORES, Heading, Meaning

TOO_BIG = f"a sheet may have {MAX_ROWS:,} rows, {MAX_COLUMNS} columns and {MAX_CELLS:,} cells"
_NO_COMMENT = re.compile(r"#($|\d|[A-Z/0]+[!?]$|N/A$)")  # a heading, #3, #1 Dad or #REF!

SheetLines = list[dict[int, str]]  # for each row, the cells that hold something, by column


class GridRow(NamedTuple):
    """A row of a sheet that has at least one filled cell."""

    texts: dict[int, str]
    place: str
    after_gap: bool = False  # whether a blank row is above it
    number: int = 0
    turned: bool = False  # it is a column of the sheet

    @property
    def first(self) -> str:
        return next(iter(self.texts.values()), "")

    @property
    def is_comment(self) -> bool:
        marked = self.first.startswith(("#", "//"))
        return marked and not (len(self.texts) > 1 and _NO_COMMENT.match(self.first))

    @property
    def numbers(self) -> set[int]:
        """The columns that hold one."""
        return {column for column, text in self.texts.items() if is_number(text)}

    def under(self, columns: Iterable[int]) -> list[str]:
        return [self.texts[column] for column in columns if column in self.texts]

    def name(self, column: int, heading: str = "") -> str:
        """What a message calls a column."""
        return f"row {column + 1}" if self.turned else column_name(column, heading)

    def cell(self, column: int, meaning: Meaning | None = None) -> GridCell:
        return GridCell(self.texts.get(column, ""), self.place, self.name(column), meaning)


class Grid:
    """A sheet, and what it is taken for. The preview shows both."""

    def __init__(self, name: str, lines: SheetLines, reading: Reading) -> None:
        self.name, self.reading = name, reading  # only a workbook's sheets have names
        sheet = f"sheet {quote(name)}, " if name else ""
        pairs = enumerate(pairwise([None, *lines]), 1)
        self.rows = [GridRow(t, f"{sheet}row {n}", up == {}, n) for n, (up, t) in pairs if t]
        self.layout = ""
        self.titles: list[GridRow] = []  # the rows above its games
        self.body: list[GridRow] = []  # a table's starts with its header, which may be empty
        self.across: dict[int, GridCell] = {}  # the heading of each column
        self.down: dict[int, GridCell] = {}  # or of each row
        self._said = {name_key(k): BY_NAME[m] for k, m in reading.answers.each("column").items()}

    def key(self, row: GridRow) -> str:
        return f"{self.name}!{row.number}" if self.name else str(row.number)

    def said(self, heading: str) -> Meaning | None:
        """What the user has said that it means."""
        return self._said.get(name_key(heading)) if self._said else None

    def meaning(self, heading: str) -> Meaning | None:
        return self.said(heading) or meaning_of(heading)

    def meanings(self, row: GridRow) -> set[Meaning | None]:
        return set(map(self.meaning, row.texts.values()))

    def is_header(self, row: GridRow) -> bool:
        """Whether it has the headings of a row for each player."""
        if any(map(is_number, row.texts.values())) or row.is_comment:
            return False
        meanings = self.meanings(row)
        named = meanings & {Heading.PLAYER, Heading.SEATS}
        return len(meanings & SCORES) >= 2 or bool(named and meanings & RESULTS)

    def tables(self, is_header: Callable[[GridRow, GridRow], bool]) -> list[list[GridRow]]:
        """Another header starts another table. `is_header` is also given the one in force."""
        tables: list[list[GridRow]] = []
        for row in self.body:
            if not tables or is_header(row, tables[-1][0]):
                tables.append([])
            tables[-1].append(row)
        return tables

    def pass_over(self, row: GridRow, why: str = "a title or comment", warn: bool = False) -> None:
        if not all(map(is_blank, texts := row.texts.values())):
            tell = self.reading.warn if warn else self.reading.note
            tell(row.place, f"{quote(', '.join(texts))} is passed over as {why}")


def turned(rows: list[GridRow], headings: Mapping[int, str]) -> dict[int, GridRow]:
    """The columns as rows. `headings` has what to call them in a message."""
    sheet, columns = rows[0].place.rpartition("row ")[0], defaultdict[int, dict[int, str]](dict)
    for row in rows:
        for column, text in row.texts.items():
            columns[column][row.number - 1] = text
    places = {n: sheet + column_name(n, headings.get(n, "")) for n in sorted(columns)}
    return {n: GridRow(columns[n], place, turned=True) for n, place in places.items()}


def filled(lines: Iterable[Iterable[str]]) -> SheetLines:
    """The cells that hold something. Stops at the first one that is out of bounds."""
    kept: SheetLines = []
    cells = 0
    for number, line in enumerate(lines, 1):
        if not line and number > MAX_ROWS:
            continue
        found = ((n, text) for n, raw in enumerate(line) if raw and (text := raw.strip()))
        texts = dict(islice(found, MAX_COLUMNS + 1))
        cells += len(texts)
        if texts and (number > MAX_ROWS or max(texts) >= MAX_COLUMNS or cells > MAX_CELLS):
            raise UnreadableError(TOO_BIG, f"row {number}, {column_name(max(texts))}")
        if number <= MAX_ROWS:
            kept.append(texts)
    return kept


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


@lru_cache(maxsize=1024)
def column_name(column: int, heading: str = "") -> str:
    return f"column {letters(column)}" + (f" ({quote(heading)})" if heading else "")
