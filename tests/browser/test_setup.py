import pytest
from playwright.sync_api import expect

from tests.browser.screens import NARROW, check_screen
from tests.games import EVERY_TIE


@pytest.fixture
def hand(phone):
    hand = phone(viewport=NARROW)
    hand.load(EVERY_TIE)
    hand.go("Same players again")
    return hand


def test_a_returning_group_sees_the_whole_setup_without_scrolling(hand):
    page = hand.page
    expect(page.locator(".seated")).to_have_text("Ann Ben Cat Dev")
    dock = hand.control("Start the game").bounding_box()["y"]
    for choice in page.locator(".chips :checked").all():
        box = choice.bounding_box()
        assert box["y"] + box["height"] <= dock
    assert page.locator(".chips :checked").count() == 2 + 3  # two boxes, board, tiles and level
    check_screen(page)
    hand.tap(page.locator(".seated"))
    expect(page.get_by_label("Name in seat 4")).to_be_visible()


def test_four_pictures_are_four_taps_and_a_round_can_be_picked_again(hand):
    page = hand.page
    tile = page.get_by_role("group", name="Tiles", exact=True).get_by_role
    hand.tap(page.get_by_role("radio", name="Pick"))
    expect(tile("button", name="Filled columns")).to_have_count(0)  # a European tile
    for name in ("Birds in forest", "Eggs in bowl nests", "No Goal", "Total birds"):
        hand.tap(tile("button", name=name))
    expect(tile("button", name="Eggs in forest")).to_be_disabled()  # the back of round 1's
    hand.tap(hand.control("Round 1"))
    hand.tap(tile("button", name="Eggs in forest"))
    check_screen(page)
    hand.go("Start the game")
    tiles = [goal["tile"] for goal in hand.download()["goals"]]
    assert tiles == ["eggs-in-forest", "eggs-in-bowl", "no-goal", "total-birds"]


def test_a_known_name_that_is_typed_keeps_its_colour(hand):
    hand.start("Dev", "Eve")
    assert hand.download()["players"][0]["cube"] == "red"
    hand.page.goto("/stats")
    expect(hand.page.get_by_role("link", name="Dev").first.locator(".cube.red")).to_be_visible()


def test_a_clash_with_another_page_comes_into_view(hand):
    hand.go("Start the game")
    page, other = hand.page, hand.page.context.new_page()
    for tab, board in ((page, "Flat"), (other, "Blue")):
        tab.goto(f"{hand.game}/setup")
        tab.get_by_role("radio", name=board).check()
    with other.expect_navigation():
        other.get_by_role("button", name="Save").click()
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    hand.tap(hand.control("Save"))
    expect(page.get_by_text("Another page has changed the goal board")).to_be_in_viewport()
