"""Answering polls from memory, since they are most of a busy server's requests."""

import re
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from scorer.store.games import ID_PATTERN

# Another process's write is not seen here, so the app is asked again after this long.
TRUSTED_SECONDS = 30
MOST_GAMES = 1000
MOST_PHONES = 50  # at one game
# In a request's WSGI environment: the game's version, once a poll or a page has told the phone.
TOLD_VERSION = "wingspan.told_version"
ANSWERED = "204 NO CONTENT"

_GAME = re.compile(f"/games/({ID_PATTERN})(/(?:poll|new-link|setup|delete|restore)$)?")

Headers = list[tuple[str, str]]


class Asker(NamedTuple):
    """The headers by which the app lets a phone in."""

    host: str
    cookie: str


@dataclass
class _Known:
    admitted: dict[Asker, float] = field(default_factory=dict)  # until when
    version: str = ""


class PollCache:
    """Repeats a game's version to the phones that the app has told it, until a post to the game."""

    def __init__(self, app: WSGIApplication) -> None:
        self._app = app
        self._known: dict[str, _Known] = {}

    def answer(self, path: str, asker: Asker) -> Headers | None:
        """The headers that answer a GET, or None if the app must be asked. It never waits."""
        game = _GAME.match(path)
        known = self._known.get(game[1]) if game and game[2] == "/poll" else None
        if known and known.version and time.monotonic() < known.admitted.get(asker, 0):
            return [("Cache-Control", "no-store"), ("X-Version", known.version)]
        return None

    def __call__(self, request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        game = _GAME.match(request.get("PATH_INFO", ""))
        if request["REQUEST_METHOD"] == "GET":
            return self._get(game[1], request, respond) if game else self._app(request, respond)
        try:
            return self._app(request, respond)
        finally:
            if not game or game[2]:  # it may concern keys, the switch, or the game before
                self._known.clear()
            elif known := self._known.get(game[1]):
                self._known[game[1]] = _Known(known.admitted)

    def _get(self, game: str, request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        asker = Asker(request.get("HTTP_HOST", ""), request.get("HTTP_COOKIE", ""))
        if answer := self.answer(request["PATH_INFO"], asker):
            respond(ANSWERED, answer)
            return []
        if len(self._known) > MOST_GAMES:
            self._known.clear()
        # Taken before the app reads: a post that ends meanwhile drops it, with this answer in it.
        known = self._known.setdefault(game, _Known())

        def remember(status: str, headers: Headers, error: Any = None) -> Callable[[bytes], object]:
            if len(known.admitted) > MOST_PHONES:
                known.admitted.clear()
            if TOLD_VERSION in request and status.startswith("2"):
                cookie = dict(headers).get("Set-Cookie", "").partition(";")[0] or asker.cookie
                known.admitted[Asker(asker.host, cookie)] = time.monotonic() + TRUSTED_SECONDS
                known.version = request[TOLD_VERSION]
            return respond(status, headers, error)

        return self._app(request, remember)
