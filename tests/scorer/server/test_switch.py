"""Turning "Let phones in" on a running server."""

import re
import socket
from contextlib import ExitStack, closing

import pytest

from tests.wifi import OTHER_WIFI, WIFI, ServerOnWifi
from tests.wire import Wire, hidden_fields


@pytest.fixture
def server(tmp_path):
    server = ServerOnWifi(tmp_path)
    server.start()
    yield server
    server.kill()


@pytest.fixture
def connect(server):
    with ExitStack() as wires:

        def one(address):
            wire = Wire(server.port, address)
            wires.enter_context(closing(wire.connection))
            return wire

        yield one


@pytest.fixture
def computer(connect):
    return connect("127.0.0.1")


def turn(computer, to):
    form = hidden_fields(computer.open("/host")[1]) | {"turn": to}
    return computer.open("/let-phones-in", form)[1]


def is_on(page):
    return re.search(r'role="switch" aria-checked="(\w+)"', page)[1] == "true"


def link_in(page, address=WIFI):
    return re.search(rf'href="http://{re.escape(address)}:\d+(/join[^"]+)', page)[1]


def listens(server, address):
    with socket.socket() as probe:
        return probe.connect_ex((address, server.port)) == 0


def test_a_phone_needs_the_switch_and_a_link_and_the_computer_neither(server, computer, connect):
    assert (is_on(computer.open("/host")[1]), listens(server, WIFI)) == (False, False)
    turn(computer, "on")
    page = turn(computer, "on")  # from a second tab
    assert is_on(page)
    phone = connect(WIFI)
    assert phone.ask("/games")[0] == phone.ask("/games", Host="localhost")[0] == 403
    assert connect("127.0.0.1").ask("/games")[0] == 200
    phone.open(link_in(page))
    assert phone.ask("/games")[0] == 200


def test_only_the_computer_turns_it(computer, connect):
    page = turn(computer, "on")
    stranger, host = connect(WIFI), connect(WIFI)
    host.open(link_in(page))
    assert 'role="switch"' not in host.open("/host")[1]
    token = hidden_fields(host.open("/host")[1])
    for phone in (stranger, host):
        assert phone.ask("/let-phones-in", token | {"turn": "off"})[0] == 403
    assert computer.ask("/let-phones-in", {"turn": "off"})[0] == 400  # as from another site
    assert is_on(computer.open("/host")[1])


def test_off_shuts_out_an_open_connection_and_on_again_needs_no_new_link(server, computer, connect):
    phone = connect(WIFI)
    phone.open(link_in(turn(computer, "on")))
    for _ in range(2):
        assert not is_on(turn(computer, "off"))
        status, _, text = phone.ask("/games")
        assert (status, "stopped letting phones in" in text) == (503, True)
        assert not listens(server, WIFI)
        turn(computer, "on")
        phone.connection.close()
        assert phone.ask("/games")[0] == 200


def test_off_ends_a_poll_that_was_known_and_then_its_resting_connection(computer, connect):
    phone, poll = connect(WIFI), "/games/0123456789ab/poll"
    phone.open(link_in(turn(computer, "on")))
    assert [phone.ask(poll)[0] for _ in range(3)] == [204] * 3
    turn(computer, "off")
    assert phone.ask(poll)[0] == 503
    assert phone.connection.sock.recv(1) == b""


def test_it_says_why_it_stays_off_and_follows_the_computer_to_another_network(server, computer):
    server.join()
    page = turn(computer, "on")
    assert ("on no network" in page, is_on(page)) == (True, False)
    server.join(WIFI)
    with socket.create_server((WIFI, server.port)):
        page = turn(computer, "on")
    assert (f"port {server.port} is in use" in page, is_on(page)) == (True, False)
    assert "Use this network" not in turn(computer, "on")
    server.join(OTHER_WIFI)
    assert "Use this network" in computer.open("/host")[1]
    assert link_in(turn(computer, "on"), OTHER_WIFI)
    assert (listens(server, WIFI), listens(server, OTHER_WIFI)) == (False, True)
