"""The layout with a row for each player."""

from scorer.transfer.questions import UnreadableError
from scorer.transfer.sheets.cells import GridCell, is_blank, short_fold
from scorer.transfer.sheets.dates import date_within
from scorer.transfer.sheets.drafts import DraftGame, DraftSeat, of_wingspan
from scorer.transfer.sheets.grid import Grid, GridRow
from scorer.transfer.sheets.grouping import group
from scorer.transfer.sheets.headings import is_game_title
from scorer.transfer.sheets.meanings import KEYS, POINTS, RESULTS, SCORES, Heading
from scorer.transfer.sheets.rows import ResultRows
from scorer.transfer.sheets.tables import GridTable, by_row, doubt_rivals, doubt_unknown

_ROW_NUMBERS = ("", "id", "no", "nr", "index")


def read_player_rows(grid: Grid) -> list[DraftGame]:
    needed = [kind for kind in (KEYS, SCORES) if kind & grid.meanings(grid.body[0])]
    rows, seats = grid.body, dict[int, DraftSeat]()
    for header, *body in grid.tables(lambda row, _: grid.is_header(row)):
        if all(kind & grid.meanings(header) for kind in needed):
            seats |= _seats(GridTable(grid, header, [r for r in body if not _day_in(r)]).judge())
        else:
            grid.pass_over(header, "the start of a table about many games", warn=True)
    # A date above the only table may be the day that it was printed.
    day = _day_in(grid.titles[-1]) if grid.titles and any(map(_day_in, rows)) else None
    gap = False
    for row in rows[1:]:
        day, gap = _day_in(row) or day, gap or row.after_gap
        if seat := seats.get(row.number):
            seat.after_gap, gap = gap, False
            if day and not seat.cell(Heading.DATE):
                seat.cells.insert(0, day)
        else:  # a number alone is a game's, or a blank row's in a sheet whose rows are numbered
            number = row.first.isdecimal() and all(map(is_blank, [*row.texts.values()][1:]))
            gap |= bool(number or grid.is_header(row) or _day_in(row) or is_game_title(row.first))
    return group(of_wingspan(list(seats.values()), grid.reading), grid.reading)


def _day_in(row: GridRow) -> GridCell | None:
    """The date in a row that holds only a title, which dates the rows below it."""
    found = len(row.texts) == 1 and date_within(row.first)
    return row.cell(min(row.texts), Heading.DATE)._replace(text=found) if found else None


def _seats(table: GridTable) -> dict[int, DraftSeat]:
    """By the number of its row."""
    _label(table)
    doubt_unknown(table, grouped=bool(table.having(*KEYS)))
    doubt_rivals(table.columns)
    if not (names := table.having(Heading.PLAYER)):
        for column in table.unknown():
            column.doubt = "no column is known to hold the players' names, and this one might"
    table.settle()
    if not names:
        raise UnreadableError("no column holds the players' names", table.header.place)
    name = max(names, key=lambda column: (column.said, "player" in short_fold(column.key)))
    columns = [column for column in table.columns if column.meaning is not Heading.IGNORE]
    seats = {}
    for row in ResultRows(table, name.at).find():
        # A blank among the results can mean 0, or a loss.
        cells = [c.cell(row) for c in columns if c.at in row.texts or c.meaning in RESULTS]
        seats[row.number] = DraftSeat(name.cell(row), cells)
    return seats


def _label(table: GridTable) -> None:
    for column in table.having(Heading.SCORES):
        column.drop("each row here holds only one player's figures")
    for column in (c for c in table.open() if short_fold(c.text) in _ROW_NUMBERS):
        texts = column.texts.values()
        unique = len(set(texts)) == len(texts) > len(table.uncommented) / 2 > 0.5
        if unique and (column.meaning is Heading.GAME or column.counts_up):
            column.drop("it only numbers the rows")
    ids = [column for column in table.open() if short_fold(column.text) == "playerid"]
    wordy = [column for column in table.unknown() if not column.figures]
    if not table.having(Heading.PLAYER) and (ids or (len(wordy) == 1 and not wordy[0].text)):
        (ids or wordy)[0].meaning = Heading.PLAYER
    unknown, parts = [c for c in table.having(None) if c.figures], table.having(*POINTS)
    for column in unknown:
        alone = len(unknown) == 1 and not (parts or column.text) and column.plausible
        if not table.having(Heading.TOTAL) and (alone or column.follows(by_row(parts, sum))):
            column.meaning = Heading.TOTAL
