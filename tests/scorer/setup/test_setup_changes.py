"""A changed setup erases nothing, and says what it moves."""

import pytest

from tests.games import EVERY_TIE, mat
from tests.scorer.referee.test_referee_figures import last_turns, started, to_the_end, with_ann
from tests.scorer.referee.test_referee_restart import pass_turns


def test_counts_return_when_no_goal_is_picked_for_a_scored_round_and_taken_back(home):
    page = home.start("Ann", "Ben", tiles="picked", **{"goals-0": "total-birds"})
    page.at("/rounds/1").press("Score", cells=[3, 1])
    assert "Its counts are kept" in page.at("/setup").press("Save", {"goals-0": "no-goal"}).text
    back = page.at("/setup").press("Save", {"goals-0": "total-birds"})
    assert back.download()["goals"][0] == {"tile": "total-birds", "counts": [3, 1]}


def test_unnaming_the_tiles_leaves_a_round_that_was_ended_as_no_goal(home):
    page = home.start("Ann", "Ben").at("/rounds/1").press("No Goal")
    page = page.at("/setup").press("Save", {"tiles": "unnamed"})
    assert ("Round 1 stays No Goal" in page.text, "End round 2" in page.text) == (True, True)


def test_giving_a_no_goal_round_a_goal_opens_it_with_a_warning_and_its_typed_counts(home):
    page = home.start("Ann", "Ben").at("/rounds/1/so-far").press("See the advice", cells=[2, 1])
    page = page.at("/rounds/1").press("No Goal").at("/setup").press("Save", {"goals-0": "egg-sets"})
    assert "so it is open again" in page.text
    assert page.download()["goals"][0] == {"tile": "egg-sets", "so_far": [2, 1]}


def scored(home):
    return home.start("Ann", "Ben").at("/rounds/1").press("Score", cells=[3, 1])


def test_a_name_typed_over_another_is_told_that_it_takes_the_scores(home):
    page = scored(home).at("/setup").press("Save", {"Name in seat 1": "Dee"})
    assert "Dee takes over Ann’s seat, with its scores." in page.text


def test_a_player_in_an_emptied_seat_starts_from_nothing(home):
    page = scored(home).at("/setup").press("Save", {"Name in seat 1": "Dee", "seats-0-key": ""})
    assert page.download()["goals"][0]["counts"] == [None, 1]


def test_a_player_who_comes_back_does_not_get_the_scores_of_whoever_had_their_seat(home):
    page = scored(home).at("/setup").press("Save", {"Name in seat 1": "Dee"})
    page = page.at("/setup").press("Save", {"Name in seat 1": "", "first": "1"})
    page = page.at("/setup").press("Save", {"Name in seat 2": "Ann"})
    assert page.download()["goals"][0]["counts"] == [1, None]


def test_a_player_added_after_a_round_is_asked_for_its_count_before_the_result(home):
    page = scored(home).at("/setup").press("Save", {"Name in seat 3": "Cat"})
    page = page.at("/final/birds").press("Next", cells=[30, 20, 10])
    while "Next:" in page.text:
        page = page.press("Next")
    assert page.press("See the result").path.endswith("/rounds/1")


def test_another_spelling_typed_over_a_name_is_saved(home):
    page = home.start("gil", "Ben").at("/setup").press("Save", {"Name in seat 1": "Gil"})
    assert page.download()["players"][0]["name"] == "Gil"
    assert home.start("GIL").download()["players"][0]["name"] == "Gil"


def test_nectar_comes_back_with_its_box(home):
    page = home.load(EVERY_TIE)
    totals = page.sheet()["Total"]
    page.at("/setup").press("Save", {"boxes": ["base"]})
    page.at("/setup").press("Save", {"boxes": ["base", "oceania"]})
    assert page.at("/result").sheet()["Total"] == totals


