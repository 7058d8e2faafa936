"""The layout with a row for each game, and a column of totals for each player.

A player may have several columns ("Ann birds", "Ann eggs"), or a seat may ("Player 1", "Score 1").
"""

import re
from collections import Counter
from itertools import pairwise
from statistics import fmean

from engine.table import name_key
from engine.words import quote
from scorer.transfer.sheets.cells import is_absent, is_blank, is_number, short_fold
from scorer.transfer.sheets.dates import is_date
from scorer.transfer.sheets.drafts import DraftGame, DraftSeat, of_wingspan
from scorer.transfer.sheets.grid import Grid, GridRow
from scorer.transfer.sheets.headings import is_statistic, meaning_of
from scorer.transfer.sheets.meanings import OF_A_GAME, SCORES, Heading, Meaning
from scorer.transfer.sheets.rows import ResultRows
from scorer.transfer.sheets.tables import GridColumn, GridTable, by_row, doubt_rivals

SEAT = re.compile(r"(p|player|seat)?([1-7])")

_OF_A_SEAT = SCORES | {Heading.PLAYER, Heading.PLACE, Heading.FOOD}
_MOST_PLAYERS = 30  # beyond this, trying each column against the others takes too long


def read_game_rows(grid: Grid) -> list[DraftGame]:
    drafts: list[DraftGame] = []
    known = {n: text for n, text in grid.body[0].texts.items() if meaning_of(text)}
    for names, *rows in grid.tables(_has_new_names):
        header = names._replace(texts=known | names.texts)
        # Sums and averages below the games would spoil what the columns show, so they go first.
        games = ResultRows(GridTable(grid, header, rows).judge()).find()
        seats = _settled_seats(table := GridTable(grid, header, games).judge())
        about = table.having(*OF_A_GAME, Heading.WINNER, Heading.TIEBREAK)
        for row in games:
            if playing := [seat for columns in seats if (seat := _seat(row, columns))]:
                drafts.append(DraftGame(playing, (c.cell(row) for c in about), row.place))
    for before, game in pairwise(drafts):
        if (above := before.cell(Heading.DATE)) and not game.having([Heading.DATE]):
            game.cells.append(above)
            grid.reading.note(game.place, f"it takes its date, {quote(above.text)}, from above")
    return of_wingspan(drafts, grid.reading)


def _has_new_names(row: GridRow, header: GridRow) -> bool:
    """A row with anything of its own under a heading such as Date is about one game."""
    new = {} if row.numbers else dict(row.texts.items() - header.texts.items())
    if any(is_blank(new[n]) or meaning_of(header.texts.get(n, "")) for n in new):
        return False
    return bool(new and len(row.texts) > 1 and {*header.texts.values()} & {*row.texts.values()})


def _seat(row: GridRow, columns: list[GridColumn]) -> DraftSeat | None:
    cells, owner = [column.cell(row) for column in columns], columns[0].owner
    if not any(c.text[:1] == "?" or not (is_blank(c.text) or is_absent(c.text)) for c in cells):
        return None
    name = cells[0]._replace(text=f"Player {owner}" if owner.isdigit() else owner)
    return DraftSeat(next((c for c in cells if c.meaning is Heading.PLAYER), name), cells)


def _settled_seats(table: GridTable) -> list[list[GridColumn]]:
    """Words are left out, unless odd figures suggest players' rows in another language."""
    _share_out(table)
    _find_players(table)
    named, seats = table.grid.reading.answers.each("name"), dict[str, list[GridColumn]]()
    for column in table.having(None, Heading.SCORES, *_OF_A_SEAT):
        whose = column.key if column.meaning is Heading.SCORES else column.owner
        seats.setdefault(name_key(whose), []).append(column)
    for column in table.having(Heading.SCORES):
        column.owner = column.key if column.key in named else column.text or column.key
        if column.texts and not (column.text or column.key in named):
            column.doubt = "this column has totals, and no name above them"
    rest = [column for column in seats.pop("", []) if column.texts]
    if any(c.mostly(is_number) or meaning_of(c.text) is Heading.PLAYER for c in rest):
        for column in rest:
            column.doubt = f"it is not clear whether {quote(column.key)} holds a player's scores"
    for columns in seats.values():
        doubt_rivals(columns)
    table.settle()
    for column in table.having(Heading.SCORES):
        column.meaning = Heading.TOTAL
    return list(seats.values())


def _share_out(table: GridTable) -> None:
    """Whose each column is, where a seat or a player has several."""
    cuts = {column: _cuts(column) for column in table.columns}
    shared = Counter(p for c in cuts for p in {c.text, *(part for cut in cuts[c] for part in cut)})
    for column in table.having(None, *_OF_A_SEAT):
        if cuts[column] and (column.said or not column.meaning):
            who, what = max(cuts[column], key=lambda cut: [shared[part] for part in cut])
            # "Tom Bird" is a name, unless other headings start or end the same way.
            needed = 1 if column.said else 0 if what is Heading.TOTAL else 2
            if who.isdigit() or shared[who] + shared[what] - 2 >= needed:
                column.owner, column.meaning = who, column.meaning or what
    # What follows a seat's name is that seat's, but for a second total.
    seats = {name: name.owner or str(n) for n, name in enumerate(table.having(Heading.PLAYER), 1)}
    seat = ""
    for column in table.having(*_OF_A_SEAT) if len(seats) > 1 else ():
        seat = seats.get(column, seat)
        totalled = any(total.owner == seat for total in table.having(Heading.TOTAL))
        if not (column.owner.isdigit() or column.owner in seats.values()):
            column.owner = "" if totalled and column.meaning is Heading.TOTAL else seat


