"""What only the phone edition has to get right, once it is installed and its host has stopped."""

import json
import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.offline import DATABASE
from tests.browser.screens import NARROW, check_screen
from tests.browser.test_iphone import SHARE_SHEET
from tests.games import EVERY_TIE
from tests.released.test_released import EXPORTED, VERSIONS, holds
from tests.released.test_released import HERE as RELEASED

DAY_MS = 24 * 60 * 60 * 1000
# A transaction that the browser aborts, as it does when the disk is full.
FULL = """() => {
  const put = IDBObjectStore.prototype.put;
  globalThis.mend = () => (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = function (...values) {
    const error = new DOMException("", "QuotaExceededError");
    Object.defineProperty(this.transaction, "error", { value: error });
    this.transaction.abort();
  };
}"""
REFUSED = """() => {
  globalThis.mend = () => delete indexedDB.open;
  indexedDB.open = () => { throw new DOMException("", "SecurityError"); };
}"""


@pytest.fixture
def edition():
    return "offline"


def entries(hand):
    with hand.database() as db:
        return db.table("entries").count


def choose_file(hand, name, content):
    hand.page.goto("/import")
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    hand.page.locator("[type=file]").set_input_files(file)
    hand.go("Preview")


def test_a_stopped_worker_loses_nothing_and_back_reload_and_bookmarks_work(hand, installed):
    hand.start("Ann", "Ben")
    hand.go("End round 1")
    hand.enter("Ann: round 1 count", 3)
    hand.stop_worker()
    hand.go("Score round 1")
    hand.page.go_back()
    expect(hand.cell("Ann: round 1 count")).to_have_value("3")
    hand.page.go_forward()
    expect(hand.page.get_by_role("heading", name="Round 2 of 4")).to_be_visible()
    hand.page.reload()
    bookmark = hand.page.url
    hand.stop_worker()
    hand.page.close()

    later = installed.open()
    later.page.goto(bookmark)
    expect(later.page.get_by_text("Ann is 1st with 3: 4 points")).to_be_visible()
    later.go("Undo")  # the phone is still known as the one that entered it
    expect(later.page.get_by_text("Undid the counts of round 1.")).to_be_visible()


@pytest.mark.long
def test_two_tabs_save_side_by_side_and_a_form_sent_by_both_counts_once(hand, installed):
    hand.start("Ann", "Ben")
    other = installed.open()
    for tab in (hand, other):
        tab.page.goto(f"{hand.game}/final/cached")
    hand.cell("Ann: cached food").fill("3")
    other.cell("Ben: cached food").fill("4")
    form = hand.cell("Ann: cached food").evaluate(
        "({form}) => [form.action, String(new URLSearchParams(new FormData(form)))]"
    )
    hand.go("Next")
    other.tap(other.control("Next"))
    other.go("Keep mine")  # the first tab has saved Ben's empty cell as 0
    assert [player["typed"]["cached"] for player in hand.download()["players"]] == [3, 4]

    before = entries(hand)
    assert (hand.send(*form), other.send(*form), entries(hand)) == (204, 204, before)


@pytest.mark.parametrize(
    ("fault", "said"),
    [
        pytest.param(FULL, "This phone’s storage is full", id="full"),
        pytest.param(REFUSED, "This browser refuses", id="refused", marks=pytest.mark.long),
    ],
)
def test_a_save_that_cannot_be_stored_is_not_acknowledged(hand, installed, fault, said):
    hand.start("Ann", "Ben")
    hand.go("End round 1")
    hand.enter("Ann: round 1 count", 3)
    before = entries(hand)
    hand.in_worker(fault)
    hand.tap(hand.control("Score round 1"))
    expect(hand.page.locator("#trouble")).to_contain_text(
        f"Nothing was saved. {said}", timeout=60_000
    )
    assert entries(hand) == before
    if fault == FULL:
        assert "Ann" in hand.fetch("/export/wingspan.json")

    hand.in_worker("() => mend()")
    hand.go("Score round 1")
    expect(hand.page.get_by_text("Ann is 1st with 3: 4 points")).to_be_visible()