@pytest.mark.parametrize("in_one_save", [False, True])
def test_a_player_who_was_out_when_oceania_left_brings_no_nectar_back(home, in_one_save):
    page = home.start("Ann", "Ben", boxes=["base", "oceania"], first="0").at("/nectar")
    alone = page.press("Save", cells=[1, 2]).at("/setup").press("Save", {"Name in seat 2": ""})
    assert "Ben is out of this game" in alone.text
    if not in_one_save:
        page.at("/setup").press("Save", {"boxes": "base"})
    page.at("/setup").press("Save", {"boxes": "base", "Name in seat 2": "Ben"})
    assert "Nectar" not in page.at("/sheet").text
    back = page.at("/setup").press("Save", {"boxes": ["base", "oceania"]})
    assert [player["spent_nectar"]["forest"] for player in back.download()["players"]] == [1, 2]


def test_a_nectar_page_that_was_left_open_saves_nothing_once_oceania_is_out(home):
    piles = home.start("Ann", "Ben", boxes=["base", "oceania"]).at("/nectar")
    piles.at("/setup").press("Save", {"boxes": "base"})
    page = piles.press("Save", cells=[2, 1])
    assert "without Oceania and its nectar, so that was not saved" in page.text
    assert not any(player.get("spent_nectar") for player in page.download()["players"])


def test_unnaming_the_tiles_keeps_the_points_of_a_round_that_the_referee_counted(home):
    page = to_the_end(last_turns(home)).at("/setup").press("Save", {"tiles": "unnamed"})
    assert "Round 4 keeps its tile" in page.text
    assert page.sheet()["Round goals"] == ["11", "0"]  # 4 for round 1, and 7 for round 4


def test_the_referee_resumes_where_it_stopped_after_a_name_is_respelled(home):
    page = pass_turns(started(with_ann(home, mat=mat("Wild Turkey"))), 3).press("Stop refereeing")
    start = page.at("/setup").press("Save", {"Name in seat 1": "ANN"}).at("/referee/start")
    assert [option.text() for option in start.dom.css("option[selected]")] == ["Ben", "7"]
    start = page.at("/setup").press("Save", {"Name in seat 3": "Cat"}).at("/referee/start")
    assert [option.text() for option in start.dom.css("option[selected]")] == ["ANN", "8"]


def test_points_in_a_row_that_leaves_the_setup_are_said_to_score_on(home):
    page = home.start("Ann", "Ben", board="duet").at("/final/duet").press("See", cells=[5, 0])
    changed = page.at("/setup").press("Save", {"board": "green"})
    assert "The points typed under “Duet tokens” still score" in changed.text


def test_an_old_setup_page_that_takes_oceania_out_takes_newer_nectar_with_it(home):
    setup = home.start("Ann", "Ben", boxes=["base", "oceania"]).at("/setup")
    setup.at("/nectar").press("Save", cells=[2, 1])
    page = setup.press("Save", {"boxes": "base"})
    assert "nectar no longer scores" in page.text
    assert "Nectar" not in page.at("/sheet").text
    back = page.at("/setup").press("Save", {"boxes": ["base", "oceania"]})
    assert [player["spent_nectar"]["forest"] for player in back.download()["players"]] == [2, 1]


def test_an_old_setup_page_brings_no_nectar_back_without_its_box(home):
    setup = home.start("Ann", "Ben", boxes=["base", "oceania"]).at("/setup")
    setup.at("/nectar").press("Save", cells=[2, 1]).at("/setup").press("Save", {"boxes": "base"})
    page = setup.press("Save", {"board": "blue"})
    assert (page.download()["boxes"], page.download()["goal_board"]) == (["base"], "blue")
    assert "Nectar" not in page.at("/sheet").text


def test_an_old_setup_page_does_not_warn_of_a_box_that_it_leaves_alone(home):
    setup = home.start("Ann", "Ben", boxes=["base"]).at("/setup")
    page = setup.at("/setup").press("Save", {"boxes": ["base", "oceania"]})
    page.at("/nectar").press("Save", cells=[2, 1])
    page = setup.press("Save", {"board": "blue"})
    assert "no longer scores" not in page.text
    assert page.download()["players"][0]["spent_nectar"]["forest"] == 2


def test_an_old_setup_page_keeps_the_automa_s_newer_level_and_its_nectar(home):
    setup = home.start("Ann", boxes=["base", "oceania"], automa="eaglet").at("/setup")
    newer = setup.at("/setup").press("Save", {"automa": "eagle"}).download()["players"]
    assert setup.press("Save", {"printing": "de"}).download()["players"] == newer
