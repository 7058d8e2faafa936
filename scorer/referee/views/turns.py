"""The turn screen: the turn in play, or an earlier one to edit."""

import json
from collections.abc import Iterator
from typing import Any

from flask import Blueprint, abort, current_app, flash, render_template, request
from werkzeug import Response

from engine.cards.birds import BIRDS, Bird
from engine.cards.bonus import BONUS_CARDS, BonusCard
from engine.cards.corrected import listed_key
from engine.cards.keys import key_of
from engine.core import steps
from engine.core.problems import Problem
from engine.core.prompt_kinds import PromptKind
from engine.core.state import State
from engine.core.steps import Value
from engine.play.corrections import Correction
from engine.play.replay import Move
from engine.powers.places import Place
from engine.table.rulesets import PLAY_BIRD, ROW_OF
from engine.translation import _, lazy
from scorer.log.entries import Entry
from scorer.log.moves import from_json, to_json
from scorer.referee import answer_layout, labels, opening, step_questions
from scorer.referee.board import Answers, mat_taps
from scorer.referee.draft import Draft, Pick, Picks, first_key
from scorer.referee.duet_step import token_choice
from scorer.referee.editing import Edit, cards_used_after, edit_of, goals_moved
from scorer.referee.loose_ends import declined, no_longer_counted, open_shares, told
from scorer.referee.offers import QUICK_NUMBERS, AskingStyle
from scorer.referee.playthrough import (
    AnswerSource,
    Playthrough,
    TurnStep,
    place_dealt_to,
    play_through,
)
from scorer.referee.recap import turn_parts
from scorer.referee.repeats import how_many, on_every_bird
from scorer.referee.reveals import reveals_taken_back, shown_by
from scorer.referee.run import Run
from scorer.referee.views.refereed import change_run, find_run
from scorer.referee.visibility import Visibility
from scorer.store.games import StoredGame
from scorer.store.own_birds import remembered
from scorer.web.card_search import search
from scorer.web.connection import db
from scorer.web.current_game import find_game
from scorer.web.form_pages import Page
from scorer.web.forms import whole_number
from scorer.web.redirects import go, go_on
from scorer.web.seats import query
from scorer.web.sums import read_sum
from scorer.web.visitor import GameView

blueprint = Blueprint("turns", __name__, url_prefix="/games/<game:game_id>/referee")
for _helper in (token_choice, mat_taps, how_many, on_every_bird):
    blueprint.add_app_template_global(_helper)

_INCOMPLETE = lazy("That answer was incomplete. Fill in every part of it.")
_MOST_AT_ONCE = 300  # more answers than there are cards in a hand or eggs on a mat


@blueprint.app_template_global()
def pick(key: str, value: Value, despite: list[Problem] | None = None) -> str:
    """The value of the button that picks this answer."""
    return json.dumps([key, to_json(value), [problem.code for problem in despite or ()]])


@blueprint.app_template_global()
def several(answers: Answers) -> str:
    """The value of the button that picks all of these answers."""
    return json.dumps([[key, to_json(value), []] for key, value in answers])


def _picks(run: Run, turn: int) -> Picks:
    picks = Draft(run, turn).picks
    return opening.filled(picks, len(run.game.seats)) if run.opens_by_food(turn) else picks


def _seed(run: Run) -> str:
    return f"{current_app.secret_key!r}/{run.game.id}" if run.dealt else ""


