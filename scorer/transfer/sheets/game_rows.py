"""The layout with a row for each game, and a column of totals for each player.

A player may have several columns ("Ann birds", "Ann eggs"), or a seat may ("Player 1", "Score 1").
"""

import re
from statistics import fmean

from engine.table import name_key
from engine.words import quote
from scorer.transfer.sheets.cells import is_absent, is_blank, is_number, short_fold
from scorer.transfer.sheets.doubts import doubt_rivals
from scorer.transfer.sheets.drafts import DraftGame, DraftSeat
from scorer.transfer.sheets.grid import Grid, GridRow
from scorer.transfer.sheets.headings import OF_A_GAME, SCORES, Heading, is_statistic, meaning_of
from scorer.transfer.sheets.rows import ResultRows
from scorer.transfer.sheets.tables import GridColumn, GridTable, by_row

SEAT = re.compile(r"(p|player|seat)?([1-7])")

_OF_A_SEAT = SCORES | {Heading.PLAYER, Heading.PLACE, Heading.FOOD}
_NOBODYS = "it holds no player's scores"
_MOST_PLAYERS = 30  # beyond this, trying each column against the others takes too long


def read_game_rows(grid: Grid) -> list[DraftGame]:
    header, *rows = grid.body
    # Sums and averages below the games would spoil what the columns show, so they go first.
    games = list(ResultRows(GridTable(grid, header, rows).judge()))
    table = GridTable(grid, header, games).judge()
    seats = _columns_by_seat(table)
    about = table.having(*OF_A_GAME, Heading.WINNER, Heading.TIEBREAK)
    drafts: list[DraftGame] = []
    for row in games:
        if playing := [seat for columns in seats if (seat := _seat(row, columns))]:
            day = drafts[-1].about.get(Heading.DATE) if drafts else None
            drafts.append(draft := DraftGame(row.place, playing))
            draft.tell(*(column.cell(row) for column in about))
            if day and Heading.DATE not in draft.about:
                draft.tell(day)
                grid.reading.note(
                    row.place, f"it has no date, and takes {quote(day.text)} from above"
                )
    return drafts


def _columns_by_seat(table: GridTable) -> list[list[GridColumn]]:
    _share_out(table)
    _find_players(table)
    _doubt_the_rest(table)
    seats: dict[str, list[GridColumn]] = {}
    for column in table.having(Heading.SCORES, *_OF_A_SEAT):
        if column.owner or column.meaning is Heading.SCORES:
            seats.setdefault(name_key(column.owner or column.key), []).append(column)
    for columns in seats.values():
        doubt_rivals(columns)
    table.settle()
    for column in table.having(
        Heading.SCORES
    ):  # one that is given a name goes by its key till then
        named = column.text and column.key not in table.grid.reading.answers.names
        column.meaning, column.owner = Heading.TOTAL, column.text if named else column.key
    return list(seats.values())


def _seat(row: GridRow, columns: list[GridColumn]) -> DraftSeat | None:
    cells, owner = [column.cell(row) for column in columns], columns[0].owner
    if not any(c.text[:1] == "?" or not (is_blank(c.text) or is_absent(c.text)) for c in cells):
        return None
    name = cells[0]._replace(text=f"Player {owner}" if owner.isdigit() else owner)
    return DraftSeat(next((c for c in cells if c.meaning is Heading.PLAYER), name), cells)


def _share_out(table: GridTable) -> None:
    """Whose each column is, where a seat or a player has several."""
    seat, seated = 0, len(table.having(Heading.PLAYER)) > 1
    for column in table.having(None, *_OF_A_SEAT):
        seat += column.meaning is Heading.PLAYER
        if seated and seat and column.meaning:
            column.owner = str(seat)
        elif column.said or not column.meaning:
            _split_heading(column, table)


def _split_heading(column: GridColumn, table: GridTable) -> None:
    """A heading may say both whose column it is and what it holds."""
    numeric = column.mostly(is_number)
    if not numeric and (seat := SEAT.fullmatch(short_fold(column.text))):
        column.owner, column.meaning = seat[2], column.meaning or Heading.PLAYER
        return
    words = re.sub(r"(?<=[a-z])(?=\d)|[_:()]|['’][sS]\b| - ", " ", column.text[:100]).split()
    cuts = [(words[:n], words[n:]) for n in range(1, len(words))]
    for who, what in [*cuts, *((tail, head) for head, tail in reversed(cuts))]:
        meaning, name = meaning_of(" ".join(what)), " ".join(who)
        if meaning in _OF_A_SEAT and numeric != (meaning is Heading.PLAYER):
            # "Tom Bird" is a name, unless other headings start or end the same way.
            alike = sum(what[-1] in c.text or who[0] in c.text for c in table.columns)
            needed = 2 if column.said else 1 if meaning is Heading.TOTAL else 3
            if (seat := SEAT.fullmatch(short_fold(name))) or alike >= needed:
                column.owner, column.meaning = seat[2] if seat else name, column.meaning or meaning
                return


