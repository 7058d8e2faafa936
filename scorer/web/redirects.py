"""Redirects to the pages of a game."""

import re
from urllib.parse import parse_qsl, urlencode

from flask import redirect, request, url_for
from werkzeug import Response

from scorer.log.finishing import unscored_rounds
from scorer.store.stored import ReadOnlyStoredGame

# These say what a page is for. The rest of a query is about one step, which may now be undone.
_LASTING = ("row", "back", "then")


def go(endpoint: str, game: ReadOnlyStoredGame, **values: str | int) -> Response:
    return redirect(url_for(endpoint, game_id=game.id, **values), 303)  # type: ignore[arg-type]


def go_back(game: ReadOnlyStoredGame) -> Response:
    """To the page of this game that the form names, or else to where the game stands."""
    back, _, query = request.form.get("back", "").partition("?")
    own_page = re.escape(url_for("table.overview", game_id=game.id)) + "(/[a-z0-9+-]+)*"
    if not re.fullmatch(own_page, back):
        return go_on(game)
    kept = urlencode([pair for pair in parse_qsl(query) if pair[0] in _LASTING], safe="/")
    return redirect(f"{back}?{kept}" if kept else back, 303)


def go_on(game: ReadOnlyStoredGame) -> Response:
    """Back to where the game stands: its table, its result, or what that still depends on."""
    if game.result is None:
        return go("turns.turn" if game.refereed else "table.overview", game)
    if rounds := unscored_rounds(game):
        return go("table.end_round", game, number=rounds[0] + 1)
    settled = game.result.decided and not game.has_new_tie
    return go("result.sheet" if settled else "final.tiebreak", game)
