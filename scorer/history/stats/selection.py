"""Which games a page is about, as SQL about the table `summaries`."""

from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlite_utils import Database

from engine.cards.terms import Box
from engine.table import Category
from scorer.store.summaries import box_bits

FIGURES = ("total", *Category)  # columns of `scores`

# A win needs another person to beat, and a record of who won.
CONTESTED = "people > 1 AND winners > 0"
IN_ORDER = "day, began, summaries.game"
# Ends a query about many games. The condition lets SQLite read them in order from its index.
BY_DAY = f"AND deleted = 0 ORDER BY {IN_ORDER}"


@dataclass(frozen=True, slots=True)
class Selection:
    player: int | None = None
    rival: int | None = None  # someone else who was in the game
    boxes: tuple[Box, ...] = ()
    only_these_boxes: bool = False
    players: int | None = None
    since: date | None = None
    until: date | None = None

    @property
    def where(self) -> str:
        """The SQL condition. Only numbers and dates go into it, never anyone's text."""
        terms = [
            f"summaries.game IN (SELECT game FROM scores WHERE player = {player:d})"
            for player in (self.player, self.rival)
            if player is not None
        ]
        if bits := box_bits(self.boxes):
            terms.append(f"boxes = {bits}" if self.only_these_boxes else f"boxes & {bits} = {bits}")
        if self.players:
            terms.append(f"players = {self.players:d}")
        if self.since or self.until:
            terms.append(f"day BETWEEN '{self.since or date.min}' AND '{self.until or date.max}'")
        return " AND ".join(terms) or "1"

    @property
    def games(self) -> str:
        """The SQL after FROM that gives a row for each finished game."""
        return f"summaries WHERE {self._counted}"

    def rows(self, table: str = "scores") -> str:
        """The SQL after FROM that gives those games' rows in another table."""
        return f"summaries CROSS JOIN {table} USING (game) WHERE {self._counted}"

    def own_rows(self, table: str = "scores") -> str:
        """As `rows`, of the chosen player, or else of all the people."""
        if self.player is not None:
            return f"{self.rows(table)} AND player = {self.player:d}"
        return self.rows(table) + (" AND automa IS NULL" if table == "scores" else "")

    @property
    def _counted(self) -> str:
        # The plus keeps SQLite from going through the index by date, which is slower here.
        return f"finished AND NOT +deleted AND {self.where}"


def one_row(db: Database, query: str) -> Any:
    return db.execute(query).fetchone()


def day_of(stored: str) -> date | None:
    return date.fromisoformat(stored) if stored else None
