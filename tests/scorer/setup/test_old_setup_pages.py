"""Two setup pages whose changes are each sound, and together are not."""

import pytest

DUET = {"board": "duet"}


def tile(index, key):
    return {"tiles": "picked", f"goals-{index}": key}


def settings(page):
    file = page.download()
    return len(file["players"]), file["goal_board"], file.get("goal_points"), file["goals"]


@pytest.mark.parametrize(
    ("begun", "newer", "late", "named"),
    [
        ({}, DUET, {"Name in seat 3": "Cy"}, "board"),
        ({}, {"board": "blue"}, {"board": "flat"}, "board"),
        ({}, tile(0, "no-goal"), tile(1, "no-goal"), "tiles"),
        (DUET, tile(0, "duet-rows"), {"board": "green"}, "tiles"),
        (DUET, {"fewest": "1"}, {"fewest": "2"}, "tiles"),
        (DUET, tile(0, "duet-fewest-bonus"), {"fewest": "2"}, "tiles"),
        (DUET | {"fewest": "0"}, {"fewest": "1"}, {"fewest": ""}, "tiles"),
    ],
)
def test_it_is_pointed_out_and_saving_again_gives_the_late_page_s(home, begun, newer, late, named):
    alone = home.start("Ann", "Ben", **begun).at("/setup").press("Save", late)
    old = home.start("Ann", "Ben", **begun).at("/setup")
    before = settings(old.at("/setup").press("Save", newer))
    warned = old.press("Save", late)
    assert f"Another page has changed the goal {named} too." in warned.text
    assert settings(warned) == before
    assert settings(warned.press("Save")) == settings(alone)


def test_changes_that_suit_each_other_are_both_kept_without_a_word(home):
    old = home.start("Ann", "Ben", **DUET).at("/setup")
    old.at("/setup").press("Save", tile(0, "duet-rows") | {"fewest": "2"})
    goals = old.press("Save", tile(1, "duet-edge")).download()["goals"]
    assert goals == [{"tile": "duet-rows"}, {"tile": "duet-edge"}, {"fewest": True}, {}]


def test_a_page_from_a_spell_without_duet_leaves_the_fewest_alone(home):
    page = home.start("Ann", "Ben", fewest="1", **DUET)
    old = page.at("/setup").press("Save", {"board": "green"}).at("/setup")
    old.press("Undo")
    assert old.press("Save", {"printing": "de"}).download()["goals"][1] == {"fewest": True}