def _find_players(table: GridTable) -> None:
    """Plausible totals are a player's if nothing speaks against it. Others are left unknown."""
    for column in table.having(None):
        if column.numbers_rows and not table.having(Heading.GAME):
            column.meaning = Heading.GAME
    totals = [column for column in table.columns if _could_be_totals(column, table)]
    twins = _drop_worked_out(totals, table)
    bare = [c for c in totals if not (c.meaning or c in twins or short_fold(c.text) == "min")]
    bare = [c for c in bare if not c.counts_up or len(c.figures) < 5]
    owned = [c for c in table.columns if c.owner and c.meaning is not Heading.IGNORE]
    stray = len(owned) < min(2, len(bare))  # one heading such as "Our score" among bare names
    for column in table.open():
        if column in bare:
            column.meaning = Heading.SCORES
        elif column in totals and (stray or not column.owner or is_statistic(column.text)):
            column.meaning, column.owner = None, ""  # only its heading says what it is
        elif not column.owner and (is_statistic(column.text) or _never_plays(column)):
            column.drop(_NOBODYS)
        elif not column.owner and column.meaning in _OF_A_SEAT - {Heading.TOTAL}:
            column.meaning = None
    for column in table.having(*_OF_A_SEAT):
        if not column.owner and (column.meaning is Heading.TOTAL or is_statistic(column.text)):
            column.drop(_NOBODYS)


def _never_plays(column: GridColumn) -> bool:
    return not column.meaning and column.mostly(is_absent)


def _could_be_totals(column: GridColumn, table: GridTable) -> bool:
    """One that the user leaves out may still be a player's, and so be part of a sum."""
    if column.owner or column.meaning is Heading.SCORES:
        return column.meaning in (Heading.TOTAL, Heading.SCORES) and column.plausible
    if column.said:
        return column.plausible and not _suspect(column)
    if column.dropped or column.meaning in (Heading.GAME, Heading.MINUTES):
        return False
    listed = table.header.turned and column.text and column.figures and not column.meaning
    return bool(listed) or column.plausible


def _drop_worked_out(totals: list[GridColumn], table: GridTable) -> list[GridColumn]:
    """Takes them from `totals`. Returns the twins, of which either could be the player."""
    # Suspects first: the top score is also the score of a player who always wins.
    ranked = sorted(totals, key=lambda c: (_suspect(c), not c.owner, c.at), reverse=True)
    # The first total after a seat's name is that seat's, whatever else it equals.
    seated = {
        c.owner: c for c in reversed(table.having(Heading.TOTAL)) if c.owner.isdigit()
    }.values()
    twins = []
    for column in ranked if len(ranked) <= _MOST_PLAYERS else ():
        settled = column in seated or (column.said and not column.owner)
        unsure = _may_be_chance(column)
        if not (settled or (unsure and column.said)) and _is_worked_out(column, totals):
            totals.remove(column)
            same = [c for c in totals if not (c.said or _suspect(c)) and c.follows(column.figures)]
            if same and not _suspect(column):
                twins += same
            elif unsure:
                column.meaning, column.owner = None, ""
            else:
                column.drop("it is worked out from the players' totals")
    return twins


def _suspect(column: GridColumn) -> bool:
    """Whether its heading may be something other than a name."""
    heading = column.owner or meaning_of(column.text) or is_statistic(column.text)
    return bool(heading) and column.meaning is not Heading.SCORES


def _may_be_chance(column: GridColumn) -> bool:
    """In a few games, a player can have the others' best score or their mean each time."""
    known = meaning_of(column.text) or is_statistic(column.text)
    return not known and len(set(column.figures.values())) < 4


def _is_worked_out(column: GridColumn, totals: list[GridColumn]) -> bool:
    suspect = _suspect(column)
    no_name = is_statistic(column.text) and short_fold(column.text) not in ("max", "min")
    if len(set(column.figures.values())) < (1 if column.meaning or no_name else 2):
        return False
    others = [c for c in totals if c is not column]
    heeded = [c for c in others if not c.said or c.owner or c.meaning is Heading.SCORES]
    groups = [heeded, others] if suspect else [heeded]
    groups += [[c for c in group if not _suspect(c)] for group in groups]
    formulas = (max, min, sum, fmean) if suspect else (max, min, sum)
    return any(column.follows(by_row(group, formula)) for group in groups for formula in formulas)


def _doubt_the_rest(table: GridTable) -> None:
    """Words are left out, unless odd figures suggest players' rows in another language."""
    for column in table.having(Heading.SCORES):
        if column.texts and not (column.text or column.key in table.grid.reading.answers.names):
            column.doubt = "this column has totals, and no name above them"
    rest = [c for c in table.having(None, *_OF_A_SEAT) if c.texts and not c.owner]
    if any(c.mostly(is_number) or meaning_of(c.text) is Heading.PLAYER for c in rest):
        for column in rest:
            column.doubt = f"nothing shows whose figures {quote(column.key)} holds, if anyone's"
