"""After a save, the next page arrives in place, and works as if it had been loaded."""

import pytest
from playwright.sync_api import expect

BOTH_EDITIONS = True


def tap_number(hand, number):
    hand.tap(hand.page.locator(f'.number-grid [value="{number}"]'))


def in_place(hand):
    return hand.page.evaluate("'untouched' in window")


def open_screen(hand, name):
    hand.page.goto(f"{hand.game}/final/{name}")
    hand.page.evaluate("window.untouched = true")


@pytest.fixture
def eggs(hand):
    hand.start("Ann", "Ben")
    open_screen(hand, "eggs")
    tap_number(hand, 14)
    tap_number(hand, 9)
    return hand


@pytest.mark.always_offline
def test_it_starts_afresh_and_back_shows_what_was_saved(eggs):
    page = eggs.page
    eggs.go("Next")
    assert in_place(eggs)
    expect(page.get_by_role("heading", name="Cached food")).to_be_focused()
    assert page.title().startswith("Cached food")
    tap_number(eggs, 2)
    expect(eggs.cell("Ann: cached food")).to_have_value("2")

    # The lookup's own entry in the history is not taken for another page.
    eggs.tap(eggs.control("Rules"))
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert in_place(eggs)

    page.go_back()
    expect(eggs.cell("Ann: eggs")).to_have_value("14")
    expect(page.get_by_text("Typed but not saved")).to_be_visible()


def test_its_draft_comes_back(eggs):
    draft = eggs.page.url
    open_screen(eggs, "cached")
    tap_number(eggs, 3)
    eggs.page.goto(draft)
    eggs.go("Next")
    expect(eggs.cell("Ann: cached food")).to_have_value("3")
    expect(eggs.page.locator("[data-unsaved]")).to_contain_text(["What you typed is back"])
    expect(eggs.page.locator("[data-unsaved]")).to_have_count(1)


def test_a_double_tap_does_not_save_it_too(eggs):
    # Held still, so that a slow machine cannot outlast the guard.
    hold = "() => document.getAnimations().forEach((animation) => animation.pause())"
    eggs.page.evaluate(f"document.addEventListener('arrived', {hold})")
    eggs.go("Next")
    box = eggs.control("Next").bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    under = eggs.page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", spot)
    assert under == "dock"


def test_it_follows_other_phones_after_a_refused_form(eggs, phone, server):
    eggs.cell("Ben: eggs").fill("2.5")
    eggs.tap(eggs.control("Next"))
    expect(eggs.page.get_by_text("Use whole numbers")).to_be_visible()
    eggs.cell("Ben: eggs").fill("2")
    eggs.go("Next")
    other = phone()
    other.page.goto(eggs.page.url)
    tap_number(other, 4)
    other.go("Next")
    expect(eggs.cell("Ann: cached food")).to_have_value("4")
    assert in_place(eggs)


def test_it_is_waited_for_when_the_signal_goes_after_the_save(eggs, server):
    eggs.page.route("**/final/cached", lambda request: request.abort())
    eggs.tap(eggs.control("Next"))
    expect(eggs.page.get_by_role("alert")).to_contain_text("behind what is saved")
    eggs.page.unroute("**/final/cached")
    expect(eggs.cell("Ann: cached food")).to_be_empty()
    expect(eggs.page.get_by_role("alert")).to_be_hidden()
    assert [player["typed"]["eggs"] for player in eggs.download()["players"]] == [14, 9]
