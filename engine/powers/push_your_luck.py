"""Powers that push their luck."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from engine.cards.birds import BIRDS
from engine.cards.terms import Food
from engine.core.prompt_kinds import PromptKind
from engine.core.state import Frame, State
from engine.core.steps import SKIP, Question, Step, Value
from engine.powers.dice import CAUGHT, MISSED, RollFor
from engine.powers.drawn import Fate, TheRest
from engine.powers.food import Among, CacheNew
from engine.powers.places import DECK, SHOWN, Deal
from engine.powers.selectors import Cards
from engine.table.rulesets import DICE

AGAIN = "again"


@dataclass(frozen=True)
class _Again(Question):
    """Asks whether to go on. The memo has the frame for going on, and any for stopping."""

    kind = PromptKind.AGAIN

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return (AGAIN, SKIP)

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        state.stack += frame.memo[:1] if value == AGAIN else frame.memo[1:]


@dataclass(frozen=True)
class PushRolls(Step):
    """Each roll that shows one of the foods caches it. One that does not returns them all."""

    dice: int
    foods: tuple[Food, ...]
    rolls: int = 3

    def run(self, state: State, frame: Frame) -> None:
        at, bird = frame.at, state.this_bird(frame.at)
        if bird is None:
            return
        # The memo is the cache and the count of things done, as they were before the first roll.
        before = frame.memo or (bird.cached, state.done)
        outcome = Frame(_AfterRoll(self), at, frame.left or self.rolls, (*before, state.done))
        state.stack += (outcome, Frame(RollFor(self.foods, self.dice), at))


@dataclass(frozen=True)
class _AfterRoll(Step):
    power: PushRolls

    def run(self, state: State, frame: Frame) -> None:
        at, (cached, start, before_roll), left = frame.at, frame.memo, (frame.left or 1) - 1
        if state.done == before_roll:
            state.done = start
            if bird := state.this_bird(at):
                bird.cached = cached
            return
        if left:
            state.stack.append(
                Frame(_Again(), at, None, (Frame(self.power, at, left, (cached, start)),))
            )
        state.push(at, CacheNew(self.power.foods, among=Among.SHOWING))


@dataclass(frozen=True)
class Fits(Question):
    """Whether any of the cards drawn fits. It asks only if unnamed ones could decide it."""

    kind = PromptKind.FIT
    chance: ClassVar[bool] = True
    cards: Cards

    def verdict(self, state: State) -> bool | None:
        shown = state.birds.shown
        fits = any(self.cards.fit(state.edition.cards[card]) for card in shown.known)
        return fits or (None if shown.unknown else False)

    def run(self, state: State, frame: Frame) -> None:
        if (verdict := self.verdict(state)) is None:
            state.asking = frame
        else:
            state.done += verdict

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return (CAUGHT, MISSED)

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        state.done += value == CAUGHT


@dataclass(frozen=True)
class _TotalUnder(Fits):
    points: bool = False

    def verdict(self, state: State) -> bool | None:
        shown = state.birds.shown
        # A flightless bird takes any wingspan, so the least.
        cards = [BIRDS[card] for card in shown.known]
        if sum(card.points if self.points else card.wingspan or 1 for card in cards) >= (
            self.cards.under or 0
        ):
            return False
        return None if shown.unknown else True


@dataclass(frozen=True)
class PushCards(Step):
    """Cards are drawn one by one, and tucked if their wingspans stay under a total."""

    under: int
    draws: int = 3
    points: bool = False  # their points instead

    def run(self, state: State, frame: Frame) -> None:
        outcome = Frame(_AfterDraw(self), frame.at, frame.left or self.draws, state.done)
        state.stack.append(outcome)
        state.push(frame.at, Deal(DECK, SHOWN), _TotalUnder(Cards(under=self.under), self.points))


@dataclass(frozen=True)
class _AfterDraw(Step):
    power: PushCards

    def run(self, state: State, frame: Frame) -> None:
        at, left, under = frame.at, (frame.left or 1) - 1, state.done > frame.memo
        state.done = frame.memo
        stop = Frame(TheRest(Fate.TUCK if under else Fate.DISCARD), at)
        if under and left and state.birds.can_draw():
            stop = Frame(_Again(), at, None, (Frame(self.power, at, left), stop))
        state.stack.append(stop)


@dataclass(frozen=True)
class RollAndReroll(Question):
    """All five dice, for enough of one food. A reroll takes the other dice first."""

    kind = PromptKind.REROLL
    food: Food
    needed: int
    rerolls: int = 2

    def run(self, state: State, frame: Frame) -> None:
        if frame.left is None:
            self._roll(state, replace(frame, left=self.rerolls), DICE, 0)
            return
        kept, before = frame.memo
        showing, state.done = kept + state.done - before, before
        if frame.left:
            state.asking = replace(frame, memo=showing)
        else:
            state.done += showing >= self.needed

    def _roll(self, state: State, frame: Frame, dice: int, kept: int) -> None:
        roll = Frame(RollFor(self.food, dice, each=True), frame.at)
        state.stack += (replace(frame, memo=(kept, state.done)), roll)

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return [*range(1, DICE + 1), SKIP]

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        if isinstance(value, int):
            again = replace(frame, left=(frame.left or 1) - 1)
            self._roll(state, again, value, min(frame.memo, DICE - value))
        else:
            state.done += frame.memo >= self.needed
