"""The routes of the turn screen: the turn in play, or an earlier one to edit."""

from typing import Any

from flask import Blueprint, abort, flash, render_template, request
from werkzeug import Response

from engine.core.prompt_kinds import PromptKind
from engine.powers.places import Place
from engine.table.rulesets import ROW_OF
from engine.translation import _
from scorer.referee import answer_layout, labels, opening, step_questions
from scorer.referee.board import mat_taps
from scorer.referee.cards_to_name import found_cards, playable_cards
from scorer.referee.draft import Draft
from scorer.referee.duet_step import token_choice
from scorer.referee.loose_ends import declined, no_longer_counted, open_shares, told
from scorer.referee.offers import QUICK_NUMBERS
from scorer.referee.playing import following_step, picks_of, play_draft
from scorer.referee.playthrough import AnswerSource
from scorer.referee.recap import turn_parts
from scorer.referee.repeats import how_many, on_every_bird
from scorer.referee.reveals import reveals_taken_back
from scorer.referee.run import Run
from scorer.referee.views.recording import record, record_and_go_on, say_what_moved
from scorer.referee.views.refereed import change_run, find_run
from scorer.referee.views.taps import keep_to_own, kept_food, pick, picked, several
from scorer.referee.visibility import Visibility
from scorer.store.games import StoredGame
from scorer.web.current_game import find_game
from scorer.web.form_pages import Page
from scorer.web.forms import whole_number
from scorer.web.redirects import go, go_on

blueprint = Blueprint("turns", __name__, url_prefix="/games/<game:game_id>/referee")
for _helper in (pick, several, token_choice, mat_taps, how_many, on_every_bird):
    blueprint.add_app_template_global(_helper)


def _turn_number(run: Run, number: int | None) -> int:
    if number is None:
        return run.state.turn
    if number != run.state.turn and number not in dict(run.turns):
        abort(go("turns.turn", run.game))
    return number


@blueprint.get("")
@blueprint.get("/turns/<int:number>")
def turn(game_id: str, number: int | None = None) -> Page:
    run = find_run(game_id)
    if number is None and run.state.asking is None:
        return go("result.sheet", run.game)
    turn = _turn_number(run, number)
    playthrough = play_draft(run, turn)
    if not playthrough.steps:
        return go("manage.history", run.game)
    visibility = Visibility(find_game(game_id), run, playthrough)
    following = following_step(visibility) if number is None else None
    asked = next(
        (s for s in playthrough.steps if s.key == request.args.get("find")), playthrough.open
    )
    asked = following if asked is None or asked.prompt.seat in visibility.seats else asked
    context = {
        "game": visibility.game,
        "run": run,
        "asked": asked,
        "following": following,
        "found": found_cards(visibility.game, asked),
    }
    context |= {
        "labels": labels,
        "step_questions": step_questions,
        "answer_layout": answer_layout,
        "AnswerSource": AnswerSource,
        "ROW_OF": ROW_OF,
        "opening": opening,
    }
    context |= {"PromptKind": PromptKind, "Place": Place, "QUICK_NUMBERS": QUICK_NUMBERS}
    if "HX-Request" in request.headers:
        return render_template("referee/found.html", **context)
    earlier = [n for n, _ in run.turns if n < turn][-1:]
    return render_template(
        "referee/turn.html",
        turn=turn,
        editing=number is not None,
        playthrough=playthrough,
        parts=turn_parts(visibility, asked),
        draft=Draft(run, turn),
        following_draft=Draft(run, turn + 1),
        picks=picks_of(run, turn),
        unsaved=[n for n, _ in run.turns if n < turn and Draft(run, n).unsaved],
        playable=playable_cards(playthrough) if run.dealt else (),
        visibility=visibility,
        viewer=visibility.viewer,
        curtain=visibility.needs_curtain
        and visibility.viewer != whole_number(request.args.get("as")),
        last=[(n, told(run, run.moves(n), run.game.table.names)) for n in earlier],
        shares=[share for share in open_shares(run) if number in (None, share.turn)],
        uncounted=no_longer_counted(run),
        reveals=_recent_reveals(run),
        **context,
    )


def _recent_reveals(run: Run) -> list[str]:
    """Those of the last go round the table, counted from the look, whichever turn it was in."""
    lap = len(run.game.seats)
    return [
        reveal.message
        for reveal in reveals_taken_back(run)
        if run.state.turn <= reveal.during + lap
    ]


@blueprint.post("")
@blueprint.post("/turns/<int:number>")
def answer(game_id: str, number: int | None = None) -> Page:
    run = find_run(game_id)
    draft = Draft(run, _turn_number(run, number))
    if request.form.keys() & {"done", "cancel", "onward"}:
        keep_to_own(draft)
    if "onward" in request.form and number is None:
        return _onward(change_run(run, lambda run: record_and_go_on(run, draft), moved=True), None)
    if "done" in request.form:
        game = change_run(run, lambda run: record(run, draft), moved=True)
        if number is not None and game.last_step != run.game.last_step:
            say_what_moved(run, Run(game))
        elif number is not None and draft.unsaved:
            return go(".turn", game, number=number)
        return _onward(game, number)
    if "cancel" in request.form:
        return _onward(change_run(run, lambda _: [draft.entry(None)]), number)
    # Everyone can tap their own food at once, since such a tap depends on no other.
    keeps = "keep" in request.form and run.opens_by_food(draft.turn)
    game = change_run(run, lambda _: [kept_food(draft) if keeps else picked(draft)], merges=keeps)
    where: dict[str, Any] = {"number": number, "as": request.args.get("as")}
    return go(".turn", game, **where)


@blueprint.post("/turns/<int:number>/decline")
def decline(game_id: str, number: int) -> Page:
    """Declines an open share. The form names it in full, so an old page does no harm."""
    run = find_run(game_id)
    named = (number, whole_number(request.form.get("seat")), request.form.get("bird"))
    share = next((share for share in open_shares(run) if share[:3] == named), None)
    if share is None:
        flash(_("That had already been answered, so nothing was changed."))
        return _onward(run.game, None)
    return _onward(change_run(run, lambda run: [declined(run, share)], merges=True), None)


def _onward(game: StoredGame, edited: int | None) -> Response:
    return go_on(game) if game.result and edited is None else go(".turn", game)
