"""A tap on the turn screen: what its button sends, and the entry that adds it to the draft."""

import json
from typing import Any

from flask import abort, request

from engine.core.problems import Problem
from engine.core.prompt_kinds import PromptKind
from engine.core.steps import Value
from engine.table.rulesets import PLAY_BIRD
from engine.translation import _, lazy
from scorer.log.entries import Entry
from scorer.log.moves import from_json, to_json
from scorer.referee import opening
from scorer.referee.board import Answers
from scorer.referee.draft import Draft, Pick, Picks, first_key
from scorer.referee.playing import picks_of, play_draft
from scorer.referee.reveals import shown_by
from scorer.referee.visibility import Visibility
from scorer.web.current_game import find_game
from scorer.web.forms import whole_number
from scorer.web.sums import read_sum

_INCOMPLETE = lazy("That answer was incomplete. Fill in every part of it.")
_MOST_AT_ONCE = 300  # more answers than there are cards in a hand or eggs on a mat


def pick(key: str, value: Value, despite: list[Problem] | None = None) -> str:
    """The value of the button that picks this answer."""
    return json.dumps([key, to_json(value), [problem.code for problem in despite or ()]])


def several(answers: Answers) -> str:
    """The value of the button that picks all of these answers."""
    return json.dumps([[key, to_json(value), []] for key, value in answers])


def keep_to_own(draft: Draft, seat: int | None = None) -> None:
    """Refuses an answer for a seat, or the end of its turn, that is another phone's to give."""
    game = find_game(draft.run.game.id)
    if not (game.theirs or game.hidden) or whole_number(request.form.get("seen")) != game.last_step:
        return
    visibility = Visibility(game, draft.run, play_draft(draft.run, draft.turn))
    if seat is None and not visibility.may_finish:
        seat = visibility.owner
    if seat is not None and seat in visibility.seats:
        abort(403, _("{name} answers this on their own phone.", name=game.table.names[seat]))


def kept_food(draft: Draft) -> Entry:
    picks = picks_of(draft.run, draft.turn)
    try:
        seat, food, keep = json.loads(request.form["keep"])
        seat = range(len(draft.run.game.seats)).index(seat)
        foods = set(opening.foods_kept(picks, seat))
        return draft.entry(opening.keeping(picks, seat, foods | {food} if keep else foods - {food}))
    except (ValueError, TypeError):
        abort(400, str(_INCOMPLETE))


def picked(draft: Draft) -> Entry:
    form = request.form
    try:
        if "again" in form:
            seat, action = json.loads(form["again"])
            keep_to_own(draft, int(seat))
            return _drafted(draft, draft.last_time(int(seat), str(action)))
        picks = dict(map(_as_pick, _posted_answers()))
        (seat,) = {int(key.split(".")[0]) for key in picks}
    except (KeyError, ValueError, TypeError, AttributeError):
        abort(400, str(_INCOMPLETE))
    keep_to_own(draft, seat)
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
    shown = shown_by(play_draft(draft.run, draft.turn, picks)) if draft.run.dealt else []
    return draft.entry(picks, shown)


def _composed() -> tuple[str, Any, list[str]]:
    """An answer that is put together in a form of its own: a number, dice or tokens."""
    form = request.form
    if "number" in form:
        return form["step"], read_sum(form["number"]), []
    parts = [value for name, value in form.items() if name.startswith("part-") and value]
    return form["step"], " ".join(parts).split(), []
