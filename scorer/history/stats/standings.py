"""Wins and averages, for each player and for the group."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlite_utils import Database

from scorer.history.stats.selection import CONTESTED, FIGURES


class Average(NamedTuple):
    points: int
    scores: int  # how many had this figure

    @property
    def mean(self) -> float | None:
        return self.points / self.scores if self.scores else None


@dataclass(frozen=True, slots=True)
class Standing:
    games: int
    contested: int
    wins: int  # shared ones too
    shared: int
    on_tiebreak: int
    averages: Mapping[str, Average]  # by figure

    @property
    def win_rate(self) -> float | None:
        return self.wins / self.contested if self.contested else None


def standings(db: Database, games: list[int], chosen: int | None) -> dict[int, Standing]:
    """By player, over these games. The Automa is there only if she is the one chosen."""
    won = f"place = 1 AND {CONTESTED}"
    counts = (CONTESTED, won, f"winners > 1 AND {won}", f"margin = 0 AND {won}")
    columns = [
        *(f"count(*) FILTER (WHERE {condition})" for condition in counts),
        *(f"sum({figure}), count({figure})" for figure in FIGURES),
    ]
    query = f"""SELECT player, count(*), {", ".join(columns)}
        FROM (SELECT value game FROM json_each(?))
            CROSS JOIN summaries USING (game) CROSS JOIN scores USING (game)
        WHERE automa IS NULL OR player = ? GROUP BY player"""
    rows = db.execute(query, [json.dumps(games), chosen])
    found = {}
    for player, played, contested, wins, shared, close, *sums in rows:
        averages = (Average(sums[n] or 0, sums[n + 1]) for n in range(0, len(sums), 2))
        by_figure = dict(zip(FIGURES, averages, strict=True))
        found[player] = Standing(played, contested, wins, shared, close, by_figure)
    return found


def overall(parts: Sequence[Mapping[int, Standing]]) -> dict[int, Standing]:
    """The standings of several runs of games, added up. By player, the most wins first."""
    found = {}
    for player in sorted({player for part in parts for player in part}):
        own = [part[player] for part in parts if player in part]
        counts = ((s.games, s.contested, s.wins, s.shared, s.on_tiebreak) for s in own)
        games, contested, wins, shared, close = map(sum, zip(*counts, strict=True))
        found[player] = Standing(games, contested, wins, shared, close, together(own))
    return dict(sorted(found.items(), key=lambda item: (-item[1].wins, -item[1].games)))


def together(every: Iterable[Standing]) -> dict[str, Average]:
    averages = [standing.averages for standing in every]
    return {
        figure: Average(
            sum(own[figure].points for own in averages), sum(own[figure].scores for own in averages)
        )
        for figure in FIGURES
    }
