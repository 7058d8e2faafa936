"""Who is asking, and a game as their phone may see it."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from zlib import crc32

from engine.scoring.rounds import current_round
from engine.scoring.sheet import Sheet
from engine.scoring.standings import RunningTotals, running_totals
from engine.table import Category, Mat, Table
from scorer.log.entries import Fact, Facts, LogStep, Subject
from scorer.log.game import is_about_bonus_cards
from scorer.log.origins import Origins
from scorer.log.phone_undo import redoable, undoable
from scorer.log.replay import mats_of
from scorer.store.claims import Claim
from scorer.store.games import StoredGame
from scorer.store.stored import ReadOnlyStoredGame


@dataclass(frozen=True)
class Visitor:
    phone: str = ""  # one browser
    is_host: bool = False
    admitted: bool = False


def version(last_step: int, claims: Mapping[str, Claim]) -> str:
    """A text that changes whenever a page of the game might."""
    return f"{last_step}.{crc32(repr(sorted(claims.items())).encode()):x}"


@dataclass(frozen=True, kw_only=True)
class GameView(ReadOnlyStoredGame):
    """A game as one phone may see it. Pages are built from this, so they cannot leak a card.

    It is not a `Game`. Saving, finishing, exporting a log and the referee need its `whole`.
    """

    whole: StoredGame
    claims: Mapping[str, Claim]  # by seat key
    visitor: Visitor

    @classmethod
    def of(cls, game: StoredGame, claims: Mapping[str, Claim], visitor: Visitor) -> "GameView":
        stored = {field.name: getattr(game, field.name) for field in fields(StoredGame)}
        return cls(**stored, whole=game, claims=claims, visitor=visitor)

    @property
    def version(self) -> str:
        return version(self.last_step, self.claims)

    @cached_property
    def mine(self) -> list[str]:
        return [key for key in self._claimed if self.claims[key].phone == self.visitor.phone]

    @cached_property
    def theirs(self) -> list[str]:
        """The seats whose numbers this phone leaves to another. The host has the unclaimed ones."""
        taken = [key for key in self._claimed if self.claims[key].phone]
        keys = taken if self.visitor.is_host else [seat.key for seat in self.whole.seats]
        return [key for key in keys if key not in self.mine]

    @cached_property
    def hidden(self) -> list[str]:
        """The seats on other phones, until scoring turns every card face up."""
        others, game = [key for key in self._claimed if key not in self.mine], self.whole
        if not others or game.result or (current_round(game.table) is None and not game.refereed):
            return []
        return others

    def withholds(self, subject: Subject) -> bool:
        """Whether this is a hidden seat's secret, and there is something in it to hide."""
        return self.is_secret(subject) and self.has_cards(str(subject[1]))

    @property
    def lacks_cards(self) -> bool:
        """Whether a hidden seat has bonus cards, or points typed for them."""
        return any(map(self.has_cards, self.hidden))

    def has_cards(self, seat: str) -> bool:
        """Whether a seat has bonus cards, or points typed for them."""
        facts = self.whole.facts
        typed = facts.get((Fact.TYPED, seat, Category.BONUS))
        return bool(facts.get((Fact.BONUS_CARDS, seat))) or typed is not None

    @cached_property
    def facts(self) -> Facts:
        if not self.hidden:
            return self.whole.facts
        return self.whole.facts.without(s for s in self.whole.bonus_facts if s[1] in self.hidden)

    @cached_property
    def mats(self) -> Mapping[str, Mat]:
        return self.whole.mats if self.steps is self.whole.steps else mats_of(self.facts)

    @cached_property
    def table(self) -> Table:
        whole = self.whole
        if self.facts is whole.facts:
            return whole.table
        if self.steps is not whole.steps:
            return super().table
        # A table's phones share the work: each seat is either face up or face down.
        seats = zip(whole.seats, whole.table.players, whole.face_down.players, strict=True)
        players = tuple(down if seat.key in self.hidden else up for seat, up, down in seats)
        return replace(whole.face_down, players=players)

    @cached_property
    def sheet(self) -> Sheet:
        return self.whole.sheet if self.facts is self.whole.facts else super().sheet

    @cached_property
    def undoable(self) -> LogStep | None:
        return undoable(self.steps, self.facts, self.visitor.phone)

    @cached_property
    def redoable(self) -> LogStep | None:
        return redoable(self.steps, self.facts, self.own_phone)

    @property
    def own_phone(self) -> str | None:
        """This phone's id, or None if no phone has a seat, so the host's devices share one Undo."""
        return self.visitor.phone if self.claims else None

    @cached_property
    def origins(self) -> Origins:
        return self.whole.origins if self.steps is self.whole.steps else Origins(self.steps)

    @cached_property
    def running(self) -> RunningTotals:
        """They leave out everyone's bonus cards, so a table's phones share one scoring."""
        return self.whole.running if self.steps is self.whole.steps else running_totals(self.table)

    @cached_property
    def _lapsed(self) -> list[Subject]:
        return self.whole._lapsed if self.steps is self.whole.steps else super()._lapsed

    @property
    def _claimed(self) -> list[str]:
        return [seat.key for seat in self.whole.seats if seat.key in self.claims]

    def is_secret(self, subject: Subject) -> bool:
        return is_about_bonus_cards(subject) and subject[1] in self.hidden
