"""The Automa's part in a refereed game. Her card is turned at the table, and these steps ask it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from engine.cards.birds import BIRDS
from engine.cards.terms import Habitat
from engine.core import ledger
from engine.core.activation import OFFER, PINK
from engine.core.earlier_actions import YES
from engine.core.piles import UNKNOWN
from engine.core.problems import FINE, Problems, problem
from engine.core.prompt_kinds import PromptKind
from engine.core.state import AutomaSeat, Context, Frame, State
from engine.core.steps import SKIP, Question, Step, Value
from engine.modes import AUTOMA
from engine.modes.automa_turn import (
    BIRD_POINTS,
    CUBE_ICONS,
    MOST_EGGS,
    AutomaAction,
    gaining,
    with_cubes,
)
from engine.powers.automa_hoard import AskHoard, HerGifts, HerShare
from engine.powers.dice import RESET_FEEDER
from engine.powers.tray import REFILL_TRAY, RESET_TRAY
from engine.scoring.automa_birds import MOST_KEPT, BirdPicker, pickers
from engine.table import Automa, AutomaPiece, AutomaSupply

_NECTAR_MOVES = ("-3", "-2", "-1", SKIP, "+1", "+2", "+3")


def seat_her(state: State) -> None:
    """If she plays, give her what the table says that she has."""
    if (seat := AUTOMA.her_seat(state.table)) is None:
        return
    player = state.table.players[seat]
    state.automa = AutomaSeat(seat, HerShare(), HerGifts())
    state.automa_supply = player.automa_supply or AutomaSupply()
    for row in Habitat:
        _move_nectar(state, Context(seat, "setup", row), player.nectar_in(row) or 0)


def _move_nectar(state: State, at: Context, more: int) -> None:
    piles, row = state.seats[at.seat].spent, str(at.row)
    if more := max(more, -piles[row]):
        piles[row] += more
        source, fate = (ledger.GENERAL, row) if more > 0 else (row, ledger.GENERAL)
        state.ledger.append(ledger.Transfer(state.turn, at.seat, abs(more), source, fate, at.why))


def _gain(state: State, piece: AutomaPiece, more: int) -> None:
    state.automa_supply = gaining(state.automa_supply, piece, more)


def _take_face_down(state: State) -> None:
    _gain(state, AutomaPiece.FACE_DOWN, 1)
    if state.birds.can_draw():
        state.move_card(state.birds, UNKNOWN, state.birds.deck, None)


def _level(state: State, at: Context) -> Automa:
    level = state.table.players[at.seat].automa
    assert level
    return level


def her_picker(state: State, at: Context) -> BirdPicker | None:
    key = state.automa_supply.bonus_card
    return (
        BirdPicker(key, _level(state, at), state.table.boxes, state.table.printing) if key else None
    )


class _OnHerCard(Question):
    chance: ClassVar[bool] = True


@dataclass(frozen=True)
class AskHerAction(_OnHerCard):
    kind = PromptKind.AUTOMA_ACTION

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return [action.value for action in AutomaAction]

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        at, seat = frame.at, state.seats[frame.at.seat]
        seat.cubes = max(0, seat.cubes - 1)
        state.push(at, _AskCube(), _AskPink(), _EndHerTurn())
        match AutomaAction(str(value)):
            case AutomaAction.DRAW:
                _take_face_down(state)
                state.push(at, RESET_TRAY)
            case AutomaAction.PLAY:
                state.push(at, _AskBonusCard(), _AskBird(), REFILL_TRAY)
            case AutomaAction.EGGS:
                state.push(at, _AskEggs())
            case AutomaAction.FOOD:
                all_alike = len(set(state.feeder or ())) == 1
                state.push(at, *[RESET_FEEDER] * all_alike, _AskFace())


HER_ACTION = AskHerAction()


@dataclass(frozen=True)
class _AskEggs(_OnHerCard):
    kind = PromptKind.AUTOMA_EGGS

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return range(1, MOST_EGGS + 1)

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        _gain(state, AutomaPiece.EGGS, int(str(value)))


@dataclass(frozen=True)
class _AskFace(_OnHerCard):
    """Removes all dice of one face, if the feeder is known."""

    kind = PromptKind.AUTOMA_FACE

    def run(self, state: State, frame: Frame) -> None:
        if state.feeder:
            state.asking = frame

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return [*dict.fromkeys(state.feeder or ())] or [SKIP]

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        state.feeder = state.feeder and tuple(face for face in state.feeder if face != value)
        if state.feeder == ():
            state.push(frame.at, RESET_FEEDER)


@dataclass(frozen=True)
class _AskBonusCard(Question):
    """Asks for her bonus card when it would first say which of the tray's birds she takes."""

    kind = PromptKind.AUTOMA_BONUS

    def run(self, state: State, frame: Frame) -> None:
        if _tray_is_named(state) and not state.automa_supply.bonus_card:
            state.asking = frame

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return [*(p.key for p in pickers(_level(state, frame.at), state.table.boxes)), SKIP]

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        if value != SKIP:
            state.automa_supply = replace(state.automa_supply, bonus_card=str(value))


def _tray_is_named(state: State) -> bool:
    return bool(state.tray.known) and not state.tray.unknown


