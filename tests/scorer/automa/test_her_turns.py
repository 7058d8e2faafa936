"""The Automa's turn screen, beside the pad and a mat."""

import pytest

from tests.scorer.visitor import words

TILES = ("total-birds", "eggs-in-forest", "brown-powers", "birds-in-wetland")


def solo(home, supply=None, scored=0, person=(), boxes=("base", "european")):
    goals = [{"tile": t} | ({"counts": [1, 0]} if n < scored else {}) for n, t in enumerate(TILES)]
    her = {"name": "Automa", "automa": "eagle"} | ({"automa_supply": supply} if supply else {})
    players = [{"name": "Ann", **dict(person)}, her]
    return home.load({"boxes": boxes, "goals": goals, "players": players}).at("/automa")


def pieces(page):
    return [int(words(count)) for count in page.at("/automa").dom.css(".her-pieces dd")]


def test_a_turn_says_what_to_do_and_can_be_undone(home):
    page = solo(home).press("Draw cards", {"cube": "on"})
    assert "Her turn 2 of 8" in page.text
    assert "She drew cards. Discard the tray and refill it." in page.text
    assert "Her base value is 2 and she has 1 cube on the goal, so she counts 3" in page.text
    page = page.press("A bird worth 4", {"second": "3"}).press("Lay 2 eggs").press("Hoard +2")
    assert pieces(page) == [7, 1, 2, 2]
    page = page.press("Undo").press("Undo")
    assert "Her turn 3 of 8" in page.text
    assert pieces(page) == [7, 1, 0, 0]


def test_a_form_sent_twice_is_one_turn_and_an_old_page_adds_none(home):
    page = solo(home)
    page.press("Lay 2 eggs")
    assert "moved on" not in page.press("Lay 2 eggs").text
    assert "moved on" in page.press("Lay 3 eggs").text
    page = page.at("/automa")
    page.press("Hoard +1")
    page.press("Hoard +1").press("Hoard +1")
    assert pieces(page) == [0, 0, 2, 2]


@pytest.mark.parametrize("action", ["", "fly", "lay-eggs", "lay-eggs 9", "play-bird 1 2 3"])
def test_a_turn_that_her_card_cannot_show_is_refused(home, action):
    page = solo(home)
    button = page.dom.css_first("button[name=her_action]")
    button.attrs["value"] = action or " "
    refused = page.click(button)
    assert (refused.status, "Nothing was saved" in refused.text) == (400, True)
    assert "Her turn 1 of 8" in page.at("/automa").text


def test_beside_a_mat_it_shows_the_race_and_the_pink_powers(home):
    mat = {"forest": ["Barred Owl", "Blue Jay"], "grassland": ["Brown-Headed Cowbird"]}
    page = solo(home, person={"mat": mat}).press("Gain food", {"pink": "yes"})
    assert "Brown-Headed Cowbird" in words(page.dom.css_first(".her-last"))
    race = page.dom.css_first(".her-race .working")
    assert words(race).index("Ann") < words(race).index("Automa")  # 3 birds against 2
    page = page.at("/rounds/1")
    assert "This lacks 7 of her turns" in page.text
    assert page.press("Score round 1").download()["goals"][0]["counts"] == [3, 2]


def test_the_tray_page_says_which_bird_she_takes_and_keeps_the_side_icons(home):
    page = solo(home).press("Which does she take?", {"cube": "on"})
    page = page.press("Set her card", {"card": "falconer"})
    page = page.at("/automa/tray?cube=on&named=barred-owl+wild-turkey&q=great+horned")
    page = page.follow("Great Horned Owl")
    fates = [words(fate) for fate in page.dom.css(".her-tray li > b")]
    assert fates == ["Discard it", "It stays", "She keeps it"]
    page = page.press("Save her turn")
    assert pieces(page) == [8, 0, 0, 0]
    assert "She now has 1 cube on the goal" in page.text


def test_a_round_without_her_turns_asks_for_her_count(home):
    page = solo(home).press("Set her card", {"card": "falconer"}).at("/rounds/1")
    page = page.press("Score round 1", {"Ann: round 1 count": 2})
    assert "Give her count" in page.note("Automa: round 1 count")
    page = page.press("Score round 1", {"Automa: round 1 count": 4})
    assert page.download()["goals"][0]["counts"] == [2, 4]


def test_a_base_value_that_the_app_lacks_is_asked_for(home):
    page = solo(home, scored=2).press("Gain food", {"cube": "on"})
    assert "Give her count" in page.at("/rounds/3").press("Score round 3").text
    page = page.follow("Give her base value").press("Save her counts", {"Base value": 6})
    assert "so she counts 7" in page.text
    page = page.at("/rounds/3").press("Score round 3", {"Ann: round 3 count": 2})
    assert page.download()["goals"][2]["counts"] == [2, 7]