@pytest.mark.long
def test_a_result_offers_a_backup_until_one_is_shared_and_again_when_that_is_old(hand):
    page, offer = hand.page, hand.page.get_by_text("you have no recent backup")
    page.add_init_script(SHARE_SHEET)
    hand.load(EVERY_TIE)
    expect(offer).to_be_visible()
    hand.tap(hand.control("Save a backup"))
    expect(offer).to_be_hidden(timeout=30_000)
    shared = page.evaluate("shared")
    page.reload()
    expect(offer).to_be_hidden()
    page.add_init_script(f"const now = Date.now; Date.now = () => now() + {15 * DAY_MS};")
    page.reload()
    expect(offer).to_be_visible()

    result = page.url
    hand.store({})
    assert page.goto(result).status == 404
    choose_file(hand, shared["name"], shared["text"].encode())
    hand.go("Add 1 game")
    page.goto(result)
    assert hand.totals() == [88, 84, 88, 75]


@pytest.mark.long
def test_a_spreadsheet_comes_in_and_every_format_goes_out(hand):
    choose_file(hand, "scores.csv", b"Date,Ann,Ben\n2025-02-01,80,70")
    hand.stop_worker()  # the file waits while its preview is read
    hand.go("Add 1 game")
    hand.page.goto("/export")
    files = {}
    for link in hand.page.locator("a[href*='/export/wingspan.']").all():
        with hand.page.expect_download() as download:
            hand.tap(link)
        name = download.value.suggested_filename
        files[Path(name).suffix] = download.value.path().read_bytes()
    assert {".csv", ".json", ".xlsx"} <= set(files)

    hand.store({})
    choose_file(hand, "scores.xlsx", files[".xlsx"])
    hand.go("Add 1 game")
    hand.page.goto("/games")
    expect(hand.page.get_by_text("Ann wins")).to_be_visible()
    assert hand.page.goto("/stats").ok


@pytest.mark.parametrize("name", VERSIONS)
def test_released_data_opens_whole(hand, name):
    content = bytearray((RELEASED / f"{name}.db").read_bytes())
    content[18:20] = b"\1\1"  # the header of a database without a write-ahead log, as on a phone
    hand.page.goto("/licences.txt")
    hand.store({DATABASE: bytes(content)})
    hand.page.goto("/")
    for game in json.loads((RELEASED / f"{name}.json").read_text("utf-8")).values():
        assert holds(json.loads(hand.fetch(f"{game['path']}/table.json")), game["table"])


@pytest.mark.long
@pytest.mark.parametrize("name", EXPORTED)
def test_a_released_export_opens_whole(hand, name):
    choose_file(hand, "all.json", (RELEASED / f"{name}.export.json").read_bytes())
    hand.go(re.compile(r"Add \d+ games|Import the file"))
    for game in json.loads((RELEASED / f"{name}.json").read_text("utf-8")).values():
        assert holds(json.loads(hand.fetch(f"{game['path']}/table.json")), game["table"])


@pytest.mark.long
def test_old_copies_and_uploads_are_dropped(hand):
    old = ("/data/backups/wingspan-2020-01-01-120000.db", "/data/uploads/0123/file")
    hand.page.goto("/licences.txt")
    hand.store(dict.fromkeys(old, b"old"), made=time.time() * 1000 - 31 * DAY_MS)
    assert [hand.stored(path) for path in old] == [b"old", b"old"]
    hand.page.goto("/")
    assert [hand.stored(path) for path in old] == [b"", b""]


@pytest.mark.long
def test_it_says_how_games_are_kept_and_what_needs_a_computer(hand):
    page = hand.page
    page.set_viewport_size(NARROW)
    page.add_init_script("navigator.storage.persist = async () => false;")
    page.goto("/")
    hand.go("See how to keep them")
    expect(page.get_by_text("This browser has not agreed to keep them")).to_be_visible()

    page.add_init_script("navigator.standalone = false;")  # a tab of an iPhone's Safari
    page.reload()
    expect(page.get_by_text("Safari clears a site’s games")).to_be_visible()
    check_screen(page)

    hand.start("Ann", "Ben")
    page.goto(f"{hand.game}/phones")
    expect(page.get_by_role("heading", level=1)).to_have_text("Other phones need a computer")
    check_screen(page)