def _fitting(state: State, at: Context) -> list[str] | None:
    """The tray's birds that fit her card, the one that she takes first in front. None: unknown."""
    if (picker := her_picker(state, at)) is None or state.tray.unknown:
        return None
    choice = picker.choice([state.edition.cards[key] for key in state.tray.known])
    return None if choice.undecided else [card.key for card in (*choice.kept, *choice.discarded)]


@dataclass(frozen=True)
class _AskBird(Question):
    """Asks for a bird that she keeps, or for its points. The memo has those kept so far."""

    kind = PromptKind.AUTOMA_BIRD

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        unnamed = BIRD_POINTS if state.tray.unknown or not state.tracks_tray else ()
        return [*state.tray.known, *unnamed, SKIP]

    def problems(self, state: State, frame: Frame, value: Value) -> Problems:
        if (fitting := _fitting(state, frame.at)) is None:
            return FINE
        if not fitting:
            return FINE if value == SKIP else problem("automa-no-bird-fits")
        equals = [key for key in fitting if BIRDS[key].points == BIRDS[fitting[0]].points]
        return FINE if value in equals else problem("automa-keeps-another", BIRDS[fitting[0]])

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        if value == SKIP and not frame.memo:
            _take_face_down(state)
            return
        picker, kept = her_picker(state, frame.at), (*frame.memo, value)
        if value == SKIP or len(kept) >= (picker.keeps if picker else MOST_KEPT):
            state.push(frame.at, _AskDiscard())
        else:
            state.stack.append(replace(frame, memo=kept))
        if value != SKIP:
            card = UNKNOWN if isinstance(value, int) else str(value)
            _gain(
                state, AutomaPiece.FACE_UP, value if isinstance(value, int) else BIRDS[card].points
            )
            state.move_card(state.birds, card, state.tray, None)


@dataclass(frozen=True)
class _AskDiscard(Question):
    """Asks which other birds of the tray fit her card, and so are discarded."""

    kind = PromptKind.AUTOMA_DISCARD

    def run(self, state: State, frame: Frame) -> None:
        if state.tray.known and _fitting(state, frame.at) != []:
            state.asking = frame

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return [*(_fitting(state, frame.at) or state.tray.known), SKIP]

    def problems(self, state: State, frame: Frame, value: Value) -> Problems:
        fitting = _fitting(state, frame.at)
        return problem("automa-bird-fits", BIRDS[fitting[0]]) if fitting and value == SKIP else FINE

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        if value != SKIP:
            state.move_card(state.birds, str(value), state.tray, state.birds.discard)
            state.push(frame.at, self)


@dataclass(frozen=True)
class _AskCube(_OnHerCard):
    kind = PromptKind.AUTOMA_CUBE

    def run(self, state: State, frame: Frame) -> None:
        if not state.table.rounds[state.round].is_no_goal:
            state.asking = frame

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return [SKIP, *CUBE_ICONS]

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        more = CUBE_ICONS.get(str(value), 0)
        state.automa_supply = with_cubes(state.automa_supply, state.round, more)


@dataclass(frozen=True)
class _AskPink(_OnHerCard):
    """Her icon sets off all the person's pink powers. Nothing else that she does sets off any."""

    kind = PromptKind.AUTOMA_PINK

    def run(self, state: State, frame: Frame) -> None:
        if self._pink_birds(state):
            state.asking = frame

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return (SKIP, YES)

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        if value == YES:
            at = Context(state.table.people[0], "pink")
            state.stack.append(Frame(OFFER, at, None, self._pink_birds(state)))

    def _pink_birds(self, state: State) -> tuple[str, ...]:
        birds = state.seats[state.table.people[0]].birds
        return tuple(key for key, bird in birds.items() if bird.card.colour is PINK)


@dataclass(frozen=True)
class _EndHerTurn(Step):
    """Settles what the person's pink powers left for the turn's end, and refills the tray."""

    def run(self, state: State, frame: Frame) -> None:
        if state.later:
            state.stack += (frame, *reversed(state.later))
            state.later = []
        else:
            state.push(frame.at, REFILL_TRAY)


@dataclass(frozen=True)
class _AskNectar(_OnHerCard):
    kind = PromptKind.AUTOMA_NECTAR

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return _NECTAR_MOVES

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        _move_nectar(state, frame.at, 0 if value == SKIP else int(str(value)))


def her_round_end(state: State) -> list[Frame]:
    """With nectar, her cards move each of her piles."""
    if state.automa is None or not state.rules.scores_nectar:
        return []
    return [Frame(_AskNectar(), Context(state.automa.seat, "round-end", row)) for row in Habitat]


def usual_answer(state: State, frame: Frame) -> Value | None:
    """For a question about her, what the rules give or most of her cards show, if anything."""
    match frame.step:
        case _AskCube() | _AskPink():
            return SKIP
        case _AskBird() if (fitting := _fitting(state, frame.at)) is not None:
            return next(iter(fitting), SKIP)
        case _AskBird() if frame.memo and not her_picker(state, frame.at):
            return SKIP
        case _AskDiscard() if fitting := _fitting(state, frame.at):
            return fitting[0]
        case AskHoard():
            tokens: int | None = frame.memo
            return tokens
    return None
