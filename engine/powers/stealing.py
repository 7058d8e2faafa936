"""Taking food from another player's supply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engine.cards.terms import Food
from engine.core import ledger
from engine.core.problems import FINE, Problems, problem
from engine.core.prompt_kinds import PromptKind
from engine.core.state import Frame, State
from engine.core.steps import SKIP, Question, Step, Value
from engine.powers.combinators import neighbours
from engine.powers.food import FoodVerb, cache, receive
from engine.table.rulesets import WILD


@dataclass(frozen=True)
class Steal(Question):
    """Steals from one player, or from each neighbour. The memo has those already robbed."""

    kind = PromptKind.STEAL
    food: Food
    amends: Step  # what the robbed player gets
    caches: bool = False
    each_neighbour: bool = False

    def run(self, state: State, frame: Frame) -> None:
        if len(self.candidates(state, frame)) > 1:
            state.asking = frame

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        seat = frame.at.seat
        seats = neighbours(state, seat) if self.each_neighbour else state.clockwise(seat)[1:]
        return [*(other for other in seats if other not in frame.memo), SKIP]

    def problems(self, state: State, frame: Frame, value: Value) -> Problems:
        if not isinstance(value, int) or state.is_automa(value):
            return FINE
        supply = state.seats[value].food
        has = any(supply.values()) if self.food is WILD else supply[self.food]
        return (
            FINE if has else problem("nothing-to-steal", "food" if self.food is WILD else self.food)
        )

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        if isinstance(value, int):
            if self.each_neighbour:
                state.stack.append(replace(frame, memo=(*frame.memo, value)))
            state.push(frame.at._replace(seat=value), self.amends)
            state.push(frame.at._replace(other=value), _Take(self.food, caches=self.caches))


@dataclass(frozen=True)
class _Take(FoodVerb):
    kind = PromptKind.TAKE
    caches: bool = False

    def required(self, frame: Frame) -> bool:
        return True

    def check(self, state: State, frame: Frame, item: str) -> Problems:
        held = state.seats[frame.at.other].food[item] or state.is_automa(frame.at.other)
        return super().check(state, frame, item) or (
            FINE if held else problem("nothing-to-steal", item)
        )

    def apply(self, state: State, frame: Frame, item: str) -> None:
        state.lose(frame.at._replace(seat=frame.at.other), item, ledger.PLAYER)
        if self.caches:
            cache(state, frame.at, item)
        else:
            receive(state, frame.at, item, ledger.PLAYER)
