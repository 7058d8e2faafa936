"""What the referee's pages share, and redirecting the pad's pages while the referee runs."""

from collections.abc import Callable, Iterable

from flask import Blueprint, abort, flash, request
from werkzeug import Response

from engine.translation import _
from scorer.log.disagreements import disagreements
from scorer.log.entries import Entry, Fact
from scorer.log.game import Sender
from scorer.referee.run import Run
from scorer.referee.tracks import own_rows_confirmed, waits_for_tracks
from scorer.store.games import StoredGame
from scorer.web.current_game import find_game
from scorer.web.form_pages import previewing
from scorer.web.forms import whole_number
from scorer.web.phone_cells import say_what_is_gone
from scorer.web.redirects import go
from scorer.web.retries import first_answer
from scorer.web.saving import change

blueprint = Blueprint("refereed", __name__)

# These would change what the referee keeps, behind its back.
_PHOTO_AREAS = ("photo", "bonus_photo")
_PAD_AREAS = ("table", "automa", "final", "mats", "birds", "bonus", "hummingbirds", *_PHOTO_AREAS)


@blueprint.before_app_request
def to_the_referee() -> Response | None:
    on_the_pad = request.blueprint in _PAD_AREAS or request.endpoint == "assistant.so_far"
    if not on_the_pad or not request.view_args:
        return None
    game = find_game(request.view_args["game_id"])
    if not game.refereed or waits_for_tracks(Run(game.whole)):
        return None
    if request.blueprint in _PHOTO_AREAS:
        _explain_no_photos()
    if previewing():  # a script asks, and would follow no redirect
        abort(403, _("The referee is keeping this game. Set a count instead."))
    if again := first_answer(game.id):
        return again
    if request.method == "POST":
        flash(
            _("The referee is keeping this game, so that was not saved. Set a count instead."),
            "warn",
        )
    if key := request.view_args.get("key"):
        return go("manage.seat", game, key=key)
    return go("turns.turn", game)


def _explain_no_photos() -> None:
    why = _(
        "The referee is keeping this game, so it takes no photos. To correct a mat, choose"
        " “Set a count” on the turn’s page. To use a photo, choose “Stop refereeing” there."
    )
    if previewing():
        abort(403, why)
    if request.method == "GET":
        flash(why, "warn")


def find_run(game_id: str) -> Run:
    game = find_game(game_id)
    if not game.referee_is_on:
        say_what_is_gone(game)
        abort(go("table.overview" if game.result is None else "result.sheet", game))
    return Run(game.whole)


def change_run(
    run: Run, how: Callable[[Run], Iterable[Entry]], moved: bool = False, merges: bool = False
) -> StoredGame:
    """Save, unless the page was out of date. After moves, the mats and the sheet follow them.

    A form that `merges` has already been held against the game as it is now.
    """

    def changed(now: StoredGame) -> StoredGame:
        if not merges and whole_number(request.form.get("seen")) != now.last_step:
            flash(
                _("The game had moved on, so that tap changed nothing. This is how it stands."),
                "warn",
            )
            return now
        entries = list(how(run))
        if not moved or not entries:
            return now.submit(entries, Sender())
        after = Run(now.after(entries))
        entries += after.table_entries()
        # Typed figures that differ from the referee's are shown before a winner is named.
        finish = after.state.asking is None and not disagreements(now.after(entries))
        if waits_for_tracks(after):
            finish, entries = False, [*entries, *own_rows_confirmed(now.after(entries))]
        saved = now.submit(entries, Sender(), finish)
        say_recounts(now, saved)
        return saved

    return change(find_game(run.game.id), changed)


def say_recounts(before: StoredGame, after: StoredGame) -> None:
    """Say where a count typed during a round differs from the count at its end."""
    for index, (was, now) in enumerate(zip(before.table.rounds, after.table.rounds, strict=True)):
        for seat, name in enumerate(after.table.names) if now.closed and not was.closed else ():
            subject = (Fact.GOAL_COUNT, index, before.seats[seat].key)
            typed = None if before.origins.is_referees(subject) else was.count(seat)
            if typed not in (None, now.count(seat)):
                flash(
                    _(
                        "The referee counted {counted} for {name} at the end of round"
                        " {number}. During the round, {typed} was typed.",
                        counted=now.count(seat),
                        name=name,
                        number=index + 1,
                        typed=typed,
                    ),
                    "warn",
                )
