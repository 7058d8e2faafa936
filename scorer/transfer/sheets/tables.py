"""A table's columns and what they are taken for. A heading proposes, and the cells bear it out."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import combinations, pairwise
from statistics import median

from engine.table import name_key
from engine.words import quote
from scorer.transfer.questions import ImportQuestion, UnsettledError
from scorer.transfer.sheets import cells
from scorer.transfer.sheets.cells import GridCell, figure_in, is_blank, is_number
from scorer.transfer.sheets.dates import is_date
from scorer.transfer.sheets.grid import Grid, GridRow, letters
from scorer.transfer.sheets.headings import is_game_title, meaning_of
from scorer.transfer.sheets.meanings import CHOICES, PILES, POINTS, SCORES, Heading, Meaning

_USUAL_TOTALS = range(25, 251)
_ONE_ONLY = SCORES - {Heading.ROUND} | {Heading.PLAYER, Heading.PLACE, Heading.FOOD, Heading.DATE}
_MOST_NECTAR = 15
_RANKS = re.compile(r"\d|first|second|third|fourth|fifth|sixth|seventh|last|^=|^\W+$", re.I)


class GridColumn:
    def __init__(self, at: int, table: "GridTable") -> None:
        header = table.header
        self.at, self._rows, self.text = at, table.uncommented, header.texts.get(at, "")
        self._name, self.turned = header.name(at, self.text), header.turned
        letter = self._name if header.turned else letters(at)
        others = {text.casefold() for n, text in header.texts.items() if n != at}
        keys = [k for k in (self.text, letter, f"column {letter}") if k.casefold() not in others]
        self.key = next(filter(None, keys), letter)  # what an answer calls it
        said = next(filter(None, map(table.grid.said, [*keys, self.text])), None)
        self.meaning, self.said = said or meaning_of(self.text), bool(said)
        self.owner = ""  # whose it is, where a row holds a whole game
        self.dropped = ""  # why, if its cells show that it is to be left out
        self.doubt = ""  # why, if it has to be asked about

    @cached_property
    def texts(self) -> dict[int, str]:
        """By row, without the crosses for an absent player unless it has nothing else."""
        texts = enumerate(row.texts.get(self.at, "") for row in self._rows)
        written = {n: text for n, text in texts if not is_blank(text)}
        return {n: text for n, text in written.items() if not cells.is_absent(text)} or written

    @cached_property
    def figures(self) -> dict[int, int]:
        return {n: f for n, text in self.texts.items() if (f := figure_in(text)) is not None}

    def mostly(self, test: Callable[[str], object]) -> bool:
        return 2 * sum(bool(test(text)) for text in self.texts.values()) >= len(self.texts) > 0

    @property
    def plausible(self) -> bool:
        """Whether these could be someone's totals."""
        figures = [figure for figure in self.figures.values() if figure]
        return bool(figures) and self.mostly(is_number) and int(median(figures)) in _USUAL_TOTALS

    @property
    def counts_up(self) -> bool:
        steps = {after - before for before, after in pairwise(self.figures.values())}
        return steps in ({1}, {-1}) and len(self.figures) == len(self.texts)

    @property
    def numbers_rows(self) -> bool:
        return not self.meaning and self.counts_up and not self.plausible

    def follows(self, values: Mapping[int, float]) -> bool:
        """Whether it holds these values. A few are always worked out wrongly."""
        agreeing = sum(abs(n - values.get(row, -9)) < 1 for row, n in self.figures.items())
        return agreeing >= 0.8 * len(self.figures) > 0

    def drop(self, why: str) -> None:
        self.meaning, self.dropped = Heading.IGNORE, why

    def cell(self, row: GridRow) -> GridCell:
        text = row.texts.get(self.at, "")
        return GridCell(text, row.place, self._name, self.meaning, self.key, self.said)

    @property
    def place(self) -> str:
        return self.cell(self._rows[min(self.texts)]).place

    def question(self) -> ImportQuestion:
        values = ", ".join(map(quote, list(dict.fromkeys(self.texts.values()))[:3]))
        topic = "name" if self.meaning is Heading.SCORES and not self.text else "column"
        cause = f"{self.doubt}. It holds {values}"
        return ImportQuestion(topic, self.place, cause, CHOICES, self.key)