def test_missing_turns_are_said_in_final_scoring_and_a_typed_count_wins(home):
    page = solo(home, {"face_up": 9, "face_down": 2, "turns": [8, 7, 6, 3]}, scored=4)
    page = page.at("/final/birds")
    assert "lack 2 of her turns" in page.text
    page = page.press("Next", {"Ann: birds": 20, "Automa: face-down birds": 3})
    assert page.download()["players"][1]["typed"]["birds"] == 9 + 3 * 4


def test_a_game_without_her_has_no_turn_screen(home):
    assert "The Automa is not playing" in home.start("Ann", "Ben").at("/automa").text


def test_with_americas_her_empty_tracks_are_accepted_like_anyones(home):
    page = home.start("Ann", automa="eagle", boxes=["base", "americas"]).at("/automa")
    page = page.press("Draw cards").at("/final/birds").press("Next", {"Ann: birds": 20})
    for _ in ("bonus", "goals", "eggs", "cached", "tucked"):
        page = page.press("Next")
    page = page.press("See the result", {"Ann: hummingbirds": 3})
    assert page.sheet()["Total"] == ["23", "4"]


def test_she_takes_a_corrected_card_as_the_table_has_it(home):
    card = {"name": "Barred Owl", "points": 5, "row": "forest"}
    home.start("Ann", "Ben").at("/seats/p1/printed").press("Add the bird", card)
    page = solo(home).press("Set her card", {"card": "falconer"})
    assert pieces(page.at("/automa/tray?named=barred-owl").press("Save her turn")) == [5, 0, 0, 0]


def test_the_tray_page_asks_about_a_bird_whose_printing_has_no_list(home):
    her = {"name": "Automa", "automa": "eagle", "automa_supply": {"bonus_card": "historian"}}
    table = {"boxes": ["base", "oceania"], "printing": {"oceania": "es"}}
    game = home.load(table | {"players": [{"name": "Ann"}, her]})
    page = game.at("/automa/tray?named=coopers-hawk+abbotts-booby")
    assert "no record of whether Abbott" in page.text
    assert "Save her turn" not in page.text

    def fates(page):
        return [words(fate) for fate in page.dom.css(".her-tray li > b")]

    page = page.follow("It does not fit")
    assert fates(page) == ["She keeps it", "It stays"]
    page = page.follow("It fits")
    assert fates(page) == ["Discard it", "She keeps it"]
    assert pieces(page.press("Save her turn")) == [5, 0, 0, 0]


def test_back_to_the_tray_does_not_offer_a_saved_turn_again(home):
    asked = solo(home, {"bonus_card": "autwitcher"}).press("Which does she take?")
    assert asked.dom.css_first("input[name=turn]").attributes["value"] == "1.1"
    tray = "/automa/tray?turn=1.1&named=blue-jay"
    back = asked.at(tray).press("Save her turn").at(tray)
    assert "Her turn 2 of 8" in back.text
    assert "Save her turn" not in back.text


def test_a_count_given_for_the_race_leads_back_to_her_and_can_be_changed(home):
    page = solo(home).press("Gain food").follow("Give your count to see the race")
    page = page.press("See the race", cells=[1])
    assert "Automa is 1st with 2" in words(page.dom.css_first(".her-race"))
    page = page.follow("Change your count").press("See the race", cells=[3])
    assert "Ann is 1st with 3" in words(page.dom.css_first(".her-race"))


def test_correcting_a_round_does_not_ask_to_move_her_nectar_again(home):
    page = solo(home, {"turns": [8]}, scored=1, boxes=("base", "european", "oceania"))
    assert "Turn two more" in page.at("/rounds/2").text
    assert "Turn two more" not in page.at("/rounds/1").text


def test_her_nectar_from_a_round_that_is_long_over_is_said_to_be_unsaved(home):
    page = solo(home, {"turns": [8]}, boxes=("base", "oceania"))
    old = page.at("/rounds/1")
    counts = {"Ann: round 2 count": 3, "Automa: round 2 count": 2}
    page.at("/rounds/2").press("Score round 2", counts)
    page = old.press("Score round 1", {"Automa: forest nectar": 7})
    assert "no longer asks for what you typed. This was not saved: 7" in page.text


def test_her_own_bonus_cards_are_named_as_printed(home):
    her = {"name": "Automa", "automa": "eagle", "automa_supply": {"bonus_card": "autwitcher"}}
    page = home.load({"printing": "de", "players": [{"name": "Ann"}, her]}).at("/automa")
    assert "Vogelfreund picks birds worth 3 or 4 points" in page.text
    offered = {words(option) for option in page.dom.css(".her-card option")}
    assert offered >= {"Vogelkenner", "Rare Species Lister"}  # the last has no German on record


def test_counts_for_a_round_that_has_ended_are_said_to_be_unsaved_even_beside_a_question(home):
    page = solo(home)
    old = page.at("/automa/counts")
    page.at("/rounds/1").press("Score round 1", cells=[3, 2])
    page = old.press("Save her counts", {"Turns taken": 6, "Hoarded tokens": 400})
    assert page.path == old.path
    assert "its turns, cubes and base value were not saved" in page.text
