from random import Random

import pytest

from engine.cards.goals import GOALS
from tests.games import EVERY_TIE


def test_a_first_game_is_base_and_oceania_on_the_green_board(home):
    game = home.start("Ann", "Ben", first="1").download()
    assert (game["boxes"], game["goal_board"]) == (["base", "oceania"], "green")
    assert [(p["name"], p["cube"]) for p in game["players"]] == [("Ann", "blue"), ("Ben", "green")]
    assert game["first_player"] == "Ben"


@pytest.mark.parametrize(
    ("names", "fill", "field", "message"),
    [
        (["Ann", "ann "], {}, "Name in seat 2", "Ann is already playing"),
        (["Ann", "x" * 61], {}, "Name in seat 2", "at most 60 characters"),
        (["Ann", "Ben"], {"seats-1-cube": "blue"}, "seats-1-cube", "Ann already has the blue"),
        (["Ann"], {"first": "3"}, "first", "Nobody is in that seat"),
        (["Ann"], {"board": "house", "house-2": "6/x"}, "house-2", "such as 5/3/1"),
        (
            ["Ann"],
            {"tiles": "picked", "goals-0": "beak-left", "goals-2": "beak-right"},
            "goals-2",
            "the other side of the goal of round 1",
        ),
        (
            ["Ann"],
            {"tiles": "picked", "goals-0": "no-goal", "boxes": ["base"]},
            "goals-0",
            "from the Oceania box",
        ),
    ],
)
def test_a_mistake_gets_a_message_beside_its_field_and_the_rest_stays(
    home, db, names, fill, field, message
):
    page = home.start(*names, **fill)
    assert page.status == 422
    assert message in page.note(field)
    assert page.value("Name in seat 1") == "Ann"
    assert db["games"].count == db["players"].count == 0


@pytest.mark.parametrize(
    ("names", "fill", "message"),
    [
        ([], {}, "Name at least one player."),
        (["Ann"], {"boxes": []}, "Choose at least one box."),
        (["Ann"], {"boxes": ["asia"], "tiles": "draw"}, "too few goal tiles"),
        (["Ann"], {"board": "pink"}, "Not a valid choice"),
    ],
)
def test_a_game_that_cannot_be_played_is_not_started(home, names, fill, message):
    assert message in home.start(*names, **fill).text


def test_empty_seats_between_players_are_skipped(home):
    game = home.start("", "Ann", "", "Ben", first="3").download()
    assert ([p["name"] for p in game["players"]], game["first_player"]) == (["Ann", "Ben"], "Ben")


def test_drawn_tiles_are_four_different_ones_from_the_boxes_in_play(home, monkeypatch):
    for seed in range(8):
        monkeypatch.setattr("scorer.setup.views.Random", lambda _token, seed=seed: Random(seed))
        drawn = [
            GOALS[g["tile"]]
            for g in home.start("A", tiles="draw", boxes=["base"]).download()["goals"]
        ]
        assert {goal.box for goal in drawn} == {"base"}
        assert len({key for goal in drawn for key in (goal.key, goal.other_side)}) == 8


@pytest.mark.parametrize(
    ("fill", "working"),
    [
        ({"board": "flat"}, "Ben is 2nd with 2: 2 points"),
        ({"board": "house", "house-0": "9, 6"}, "Ben is 2nd with 2: 6 points"),
        ({"board": "blue"}, "Ann has 8: 5 points"),
    ],
)
def test_the_chosen_board_scores_the_goals(home, fill, working):
    page = home.start("Ann", "Ben", **fill).follow("End round 1").press("Score", cells=[8, 2])
    assert working in page.text


def test_a_double_submit_makes_one_game_with_one_draw(home, db, monkeypatch):
    monkeypatch.setattr("scorer.setup.views.Random", Random)  # the app's own seed is under test
    form = home.get("/new")
    fill = {"Name in seat 1": "Ann", "Name in seat 2": "Ben", "tiles": "draw"}
    once = form.press("Start", fill).download()
    assert form.press("Start", fill).download() == once
    assert db["games"].count == 1