def _play_draft(run: Run, turn: int, picks: Picks | None = None) -> Playthrough:
    style, state = AskingStyle(run.options["name_cards"], _seed(run)), run.before(turn)
    taken = dict.fromkeys(cards_used_after(run, turn), "") if run.dealt else {}
    for step in (
        play_through(state.copy(), turn, Draft(run, turn).recorded, style).steps if taken else ()
    ):
        if step.how is AnswerSource.DEALT and step.value in taken:
            taken[step.value] = place_dealt_to(step.state.asking)
    return play_through(state, turn, _picks(run, turn) if picks is None else picks, style, taken)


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
    playthrough = _play_draft(run, turn)
    if not playthrough.steps:
        return go("manage.history", run.game)
    visibility = Visibility(find_game(game_id), run, playthrough)
    following = _following(visibility) if number is None else None
    asked = next(
        (s for s in playthrough.steps if s.key == request.args.get("find")), playthrough.open
    )
    asked = following if asked is None or asked.prompt.seat in visibility.seats else asked
    context = {
        "game": visibility.game,
        "run": run,
        "asked": asked,
        "following": following,
        "found": _found(visibility.game, asked),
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
        picks=_picks(run, turn),
        unsaved=[n for n, _ in run.turns if n < turn and Draft(run, n).unsaved],
        playable=_playable(playthrough) if run.dealt else (),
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


def _following(visibility: Visibility) -> TurnStep | None:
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


def _recent_reveals(run: Run) -> list[str]:
    """Those of the last go round the table, counted from the look, whichever turn it was in."""
    lap = len(run.game.seats)
    return [
        reveal.message
        for reveal in reveals_taken_back(run)
        if run.state.turn <= reveal.during + lap
    ]


def _playable(playthrough: Playthrough) -> list[str]:
    """The cards that the player to move can play as things stand."""
    step = playthrough.open
    if step is None or step.prompt.kind not in (PromptKind.ACTION, PromptKind.BIRD):
        return []
    return [option for option in steps.options(_naming_state(step)) if isinstance(option, str)]


def _naming_state(step: TurnStep) -> State:
    """The state in which a card is named. Choosing an action, that is to play it."""
    state = step.state.copy()
    if step.prompt.kind == PromptKind.ACTION:
        steps.answer(state, PLAY_BIRD)
    return state


def _found(game: GameView, step: TurnStep | None) -> list[tuple[Bird | BonusCard, list[Problem]]]:
    """Cards that match the search, each with what would refuse it."""
    if step is None or not query().strip():
        return []
    state = _naming_state(step)
    if game.theirs or game.hidden:  # or a refusal would say that someone else holds the card
        state = state.view(step.prompt.seat)
    printed: Any = BONUS_CARDS if step.offer.search == "bonus" else BIRDS
    on_mats = {listed_key(bird.card) for seat in state.seats for bird in seat.birds.values()}
    cards = (c for c in printed.values() if c.box in state.table.boxes and c.key not in on_mats)
    hits = {card.key: card for card in search(query(), cards)}
    if step_questions.plays_a_bird(step) and not Run(game.whole).dealt:
        played = {bird.card.name for seat in state.seats for bird in seat.birds.values()}
        own = (card for card in remembered(db()) if card.name not in played)
        entered = {key_of(card): card for card in search(query(), own)}
        for card in entered.values():  # a corrected card takes the place of the app's
            hits.pop(state.in_piles(card), None)
        hits = entered | hits
    found = [(c, [p for p in steps.check(state, key) if p.certain]) for key, c in hits.items()]
    return sorted(found, key=lambda hit: bool(hit[1]))[:8]


@blueprint.post("")
@blueprint.post("/turns/<int:number>")
def answer(game_id: str, number: int | None = None) -> Page:
    run = find_run(game_id)
    draft = Draft(run, _turn_number(run, number))
    if request.form.keys() & {"done", "cancel", "onward"}:
        _keep_to_own(draft)
    if "onward" in request.form and number is None:
        return _onward(change_run(run, lambda run: _record_and_go_on(run, draft), moved=True), None)
    if "done" in request.form:
        game = change_run(run, lambda run: _record(run, draft), moved=True)
        if number is not None and game.last_step != run.game.last_step:
            _say_what_moved(run, Run(game))
        elif number is not None and draft.unsaved:
            return go(".turn", game, number=number)
        return _onward(game, number)
    if "cancel" in request.form:
        return _onward(change_run(run, lambda _: [draft.entry(None)]), number)
    # Everyone can tap their own food at once, since such a tap depends on no other.
    keeps = "keep" in request.form and run.opens_by_food(draft.turn)
    game = change_run(run, lambda _: [_kept(draft) if keeps else _picked(draft)], merges=keeps)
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


def _say_what_moved(before: Run, after: Run) -> None:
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


def _keep_to_own(draft: Draft, seat: int | None = None) -> None:
    """Refuses an answer for a seat, or the end of its turn, that is another phone's to give."""
    game = find_game(draft.run.game.id)
    if not (game.theirs or game.hidden) or whole_number(request.form.get("seen")) != game.last_step:
        return
    visibility = Visibility(game, draft.run, _play_draft(draft.run, draft.turn))
    if seat is None and not visibility.may_finish:
        seat = visibility.owner
    if seat is not None and seat in visibility.seats:
        abort(403, _("{name} answers this on their own phone.", name=game.table.names[seat]))


def _onward(game: StoredGame, edited: int | None) -> Response:
    return go_on(game) if game.result and edited is None else go(".turn", game)


def _record(run: Run, draft: Draft) -> Iterator[Entry]:
    playthrough = _play_draft(run, draft.turn)
    if playthrough.open:
        return
    facts = [move for move in run.moves(draft.turn) if isinstance(move, Correction)]
    moves: list[Move] = [*facts, *playthrough.answers]
    edit = edit_of(run, draft.turn, moves, _seed(run)) if moves != run.moves(draft.turn) else Edit()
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
        ending = _play_draft(after, after.state.turn)
        if all(step.how in (AnswerSource.DEALT, AnswerSource.FORCED) for step in ending.steps):
            yield after.turn_entry(after.state.turn, ending.answers)


def record_if_whole(run: Run) -> Run:
    """Saves the turn in play as Done would, if it has been entered and this phone may."""
    draft = Draft(run, run.state.turn)
    if not (draft.turn and draft.unsaved):
        return run
    playthrough = _play_draft(run, draft.turn)
    if playthrough.open or not Visibility(find_game(run.game.id), run, playthrough).may_finish:
        flash(_("The turn that was being entered is not saved. Tap Undo to finish it."), "warn")
        return run
    return Run(change_run(run, lambda run: _record(run, draft), moved=True, merges=True))


def _record_and_go_on(run: Run, draft: Draft) -> list[Entry]:
    """The turn and the first tap of the next, as one step, so that one Undo takes the tap back."""
    playthrough = _play_draft(run, draft.turn)
    if not _following(Visibility(find_game(run.game.id), run, playthrough)):
        flash(_("The next turn cannot begin yet, so that tap changed nothing."), "warn")
        return []
    entries = list(_record(run, draft))
    after = Run(run.game.after(entries))
    return [*entries, _picked(Draft(after, after.state.turn))] if entries else []


def _kept(draft: Draft) -> Entry:
    picks = _picks(draft.run, draft.turn)
    try:
        seat, food, keep = json.loads(request.form["keep"])
        seat = range(len(draft.run.game.seats)).index(seat)
        foods = set(opening.foods_kept(picks, seat))
        return draft.entry(opening.keeping(picks, seat, foods | {food} if keep else foods - {food}))
    except (ValueError, TypeError):
        abort(400, str(_INCOMPLETE))


def _picked(draft: Draft) -> Entry:
    form = request.form
    try:
        if "again" in form:
            seat, action = json.loads(form["again"])
            _keep_to_own(draft, int(seat))
            return _drafted(draft, draft.last_time(int(seat), str(action)))
        picks = dict(map(_as_pick, _posted_answers()))
        (seat,) = {int(key.split(".")[0]) for key in picks}
    except (KeyError, ValueError, TypeError, AttributeError):
        abort(400, str(_INCOMPLETE))
    _keep_to_own(draft, seat)
    if first_key(seat, PromptKind.BIRD) in picks:  # naming a bird is choosing to play one
        picks[first_key(seat, PromptKind.ACTION)] = Pick(PLAY_BIRD, ("nothing-to-play",))
    return _drafted(draft, draft.with_picks(picks))


def _posted_answers() -> list[Any]:
    form = request.form
    if "answers" not in form:
        return [json.loads(form["pick"]) if "pick" in form else _composed()]
    answers = list(json.loads(form["answers"]))
    if len(answers) > _MOST_AT_ONCE:
        raise ValueError(len(answers))
    return answers


def _as_pick(answer: Any) -> tuple[str, Pick]:
    key, value, despite = answer
    if not isinstance(value, str | int | list) or isinstance(value, bool):
        raise TypeError(value)
    value = sorted(map(str, value)) if isinstance(value, list) else value
    return key, Pick(from_json(value), tuple(map(str, despite)))


def _drafted(draft: Draft, picks: Picks) -> Entry:
    shown = shown_by(_play_draft(draft.run, draft.turn, picks)) if draft.run.dealt else []
    return draft.entry(picks, shown)


def _composed() -> tuple[str, Any, list[str]]:
    """An answer that is put together in a form of its own: a number, dice or tokens."""
    form = request.form
    if "number" in form:
        return form["step"], read_sum(form["number"]), []
    parts = [value for name, value in form.items() if name.startswith("part-") and value]
    return form["step"], " ".join(parts).split(), []
