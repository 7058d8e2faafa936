"""A draft on another page is pointed out only while that page still lacks it."""

import re

import pytest
from playwright.sync_api import expect

from tests.games import mat

ANN = "Ann: round 1 count"


@pytest.fixture
def hand(hand):
    ben = {"name": "Ben", "mat": mat("Wild Turkey"), "bonus_cards": ["Visionary Leader"]}
    hand.load({"boxes": ["base"], "players": [{"name": "Ann"}, ben | {"hand": None}]})
    return hand


def unsaved(hand):
    """What the game's first page points out, once it has looked."""
    hand.page.goto(hand.game)
    hand.page.evaluate("drafts.catchUp([])")
    return hand.page.get_by_text("Typed but not saved").count()


def type_on_the_bird(hand):
    hand.go("Ben")
    hand.go("Turkey")
    hand.tap(hand.page.locator(".quick [value='2']").first)
    address = hand.page.url
    assert unsaved(hand) == 1
    return address


def test_a_removed_birds_draft_is_not_pointed_out_until_undo_brings_the_bird_back(hand):
    hand.page.goto(type_on_the_bird(hand))
    hand.go("Remove it from the mat")
    assert unsaved(hand) == 0
    hand.go("Undo")
    assert unsaved(hand) == 1


def test_a_removed_seats_draft_is_not_pointed_out_and_leaves_no_message(hand):
    type_on_the_bird(hand)
    hand.go("Change the setup")
    hand.tap(hand.control("Empty seat 2"))
    hand.go("Save the setup")
    assert unsaved(hand) == 0
    hand.page.reload()
    expect(hand.page.get_by_role("status")).to_have_count(0)


def test_a_removed_cards_draft_is_not_pointed_out(hand):
    hand.go("Ben")
    hand.go("Show the bonus cards")
    address = hand.page.url
    hand.enter("Visionary Leader: count", 5)
    assert unsaved(hand) == 1
    hand.page.goto(address)
    hand.go("Remove")
    assert unsaved(hand) == 0


def test_a_deleted_games_draft_is_not_pointed_out(hand):
    type_on_the_bird(hand)
    game = hand.game
    hand.page.locator(".menu summary").click()
    hand.go("Delete")
    hand.page.goto(game)
    assert unsaved(hand) == 0


@pytest.mark.parametrize(("scored", "notices"), [(3, 0), (5, 0), (0, 1)])
def test_a_round_scored_since_settles_a_draft_unless_its_cell_was_left_empty(
    hand, phone, scored, notices
):
    other = phone()
    hand.go("End round 1")
    other.page.goto(hand.page.url)
    hand.enter(ANN, 3)
    assert unsaved(hand) == 1
    other.enter(ANN, scored)
    other.go("Score round 1")
    expect(hand.control("End round 2")).to_be_visible()
    expect(hand.page.get_by_text("Typed but not saved")).to_have_count(notices)
    assert unsaved(hand) == notices


def test_what_is_typed_while_a_save_is_answered_is_a_draft_and_no_clash(hand):
    hand.go("End round 1")
    address, held = hand.page.url, []
    hand.enter(ANN, 3)
    hand.page.route(address, lambda route: held.append(route), times=1)
    with hand.page.expect_request(address):
        hand.tap(hand.control("Score round 1"))
    hand.enter(ANN, 4)
    with hand.page.expect_navigation():
        held[0].continue_()
    assert unsaved(hand) == 1
    hand.page.goto(address)
    expect(hand.cell(ANN)).to_have_value("4")
    hand.go("Score round 1")
    assert hand.download()["goals"][0]["counts"][0] == 4


def test_a_typed_number_whose_cell_another_phone_takes_away_is_said_to_be_unsaved(phone):
    solo, other = phone(), phone()
    solo.load({"players": [{"name": "Ann"}, {"name": "Automa", "automa": "eagle"}]})
    game = solo.game
    solo.page.goto(f"{game}/automa/counts")
    solo.page.locator("#this-round .cell").first.fill("5")
    other.page.goto(f"{game}/rounds/1")
    for cell in other.page.locator("input.cell").filter(visible=True).all():
        cell.fill("2")
    other.go("Score round 1")
    expect(solo.page.get_by_role("heading", name="Round 2")).to_be_visible()
    expect(solo.page.get_by_text("This was not saved")).to_contain_text("= 5")

    other.go("Undo")
    expect(solo.page.locator("#this-round .cell").first).to_have_value("5")
    expect(solo.page.get_by_text("This was not saved")).to_be_hidden()


def test_a_typed_number_whose_page_another_phone_takes_away_is_said_to_be_unsaved(phone):
    typist, other = phone(), phone()
    typist.load({"players": [{"name": "Ann", "mat": mat(wetland="Mallard 1t")}, {"name": "Ben"}]})
    address = f"{typist.game}/seats/p1/birds/wetland0"
    typist.page.goto(address)
    typist.enter("Mallard: eggs", 3)
    other.page.goto(address)
    other.go("Remove it from the mat")
    unsaved = typist.page.get_by_text("This was not saved")
    expect(unsaved).to_have_text(re.compile("saved: Mallard: eggs = 3$"))
    expect(typist.page.get_by_text("That bird is no longer on the mat.")).to_be_visible()
    typist.page.reload()
    expect(unsaved).to_have_count(0)

    other.go("Undo")
    typist.page.goto(address)
    expect(typist.cell("Mallard: eggs")).to_have_value("3")