def _cuts(column: GridColumn) -> list[tuple[str, Meaning]]:
    """The ways in which its heading says both whose column it is and what it holds."""
    words = re.sub(r"(?<=[a-z])(?=\d)|[_:()]|['’][sS]\b| - ", " ", column.text[:100]).split()
    halves = [(" ".join(words[:n]), " ".join(words[n:])) for n in range(1, len(words))]
    halves += [half[::-1] for half in reversed(halves)]
    halves += [(column.text, "name")] if SEAT.fullmatch(short_fold(column.text)) else []
    cuts, numeric, unused = [], column.mostly(is_number), not column.figures
    for who, what in halves:
        meaning, seat = meaning_of(what), SEAT.fullmatch(short_fold(who))
        if meaning in _OF_A_SEAT and (numeric != (meaning is Heading.PLAYER) or (seat and unused)):
            cuts.append((seat[2] if seat else who, meaning))
    return cuts


def _find_players(table: GridTable) -> None:
    """Plausible totals are a player's if nothing speaks against it. Others are left unknown."""
    for column in table.having(None):
        if column.numbers_rows and not table.having(Heading.GAME):
            column.meaning = Heading.GAME
    totals = _players_totals(table)
    bare = [c for c in totals if not (c.meaning or short_fold(c.text) == "min" or is_date(c.text))]
    bare = [c for c in bare if not c.counts_up or len(c.figures) < 5]
    owned = [c for c in table.columns if c.owner and c.meaning is not Heading.IGNORE]
    stray = len(owned) < min(2, len(bare))  # one heading such as "Our score" among bare names
    for column in table.open() + [c for c in table.having(*_OF_A_SEAT) if c.said]:
        nobodys = is_statistic(column.text) or (not column.meaning and column.mostly(is_absent))
        loose_total = column.meaning is Heading.TOTAL and not column.owner
        if column in bare or (loose_total and column.said and len(owned + bare) < 2):
            column.meaning = Heading.SCORES
        elif column in totals and not column.said and (stray or not column.owner or nobodys):
            column.meaning, column.owner = None, ""  # only its heading says what it is
        elif not column.owner and (loose_total or nobodys or column.said):
            column.drop("it is not known to be one player's")
        elif not column.owner and column.meaning in _OF_A_SEAT:
            column.meaning = None


def _could_be_totals(column: GridColumn) -> bool:
    """One that the user leaves out may still be a player's, and so be part of a sum."""
    if column.owner or column.meaning is Heading.SCORES:
        return column.meaning in (Heading.TOTAL, Heading.SCORES) and column.plausible
    if column.said:
        return column.plausible and not _suspect(column)
    if column.dropped or column.meaning in (Heading.GAME, Heading.MINUTES):
        return False
    listed = column.turned and column.text and column.figures and not column.meaning
    return bool(listed) or column.plausible


def _players_totals(table: GridTable) -> list[GridColumn]:
    """One that is worked out from the others is dropped, or left unknown if that may be chance."""
    totals = [column for column in table.columns if _could_be_totals(column)]
    # Suspects first: the top score is also the score of a player who always wins.
    ranked = sorted(totals, key=lambda c: (_suspect(c), not c.owner, c.at), reverse=True)
    for column in ranked if len(ranked) <= _MOST_PLAYERS else ():
        known = meaning_of(column.text) or is_statistic(column.text)
        sure = known or len(set(column.figures.values())) >= 4
        settled = column.owner.isdigit() or (column.said and not (column.owner and sure))
        others = [c for c in totals if c is not column]
        if column in totals and not settled and _is_worked_out(column, others):
            bare = [c for c in others if not (c.said or _suspect(c) or _suspect(column))]
            twins = [c for c in bare if c.follows(column.figures)]
            totals = [c for c in others if c not in twins]
            if sure and not twins:
                column.drop("it is worked out from the players' totals")
            else:
                column.meaning, column.owner = None, ""
    return totals


def _suspect(column: GridColumn) -> bool:
    """Whether its heading may be something other than a name."""
    heading = column.owner or meaning_of(column.text) or is_statistic(column.text)
    return bool(heading) and column.meaning is not Heading.SCORES


def _is_worked_out(column: GridColumn, others: list[GridColumn]) -> bool:
    no_name = is_statistic(column.text) and short_fold(column.text) not in ("max", "min")
    if len(set(column.figures.values())) < (1 if meaning_of(column.text) or no_name else 2):
        return False
    heeded = [c for c in others if not c.said or c.owner or c.meaning is Heading.SCORES]
    groups = [heeded, others] if _suspect(column) else [heeded]
    groups += [[c for c in g if not (meaning_of(c.text) or is_statistic(c.text))] for g in groups]
    formulas = (max, min, sum, fmean) if _suspect(column) else (max, min, sum)
    return any(column.follows(by_row(group, formula)) for group in groups for formula in formulas)
