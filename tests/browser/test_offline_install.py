"""The phone edition's first visit, and its next version. An install is slow, so they share one."""

import pytest
from playwright.sync_api import expect

from tests.browser import site
from tests.browser.offline import INSTALL_MS, Installed
from tests.browser.table import PHONE

# Asks for the host's version, and waits until it has taken over or given up.
UPDATE = """async () => {
  const { installing: worker } = await (await navigator.serviceWorker.ready).update();
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resume) => worker.addEventListener("statechange", resume));
  }
}"""


@pytest.fixture
def host():
    with site.Host(site.files()) as host:
        yield host


@pytest.fixture
def newcomer(browser, host):
    newcomer = Installed(browser.new_context(**PHONE), host.url)
    yield newcomer
    newcomer.context.close()
    assert newcomer.faults == []


def pieces(files):
    return [name for name in files if name.startswith("python/")]


def test_a_first_visit_with_no_room_says_so(newcomer):
    hand = newcomer.open()
    quota = {"origin": newcomer.origin, "quotaSize": 3_000_000}
    newcomer.context.new_cdp_session(hand.page).send("Storage.overrideQuotaForOrigin", quota)
    hand.page.goto("/")
    expect(hand.page.get_by_text("This phone’s storage is full")).to_be_visible(timeout=INSTALL_MS)


def test_a_first_visit_that_is_refused_storage_says_so(newcomer):
    hand = newcomer.open()
    hand.page.add_init_script(
        "navigator.serviceWorker.register = () => { throw new DOMException('', 'SecurityError') }"
    )
    hand.page.goto("/")
    expect(hand.page.get_by_text("This browser refuses to store the app")).to_be_visible()


def test_a_first_visit_that_stalls_says_what_to_do(newcomer):
    page = newcomer.open().page
    page.clock.install()
    page.add_init_script("navigator.serviceWorker.register = () => new Promise(() => asked = 1)")
    page.goto("/")
    page.wait_for_function("window.asked")
    page.clock.fast_forward("01:00")
    expect(page.get_by_text("close the browser and open the link again")).to_be_visible()


def test_from_a_deep_link_over_a_broken_download_to_the_next_version(newcomer, host):
    hand = newcomer.open()
    page = hand.page
    first, *_, last = pieces(host.files)
    host.cut_off = {last}
    page.goto("/rules/birds/kea", wait_until="commit")
    expect(page.get_by_text("The download was cut off")).to_be_visible(timeout=INSTALL_MS)
    host.cut_off = set()
    hand.wait_until_installed()
    expect(page.get_by_role("heading", level=1)).to_have_text("Kea")
    expect(page.get_by_text("The app is ready offline")).to_be_visible()
    assert (host.asked.count(first), host.asked.count(last) > 1) == (1, True)

    # A game in play holds the next version back, also when the app is closed and opened.
    hand.start("Ann", "Ben")
    game, version = hand.game, hand.fetch("/version")
    host.files, host.asked = site.next_version(), []
    page.evaluate(UPDATE)  # this one may only join the app's own check, of the old files
    page.evaluate(UPDATE)
    assert "sw.js" in host.asked
    hand.stop_worker()
    page.goto(f"{game}/sheet")
    hand.enter("Ann: birds", 31)
    hand.enter("Ben: birds", 27)
    assert (hand.fetch("/version"), pieces(host.asked)) == (version, [])
    hand.go("See the result")
    expect(page.locator(".winner")).to_be_visible()
    before = hand.stored()

    page.goto("/")
    expect(page.locator(f"script[data-version='{version}']")).to_have_count(0, timeout=INSTALL_MS)
    assert set(pieces(host.asked)) == set(pieces(host.files)) - set(site.files())
    host.files = {}
    page.goto(f"{game}/result")
    assert hand.totals() == [31, 27]
    with hand.database() as db:
        assert "second_edition" in db.table_names()
    kept = page.evaluate(
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map((r) => r.url)"
    )
    kept = [url.removeprefix(host.url).partition("?")[0] for url in kept]
    assert sorted(pieces(kept)) == sorted(pieces(site.next_version()))

    page.goto("/this-phone")
    with page.expect_download() as download:
        hand.tap(hand.control("a copy of your data"))
    assert download.value.path().read_bytes()[100:] == before[100:]  # a copy has its own header


@pytest.mark.long
def test_a_game_that_was_given_up_holds_a_version_back_until_the_player_says(newcomer, host):
    hand = newcomer.visit()
    hand.start("Ann", "Ben")
    game, version = hand.game, hand.fetch("/version")
    host.files = site.next_version()
    hand.page.goto("/")
    expect(hand.control("Update now")).to_be_visible(timeout=INSTALL_MS)
    assert hand.fetch("/version") == version
    hand.go("Update now")
    old = hand.page.locator(f"script[data-version='{version}']")
    expect(old).to_have_count(0, timeout=INSTALL_MS)
    hand.page.goto(game)
    expect(hand.control("End round 1")).to_be_visible()
