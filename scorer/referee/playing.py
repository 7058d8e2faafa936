"""Playing a turn's draft through, which both its screen and its saving rest on."""

from flask import current_app

from engine.core.prompt_kinds import PromptKind
from scorer.referee import opening
from scorer.referee.draft import Draft, Picks
from scorer.referee.editing import cards_used_after
from scorer.referee.offers import AskingStyle
from scorer.referee.playthrough import (
    AnswerSource,
    Playthrough,
    TurnStep,
    place_dealt_to,
    play_through,
)
from scorer.referee.run import Run
from scorer.referee.visibility import Visibility


def picks_of(run: Run, turn: int) -> Picks:
    picks = Draft(run, turn).picks
    return opening.filled(picks, len(run.game.seats)) if run.opens_by_food(turn) else picks


def seed_of(run: Run) -> str:
    return f"{current_app.secret_key!r}/{run.game.id}" if run.dealt else ""


def play_draft(run: Run, turn: int, picks: Picks | None = None) -> Playthrough:
    style, state = AskingStyle(run.options["name_cards"], seed_of(run)), run.before(turn)
    taken = dict.fromkeys(cards_used_after(run, turn), "") if run.dealt else {}
    for step in (
        play_through(state.copy(), turn, Draft(run, turn).recorded, style).steps if taken else ()
    ):
        if step.how is AnswerSource.DEALT and step.value in taken:
            taken[step.value] = place_dealt_to(step.state.asking)
    return play_through(state, turn, picks_of(run, turn) if picks is None else picks, style, taken)


def following_step(visibility: Visibility) -> TurnStep | None:
    """The choice of action that follows a whole turn, if this phone can go straight on to it.

    A round's end is not passed in this way, and neither is the handing over of a dealt game.
    """
    run, done = visibility.run, visibility.playthrough
    if done.open or run.dealt or visibility.owner is None or not visibility.may_finish:
        return None
    if done.state.round != done.steps[0].state.round:
        return None
    style = AskingStyle(run.options["name_cards"])
    begun = play_through(done.state.copy(), done.state.turn, {}, style)
    step = begun.open
    if step is None or step.prompt.kind not in (PromptKind.ACTION, PromptKind.AUTOMA_ACTION):
        return None
    return None if step.prompt.seat in Visibility(visibility.game, run, begun).seats else step
