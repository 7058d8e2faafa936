"""Steps, and the loop that runs them until one must ask."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import ClassVar

from engine.core.problems import FINE, Problems, problem, refuses
from engine.core.prompt_kinds import PromptKind
from engine.core.state import Context, Frame, State

Value = str | int | tuple[str, ...]

SKIP = "skip"
NOT_AN_ANSWER = problem("not-an-answer")
REQUIRED = problem("required")


class Step:
    """One piece of the game's flow. It is frozen: what changes is in the frame and the state."""

    def run(self, state: State, frame: Frame) -> None:
        raise NotImplementedError


class Question(Step):
    """A step that asks for a decision or a chance outcome. `problems` says what is legal."""

    kind: ClassVar[PromptKind]
    chance: ClassVar[bool] = False

    def run(self, state: State, frame: Frame) -> None:
        state.asking = frame

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        """Every answer that might be legal."""
        raise NotImplementedError

    def admits(self, state: State, frame: Frame, value: Value) -> bool:
        """Whether a value is the right kind of answer, legal or not."""
        return value in self.candidates(state, frame)

    def problems(self, state: State, frame: Frame, value: Value) -> Problems:
        return FINE

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        raise NotImplementedError


class Verb(Question):
    """A step that does something up to a number of times, asking each time. SKIP ends it."""

    def times(self, state: State, at: Context) -> int:
        return 1

    def required(self, frame: Frame) -> bool:
        return False

    def items(self, state: State, frame: Frame) -> Sequence[str]:
        raise NotImplementedError

    def is_item(self, state: State, frame: Frame, item: str) -> bool:
        return item in self.items(state, frame)

    def check(self, state: State, frame: Frame, item: str) -> Problems:
        return FINE

    def apply(self, state: State, frame: Frame, item: str) -> None:
        raise NotImplementedError

    def run(self, state: State, frame: Frame) -> None:
        if frame.left is not None:
            state.asking = frame
        elif (times := self.times(state, frame.at)) > 0:
            state.asking = Frame(self, frame.at, times, frame.memo)

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return [*self.items(state, frame), SKIP]

    def admits(self, state: State, frame: Frame, value: Value) -> bool:
        return isinstance(value, str) and (value == SKIP or self.is_item(state, frame, value))

    def problems(self, state: State, frame: Frame, value: Value) -> Problems:
        if value != SKIP:
            return self.check(state, frame, value)  # type: ignore[arg-type]
        # What must be done can still be skipped when there is no sure way to do it.
        if self.required(frame) and any(
            not self.check(state, frame, item) for item in self.items(state, frame)
        ):
            return REQUIRED
        return FINE

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        if value != SKIP:
            state.done += 1
            if frame.left and frame.left > 1:
                state.stack.append(Frame(self, frame.at, frame.left - 1, (*frame.memo, value)))
            self.apply(state, frame, value)  # type: ignore[arg-type]


def advance(state: State) -> None:
    stack = state.stack
    while state.asking is None and stack:
        frame = stack.pop()
        frame.step.run(state, frame)
    if state.interject:
        state.interject(state)


# The step of a frame that is asking. A game does this thousands of times.
question: Callable[[Frame], Question] = attrgetter("step")


def check(state: State, value: Value) -> Problems:
    frame = state.asking
    if frame is None or not (asked := question(frame)).admits(state, frame, value):
        return NOT_AN_ANSWER
    return asked.problems(state, frame, value)


def options(state: State) -> list[Value]:
    frame = state.asking
    if frame is None:
        return []
    asked = question(frame)
    return [
        v for v in asked.candidates(state, frame) if not refuses(asked.problems(state, frame, v))
    ]


def answer(state: State, value: Value) -> None:
    """Apply an answer that has no impossible problem, and run to the next question."""
    frame, state.asking = state.asking, None
    if frame is not None:
        question(frame).answer(state, frame, value)
        advance(state)
