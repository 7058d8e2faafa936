"""Where a phone goes when its table has moved on to another game."""

from flask import g, redirect, request, url_for
from werkzeug import Response

from scorer.phones.poll_cache import TOLD_VERSION
from scorer.store import evenings, games, players
from scorer.web.connection import db
from scorer.web.switch import switch


def current(game_id: str) -> str:
    """Returns the table's latest game if this one is over or gone, and otherwise this one."""
    later = evenings.next_game(db(), game_id)
    if not later:
        return game_id
    game = games.load(db(), game_id)
    return later if game.result or game.set_aside or game.withdrawn else game_id


def arrive(game_id: str) -> Response:
    """To a game's table if this phone has a seat there, and otherwise to its seats."""
    return redirect(url_for("phones.seats", game_id=game_id, joining=1), 303)


def to_offer(game_id: str) -> str | None:
    """Returns the game that followed. A host who reads the history is not told of finished ones."""
    later = evenings.next_game(db(), game_id)
    return None if later and g.visitor.is_host and games.load(db(), later).result else later


def live_version(game_id: str, version: str) -> str:
    """Returns a game's version, changed also by a rename, the next game or the switch.

    Polls repeat it. A restart turns the switch off, which a page that was left open must then say.
    """
    later, wifi = evenings.next_game(db(), game_id), switch()
    live = f"{version}.{players.renames()}.{later or ''}.{len(wifi.addresses) if wifi else 0}"
    request.environ[TOLD_VERSION] = live
    return live
