"""A game as the database has it: its log, and its id, date and note."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, datetime
from functools import cached_property
from typing import Self

from scorer.log.entries import Entry, Fact
from scorer.log.game import Game, ReadOnlyGame, Sender
from scorer.log.recorded import amendments
from scorer.log.replay import Seat, seats_of
from scorer.store.players import Names


@dataclass(frozen=True)
class ReadOnlyStoredGame(ReadOnlyGame):
    """A whole stored game, or one phone's view of it. With no steps, it is not stored yet."""

    names: Names
    id: str
    started: datetime
    withdrawn: bool = False  # it came with an import that has been undone

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        seats, merged = seats_of(self.facts), self.names.merged
        return tuple(
            replace(s, player=merged[s.player]) if s.player in merged else s for s in seats
        )

    @property
    def day(self) -> date | None:
        """When it was played, if that is known."""
        written = self.facts.get((Fact.DATE,))
        if written is None:
            return self.started.astimezone().date()
        return date.fromisoformat(written) if written else None

    @property
    def note(self) -> str:
        return self.facts.get((Fact.NOTE,)) or ""

    @property
    def location(self) -> str:
        return self.facts.get((Fact.LOCATION,)) or ""

    @property
    def minutes(self) -> int | None:
        return self.facts.get((Fact.MINUTES,))

    @property
    def finished(self) -> bool:
        """Whether it has a result, and no tie for the win waits for unused food."""
        return self.result is not None and self.result.decided

    @property
    def recorded(self) -> bool:
        """Whether it was copied from another record, whose totals and places stand."""
        return bool(self.facts.get((Fact.RECORDED,)))

    @property
    def boxes_known(self) -> bool:
        origin = self.facts.get((Fact.RECORDED,))
        return not origin or origin["assumed_boxes"] != self.facts[Fact.BOXES,]

    @property
    def fits_a_table_file(self) -> bool:
        """Whether a table file can hold it. One has no recorded totals or places."""
        if not (self.recorded and self.result):
            return True
        rows = zip(self.result.rows, self.sheet.result.rows, strict=True)
        return all(
            (one.known_total, one.place) == (other.total, other.place) for one, other in rows
        )


@dataclass(frozen=True)
class StoredGame(ReadOnlyStoredGame, Game):
    """A whole stored game, with every player's cards."""

    def submit(self, entries: Iterable[Entry], sender: Sender, finish: bool = False) -> Self:
        if not self.recorded:
            return super().submit(entries, sender, finish)
        changes = self.changes(entries, sender)
        return self.after([*changes, *amendments(self, changes)], sender.token)

    def annotate(self, entries: Iterable[Entry], sender: Sender) -> Self:
        """As `submit`, for what has no bearing on the score."""
        return self.after(self.changes(entries, sender), sender.token)

    def rescore(self) -> Self:
        return self if self.recorded else super().rescore()
