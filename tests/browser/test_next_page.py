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


def held_up(page, address, act):
    """The next request for that address, which `act` brings about and which waits to be let go."""
    held = []
    page.route(address, lambda route: route.continue_() if held else held.append(route))
    act()
    while not held:
        page.wait_for_timeout(20)
    return held[0]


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
    assert under in ("dock", "shield spot")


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


def test_a_second_back_that_comes_before_the_scripts_is_followed(eggs, server):
    page = eggs.page
    eggs.go("Next")
    eggs.go("Next")
    scripts = held_up(page, "**/every_page.js*", lambda: page.evaluate("history.back()"))
    page.evaluate("new Promise((done) => ((onpopstate = () => done()), history.back()))")
    scripts.continue_()
    expect(eggs.cell("Ann: eggs")).to_have_value("14")


@pytest.mark.parametrize("language", ["en", "de"])
def test_its_message_is_read_first_and_outlasts_a_change_of_language(hand, server, language):
    hand.start("Ann", "Ben")
    open_screen(hand, "eggs?then=result")
    hand.page.context.set_extra_http_headers({"Accept-Language": language})
    hand.go("See the result")
    message = hand.page.locator("div.notice[role=status]")
    expect(message).to_be_visible()
    expect(hand.page.locator("html")).to_have_attribute("lang", language)
    if language == "en":
        expect(message).to_be_focused()


def test_it_is_loaded_when_the_app_has_other_scripts_by_now(eggs, server):
    eggs.page.evaluate("document.body.dataset.shell += ' of the last version'")
    eggs.go("Next")
    expect(eggs.cell("Ann: cached food")).to_be_visible()
    assert not in_place(eggs)


def test_a_sum_that_is_saved_from_its_cell_leaves_no_draft(eggs):
    page = eggs.page
    page.set_viewport_size({"width": 390, "height": 2000})  # no empty cell is out of sight
    page.goto(f"{eggs.game}/sheet")
    eggs.cell("Ben: birds").fill("30")
    eggs.cell("Ann: birds").fill("20+12")
    with page.expect_navigation():  # as on an iPhone, whose buttons take no focus
        page.evaluate("document.activeElement.form.requestSubmit()")
    assert [key for key in page.evaluate("Object.keys(localStorage)") if "sheet" in key] == []


def test_bonus_cards_take_no_double_tap_and_stay_hidden_under_the_lookup(hand, server):
    page = hand.page
    hand.start("Ann", "Ben")
    table = page.url
    page.goto(f"{hand.game}/seats/p1/bonus?q=Ecologist")
    # Held still, so that a slow machine cannot outlast the guard.
    page.evaluate("""() => {
      const now = Date.now();
      Date.now = () => now;
      document.addEventListener("arrived", () => (window.guard = document.querySelector(".spot")));
    }""")
    hand.go("Ecologist")
    assert page.evaluate("guard?.className") == "shield spot"

    save = held_up(page, "**/bonus", lambda: hand.tap(hand.control("Hide")))
    hand.tap(hand.control("Rules"))
    save.continue_()
    expect(page.locator("main h1")).to_have_text("Ann’s mat")
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator("main h1")).to_have_text("Ann’s mat")
    page.go_back()
    expect(page).to_have_url(table)


def test_a_page_that_must_be_loaded_waits_until_the_lookup_is_closed(hand, server):
    page = hand.page
    hand.start("Ann", "Ben")
    table = page.url
    page.goto(f"{hand.game}/seats/p1/bonus")
    page.evaluate("document.body.dataset.shell += ' of the last version'")
    save = held_up(page, "**/bonus", lambda: hand.tap(hand.control("Hide")))
    hand.tap(hand.control("Rules"))
    with page.expect_request_finished(lambda request: request.url.endswith("/mat")):
        save.continue_()
    hand.keys("nectar")
    expect(page.get_by_role("dialog")).to_contain_text("Spent nectar", ignore_case=True)
    hand.tap(page.locator("#lookup-close"))
    expect(page.locator("main h1")).to_have_text("Ann’s mat")
    page.go_back()
    expect(page).to_have_url(table)


def test_back_does_not_show_bonus_cards_however_they_were_left(hand, server):
    page = hand.page
    hand.start("Ann", "Ben")
    hand.go("End round 1")
    hand.go("Score round 1")
    table = page.url
    for way_out in ("Take a photo", "Undo"):
        page.goto(f"{hand.game}/seats/p1/bonus")
        hand.go(way_out)
        expect(page.locator("main h1")).not_to_have_text("Ann’s bonus cards")
        page.go_back()
        expect(page).to_have_url(table)


def test_forward_does_not_show_bonus_cards_that_were_left_by_back(hand, server):
    page = hand.page
    hand.start("Ann", "Ben")
    page.goto(f"{hand.game}/seats/p1/bonus")
    page.go_back()
    page.evaluate("history.forward()")
    expect(page.locator("main h1")).to_have_text("Ann’s mat")
    page.goto(f"{hand.game}/seats/p1/bonus")
    page.reload()
    expect(page.get_by_role("heading", name="Ann’s bonus cards")).to_be_visible()


def test_the_lookup_follows_a_change_of_boxes_that_is_undone(hand):
    page = hand.page
    hand.start("Ann", "Ben")
    page.goto(f"{hand.game}/setup")
    page.get_by_role("checkbox", name="Oceania").uncheck()
    hand.go("Save")
    hand.go("Undo")
    hand.tap(hand.control("Rules"))
    with page.expect_request(lambda request: "q=nectar" in request.url) as asked:
        hand.keys("nectar")
    assert "oceania" in asked.value.url
