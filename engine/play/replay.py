"""Replaying moves. New answers must be legal; stored ones are made to fit, and flagged."""

from collections.abc import Iterable
from copy import copy
from typing import NamedTuple, Self

from engine.core import steps
from engine.core.piles import UNKNOWN
from engine.core.prompt_kinds import PromptKind
from engine.core.state import Frame, State
from engine.core.steps import SKIP, Value, question
from engine.messages import Message
from engine.play.corrections import Correction, CorrectionError, correct
from engine.play.flow import start_instead
from engine.powers.dice import MISSED, REROLL


class Answer(NamedTuple):
    """An answer to a prompt. Replay matches it by its first four fields, never by position."""

    turn: int
    seat: int
    bird: str
    kind: str
    value: Value
    despite: tuple[str, ...] = ()  # the codes of the problems that were accepted
    assumed: bool = False  # made up to get past a prompt that history does not answer


Move = Answer | Correction


class Flag(NamedTuple):
    """A stored move that no longer fits the game, for example after an edit."""

    turn: int
    code: str  # "illegal": kept all the same; "unused": kept but not applied; or "assumed"
    move: Move
    reason: Message

    @property
    def message(self) -> str:
        return str(self.reason)


_NOTHING = (SKIP, UNKNOWN, MISSED)
# To these, UNKNOWN says nothing; to others, it is a card.
_NAMING = (PromptKind.CARD, PromptKind.BONUS_CARD, PromptKind.FEEDER)


def answer_to(state: State, frame: Frame, value: Value) -> Answer:
    return Answer(state.turn, frame.at.seat, frame.at.bird, question(frame).kind, value)


def _had_effect(answer: Answer) -> bool:
    if answer.value == UNKNOWN:
        return answer.kind not in _NAMING and not answer.assumed
    return answer.value not in _NOTHING


def replay(state: State, moves: Iterable[Move]) -> tuple[list[Move], list[Flag]]:
    """Returns the moves as they were applied, which replay the same, and what did not fit."""
    turns: dict[int, list[Move]] = {}
    for move in moves:
        turns.setdefault(move.turn, []).append(move)
    run = Replay(state)
    for turn in sorted(turns):
        run.play_turn(turn, turns[turn])
    return run.moves, run.flags


class Replay:
    def __init__(self, state: State) -> None:
        self.state = state
        self.moves: list[Move] = []
        self.flags: list[Flag] = []
        self.unanswered: list[tuple[Answer, str]] = []  # each with the bird whose power asked it
        self.rounds: dict[int, int] = {}  # by turn, the index of the round that it began in
        self.ownerless: set[int] = set()  # the turns that are the setup or a round's end

    def copy(self) -> Self:
        new = copy(self)
        new.state, new.unanswered = self.state.copy(), self.unanswered[:]
        new.moves, new.flags = self.moves[:], self.flags[:]
        new.rounds, new.ownerless = dict(self.rounds), set(self.ownerless)
        return new

    def go_to(self, turn: int, moves: Iterable[Move]) -> None:
        """Reach a turn's first prompt.

        An edit can give a Duet goal another loser. Whoever did start the next round still does,
        or none of its turns would belong to the player who took it.
        """
        state = self.state
        while state.asking and state.turn < turn:
            self._assume(state.asking)
        if state.duet and state.turn == turn:
            actions = (m for m in moves if isinstance(m, Answer) and m.kind == PromptKind.ACTION)
            if (taken := next(actions, None)) and start_instead(state, taken.seat):
                self.flags.append(Flag(turn, "illegal", taken, Message("other-player-starts")))

    def play_turn(self, turn: int, waiting: list[Move]) -> None:
        state = self.state
        self.go_to(turn, waiting)
        self.rounds[turn] = state.round
        if state.active is None:
            self.ownerless.add(turn)
        while waiting and (frame := state.asking) and state.turn == turn:
            move = self._next(frame, waiting)
            if move is None:
                self._assume(frame)
            elif not self._apply(move):
                self._keep_unused(move)
        for move in waiting:
            if isinstance(move, Answer) or not self._apply(move):
                self._keep_unused(move)

    def _keep_unused(self, move: Move) -> None:
        self.moves.append(move)
        if isinstance(move, Correction) or _had_effect(move):
            self.flags.append(Flag(move.turn, "unused", move, Message("move-unused")))

    def _next(self, frame: Frame, waiting: list[Move]) -> Move | None:
        """The first answer that matches, or a correction that was made before it."""
        at = frame.at
        key = (at.seat, at.bird, question(frame).kind)
        if waiting[0][1:4] == key or isinstance(waiting[0], Correction):
            return waiting.pop(0)
        for index, move in enumerate(waiting):
            if move[1:4] == key and isinstance(move, Answer):
                earlier = (n for n in range(index) if isinstance(waiting[n], Correction))
                return waiting.pop(next(earlier, index))
        return None

    def _apply(self, move: Move) -> bool:
        if isinstance(move, Correction):
            try:
                correct(self.state, move)
            except CorrectionError:
                return False
        else:
            if found := steps.check(self.state, move.value):
                new = [p for p in found if p.certain and p.code not in move.despite]
                if not all(p.acceptable for p in found):
                    return False
                if new:  # the table played it, so it stands
                    self.flags.append(Flag(move.turn, "illegal", move, new[0].as_message()))
            if move.assumed and len(options := steps.options(self.state)) > 1:
                self.flags.append(Flag(move.turn, "assumed", move, Message("move-assumed")))
                chain = self.state.asking.at.chain if self.state.asking else ()
                bird = options[0] if move.kind == PromptKind.POWER else chain[-1] if chain else ""
                self.unanswered.append((move, str(bird)))
            steps.answer(self.state, move.value)
        self.moves.append(move)
        return True

    def _assume(self, frame: Frame) -> None:
        options = [option for option in steps.options(self.state) if option != REROLL]
        value = next((nothing for nothing in _NOTHING if nothing in options), options[0])
        self._apply(answer_to(self.state, frame, value)._replace(assumed=True))
