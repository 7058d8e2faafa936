"""The server is killed again and again while phones write."""

import json
import random
import threading
import time
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from scorer.store import database
from tests.browser.table import ForkedServer
from tests.wire import Wire, hidden_fields

KILLS = 50
NAMES = ("Ann", "Ben", "Cat")


@pytest.fixture
def tmp_path():
    """On the disk, where a save takes long enough for many kills to fall inside one."""
    with TemporaryDirectory() as folder:
        yield Path(folder)


def write_on(port, path, seat, acknowledged, stop):
    """Counts up in one cell, sending each number again until it is acknowledged."""
    wire, cell, token = Wire(port), f"goal-count-0-{seat}", None
    for number in count(1):
        form = {"sender": f"{seat}-{number}", cell: number, "queried": f"{cell}={number}"}
        while len(acknowledged) < number:
            try:
                token = token or hidden_fields(wire.open(path)[1])["csrf_token"]
                status = wire.ask(path, form | {"csrf_token": token})[0]
                acknowledged.append(number if status == 303 else f"answered {status}")
            except ConnectionError:
                time.sleep(0.005)
        if stop.is_set() or number == 999:
            return


def test_fifty_kills_lose_and_double_nothing_that_was_acknowledged(home, tmp_path):
    path = home.start(*NAMES).path + "/rounds/1/so-far"
    server, stop, chance = ForkedServer(tmp_path), threading.Event(), random.Random(8)
    server.start()
    acknowledged = {f"p{n}": [] for n in range(1, len(NAMES) + 1)}
    phones = [
        threading.Thread(target=write_on, args=(server.port, path, *seat, stop), daemon=True)
        for seat in acknowledged.items()
    ]
    try:
        for phone in phones:
            phone.start()
        for _ in range(KILLS):
            before, deadline = sum(map(len, acknowledged.values())), time.monotonic() + 30
            while sum(map(len, acknowledged.values())) == before:
                assert time.monotonic() < deadline
                time.sleep(0.001)
            time.sleep(chance.uniform(0, 0.03))
            server.kill()
            server.start()
        stop.set()
        for phone in phones:
            phone.join(30)
    finally:
        server.kill()
    db = database.connect(tmp_path)
    assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    for seat, numbers in acknowledged.items():
        query = "SELECT value FROM entries WHERE fact = 'goal-count' AND place = ? ORDER BY seq"
        logged = [json.loads(value) for (value,) in db.execute(query, [json.dumps([0, seat])])]
        assert logged == numbers
