"""The loop over the server's sockets. Waitress's own asks every connection on every round."""

import selectors
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel

LOOK_AT_ALL_SECONDS = 1  # a resting connection may have been told to close
_HANDLERS: dict[int, Callable[[Any], None]] = {
    selectors.EVENT_READ: wasyncore.read,
    selectors.EVENT_WRITE: wasyncore.write,
}


class SocketLoop:
    """Leaves a connection that only waits for its next request alone, until that comes."""

    def __init__(self, server: Any) -> None:
        self._server = server
        self._open: dict[int, Any] = server._map  # waitress's dispatchers, by file descriptor
        self._selector = selectors.DefaultSelector()
        self._watched: dict[int, tuple[Any, int]] = {}  # the dispatcher, and for which events
        self._resting: set[int] = set()

    def run(self) -> None:
        with self._selector, suppress(SystemExit, KeyboardInterrupt):
            while True:
                self._resting.clear()
                until = time.monotonic() + LOOK_AT_ALL_SECONDS
                while (left := until - time.monotonic()) > 0:
                    self._round(left)
        self._server.task_dispatcher.shutdown()

    def _round(self, seconds: float) -> None:
        for file in {*self._open, *self._watched} - self._resting:
            self._watch(file)
        for key, events in self._selector.select(seconds):
            self._resting.discard(key.fd)
            for event, handle in _HANDLERS.items():
                if events & event and self._open.get(key.fd) is key.data:  # or it has been closed
                    handle(key.data)

    def _watch(self, file: int) -> None:
        dispatcher = self._open.get(file)
        # Asked first: once it has no request, no worker changes what it waits for.
        unserved = isinstance(dispatcher, HTTPChannel) and not dispatcher.requests
        events = 0 if dispatcher is None else _awaited(dispatcher)
        if self._watched.get(file) != (dispatcher, events):
            if self._watched.pop(file, None):
                self._selector.unregister(file)
            if not events:
                return
            try:
                self._selector.register(file, events, dispatcher)
            except OSError:  # a worker has just closed it
                return
            self._watched[file] = dispatcher, events
        if unserved and events == selectors.EVENT_READ:
            self._resting.add(file)


def _awaited(dispatcher: Any) -> int:
    reads = selectors.EVENT_READ if dispatcher.readable() else 0
    writes = selectors.EVENT_WRITE if dispatcher.writable() and not dispatcher.accepting else 0
    return reads | writes
