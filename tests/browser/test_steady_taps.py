"""A tap on the turn screen changes only what it was aimed at."""

from playwright.sync_api import expect

from tests.browser.turns import answer_step
from tests.games import mat

# Holds every timer, so that the test does not depend on how quickly it taps.
HOLD_TIMERS = """() => {
  const set = setTimeout;
  window.held = [];
  window.setTimeout = (run, ms) => (ms === 350 || ms === 500 ? held.push(run) : set(run, ms));
}"""


def at_the_first_turn(hand):
    hand.load({"players": [{"name": "Ann", "mat": mat("Wild Turkey")}, {"name": "Ben", "mat": {}}]})
    hand.go("Start the referee")
    hand.go("Start refereeing")
    hand.go("Save")


def middle(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def what_is_at(page, point):
    return page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", list(point))


def test_the_second_half_of_a_double_tap_reaches_nothing_on_the_next_screen(hand):
    page = hand.page
    at_the_first_turn(hand)
    expect(page.locator(".shield")).to_have_count(0)
    page.evaluate(HOLD_TIMERS)
    action = page.get_by_role("button", name="Gain food")
    point = middle(action)
    answer_step(hand, action)
    assert what_is_at(page, point) == "shield spot"
    page.touchscreen.tap(*point)
    page.evaluate("held.forEach((run) => run())")
    expect(page.locator(".shield")).to_have_count(0)
    expect(page.locator("#open")).to_have_attribute("data-step", "0..die.1")


def test_a_double_tap_does_not_reach_a_page_that_is_loaded(hand):
    page = hand.page
    at_the_first_turn(hand)
    for script in ("() => { Date.now = () => 1; }", HOLD_TIMERS):
        page.add_init_script(f"({script})()")
        page.evaluate(script)
    stop = hand.control("Stop refereeing")
    stop.scroll_into_view_if_needed()
    point = middle(stop)
    hand.go("Stop refereeing")
    assert what_is_at(page, point) == "shield spot"


def test_a_screen_that_another_phone_has_just_changed_takes_no_tap(hand, phone):
    page, other = hand.page, phone()
    at_the_first_turn(hand)
    expect(page.locator(".shield")).to_have_count(0)
    page.evaluate(HOLD_TIMERS)
    other.page.goto(page.url)
    answer_step(other, other.page.get_by_role("button", name="Gain food"))
    expect(page.locator("#open")).to_have_attribute("data-step", "0..die.1")
    assert what_is_at(page, middle(page.locator("#open button").first)) == "shield"
    page.evaluate("held.forEach((run) => run())")
    answer_step(hand, page.locator("#open button").first)


def test_a_double_tap_turns_the_dial_once(hand):
    page = hand.page
    hand.load(
        {
            "goal_board": "flock",
            "players": [{"name": f"P{n}"} for n in range(1, 8)],
            "first_player": "P1",
        }
    )
    page.goto(f"{hand.game}/dial")
    page.evaluate(HOLD_TIMERS)
    point = middle(hand.control("Turn the dial"))
    hand.tap(hand.control("Turn the dial"))
    expect(page.locator(".dial-now")).to_contain_text("P2")
    assert what_is_at(page, point) == "shield spot"
