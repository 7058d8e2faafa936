"""Whole Duet games at 360 px, with results worked out from the rules."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import NARROW, check_screen
from tests.browser.turns import answer_step, name_card

TILES = ("duet-forest", "duet-fewest-bonus", "duet-one-row", "duet-food")


@pytest.fixture
def hand(phone):
    return phone(viewport=NARROW, reduced_motion="reduce")


def space(hand, key):
    return hand.page.locator(f'[data-space="{key}"]')


def place(hand, ann, ben):
    for seat, keys in (("p1", ann), ("p2", ben)):
        hand.page.goto(f"{hand.game}/seats/{seat}/map")
        for key in keys.split():
            hand.tap(space(hand, key))
            expect(space(hand, key).locator(".cube")).to_be_visible()


def score_round(hand, number):
    hand.go("Done")
    hand.go(f"End round {number}")
    hand.go(f"Score round {number}")


def test_a_game_on_the_pad_is_counted_from_the_map(hand):
    page = hand.page
    page.goto("/new")
    for seat, name in enumerate(("Ann", "Ben"), 1):
        page.get_by_label(f"Name in seat {seat}").fill(name)
    page.get_by_role("checkbox", name="Oceania").uncheck()
    page.get_by_role("radio", name="Duet").check()
    page.locator('[name=tiles][value="picked"]').check()
    for tile in TILES:
        hand.tap(page.locator(f".tile-pictures [value={tile}]"))
    hand.go("Start the game")

    place(hand, "A1 A2", "A6 F6")
    score_round(hand, 1)  # 2 to 1 in the forest: Ann 2
    expect(page.locator(".facts bdi")).to_have_text("Ben")
    place(hand, "B2", "F5 E5")
    score_round(hand, 2)  # 2 to 1 on bonus spaces: Ben 3
    expect(page.locator(".facts bdi")).to_have_text("Ann")
    place(hand, "A3", "F1")
    with page.expect_navigation():
        hand.tap(space(hand, "F1"))
    with page.expect_navigation():
        hand.tap(space(hand, "F4"))
    score_round(hand, 3)  # 3 in row A and 3 in row F: both 4
    place(hand, "D1", "E4 E6")
    score_round(hand, 4)  # on food, B2 and D1 against E4, E6 and F6: Ben 5

    hand.go("Enter the whole sheet")
    hand.cell("Ann: birds").fill("40")
    hand.cell("Ben: birds").fill("31")
    hand.go("See the result")
    # Ann's group is A1 A2 A3 B2, and Ben's is E4 E5 E6 F4 F5 F6.
    assert hand.totals() == [40 + 6 + 4, 31 + 12 + 6]


def test_the_referee_places_the_last_tokens_and_scores_the_map(hand):
    page = hand.page
    scored = [{"tile": tile, "counts": [2, 1]} for tile in TILES[:3]]  # Ann 2, Ben 3, Ann 4
    ann = {"name": "Ann", "mat": {"forest": ["Blue Jay"]}, "duet_tokens": ["E1", "E2"]}
    ben = {"name": "Ben", "duet_tokens": ["A1", "A3"], "hand": 1}
    goals = [*scored, {"tile": "duet-food"}]
    hand.load({"boxes": ["base"], "goal_board": "duet", "goals": goals, "players": [ann, ben]})
    hand.go("Start the referee")
    page.locator("[name=turns_left]").select_option("1")
    hand.go("Start refereeing")
    page.goto(f"{hand.game}/referee/seats/p2/counts")
    hand.cell("Seed").fill("1")
    hand.go("Save")
    expect(page.locator("h1")).to_contain_text("Ben’s turn")  # he lost round 3
    name_card(hand, "1..bird.1", "mallard")
    expect(page.locator(".map-space.lit small")).to_have_text(["C3", "D1", "E3", "F1"])
    expect(page.locator(".map-space:focus")).to_have_count(0)  # its ring would look like a choice
    check_screen(page)
    answer_step(hand, space(hand, "D1"))
    answer_step(hand, hand.control("Done"))
    answer_step(hand, hand.control("Draw cards"))
    answer_step(hand, hand.control("Done"))
    for _ in range(2):
        answer_step(hand, page.locator("#open").get_by_role("button", name="Leave it unnamed"))
    answer_step(hand, hand.control("Done"))
    # Blue Jay is worth 3 and Mallard 0. Ben's D1 is the only token on food.
    assert hand.totals() == [3 + 6 + 2, 0 + 8 + 1]
