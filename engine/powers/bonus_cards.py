"""Scoring a bonus card early, and copying a neighbour's. Either way the card must be named."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.cards.bonus import BONUS_CARDS
from engine.cards.terms import Food
from engine.core.piles import UNKNOWN
from engine.core.prompt_kinds import PromptKind
from engine.core.state import Context, Frame, State
from engine.core.steps import Step
from engine.core.tables import player_of
from engine.powers.cards import CardVerb
from engine.powers.combinators import IfDone, Side, neighbour
from engine.powers.counting import CountOf, exactly
from engine.powers.drawn import DealSeveral
from engine.powers.food import CacheNew
from engine.powers.places import (
    BONUS_DECK,
    BONUS_DISCARD,
    BONUS_HAND,
    BONUS_SHOWN,
    THEIR_BONUS,
    Place,
    move,
)
from engine.powers.selectors import THAT_MANY
from engine.scoring.bonus import score_bonus
from engine.table import HeldBonus

_MOST_POINTS = 45  # 3 for each bird of a full mat


@dataclass(frozen=True)
class NamedBonus(CardVerb):
    def items(self, state: State, frame: Frame) -> Sequence[str]:
        return [item for item in super().items(state, frame) if item != UNKNOWN]

    def is_item(self, state: State, frame: Frame, item: str) -> bool:
        return item in BONUS_CARDS


@dataclass(frozen=True)
class BonusPoints(CountOf):
    """What a card scores now. The referee keeps no hummingbird tracks, so it may have to ask."""

    card: str

    def possible(self, state: State, at: Context) -> range:
        held = HeldBonus(BONUS_CARDS[self.card])
        scored = score_bonus(
            held, player_of(state, at.seat), state.table.boxes, state.table.printing
        )
        asks = state.edition.asks_unknown_points and not scored.known
        return range(_MOST_POINTS + 1) if asks else exactly(scored.points)


@dataclass(frozen=True, kw_only=True)
class ScoreBonus(NamedBonus):
    kind = PromptKind.SCORE_BONUS
    source: Place = BONUS_HAND
    food: Food
    replaced: bool = False  # it is then discarded for a new one

    def apply(self, state: State, frame: Frame, item: str) -> None:
        at = frame.at
        move(state, at, item, BONUS_HAND, BONUS_DISCARD if self.replaced else BONUS_HAND)
        new_card = [DealSeveral(1, BONUS_DECK, BONUS_HAND)] * self.replaced
        state.push(at, IfDone(BonusPoints(item), CacheNew(self.food, THAT_MANY)), *new_card)


@dataclass(frozen=True, kw_only=True)
class CopyBonus(NamedBonus):
    kind = PromptKind.COPY_BONUS
    source: Place = THEIR_BONUS
    side: Side

    def run(self, state: State, frame: Frame) -> None:
        if (seat := neighbour(state, frame.at.seat, self.side)) is not None:
            super().run(state, replace(frame, at=frame.at._replace(other=seat)))

    def apply(self, state: State, frame: Frame, item: str) -> None:
        move(state, frame.at, item, THEIR_BONUS, THEIR_BONUS)  # known from now on
        state.seats[frame.at.seat].copied += (item,)


@dataclass(frozen=True, kw_only=True)
class ScoreDrawnBonus(NamedBonus):
    """Scores and discards a card that was just drawn. `reward` is given its points."""

    kind = PromptKind.SCORE_BONUS
    source: Place = BONUS_SHOWN
    reward: Step

    def apply(self, state: State, frame: Frame, item: str) -> None:
        move(state, frame.at, item, BONUS_SHOWN, BONUS_DISCARD)
        state.push(frame.at, IfDone(BonusPoints(item), self.reward))


@dataclass(frozen=True)
class ShareBonus(NamedBonus):
    """A card that was just drawn lies face up, and every player scores it."""

    kind = PromptKind.SHARE_BONUS
    source: Place = BONUS_SHOWN
    must: bool = True

    def apply(self, state: State, frame: Frame, item: str) -> None:
        state.move_card(state.bonus, item, state.bonus.shown, state.bonus.aside)
        for seat in state.seats:
            seat.copied += (item,)


@dataclass(frozen=True)
class CountDoubleForBonus(Step):
    """From now on, this bird counts twice for each bonus card that it qualifies for."""

    def run(self, state: State, frame: Frame) -> None:
        if bird := state.this_bird(frame.at):
            bird.double_for_bonus = True
            state.done += 1
