"""Starting the referee in a game that is under way, and starting it again after a stop."""

import pytest

from scorer.log.entries import Entry, Fact
from scorer.log.game import Sender
from scorer.store import games
from tests.games import mat
from tests.scorer.referee.refereeing import run_of
from tests.scorer.referee.test_referee import refereed, tap
from tests.scorer.visitor import words


def pass_turns(page, count):
    for _ in range(count):
        page = tap(page, "Draw cards").press("Done")
    return page


def restart(page):
    return page.press("Stop refereeing").at("/referee/start").press("Start refereeing")


def start_page(home, goals, ann=None, **fields):
    players = [{"name": "Ann", "mat": ann or mat("Tui")}, {"name": "Ben", "mat": {}}]
    players = [player | fields for player in players]
    return home.load({"goals": goals, "players": players}).at("/referee/start")


def test_a_restart_after_a_stop_at_the_rounds_end_goes_on_from_there(home):
    page = start_page(home, []).press("Start refereeing", {"turns_left": 1}).press("Save")
    again = restart(pass_turns(page, 2)).press("Save")
    assert "End of round 1" in again.text
    scored = tap(again, "3", "1").press("Done")
    assert "Ben’s turn Round 2 · 7 cubes left" in scored.text
    assert scored.download()["goals"][0]["counts"] == [3, 1]


def test_a_rounds_end_that_runs_by_itself_counts_the_remembered_food(home, db):
    page = start_page(home, []).press("Start refereeing", {"turns_left": 1})
    stopped = pass_turns(page.press("Save", {"Seed": 2}), 2).press("Stop refereeing")
    goal = [Entry(Fact.GOAL, (0,), "food-in-supply")]
    games.change(db, run_of(db).game.id, lambda now: now.submit(goal, Sender()))
    again = stopped.at("/referee/start").press("Start refereeing")
    assert again.download()["goals"][0]["counts"] == [2, 0]


def test_a_restart_after_the_last_goal_asks_for_the_yellow_powers(home):
    goals = [*[{"counts": [0, 0]}] * 3, {"tile": "total-birds"}]
    page = start_page(home, goals, mat("Malleefowl")).press("Start refereeing", {"turns_left": 1})
    again = restart(pass_turns(page.press("Save"), 2)).press("Save")
    assert "End of round 4" in again.text
    assert "Malleefowl" in again.text
    assert again.download()["goals"][3]["counts"] == [1, 0]


def test_a_goal_that_the_mats_cannot_count_is_left_to_the_pad(home):
    page = start_page(home, [{"tile": "food-in-supply"}]).press("Start ref", {"turns_left": 0})
    assert "Score that round on the pad first." in page.text


def test_a_restart_remembers_each_hand_whatever_the_pad_holds(home, db):
    stopped = pass_turns(refereed(home, {}), 1).press("Stop refereeing")
    lapsed = [Entry(Fact.HAND, (key,), None) for key in ("p1", "p2")]
    games.change(db, run_of(db).game.id, lambda now: now.submit(lapsed, Sender()))
    stopped.at("/referee/start").press("Start refereeing")
    assert [len(seat.hand) for seat in run_of(db).state.seats] == [3 + 1, 3]


@pytest.mark.parametrize("cubes", [7, 3])
def test_joining_a_later_round_does_not_tell_the_table_to_clear_up(home, cubes):
    start = start_page(home, [{"tile": "total-birds", "counts": [1, 0]}])
    page = start.press("Start refereeing", {"turns_left": cubes}).press("Save")
    assert "Ben’s turn" in page.text
    assert "Take the cubes off" not in page.text


def test_only_a_round_that_the_referee_has_just_ended_is_cleared_up(home):
    page = pass_turns(refereed(home, {}, left=1), 2)
    assert "Take the cubes off" in page.text
    assert "Take the cubes off" not in restart(pass_turns(page, 1)).press("Save").text


def test_the_turns_so_far_skip_no_number_where_a_round_ended_by_itself(home):
    page = start_page(home, [{"tile": "total-birds"}])
    page = pass_turns(page.press("Start refereeing", {"turns_left": 1}).press("Save"), 3)
    history = page.at("/referee/history")
    headings = ["Turn 4 Round 2", "Turn 3 End of round 1", "Turn 2 Round 1", "Turn 1 Round 1"]
    assert [*map(words, history.dom.css(".card h2"))] == headings
    assert not history.dom.css("#turn-3 a")
    assert "Turn 3 The round ended" in restart(page).at("/referee/history").text


def test_a_stop_saves_a_whole_turn_that_was_waiting_for_done(home):
    stopped = tap(refereed(home, mat("Blue Jay")), "Lay eggs").press("Stop refereeing")
    assert stopped.download()["players"][0]["mat"]["forest"][0]["eggs"] == 1  # on Oceania's mat
    assert "not saved" not in stopped.text
    assert "Ben’s turn" in stopped.press("Undo").text


def test_a_stop_says_that_half_a_turn_is_left_out_and_undo_brings_it_back(home):
    stopped = tap(refereed(home, {}), "Gain food").press("Stop refereeing")
    assert "The turn that was being entered is not saved." in stopped.text
    assert "Take which food from the feeder?" in stopped.press("Undo").text


@pytest.mark.parametrize("stopped", [False, True])
def test_a_no_goal_that_is_taken_back_takes_its_extra_turn_with_it(home, stopped):
    goals = [{"tile": "no-goal"}, {"tile": "total-birds", "counts": [1, 0]}]
    page = start_page(home, goals).press("Start refereeing").press("Save")
    assert "Round 3 · 7 cubes left" in page.text
    page = page.press("Stop refereeing") if stopped else page
    page = page.at("/setup").press("Save", {"goals-0": "eggs-in-forest"})
    page = page.at("/referee/start").press("Start refereeing").press("Save") if stopped else page
    assert "Round 3 · 6 cubes left" in page.at("/referee").text


def test_a_no_goal_that_is_taken_back_under_the_referee_says_where_its_counts_go(home):
    page = home.start("Ann", "Ben").at("/rounds/1").press("No Goal")
    page = page.at("/referee/start").press("Start refereeing").press("Save")
    page = page.at("/setup").press("Save", {"goals-0": "eggs-in-forest"})
    assert "Check each player’s count for it under “Set a count”." in page.text
    counted = page.follow("Set a count").press("Save", {"Round 1": 2})
    assert counted.download()["goals"][0]["counts"][0] == 2
