"""A phone polls once a second, so it must not need a new connection each time."""

import re
from contextlib import closing

import pytest

from engine.table import Cube
from tests.browser.table import ForkedServer
from tests.wire import Wire, hidden_fields


@pytest.fixture
def wire(tmp_path):
    server = ForkedServer(tmp_path)
    server.start()
    wire = Wire(server.port)
    with closing(wire.connection):
        yield wire
    server.kill()


def test_polls_share_a_connection_until_the_phone_asks_to_close_it(wire):
    poll = "/games/0123456789ab/poll"
    assert wire.ask(poll)[0] == 204
    first = wire.connection.sock
    assert [wire.ask(path)[0] for path in (poll, "/", poll)] == [204, 200, 204]
    assert wire.connection.sock is first is not None
    assert wire.ask(poll, Connection="close")[0] == 204
    assert wire.connection.sock is None


def test_a_poll_that_is_answered_at_once_follows_a_save_and_keeps_its_turn(wire):
    path, page = wire.open("/new")
    seats = {"seats-0-player": "Ann", "seats-1-player": "Ben", "first": "0", "tiles": "unnamed"}
    seats |= {f"seats-{seat}-cube": cube for seat, cube in enumerate(Cube)}
    game, page = wire.open(path, hidden_fields(page) | seats | {"boxes": "base", "board": "green"})

    def polled():
        assert wire.ask(f"{game}/poll")[0] == 204
        return wire.version

    first = re.search('data-version="([^"]+)', page)[1]
    assert [polled(), polled()] == [first, first]
    form = hidden_fields(wire.open(f"{game}/rounds/1")[1])
    assert wire.ask(f"{game}/rounds/1", form | {"goal-count-0-p1": 2, "goal-count-0-p2": 1})[1]
    assert first != polled() == polled()
    assert wire.ask(f"{game}/poll", Host="elsewhere.example")[0] == 400

    host = f"Host: 127.0.0.1:{wire.connection.port}\r\nCookie: {wire.cookie}\r\n"
    asked = [
        (f"{game}/poll", ""),
        (game, ""),
        (f"{game}/poll", ""),
        ("/no", "Connection: close\r\n"),
    ]
    wire.connection.sock.sendall(
        "".join(f"GET {p} HTTP/1.1\r\n{host}{h}\r\n" for p, h in asked).encode()
    )
    with wire.connection.sock.makefile("rb") as answers:
        assert re.findall(rb"HTTP/1.1 (\d+)", answers.read()) == [b"204", b"200", b"204", b"404"]
