"""Head to head: who finished ahead of whom, whoever else was at the table."""

from typing import NamedTuple

from sqlite_utils import Database

from engine.table import Automa
from scorer.history.stats.selection import CONTESTED, Selection
from scorer.store.summaries import UNKNOWN_LEVEL


class Rivalry(NamedTuple):
    player: int
    rival: int
    ahead: int
    level: int
    behind: int
    lead: float | None  # the player's points over the rival's, on average
    automa: str | None = None  # her level, if she is the rival

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


def rivalries(db: Database, selection: Selection) -> list[Rivalry]:
    """The pairs who have met most come first, seen from the chosen player or whoever leads."""
    # Without both totals, all that a shared place below the first says is that neither won.
    query = f"""SELECT one.player, other.player, sum(one.place < other.place),
            sum(one.place = other.place), sum(one.place > other.place),
            avg(one.total - other.total)
        FROM (SELECT game FROM {selection.games} AND {CONTESTED})
            CROSS JOIN scores one USING (game) CROSS JOIN scores other USING (game)
        WHERE +one.player < other.player AND one.automa IS NULL AND other.automa IS NULL
            AND (one.place != other.place OR one.place = 1 OR one.total + other.total NOT NULL)
            AND coalesce(? IN (one.player, other.player), 1)
        GROUP BY one.player, other.player"""
    found = []
    for one, other, ahead, level, behind, lead in db.execute(query, [selection.player]):
        turned = behind > ahead if selection.player is None else selection.player == other
        found.append(
            Rivalry(other, one, behind, level, ahead, lead and -lead)
            if turned
            else Rivalry(one, other, ahead, level, behind, lead)
        )
    return sorted(found, key=lambda pair: -pair.games)


def against_automa(db: Database, selection: Selection) -> list[Rivalry]:
    """Each person's results against each level of the Automa."""
    query = f"""SELECT own.player, her.player, sum(own.place < her.place),
            sum(own.place = her.place), sum(own.place > her.place), avg(own.total - her.total),
            her.automa
        FROM scores own JOIN scores her USING (game)
        WHERE game IN (SELECT game FROM {selection.games} AND people < players AND winners > 0)
            AND own.automa IS NULL AND her.automa IS NOT NULL
            AND coalesce(? IN (own.player, her.player), 1)
        GROUP BY own.player, her.player, her.automa"""
    levels = [*Automa, UNKNOWN_LEVEL]
    found = (Rivalry(*row) for row in db.execute(query, [selection.player]))
    return sorted(found, key=lambda pair: (pair.player, levels.index(str(pair.automa))))
