"""Offering powers, using them, and the pink powers that other players' moves set off."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.cards.terms import PowerColour, Trait
from engine.core.power import Power, Trigger
from engine.core.problems import Problems, problem
from engine.core.prompt_kinds import PromptKind
from engine.core.seat import BirdInPlay
from engine.core.state import Context, Cue, Frame, State
from engine.core.steps import SKIP, Question, Step, Value

PINK = PowerColour.PINK


def use(state: State, at: Context, source: BirdInPlay, instead: Power | None = None) -> None:
    """Run the power printed on `source`. It acts on `at.bird`, which a copy makes another bird."""
    at = at._replace(why="power", chain=(*at.chain, source.power_id))
    power = instead or source.power
    effect = (power and (power.effect or power.when_copied)) or BY_HAND
    if state.automa:
        state.stack.append(Frame(state.automa.gifts, at._replace(seat=state.automa.seat)))
    hunts = Trait.PREDATOR in source.card.traits
    if hunts or source.card.colour is PINK:
        state.stack.append(Frame(_AFTERMATH, at, state.done, hunts))
    state.stack.append(Frame(effect, at))


@dataclass(frozen=True)
class _Aftermath(Step):
    """Follows a power. If it did nothing, it is no successful hunt and uses up no pink power."""

    def run(self, state: State, frame: Frame) -> None:
        if state.done != frame.left:
            if frame.memo:
                state.events.append((Trigger.HUNTS, frame.at.seat))
            if (bird := state.this_bird(frame.at)) and bird.card.colour is PINK:
                bird.used = True


@dataclass(frozen=True)
class ByHand(Question):
    """Stands in for a power that the app does not know, which the players carry out by hand."""

    kind = PromptKind.BY_HAND

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        return ("done",)

    def problems(self, state: State, frame: Frame, value: Value) -> Problems:
        return problem("power-unknown", frame.at.chain[-1])

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        """Goes on, since the players have by now corrected whatever the power changed."""


@dataclass(frozen=True)
class OfferPowers(Question):
    """Asks which of the birds in the memo to use next, if any. Every power is optional.

    With a colour, it offers all the unused birds of that colour, those that arrive meanwhile too.
    """

    kind = PromptKind.POWER
    colour: PowerColour | None = None
    nested: bool = False  # inside another power, whose pink powers wait until that one ends
    instead: Power | None = None  # the power that placed the bird, which may be a copy

    def run(self, state: State, frame: Frame) -> None:
        if len(self.candidates(state, frame)) > 1:
            state.asking = frame

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        birds = state.seats[frame.at.seat].birds
        due = (
            [
                k
                for k, b in birds.items()
                if b.card.colour is self.colour and (b.power is None or b.power.effect)
            ]
            if self.colour
            else frame.memo
        )
        return [*[key for key in due if key in birds and not birds[key].used], SKIP]

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        if value == SKIP:
            return
        at = frame.at
        bird = state.seats[at.seat].birds[str(value)]
        if self.colour:
            bird.used = True
        if self.colour or len(frame.memo) > 1:
            rest = tuple(key for key in frame.memo if key != value)
            state.stack.append(Frame(frame.step, at, frame.left, rest))
        if not self.nested:
            state.stack.append(Frame(PINK_POWERS, at))
        state.powers_used.append(bird.card.key)
        use(state, Context(at.seat, "power", at.row or bird.row, bird.id), bird, self.instead)


@dataclass(frozen=True)
class PinkPowers(Step):
    """Offers the pink powers that recent events set off, clockwise from the active player."""

    def run(self, state: State, frame: Frame) -> None:
        if not (state.events or state.cues):
            return
        events, cues, state.events, state.cues = state.events, state.cues, [], ()
        if state.active is None:  # the setup, or a teal or yellow power
            return
        if not cues and state.listened.isdisjoint([what for what, _ in events]):
            return
        for seat in reversed(state.clockwise(state.active)[1:]):
            due = [
                key
                for key, bird in state.seats[seat].birds.items()
                if bird.card.colour is PINK
                and bird.power
                and (
                    any(what is bird.power.trigger and who != seat for what, who in events)
                    or (cues and _hears(bird, bird.power, seat, cues))
                )
            ]
            if due:
                state.stack.append(Frame(OFFER, Context(seat, "pink"), None, tuple(due)))


def _hears(bird: BirdInPlay, power: Power, seat: int, cues: Sequence[Cue]) -> bool:
    """Whether any of these cues sets the bird off. It remembers what they were about."""
    others = (cue.subject for cue in cues if cue.trigger is power.trigger and cue.seat != seat)
    if heard := tuple(filter(power.cares_about, others)):
        bird.heard = heard
    return bool(heard)


BY_HAND, OFFER, PINK_POWERS, _AFTERMATH = ByHand(), OfferPowers(), PinkPowers(), _Aftermath()