def test_a_rematch_has_the_same_players_and_an_empty_sheet(home, db):
    first = home.load(EVERY_TIE)
    again = first.follow("Same players again").press("Start").download()
    assert [p["name"] for p in again["players"]] == ["Ann", "Ben", "Cat", "Dev"]
    assert again["goals"] == [{}] * 4
    assert {n for p in again["players"] for n in (*p["typed"].values(), p["unused_food"])} == {None}
    assert (db["games"].count, db["players"].count) == (2, 4)
    assert "Cat wins" in first.at("/result").text


@pytest.mark.parametrize(
    ("names", "counts"),
    [
        (["Ben", "Ann"], [1, 3]),
        (["Anne", "Ben"], [3, 1]),
        (["Ann", "Ben", "Cat"], [3, 1, None]),
        (["Cat", "Ann", "Ben"], [None, 3, 1]),
        (["", "Ben"], [1]),
    ],
)
def test_numbers_follow_their_players_through_a_change_of_seats(home, names, counts):
    page = home.start("Ann", "Ben", first="1").follow("End round 1").press("Score", cells=[3, 1])
    seats = {f"Name in seat {n}": name for n, name in enumerate(names, 1)}
    assert page.at("/setup").press("Save", seats).download()["goals"][0]["counts"] == counts


def test_a_player_taken_out_by_mistake_comes_back_with_their_numbers(home):
    page = home.start("Ann", "Ben", first="0").follow("End round 1").press("Score", cells=[3, 1])
    page.at("/setup").press("Save", {"Name in seat 2": ""})
    back = page.at("/setup").press("Save", {"Name in seat 2": "Ben"})
    assert back.download()["goals"][0]["counts"] == [3, 1]


def test_a_rename_reaches_every_game_and_changes_no_score(home):
    result = home.load(EVERY_TIE)
    home.get("/players").follow("Cat").press("Rename", {"name": "Kit"})
    assert "Kit wins" in result.at("/result").text
    assert result.at("/result").sheet() == result.sheet()


def test_a_rename_while_a_setup_form_is_open_makes_no_second_player(home, db):
    form = home.load(EVERY_TIE).follow("Same players again")
    home.get("/players").follow("Cat").press("Rename", {"name": "Kit"})
    assert form.press("Start").download()["players"][2]["name"] == "Kit"
    assert db["players"].count == 4


def test_a_rename_to_another_players_name_is_refused(home):
    home.start("Ann", "Ben")
    page = home.get("/players").follow("Ben").press("Rename", {"name": " ANN"})
    assert page.note("name") == "Another player is already called ANN."


@pytest.mark.parametrize(("boxes", "nectar"), [(["base"], False), (["base", "oceania"], True)])
def test_the_setup_steps_follow_the_boxes(home, boxes, nectar):
    steps = home.start("Ann", boxes=boxes).follow("How to set the table up")
    assert ("Take 1 nectar" in steps.text) == nectar


def scored_round(home, *names):
    page = home.start(*names, first="0").follow("End round 1")
    return page.press("Score", cells=range(1, len(names) + 1))


def test_a_name_mended_and_moved_in_one_save_keeps_its_numbers(home):
    moved = {
        "Name in seat 1": "Ben",
        "seats-0-key": "p2",
        "Name in seat 2": "Ann",
        "seats-1-key": "p1",
    }
    game = scored_round(home, "Ann", "Bne").at("/setup").press("Save", moved).download()
    assert game["goals"][0]["counts"] == [2, 1]


def test_an_old_setup_page_cannot_drop_a_player_who_joined_since(home):
    old = scored_round(home, "Ann", "Ben").at("/setup")
    old.at("/setup").press("Save", {"Name in seat 3": "Dan"})
    refused = old.press("Save", {"seats-0-cube": "yellow"})
    assert "changed on another page" in refused.text
    assert refused.value("Name in seat 3") == "Dan"


def test_taking_a_player_out_says_so(home):
    page = scored_round(home, "Ann", "Ben").at("/setup").press("Save", {"Name in seat 2": ""})
    assert "Ben is out of this game" in page.text


def test_taking_oceania_out_takes_nectar_with_it_until_undone(home):
    page = home.load(EVERY_TIE).at("/setup").press("Save", {"boxes": ["base"]})
    assert page.sheet()["Total"] == ["82", "76", "85", "73"]
    assert page.press("Undo").sheet()["Total"] == ["88", "84", "88", "75"]
