from playwright.sync_api import expect

ANN, BEN = "Ann: round 1 count", "Ben: round 1 count"


def half_typed(hand):
    hand.start("Ann", "Ben")
    hand.go("End round 1")
    hand.enter(ANN, 3)
    hand.cell(BEN).fill("1+")


def expect_half_typed(hand):
    expect(hand.cell(ANN)).to_have_value("3")
    expect(hand.cell(BEN)).to_have_value("1+")


def test_a_half_typed_form_survives_reload_back_and_a_restart(hand, server):
    half_typed(hand)
    hand.page.reload()
    expect_half_typed(hand)
    expect(hand.page.get_by_text("Ann is 1st with 3")).to_be_visible()
    hand.page.go_back()
    server.kill()
    server.start()
    hand.go("End round 1")
    expect_half_typed(hand)
    hand.go("Score round 1")
    assert hand.download()["goals"][0] == {"counts": [3, 1]}


def test_a_link_works_as_soon_as_the_connection_is_back(hand):
    hand.start("Ann", "Ben")
    hand.page.route("**/poll*", lambda poll: poll.abort())
    expect(hand.page.get_by_text("No connection")).to_be_visible()
    hand.go("End round 1")
    expect(hand.cell(ANN)).to_be_visible()


def test_a_half_typed_form_survives_a_rename(hand):
    half_typed(hand)
    form = hand.page.url
    hand.page.goto("/players")
    hand.go("Ann")
    hand.page.get_by_label("Name").fill("Anna")
    hand.go("Rename")
    hand.page.goto(form)
    expect(hand.cell("Anna: round 1 count")).to_have_value("3")


def test_a_half_typed_setup_survives_going_home(hand):
    hand.page.goto("/new")
    hand.page.get_by_label("Name in seat 1").fill("Ann")
    hand.page.get_by_role("checkbox", name="Oceania").uncheck()
    hand.page.get_by_role("radio", name="Blue").check()
    hand.go("Home")
    hand.go("New game")
    hand.go("Start the game")
    game = hand.download()
    assert (game["players"][0]["name"], game["boxes"], game["goal_board"]) == (
        "Ann",
        ["base"],
        "blue",
    )
    hand.page.goto("/new")
    expect(hand.page.get_by_label("Name in seat 1")).to_be_empty()


def test_a_refused_form_survives_a_reload_too(hand):
    half_typed(hand)
    hand.cell(BEN).fill("2.7")
    hand.tap(hand.control("Score round 1"))
    expect(hand.page.get_by_text("Use whole numbers")).to_be_in_viewport()
    hand.page.reload()
    expect(hand.cell(ANN)).to_have_value("3")
    expect(hand.cell(BEN)).to_have_value("2.7")


def test_a_draft_can_be_discarded(hand):
    half_typed(hand)
    hand.page.reload()
    hand.go("Discard")
    expect(hand.cell(ANN)).to_be_empty()


def test_an_old_draft_comes_back_as_a_clash_with_what_another_phone_saved(hand, phone):
    half_typed(hand)
    other = phone()
    other.page.goto(hand.page.url)
    other.enter(ANN, 5)
    other.go("Score round 1")
    hand.page.reload()
    expect(hand.cell(ANN)).to_have_value("3")
    hand.tap(hand.control("Score round 1"))
    expect(hand.control("Theirs: 5")).to_be_visible()
    assert hand.download()["goals"][0]["counts"][0] == 5


def test_a_dropped_connection_says_so_keeps_the_input_and_retries(hand, server):
    half_typed(hand)
    server.kill()
    hand.tap(hand.control("Score round 1"))
    expect(hand.page.get_by_role("alert")).to_contain_text("not saved yet")
    expect_half_typed(hand)
    with hand.page.expect_navigation():
        server.start()
    assert hand.download()["goals"][:2] == [{"counts": [3, 1]}, {}]


def test_back_and_a_second_submit_leave_one_game(hand):
    hand.start("Ann", "Ben")
    hand.page.go_back()
    hand.go("Save the setup")
    hand.page.goto("/games")
    expect(hand.page.locator(".game-card")).to_have_count(1)


def test_a_double_tap_does_not_press_the_next_pages_button(hand):
    hand.start("Ann")
    # Held still, so that a slow machine cannot outlast the guard.
    hold = "() => document.getAnimations().forEach((animation) => animation.pause())"
    hand.page.add_init_script(f"addEventListener('DOMContentLoaded', {hold})")
    box = hand.control("End round 1").bounding_box()
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    hand.go("End round 1")
    under = hand.page.evaluate("([x, y]) => document.elementFromPoint(x, y).className", spot)
    assert under in ("dock", "shield spot")


UNDER_A_FINGER_AS_A_NOTICE_COMES = """
  new MutationObserver(() => {
    if (document.querySelector("[data-unsaved]")) window.under ??= document.elementFromPoint(99, 300).className;
  }).observe(document, { childList: true, subtree: true });
"""  # noqa: E501


def test_numbers_left_unsaved_are_pointed_out_on_the_games_other_pages(hand):
    half_typed(hand)
    hand.page.add_init_script(UNDER_A_FINGER_AS_A_NOTICE_COMES)
    hand.go("Table")
    expect(hand.page.get_by_role("status")).to_contain_text("Typed but not saved: End of round 1")
    assert hand.page.evaluate("under") == "shield"  # it comes late, and pushes the page down
    hand.go("End of round 1")
    hand.go("Score round 1")
    expect(hand.page.get_by_role("status")).to_have_count(0)
