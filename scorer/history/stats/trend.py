"""Average scores over time. Time is counted in games, since many histories have no dates."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from itertools import pairwise

from sqlite_utils import Database

from scorer.history.stats.selection import BY_DAY, Selection, day_of
from scorer.history.stats.standings import Standing, standings

MOST_STRETCHES = 12
OTHERS = 0  # in place of a player's id


@dataclass(frozen=True, slots=True)
class Stretch:
    """Some consecutive games, which make one point of the trend."""

    first: int  # counting from 1
    last: int
    since: date | None
    until: date | None
    standings: dict[int, Standing]

    def means(self, players: Collection[int]) -> dict[int, float]:
        """By player, of those who have a total. All but `players` count towards OTHERS."""
        points, scores = Counter[int](), Counter[int]()
        for player, standing in self.standings.items():
            whose, total = player if player in players else OTHERS, standing.averages["total"]
            points[whose] += total.points
            scores[whose] += total.scores
        return {whose: points[whose] / count for whose, count in scores.items() if count}


def trend(db: Database, selection: Selection) -> list[Stretch]:
    """Stretches of nearly equal length. Together they hold every game, for `overall`."""
    games = db.execute(f"SELECT game, day FROM {selection.games} {BY_DAY}").fetchall()
    count = min(len(games), MOST_STRETCHES)
    ends = [len(games) * n // count for n in range(count + 1)] if count else []
    stretches = []
    for start, end in pairwise(ends):
        table = standings(db, [number for number, _ in games[start:end]], selection.player)
        days = day_of(games[start][1]), day_of(games[end - 1][1])
        stretches.append(Stretch(start + 1, end, *days, table))
    return stretches
