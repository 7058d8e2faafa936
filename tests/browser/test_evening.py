"""An evening on a computer that was started with no options, and a guest who scans once."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import NARROW, check_screen
from tests.browser.table import Hand
from tests.wifi import WIFI, ServerOnWifi


@pytest.fixture
def server(tmp_path):
    server = ServerOnWifi(tmp_path)
    server.start()
    yield server
    server.kill()


@pytest.fixture
def ben(browser, server):
    faults, wifi = [], f"http://{WIFI}:{server.port}"
    with browser.new_context(base_url=wifi, viewport=NARROW, has_touch=True) as context:
        page = context.new_page()
        page.on("pageerror", faults.append)
        yield Hand(page)
    assert faults == []


def shows(hand, text):
    expect(hand.page.get_by_text(text).first).to_be_visible(timeout=15_000)


def flip(host):
    with host.page.expect_navigation():
        host.tap(host.page.get_by_role("switch", name="Let phones in"))


def test_a_guest_scans_once_for_a_switch_off_a_restart_and_two_more_games(phone, ben, server):
    host = phone(viewport=NARROW)
    host.page.goto("/")
    host.go("Let phones in")
    flip(host)
    expect(host.page.get_by_role("switch")).to_be_checked()
    check_screen(host.page)
    host.start("Ann", "Ben")
    first = host.game
    ben.page.goto(host.page.locator(".link a").inner_text())
    ben.go("Take Ben’s seat")
    assert ben.page.request.post("/let-phones-in", form={"turn": "off"}).status == 403

    # What Ben sends while he is shut out arrives when he is let in again.
    ben.go("End round 1")
    ben.enter("Ben: round 1 count", 4)
    host.page.goto(f"{first}/phones")
    flip(host)
    shows(ben, "The host has stopped letting phones in")
    ben.tap(ben.control("Score round 1"))
    shows(ben, "not saved yet")
    with ben.page.expect_navigation():
        flip(host)
    host.page.goto(f"{first}/rounds/1")
    expect(host.cell("Ben: round 1 count")).to_have_value("4")

    # The switch is off after a restart, and the page that was left open says so.
    host.page.goto(first)
    server.kill()
    server.start()
    shows(ben, "No connection")
    shows(host, "are shut out")
    host.go("Let phones in")
    expect(ben.page.get_by_text("No connection")).to_be_hidden(timeout=15_000)

    for hand, name, birds in ((host, "Ann", "30"), (ben, "Ben", "40")):
        hand.page.goto(f"{first}/sheet")
        hand.cell(f"{name}: birds").fill(birds)
        if hand is host:
            hand.cell("Ann: round 1 count").fill("1")
        hand.go("See the result")
    shows(host, "Ben wins")
    host.go("Same players again")
    host.go("Start the game")
    shows(ben, "The table has started its next game.")
    check_screen(ben.page)
    ben.go("Join it")
    assert ben.game == host.game != first
    shows(ben, "Your seat")

    # That was a false start.
    host.page.get_by_text("Date and note, downloads, delete").click()
    host.go("Delete this game")
    shows(ben, "The host has deleted this game")
    host.start("Ben", "Ann", "Cat")
    ben.page.wait_for_url(f"**{host.game}")
    shows(ben, "Your seat")
