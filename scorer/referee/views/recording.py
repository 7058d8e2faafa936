"""Recording a whole turn from its draft, and saying what an edit has moved."""

from collections.abc import Iterator

from flask import flash

from engine.play.corrections import Correction
from engine.play.replay import Move
from engine.translation import _
from scorer.log.entries import Entry
from scorer.referee import playing
from scorer.referee.draft import Draft
from scorer.referee.editing import Edit, edit_of, goals_moved
from scorer.referee.loose_ends import no_longer_counted
from scorer.referee.playing import following_step, play_draft
from scorer.referee.playthrough import AnswerSource
from scorer.referee.run import Run
from scorer.referee.views.refereed import change_run
from scorer.referee.views.taps import picked
from scorer.referee.visibility import Visibility
from scorer.web.current_game import find_game


def record(run: Run, draft: Draft) -> Iterator[Entry]:
    playthrough = play_draft(run, draft.turn)
    if playthrough.open:
        return
    facts = [move for move in run.moves(draft.turn) if isinstance(move, Correction)]
    moves: list[Move] = [*facts, *playthrough.answers]
    same = moves == run.moves(draft.turn)
    edit = Edit() if same else edit_of(run, draft.turn, moves, playing.seed_of(run))
    if edit.refusal:
        flash(edit.refusal, "warn")
        return
    if edit.said:
        flash(" ".join(edit.said))
    entries = [run.turn_entry(draft.turn, moves), draft.entry(None), *edit.entries]
    yield from entries
    # A round's end with nothing to ask, such as a new tray that the app deals, runs by itself.
    after = Run(run.game.after(entries))
    if after.state.asking and after.state.active is None:
        ending = play_draft(after, after.state.turn)
        if all(step.how in (AnswerSource.DEALT, AnswerSource.FORCED) for step in ending.steps):
            yield after.turn_entry(after.state.turn, ending.answers)


def record_if_whole(run: Run) -> Run:
    """Saves the turn in play as Done would, if it has been entered and this phone may."""
    draft = Draft(run, run.state.turn)
    if not (draft.turn and draft.unsaved):
        return run
    playthrough = play_draft(run, draft.turn)
    if playthrough.open or not Visibility(find_game(run.game.id), run, playthrough).may_finish:
        flash(_("The turn that was being entered is not saved. Tap Undo to finish it."), "warn")
        return run
    return Run(change_run(run, lambda run: record(run, draft), moved=True, merges=True))


def record_and_go_on(run: Run, draft: Draft) -> list[Entry]:
    """The turn and the first tap of the next, as one step, so that one Undo takes the tap back."""
    playthrough = play_draft(run, draft.turn)
    if not following_step(Visibility(find_game(run.game.id), run, playthrough)):
        flash(_("The next turn cannot begin yet, so that tap changed nothing."), "warn")
        return []
    entries = list(record(run, draft))
    after = Run(run.game.after(entries))
    return [*entries, picked(Draft(after, after.state.turn))] if entries else []


def say_what_moved(before: Run, after: Run) -> None:
    if moved := " ".join(goals_moved(before, after)):
        flash(moved, "warn")
    if after.state.asking is None:  # or else the turn screen lists them
        known = no_longer_counted(before)
        for turn, lines in no_longer_counted(after).items():
            if lines != known.get(turn):
                flash(
                    _(
                        "This no longer counts in turn {number}: {sentences}",
                        number=turn,
                        sentences=" ".join(lines),
                    ),
                    "warn",
                )
                return
