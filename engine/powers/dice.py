"""The feeder and its dice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache as remembered
from itertools import combinations_with_replacement
from typing import ClassVar

from engine.core import ledger
from engine.core.piles import UNKNOWN
from engine.core.power import Trigger
from engine.core.problems import FINE, Problems, problem
from engine.core.prompt_kinds import PromptKind
from engine.core.state import Context, Frame, State
from engine.core.steps import REQUIRED, SKIP, Question, Step, Value, Verb
from engine.messages import Message
from engine.powers.asking import HOW_MANY
from engine.powers.food import Foods, FoodVerb, cache, foods_of, note_gain, receive
from engine.powers.selectors import ANY_NUMBER, Amount, amount
from engine.table.rulesets import DICE, FOODS_ON, WILD

REROLL, CAUGHT, MISSED = "reroll", "caught", "missed"
_CANNOT_KNOW = problem("feeder-unknown")


@remembered
def _rolls(faces: tuple[str, ...], dice: int) -> tuple[Value, ...]:
    return tuple(combinations_with_replacement(faces, dice))


def is_roll(state: State, value: Value) -> bool:
    faces = state.rules.faces
    return isinstance(value, tuple) and len(value) <= DICE and all(f in faces for f in value)


def foods_in(answers: Iterable[str]) -> list[str]:
    """The foods that dice show. A split face stands for both its foods."""
    return [food for answer in answers for food in answer.split("/")]


def _showing(feeder: tuple[str, ...], food: str) -> list[str]:
    return [face for face in feeder if food in FOODS_ON[face]]


def dice_showing(feeder: tuple[str, ...], foods: Foods) -> int:
    wanted = foods_of(foods)
    return sum(foods is WILD or any(food in wanted for food in FOODS_ON[f]) for f in feeder)


def _pairs(feeder: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(face for face in feeder if feeder.count(face) > 1)


@dataclass(frozen=True)
class ResetFeeder(Question):
    kind = PromptKind.FEEDER
    chance: ClassVar[bool] = True

    def run(self, state: State, frame: Frame) -> None:
        state.feeder = None
        if state.tracks_feeder:
            state.asking = frame
        else:
            self.answer(state, frame, UNKNOWN)

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return (*_rolls(state.rules.faces, DICE), UNKNOWN)

    def admits(self, state: State, frame: Frame, value: Value) -> bool:
        return value == UNKNOWN or (is_roll(state, value) and value != ())

    def problems(self, state: State, frame: Frame, value: Value) -> Problems:
        wrong = isinstance(value, tuple) and len(value) != DICE
        return problem("wrong-number-of-dice", DICE) if wrong else FINE

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        state.feeder = value if isinstance(value, tuple) else None
        state.tell(Trigger.RESETS, frame.at.seat)
        if Trigger.RESETS_TO in state.listened:
            for food in foods_in(state.feeder or (UNKNOWN,)):
                state.tell(Trigger.RESETS_TO, frame.at.seat, food)


RESET_FEEDER = ResetFeeder()


@dataclass(frozen=True)
class _RefillFeeder(Step):
    def run(self, state: State, frame: Frame) -> None:
        if state.feeder == ():
            RESET_FEEDER.run(state, Frame(RESET_FEEDER, frame.at))


@dataclass(frozen=True)
class _RemoveDie(Question):
    """Removes the die that gave the food in the memo, asking only if two faces could have."""

    kind = PromptKind.FACE
    paired: bool = False

    def run(self, state: State, frame: Frame) -> None:
        faces = self.candidates(state, frame)
        if len(faces) > 1:
            state.asking = frame
        elif faces:
            self.answer(state, frame, faces[0])

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        feeder = _pairs(state.feeder or ()) if self.paired else state.feeder or ()
        faces = list(dict.fromkeys(_showing(feeder, frame.memo)))
        # A correction made while this was being asked can leave nothing to choose.
        return faces or ([SKIP] if state.asking is frame else [])

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        if state.feeder and value in state.feeder:
            index = state.feeder.index(value)
            state.feeder = state.feeder[:index] + state.feeder[index + 1 :]


_REFILL_FEEDER, _REMOVE_DIE = _RefillFeeder(), _RemoveDie()


@dataclass(frozen=True)
class TakeDie(FoodVerb):
    """Takes food from the feeder. ANY_NUMBER takes all that it shows, with no reroll midway."""

    kind = PromptKind.DIE
    must: bool = False
    gains: bool = True
    caches: bool = False
    paired: bool = False  # only a die whose face another shows too

    def times(self, state: State, at: Context) -> int:
        return DICE if self.count is ANY_NUMBER else super().times(state, at)

    def items(self, state: State, frame: Frame) -> Sequence[str]:
        return (*super().items(state, frame), REROLL)

    def check(self, state: State, frame: Frame, item: str) -> Problems:
        feeder = state.feeder
        if item == REROLL:
            if self.count is ANY_NUMBER and frame.memo:
                return problem("reroll-too-late")
            if feeder is None:
                return _CANNOT_KNOW
            return FINE if len(set(feeder)) == 1 else problem("faces-differ")
        if wrong := super().check(state, frame, item):
            return wrong
        if feeder is None:
            return _CANNOT_KNOW
        if self.paired and _showing(feeder, item) and not _showing(_pairs(feeder), item):
            return problem("no-pair", item)
        return FINE if _showing(feeder, item) else problem("not-in-feeder", item)

    def problems(self, state: State, frame: Frame, value: Value) -> Problems:
        if value == SKIP and self.must:
            foods = super().items(state, frame)
            return REQUIRED if any(not self.check(state, frame, f) for f in foods) else FINE
        return super().problems(state, frame, value)

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        if value == REROLL:
            state.stack += (frame, Frame(RESET_FEEDER, frame.at))
            return
        if value != SKIP and state.feeder is not None:
            showing = len(_showing(state.feeder, str(value)))
            if not showing:  # accepted despite the problem, so the feeder is not as we had it
                state.feeder = None
            elif self.count is ANY_NUMBER:
                frame = replace(frame, left=max(showing, dice_showing(state.feeder, self.food)))
        super().answer(state, frame, value)

    def apply(self, state: State, frame: Frame, item: str) -> None:
        at, state.foods = frame.at, (item,)
        if not self.caches:
            receive(state, at, item, ledger.FEEDER)
        else:
            cache(state, at, item)
            if self.gains:
                note_gain(state, at.seat, item, ledger.FEEDER)
        if state.feeder is not None:
            paired = self.paired and _showing(_pairs(state.feeder), item)
            remove = _RemoveDie(paired=True) if paired else _REMOVE_DIE
            state.stack += (Frame(_REFILL_FEEDER, at), Frame(remove, at, None, item))


@dataclass(frozen=True)
class TakeOneOfEach(Verb):
    """One of each food that the feeder shows, from one roll.

    A food takes a die of its own while one is left. A split face takes one die for both its foods.
    """

    kind = PromptKind.DIE

    def run(self, state: State, frame: Frame) -> None:
        if frame.left is None:
            # The memo is the feeder as it was rolled, then the foods taken.
            frame = replace(frame, memo=(state.feeder,))
            state.push(frame.at, _REFILL_FEEDER)
        super().run(state, frame)

    def times(self, state: State, at: Context) -> int:
        return len(state.rules.foods)

    def items(self, state: State, frame: Frame) -> Sequence[str]:
        split = (face for face in dict.fromkeys(state.feeder or ()) if len(FOODS_ON[face]) > 1)
        return (*state.rules.foods, *split)

    def check(self, state: State, frame: Frame, item: str) -> Problems:
        rolled, *taken = frame.memo
        for food in foods_in([item]):
            if food in foods_in(taken):
                return problem("food-already-taken", food)
        if rolled is None:
            return _CANNOT_KNOW
        return FINE if item in rolled or _showing(rolled, item) else problem("not-in-feeder", item)

    def apply(self, state: State, frame: Frame, item: str) -> None:
        foods = foods_in([item])
        for food in foods:
            receive(state, frame.at, food, ledger.FEEDER)
        if len(foods) > 1:
            _REMOVE_DIE.answer(state, frame, item)
        else:
            state.stack.append(Frame(_REMOVE_DIE, frame.at, None, item))


@dataclass(frozen=True)
class RemoveDie(Verb):
    kind = PromptKind.REMOVE_DIE

    def items(self, state: State, frame: Frame) -> Sequence[str]:
        return (UNKNOWN,) if state.feeder is None else list(dict.fromkeys(state.feeder))

    def apply(self, state: State, frame: Frame, item: str) -> None:
        _REMOVE_DIE.answer(state, frame, item)
        state.push(frame.at, _REFILL_FEEDER)


@dataclass(frozen=True)
class RemoveFace(RemoveDie):
    """Removes all the dice that show one face."""

    def apply(self, state: State, frame: Frame, item: str) -> None:
        if state.feeder is None:
            state.done -= 1
            state.stack.append(Frame(HOW_MANY, frame.at, None, (range(1, DICE + 1), self)))
            return
        state.done += state.feeder.count(item) - 1
        state.feeder = tuple(face for face in state.feeder if face != item)
        state.push(frame.at, _REFILL_FEEDER)


@dataclass(frozen=True)
class RollFor(Question):
    """Dice rolled away from the feeder, which they do not change.

    It can be answered with the faces, or just caught or missed; with `each`, by how many show it.
    """

    kind = PromptKind.DICE_HUNT
    chance: ClassVar[bool] = True
    food: Foods
    dice: Amount | None = None  # None: those that are out of the feeder
    each: bool = False
    in_feeder: bool = False  # those that are in it instead, before it is reset

    def number(self, state: State, at: Context) -> int | None:
        if self.dice is not None:
            return amount(self.dice, state, at)
        if state.feeder is None:
            return None
        return len(state.feeder) if self.in_feeder else DICE - len(state.feeder)

    def run(self, state: State, frame: Frame) -> None:
        if self.dice is None or self.number(state, frame.at):
            state.asking = frame

    def _words(self) -> Sequence[Value]:
        return (
            range(DICE + 1) if self.each else (CAUGHT,) if self.food is WILD else (CAUGHT, MISSED)
        )

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        dice = self.number(state, frame.at)
        sizes = range(1, DICE + self.in_feeder) if dice is None else (dice,)
        return (*self._words(), *(roll for n in sizes for roll in _rolls(state.rules.faces, n)))

    def admits(self, state: State, frame: Frame, value: Value) -> bool:
        return value in self._words() or is_roll(state, value)

    def problems(self, state: State, frame: Frame, value: Value) -> Problems:
        if value in (MISSED, 0):
            return FINE
        dice = self.number(state, frame.at)
        least = len(value) if isinstance(value, tuple) else value if isinstance(value, int) else 1
        if dice is None:
            wrong = problem(
                "wrong-number-of-dice", Message("up-to", most=DICE - 1 + self.in_feeder)
            )
            return _CANNOT_KNOW if 0 < least < DICE + self.in_feeder else wrong
        if least == dice or (least < dice and not isinstance(value, tuple)):
            return FINE
        return problem("no-dice-out") if value == CAUGHT else problem("wrong-number-of-dice", dice)

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        wanted = state.rules.foods if self.food is WILD else foods_of(self.food)
        if isinstance(value, tuple):
            state.foods = tuple(food for food in wanted if _showing(value, food))
            hits = sum(any(food in wanted for food in FOODS_ON[face]) for face in value)
        else:
            state.foods, hits = wanted, value if isinstance(value, int) else value == CAUGHT
        state.done += hits if self.each else bool(hits)
