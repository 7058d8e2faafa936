import pytest

from tests.scorer.visitor import Page, words


def facts(page):
    return [words(node) for node in page.dom.css(".facts dd")]


def test_the_table_shows_the_round_its_goal_its_turns_and_who_starts(home):
    page = home.start("Ann", "Ben", first="1", tiles="picked", **{"goals-1": "egg-sets"})
    assert facts(page) == ["8", "4 / 1 / 0", "B Ben"]
    page = page.follow("End round 1").press("Score")
    assert facts(page) == ["7", "5 / 2 / 1", "A Ann"]
    assert "the lowest row total" in page.text


def test_the_checklist_is_in_the_rules_order(home):
    page = home.start("Ann", "Ben", first="0").follow("End round 1")
    assert [words(node) for node in page.dom.css(".checklist > li > b")] == [
        "Teal powers",
        "Discard unspent nectar.",
        "Count the goal.",
        "Take the cubes off the mats",
        "Pass the first-player token",
    ]


def test_a_base_game_never_mentions_nectar_or_teal_and_yellow_powers(home):
    page = home.start("Ann", boxes=["base"])
    for tail in ("", "/rounds/1", "/rounds/4", "/final", "/sheet"):
        assert not {"nectar", "teal", "yellow"} & set(page.at(tail).text.lower().split())
    assert page.at("/final/nectar").status == 404


def test_a_tie_is_split_the_same_on_every_screen(home):
    page = home.start("Ann", "Ben", "Cat").at("/rounds/2").press("Score", cells=[4, 4, 2])
    working = "Ann and Ben tie for 1st with 4: (5 + 2) ÷ 2 = 3 points each"
    assert [words(row.css("td")[0]) for row in page.dom.css(".standings tbody tr")] == list("331")
    assert working in page.text
    assert working in page.at("/rounds/2").text
    result = page.at("/sheet").press("See the result", cells=[30, 20, 10])
    assert result.sheet()["Round goals"] == list("331")
    assert working in result.text


@pytest.mark.parametrize("named", [True, False])
def test_no_goal_pays_nothing_and_keeps_the_cube(home, named):
    fill = {"tiles": "picked", "goals-0": "no-goal"} if named else {}
    ending = home.start("Ann", "Ben", **fill).follow("End round 1")
    page = ending.press("End round 1") if named else ending.press("No Goal", cells=[3, 1])
    assert facts(page)[0] == "8"
    assert [words(cell) for cell in page.dom.css(".standings td b")] == ["0", "0"]


@pytest.mark.parametrize(
    ("typed", "message"),
    [("-5", "below 0"), ("2.7", "whole numbers"), ("99999", "above 999"), ("x", "Use a number")],
)
def test_a_bad_number_gets_a_message_and_the_rest_of_the_form_stays(home, typed, message):
    page = home.start("Ann", "Ben").follow("End round 1").press("Score", cells=["1+2", typed])
    assert page.status == 422
    assert message in page.note("Ben: round 1 count")
    assert (page.value("Ann: round 1 count"), page.value("Ben: round 1 count")) == ("1+2", typed)
    assert page.download()["goals"][0] == {}


def test_nectar_can_be_entered_at_any_time_and_shows_in_the_standings(home):
    page = home.start("Ann", "Ben").follow("Nectar").press("Save", {"Ann: forest nectar": 3})
    assert [words(cell) for cell in page.dom.css(".standings td b")] == ["5", "0"]
    assert "Ann is 1st with 3: 5 points" in page.follow("Nectar").text


def test_a_preview_scores_without_saving(home):
    page = home.start("Ann", "Ben").follow("End round 1")
    data = {page.field("Ann: round 1 count").attributes["name"]: "2"}
    data["csrf_token"] = page.value("csrf_token")
    preview = Page(home.client, home.client.post(f"{page.path}?preview", data=data))
    assert "Ann is 1st with 2: 4 points" in preview.text
    assert page.download()["goals"][0] == {}


def test_undo_reopens_a_round_and_redo_scores_it_again(home):
    scored = home.start("Ann", "Ben").follow("End round 1").press("Score", cells=[3, 1])
    undone = scored.press("Undo")
    assert "Undid the counts of round 1." in undone.text
    assert undone.value("Ann: round 1 count") == ""
    assert undone.press("Redo").download()["goals"][0] == {"counts": [3, 1]}


def test_a_double_tap_on_undo_takes_back_one_step(home):
    page = home.start("Ann").follow("End round 1").press("Score", cells=[3])
    page = page.follow("End round 2").press("Score", cells=[2])
    page.press("Undo")
    assert "Undid the counts of round 2." in page.press("Undo").text
    assert page.download()["goals"][:2] == [{"counts": [3]}, {}]


def test_undo_returns_only_to_a_page_of_the_game(home):
    page = home.start("Ann").follow("Nectar").press("Save", cells=[3])
    assert page.press("Undo", {"back": "//example.invalid/"}).path == page.path


def test_a_game_can_be_resumed_deleted_and_restored(home):
    page = home.start("Ann").follow("End round 1").press("Score")
    assert home.get("/").follow("Resume: round 2").path == page.path
    assert "Resume" not in page.press("Delete this game").text
    home.get("/games").follow("Deleted games").follow("Deleted ·").press("Restore this game")
    assert "Resume: round 2" in home.get("/").text


@pytest.mark.parametrize("where", ["round", "setup"])
def test_a_mistaken_no_goal_reopens_its_round(home, where):
    page = home.start("Ann", "Ben").follow("End round 1").press("No Goal")
    if where == "round":
        page = page.at("/rounds/1").press("has a goal after all")
    else:
        page = page.at("/setup").press("Save", {"goals-0": ""})
    assert page.download()["goals"][0] == {}


def test_undo_leads_to_the_page_whose_numbers_it_took_back(home):
    page = home.start("Ann").follow("End round 1").press("Score", cells=[3])
    assert page.follow("End round 2").press("Undo").path.endswith("/rounds/1")
    bonus = page.at("/final/birds").press("Next", cells=[40])
    assert bonus.press("Undo").path.endswith("/final/birds")


def test_what_the_table_does_next_is_shown_after_a_round_is_scored(home):
    page = home.start("Ann", "Ben", first="0").follow("End round 1").press("Score", cells=[3, 1])
    assert "Pass the first-player token to Ben" in words(page.dom.css_first(".clearing"))


def test_a_number_for_a_player_who_has_left_is_said_to_be_unsaved(home):
    page = home.start("Ann", "Ben", "Cat", first="0")
    old = page.at("/rounds/1")
    page.at("/setup").press("Save", {"Name in seat 3": ""})
    page = old.press("Score round 1", cells=[3, 2, 5])
    assert "This was not saved: 5" in page.text
    assert page.download()["goals"][0]["counts"] == [3, 2]
