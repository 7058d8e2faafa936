"""Parts of pages that come out the same every time, and so are worked out once."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from flask import Flask, request

from engine.cards.shown_names import SHOWN_PRINTING
from engine.table import Mat
from engine.translation.catalogue import SHOWN_CATALOGUE
from scorer.store.stored import ReadOnlyStoredGame

MOST_PARTS = 2048
MOST_ADDRESSES = 8192
LONGEST_VALUE = 100  # of an address that is kept

# A page asks a hundred times, and Flask's proxy is slow to pass an attribute on.
_request = request._get_current_object  # type: ignore[attr-defined]


def script_root() -> str:
    """Returns the path that the app is hosted under."""
    return _request().script_root  # type: ignore[no-any-return]


def install(app: Flask) -> None:
    @lru_cache(maxsize=MOST_PARTS)
    def slot(*_key: object) -> list[str]:
        return []

    def remembered(*key: Hashable, caller: Callable[[], str]) -> str:
        """For a call block. `key` names it, and all it rests on but language and printing."""
        drawn = slot(SHOWN_CATALOGUE.get(), SHOWN_PRINTING.get(), script_root(), *key)
        if not drawn:
            drawn.append(caller())
        return drawn[0]

    build = app.url_for

    @lru_cache(maxsize=MOST_ADDRESSES, typed=True)
    def address(_root: str, endpoint: str, /, **values: Any) -> str:
        return build(endpoint, **values)

    def url_for(endpoint: str, /, **values: Any) -> str:
        rests_on_request = endpoint.startswith(".") or values.get("_external")
        if rests_on_request or not all(map(_is_small, values.values())):
            return build(endpoint, **values)
        return address(script_root(), endpoint, **values)

    app.url_for = url_for  # type: ignore[method-assign, assignment]
    app.jinja_env.globals.update(
        remembered=remembered, url_for=url_for, game_outline=game_outline, mat_outline=mat_outline
    )


def game_outline(game: ReadOnlyStoredGame) -> Hashable:
    """A key for a game's setup, seats and rounds. It leaves out all that the players have."""
    players = tuple([(p.name, p.automa, p.can_keep_mat) for p in game.table.players])
    stage = game.refereed, game.result is None
    return game.id, game.seats, players, replace(game.table, players=()), stage


def mat_outline(mat: Mat) -> Hashable:
    """A key for all that is drawn of a mat."""
    birds = [
        (row, bird.id, bird.card, bird.sideways, bird.eggs, bird.cached, bird.tucked)
        for row, birds in mat.rows.items()
        for bird in birds
    ]
    return *birds, *mat.hummingbirds.items()


def _is_small(value: object) -> bool:
    if isinstance(value, str):
        return len(value) <= LONGEST_VALUE
    return value is None or isinstance(value, int)
