"""Running the app under waitress."""

import errno
import logging
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from pathlib import Path

from flask import Flask
from waitress.server import BaseWSGIServer, create_server

from scorer.app import create_app
from scorer.phones import qr
from scorer.server import listening, tuning
from scorer.server.quick_polls import answer_polls_at_once
from scorer.server.socket_loop import SocketLoop
from scorer.server.wifi import WifiSwitch
from scorer.store import database, keys
from scorer.transfer.views.import_export import MAX_REQUEST
from scorer.web.connection import close_connections, keep_connections
from scorer.web.network import EVERY_ADDRESS, LOOPBACK, Network


class StartError(Exception):
    """The server cannot start. The message says why."""


def run(
    data: Path, port: int, network: Network, new_key: bool, announce: Callable[[str], None]
) -> None:
    try:
        app = create_app(data, network)
        server = _listen(app, port, network)
        # Held open to the end: closing the last connection rewrites the file, on every request.
        db = database.connect(data)
        key = keys.replace(db, keys.HOST) if new_key else keys.key_for(db, keys.HOST)
    except database.FAULTS as error:
        cause = database.cause(error)
        raise StartError(f"{data / database.FILE_NAME} cannot be used: {cause}") from None
    keep_connections(app)
    app.config["PORT"] = port = int(server.getsockname()[1])
    if not network.shared:
        app.config["SWITCH"] = WifiSwitch(server, port)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with closing(db), ExitStack() as at_the_end:
        at_the_end.callback(close_connections, app)
        kept = f"Games are kept in {data / database.FILE_NAME}. Press Ctrl+C to stop."
        announce("\n".join([*greeting(network, port, key), kept]))
        tuning.settle_memory()
        tuning.take_short_turns()
        SocketLoop(server).run()


def _listen(app: Flask, port: int, network: Network) -> BaseWSGIServer:
    # One page asks for more files at once than there are threads, which is no cause for alarm.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        server = create_server(
            app,
            sockets=[listening.bind(EVERY_ADDRESS if network.lan else LOOPBACK, port)],
            threads=tuning.THREADS,
            # Above the app's largest limit, so that an oversized file gets the app's message.
            max_request_body_size=MAX_REQUEST + 20_000_000,
            connection_limit=listening.allow_connections(),
            # They are not trusted: the app reads them only to make its cookie stricter.
            clear_untrusted_proxy_headers=False,
        )
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else f"failed ({error.strerror})"
        raise StartError(f"port {port} {cause}. Choose another with --port.") from None
    assert isinstance(server, BaseWSGIServer)  # as it is for one address
    server.channel_class = tuning.PatientChannel
    answer_polls_at_once(server, app.config["POLLS"])
    return server


def greeting(network: Network, port: int, key: str) -> Iterator[str]:
    here = f"http://{LOOPBACK}:{port}"
    if not network.shared:
        yield f"Wingspan Scorer is at {here}/"
        yield 'Only this computer can open it, until you turn on "Let phones in" on that page.'
        return
    first, *others = [qr.link(origin, key) for origin in (*network.origins(port), here)]
    yield f"Wingspan Scorer is at {first}"
    if others:
        yield qr.as_text(first) or (
            "A QR code cannot be drawn here. For one, open the link on this computer"
            ' and choose "The host\'s link".'
        )
        yield from (f"Or try {link}" for link in others[:-1])
        yield f"On this computer: {others[-1]}"
    else:
        yield "This computer is on no network, so no phone can reach it yet."
    yield "This link is the host's, and opens everything. Guests scan the code inside their game."
