"""Records and streaks, and the records that one game broke. The Automa holds none."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from typing import Any, NamedTuple

from sqlite_utils import Database

from engine.table import Category
from engine.translation import lazy
from scorer.history.stats.selection import (
    BY_DAY,
    CONTESTED,
    FIGURES,
    IN_ORDER,
    Selection,
    day_of,
    one_row,
)

# Among the first few games nearly everything is a record.
GAMES_BEFORE_A_RECORD = 3

# A score as text that sorts in the order of play, so that min() finds who was first.
_HOLDER = f"printf('%s %020d %020d %d %d %s', {IN_ORDER}, seat, player, id)"

_LABELS = {
    "total": lazy("Highest score"),
    "margin": lazy("Widest win"),
    "lowest-win": lazy("Lowest winning score"),
}


class Record(NamedTuple):
    figure: str  # of FIGURES, or "margin" or "lowest-win"
    value: int
    player: int
    game: str
    day: date | None
    equalled: int  # how many times since

    @property
    def label(self) -> str:
        return label(self.figure)


def label(figure: str) -> str:
    return str(_LABELS.get(figure) or Category(figure).label)


def records(db: Database, selection: Selection) -> list[Record]:
    """The records. Each belongs to whoever reached it first."""
    won = f"place = 1 AND {CONTESTED}"
    measures = {figure: f"max({figure})" for figure in FIGURES}
    measures["margin"] = f"max(margin) FILTER (WHERE {won})"
    measures["lowest-win"] = f"min(total) FILTER (WHERE {won})"
    best = one_row(db, f"SELECT {', '.join(measures.values())} FROM {selection.own_rows()}")
    values = {figure: value for figure, value in zip(measures, best, strict=True) if value}
    if not values:
        return []
    tests = {"margin": f"{won} AND margin", "lowest-win": f"{won} AND total"}
    reached = [f"({tests.get(figure, figure)} = {value})" for figure, value in values.items()]
    columns = (f"count(*) FILTER (WHERE {r}), min({_HOLDER}) FILTER (WHERE {r})" for r in reached)
    query = f"SELECT {', '.join(columns)} FROM {selection.own_rows()} AND ({' OR '.join(reached)})"
    row = one_row(db, query)
    found = []
    for (figure, value), times, first in zip(values.items(), row[::2], row[1::2], strict=True):
        if first:  # unless a game was corrected between the two queries
            day, *_order, player, game = first.split(" ")
            found.append(Record(figure, value, int(player), game, day_of(day), times - 1))
    return sorted(found, key=lambda record: record.figure in FIGURES[1:])


class Streak(NamedTuple):
    """Wins in a row, over the games that a player was in. A shared win keeps one going."""

    longest: int
    current: int


def streaks(db: Database, selection: Selection) -> dict[int, Streak]:
    """By player, the longest first."""
    query = f"""SELECT player, place IS 1 FROM {selection.own_rows()} AND {CONTESTED}
        {BY_DAY}"""
    wins = defaultdict[int, bytearray](bytearray)
    for player, won in db.execute(query):
        wins[player].append(won)
    runs = {player: [*map(len, games.split(b"\0"))] for player, games in wins.items()}
    found = {player: Streak(max(lengths), lengths[-1]) for player, lengths in runs.items()}
    return dict(sorted(found.items(), key=lambda item: (-item[1].longest, -item[1].current)))


class BrokenRecord(NamedTuple):
    figure: str
    value: int
    players: list[int]
    was: int
    held_by: int | None  # None for a player's own best


def fallen(db: Database, game_id: str) -> list[BrokenRecord]:
    """The group's records and the personal bests that a game beat, among the games before it."""
    query = f"""SELECT day, game, player, {", ".join(FIGURES)}, began FROM {Selection().own_rows()}
        AND game = (SELECT number FROM games WHERE id = ?) ORDER BY seat"""
    rows = db.execute(query, [game_id]).fetchall()
    return list(_fallen(db, rows)) if rows else []


def _fallen(db: Database, rows: list[Any]) -> Iterator[BrokenRecord]:
    day, number = rows[0][:2]
    earlier = f"""scores CROSS JOIN summaries USING (game) WHERE finished AND NOT deleted
        AND automa IS NULL AND (day, began, game) < ('{day}', {rows[0][-1]}, {number})"""
    top: list[int] = []
    for column, figure in enumerate(FIGURES, 3):
        best = max(row[column] or 0 for row in rows)
        if beaten := _beaten(db, earlier, figure, best):
            players = [row[2] for row in rows if row[column] == best]
            top = players if figure == "total" else top
            yield BrokenRecord(figure, best, players, *beaten)
    for _, _, player, total, *_ in rows:
        own = f"{earlier} AND player = {player}"
        if player not in top and (beaten := _beaten(db, own, "total", total or 0)):
            yield BrokenRecord("total", total, [player], beaten[0], None)


def _beaten(db: Database, earlier: str, figure: str, value: int) -> tuple[int, int] | None:
    """The best before and whose it was, if this is better. Most scores are ruled out at once."""
    as_good = f"SELECT 1 FROM {earlier} AND {figure} >= {value} ORDER BY scores.game DESC LIMIT 1"
    if value <= 0 or one_row(db, as_good):
        return None
    known = f"{earlier} AND {figure} IS NOT NULL"
    enough = f"SELECT DISTINCT game FROM {known} LIMIT 1 OFFSET {GAMES_BEFORE_A_RECORD - 1}"
    if not one_row(db, enough):
        return None
    best = f"SELECT {figure}, player FROM {known} ORDER BY {figure} DESC, {IN_ORDER} LIMIT 1"
    was, holder = one_row(db, best)
    return was, holder
