"""Two phones have a round's page open, and one changes what kind of goal it has."""

import pytest


@pytest.fixture
def phones(home, guest):
    def seated(**setup):
        table = home.start("Ann", "Ben", **setup)
        return guest(table, "Ann"), guest(table, "Ben")

    return seated


def test_the_fewest_still_wins_after_a_page_that_did_not_show_it_is_saved(phones):
    ann, ben = (phone.at("/rounds/1") for phone in phones(board="duet"))
    ann.press("Score", {"fewest": "yes"}, cells=[1, ""])
    scored = ben.press("Score", cells=["", 3])
    assert scored.download()["goals"][0] == {"counts": [1, 3], "fewest": True}


def test_an_old_page_does_not_tick_the_fewest_again(phones):
    ann, ben = phones(board="duet")
    ann.at("/rounds/1").press("Score", {"fewest": "yes"}, cells=[1, ""])
    old = ben.at("/rounds/1")
    ann.at("/rounds/1").press("Score", {"fewest": []})
    assert old.press("Score", cells=[1, 3]).download()["goals"][0] == {"counts": [1, 3]}


def test_an_old_page_that_did_not_ask_about_the_fewest_does_not_untick_it(home):
    named = {"tiles": "picked", "goals-0": "duet-fewest-bonus"}
    old = home.start("Ann", "Ben", board="duet", **named).at("/rounds/2")
    page = old.at("/setup").press("Save", {"tiles": "unnamed", "fewest": ""})
    page.at("/rounds/2").press("Score", {"fewest": "yes"}, cells=[1, 3])
    goal = old.press("Score").download()["goals"][1]
    assert goal == {"counts": [1, 3], "fewest": True}


def test_counts_for_a_round_that_has_become_no_goal_are_not_dropped_in_silence(phones):
    ann, ben = (phone.at("/rounds/1") for phone in phones())
    ann.press("No Goal")
    assert "was marked as No Goal meanwhile" in ben.press("Score", cells=["", 3]).text
    assert "Round 2 of 4" in ben.press("No Goal").text


def test_a_round_that_has_got_a_goal_is_not_ended_without_counts(phones):
    ann, ben = phones()
    ann.at("/rounds/1").press("No Goal")
    old = ben.at("/rounds/1")
    ann.at("/rounds/1").press("has a goal after all")
    asked = old.press("End round 1")
    assert ("was given a goal" in asked.text, asked.download()["goals"][0]) == (True, {})


@pytest.mark.parametrize(("number", "button"), [(1, "No Goal"), (2, "Score")])
def test_an_old_page_marks_no_second_no_goal_and_no_scored_round(phones, number, button):
    ann, ben = phones()
    old = ben.at("/rounds/2")
    before = ann.at(f"/rounds/{number}").press(button, cells=[2, 1]).download()
    refused = old.press("No Goal")
    assert ("was not marked as No Goal" in refused.text, refused.download()) == (True, before)
