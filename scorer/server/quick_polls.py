"""Answering known polls on waitress's own thread. Handing one to a worker costs more than it."""

from typing import Any

from scorer.phones.poll_cache import ANSWERED, Asker, PollCache
from scorer.server.tuning import keeps_alive


def answer_polls_at_once(server: Any, polls: PollCache) -> None:
    hand_over = server.add_task

    def add_task(channel: Any) -> None:
        if answer := _answer(channel, polls):
            channel.requests.pop().close()
            channel.write_soon(answer)
        else:
            hand_over(channel)

    server.add_task = add_task


def _answer(channel: Any, polls: PollCache) -> bytes | None:
    request = channel.requests[0]
    # Only if it has just been read, with nothing to be sent before it: then writing cannot wait.
    if request is not channel.request or channel.total_outbufs_len or request.error:
        return None
    if request.command != "GET" or not keeps_alive(channel, request):
        return None
    asker = Asker(request.headers.get("HOST", ""), request.headers.get("COOKIE", ""))
    if not (headers := polls.answer(request.path, asker)):
        return None
    return "\r\n".join([f"HTTP/1.1 {ANSWERED}", *map(": ".join, headers), "", ""]).encode()
