"""The phone edition beside the server edition: its size, its start, its saves and its memory."""

import statistics
import time
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from scorer.store import database, upgrading
from scorer.transfer.storing import imports
from scripts.site.build import assets, site_files
from tests.benchmarks.history import tables
from tests.benchmarks.phone import Phone, fill, submit
from tests.browser import site
from tests.browser.offline import DATABASE
from tests.browser.table import Server

STARTS = 3
SAVES = 120  # about a refereed game's
SLOWED_SAVES = 20
STORED = 1000
_LOADED_AT = """() => {
  const { loadEventEnd } = performance.getEntriesByType("navigation")[0];
  return window.drawnAt ?? (loadEventEnd && performance.timeOrigin + loadEventEnd);
}"""

# A page that arrives in place has no load event, so the time is taken after its first frame.
_NOTE_THE_ARRIVAL = """() => {
  window.drawnAt = 0;
  const note = () => requestAnimationFrame(() => setTimeout(() => (window.drawnAt = Date.now())));
  document.addEventListener("arrived", note, { once: true });
}"""


def loaded_at(page):
    return page.wait_for_function(_LOADED_AT).json_value()


def cold_start(phone, slower):
    """From asking a browser that has just started for the home page, until it has loaded."""
    with phone:
        hand = phone.site.open()
        with phone.slowed(slower):
            began = time.time()
            hand.page.goto("/")
            return loaded_at(hand.page) / 1000 - began


def saves(hand, count):
    """The milliseconds from each submit until the next page has loaded."""
    hand.start("Ann", "Ben", "Cat", "Dev")
    for number in range(count):
        if number % 4 == 0:
            hand.page.goto(f"{hand.game}/final/birds")
        fill(hand.page, 1 + number % 15)
        hand.page.evaluate(_NOTE_THE_ARRIVAL)
        with hand.page.expect_navigation():
            began = submit(hand.page)
        yield loaded_at(hand.page) - began


def in_use(name, phone, slower, targets, no_games=False):
    """Only the time of a save has a target with games stored too."""
    start = statistics.median(cold_start(phone, slower) for _ in range(STARTS))
    yield f"{name}: cold start (median)", start, "s", (0, 2.5) if no_games else None
    with phone, phone.slowed(slower):
        times = list(saves(phone.site.open(), SAVES if slower == 1 else SLOWED_SAVES))
    p95 = statistics.quantiles(times, n=20, method="inclusive")[-1]
    yield f"{name}: a save and its next page (p95)", p95, "ms", targets and (0, 200)
    yield f"{name}: the median save", statistics.median(times), "ms", None
    # The browser is still compiling Python's interpreter then.
    yield f"{name}: the slowest of the first three", max(times[:3]), "ms", None
    if slower == 1:
        with phone, phone.weighed() as weights:
            hand = phone.site.open()
            hand.page.wait_for_timeout(1000)
            tab = phone.memory()
            list(saves(hand, 4))
        peak = max(weights) - tab
        yield f"{name}: peak memory, above an empty tab", peak, "MB", (0, 300) if no_games else None
        yield f"{name}: the browser with an empty tab", tab, "MB", None


@contextmanager
def stored_games():
    """A data folder of finished games, each with three full mats."""
    with TemporaryDirectory() as folder:
        upgrading.prepare(Path(folder), wal=False)
        with closing(database.connect(Path(folder))) as db:
            imports.add(db, list(tables(STORED, Random(1))), "games")
        yield Path(folder)


def phone_edition(playwright, data, slower):
    targets = slower == 1 or None
    with TemporaryDirectory() as profile:
        with site.Host(site_files(assets(), site.python())) as host:
            phone = Phone(playwright, profile, host.url)
            with phone, phone.slowed(slower):
                began = time.perf_counter()
                phone.site.visit()
                took = time.perf_counter() - began
        yield "Phone: over the wire", host.bytes_sent / 1e6, "MB", targets and (0, 12)
        yield "Phone: the first visit, over loopback", took, "s", None
        if slower == 1:
            yield from in_use("Phone, no games", phone, slower, targets, no_games=True)
        with phone:
            hand = phone.site.open()
            hand.page.goto("/licences.txt")
            hand.store({DATABASE: (data / database.FILE_NAME).read_bytes()})
        yield from in_use(f"Phone, {STORED:,} games", phone, slower, targets)


def server_edition(playwright, data, slower):
    server = Server(data)
    server.start()
    try:
        with TemporaryDirectory() as profile:
            phone = Phone(playwright, profile, f"{server.url}/")
            yield from in_use(f"Server, {STORED:,} games", phone, slower, None)
    finally:
        server.kill()


def measure(slower=1):
    with sync_playwright() as playwright, stored_games() as data:
        yield from phone_edition(playwright, data, slower)
        yield from server_edition(playwright, data, slower)
