"""What keeps waitress quick with many phones, since its threads share one interpreter lock."""

import gc
import sys
from typing import Any

from waitress.channel import HTTPChannel
from waitress.task import WSGITask

THREADS = 16  # most of them wait for their turn, and leave some for the polls that need none
_KEEPING_ALIVE = {("1.1", ""), ("1.1", "keep-alive")}  # by HTTP version and Connection header


def keeps_alive(channel: Any, request: Any) -> bool:
    asked = request.version, request.headers.get("CONNECTION", "").lower()
    return asked in _KEEPING_ALIVE and not channel.server.in_connection_overflow


class LastingTask(WSGITask):
    def build_response_header(self) -> bytes:
        """Waitress hangs up after a 204, so each poll and save would cost a new connection."""
        if self.has_body or self.close_on_finish or not keeps_alive(self.channel, self.request):
            return super().build_response_header()
        head = super().build_response_header()
        self.close_on_finish = False
        return head.replace(b"\r\nConnection: close\r\n", b"\r\n")


class PatientChannel(HTTPChannel):
    task_class = LastingTask

    def writable(self) -> bool:
        """False while a thread is sending, or waitress would spin and hold that thread up."""
        if self.total_outbufs_len:
            if not self.outbuf_lock.acquire(blocking=False):
                return False
            self.outbuf_lock.release()
        return bool(self.total_outbufs_len or self.will_close or self.close_when_flushed)


def take_short_turns() -> None:
    """The sockets' thread waits this long for a busy worker, after each read and each write."""
    sys.setswitchinterval(0.001)


def settle_memory() -> None:
    """Exempt the cards and rules from garbage collection, since they are never freed."""
    gc.freeze()
    gc.set_threshold(20_000)
