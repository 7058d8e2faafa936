"""Unknown or repeated headings that could change a result, and so have to be asked about."""

from itertools import combinations

from engine.words import quote
from scorer.transfer.sheets.cells import flag_in, is_number
from scorer.transfer.sheets.dates import is_date
from scorer.transfer.sheets.meanings import PILES, POINTS, SCORES, Heading
from scorer.transfer.sheets.tables import GridColumn, GridTable, by_row

_ONE_ONLY = SCORES - {Heading.ROUND} | {Heading.PLAYER, Heading.PLACE, Heading.FOOD, Heading.DATE}
_MOST_NECTAR = 15


def doubt_rivals(columns: list[GridColumn]) -> None:
    """Two headings for one thing, such as "Birds" and "Bird points", with different figures."""
    for a, b in combinations((c for c in columns if c.meaning in _ONE_ONLY and not c.said), 2):
        if a.meaning is b.meaning and any(b.texts.get(n, t) != t for n, t in a.texts.items()):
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
            ticks = None not in map(flag_in, column.texts.values())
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
    nectar = by_row(table.having(*PILES), sum, least=1)
    explained = [
        n == 0 or (nectar.get(row, 0) > 0 and 0 < n <= _MOST_NECTAR and n != column.figures[row])
        for row, n in spare.items()
    ]
    return sum(explained) >= 0.8 * len(spare)  # a few totals are always added up wrongly