class GridTable:
    def __init__(self, grid: Grid, header: GridRow, rows: list[GridRow]) -> None:
        self.grid, self.header, self.rows = grid, header, rows
        self.uncommented = [row for row in rows if not row.is_comment]
        used = set(header.texts).union(*(row.texts for row in self.uncommented))
        self.columns = [GridColumn(at, self) for at in sorted(used)]

    def judge(self) -> "GridTable":
        """Correct the headings by what the cells show in any layout."""
        for column in self._standings():
            column.drop("it belongs to a table beside the games")
        for column in self.open():
            self._by_its_cells(column)
        return self

    def open(self) -> list[GridColumn]:
        """The columns that neither the user nor their cells have settled."""
        return [column for column in self.columns if not (column.said or column.dropped)]

    def having(self, *meanings: Meaning | None) -> list[GridColumn]:
        return [column for column in self.columns if column.meaning in meanings]

    def unknown(self) -> list[GridColumn]:
        return [column for column in self.having(None) if column.texts]

    def settle(self) -> None:
        """Show what each column is taken for, ask about the doubts, and warn of what is left."""
        reading = self.grid.reading
        shown = self.grid.down if self.header.turned else self.grid.across
        for column in self.columns:
            shown.setdefault(column.at, heading := column.cell(self.header))
            if column.dropped:
                tell = reading.warn if column.said else reading.note
                tell(heading.place, f"it is left out, since {column.dropped}")
        if questions := [column.question() for column in self.columns if column.doubt]:
            raise UnsettledError(*questions)
        for column in self.unknown():
            cause = f"{quote(column.key)} is not a known heading, and is left out"
            reading.warn(column.place, cause, once=True)

    def _standings(self) -> list[GridColumn]:
        """After an empty column, a list of the same players with figures is another table."""
        for n, (before, first) in enumerate(pairwise(self.columns[:-1]), 1):
            listing = meaning_of(first.text) is Heading.PLAYER or not first.text
            if first.at > before.at + 1 and listing and not first.mostly(is_number):
                left = {name_key(t) for c in self.columns[:n] for t in (c.text, *c.texts.values())}
                known = left & set(map(name_key, first.texts.values()))
                if len(known) == len(first.texts) >= (1 if first.text else 2):
                    return [column for column in self.columns[n:] if not column.said]
        return []

    def _by_its_cells(self, column: GridColumn) -> None:
        meaning = column.meaning
        vague = meaning in (None, Heading.PLAYER, Heading.SEATS)
        if vague and column.mostly(is_game_title):
            column.meaning = Heading.GAME
        elif vague and not self.having(Heading.DATE) and column.mostly(is_date):
            column.meaning = Heading.DATE
        elif meaning is None and set(column.texts.values()) == {"0"}:
            column.drop("it holds only zeros")
        elif meaning is Heading.SEATS and not column.mostly(re.compile(r"\d").search):
            column.meaning = meaning if self.having(Heading.PLAYER) else Heading.PLAYER
        elif name_key(column.text) == "place" and column.mostly(lambda t: not _RANKS.search(t)):
            column.meaning = Heading.LOCATION


def by_row(
    columns: list[GridColumn], formula: Callable[[list[int]], float], least: int = 2
) -> dict[int, float]:
    """What a formula gives in each row that has at least so many figures in these columns."""
    rows = {row for column in columns for row in column.figures}
    figures = {row: [c.figures[row] for c in columns if row in c.figures] for row in rows}
    return {row: formula(found) for row, found in figures.items() if len(found) >= least}


def doubt_rivals(columns: list[GridColumn]) -> None:
    """Two headings for one thing, such as "Birds" and "Bird points", with different figures."""
    held = {c: Heading.TOTAL if c.meaning is Heading.SCORES else c.meaning for c in columns}
    for a, b in combinations((c for c in columns if held[c] in _ONE_ONLY and not c.said), 2):
        if held[a] is held[b] and any(b.texts.get(n, t) != t for n, t in a.texts.items()):
            both = f"{quote(a.key)} and {quote(b.key)}"
            a.doubt = b.doubt = f"{both} seem to be the same thing, and they differ"


def doubt_unknown(table: GridTable, grouped: bool) -> None:
    """In a table with a row for each player. `grouped`: it is known who played together."""
    for column in table.unknown():
        if column.mostly(is_date):
            matters = not table.having(Heading.DATE)
        elif column.mostly(is_number):  # they could be points, or the games' numbers
            matters = not (grouped and _adds_up_without(column, table))
        else:  # ticks could mark the winners
            ticks = None not in map(cells.flag_in, column.texts.values())
            matters = ticks and not table.having(Heading.PLACE, Heading.WINNER)
        if matters:
            column.doubt = f"{quote(column.key)} is not a heading that is known here"


def _adds_up_without(column: GridColumn, table: GridTable) -> bool:
    points = by_row(table.having(*POINTS - PILES.keys()), sum, least=1)
    totals = by_row(table.having(Heading.TOTAL), max, least=1)
    if not (points and totals):
        return not any(column.figures.values())
    spare = {row: totals.get(row, -1) - n for row, n in points.items() if column.figures.get(row)}
    # Nectar by habitat is not scored yet, and could be what a total has over the categories.
    most = {row: _MOST_NECTAR for row, n in by_row(table.having(*PILES), sum, least=1).items() if n}
    explained = [0 <= n <= most.get(at, 0) and n != column.figures[at] for at, n in spare.items()]
    return sum(explained) >= 0.8 * len(spare)  # a few totals are always added up wrongly
