from collections import Counter

import pytest

from engine.wording import card_name
from tests.games import ARENA, mat
from tests.scorer.referee.refereeing import run_of
from tests.scorer.visitor import words

GOALS = [{"tile": t} for t in ("total-birds", "eggs-in-forest", "beak-left", "egg-sets")]


def refereed(home, ann, ben=None, food=(), left=8):
    """Ann is to move, with this food in the order of the counts page."""
    players = [{"name": "Ann", "mat": ann, "hand": 3}, {"name": "Ben", "mat": ben or {}, "hand": 3}]
    start = home.load({"goals": GOALS, "players": players}).follow("Start the referee")
    fresh = {"cards": "midway"} if "Who has the cards" in start.text else {}
    return start.press("Start refereeing", fresh | {"turns_left": left}).press("Save", cells=food)


def tap(page, *texts):
    """Answer the open step, for each text in turn."""
    for text in texts:
        page = page.click(next(b for b in page.dom.css("#open button") if text in words(b)))
    return page


def name(page, bird):
    return page.get(f"{page.path}?q={bird}").press(bird)


def anns(page):
    return page.download()["players"][0]


def test_the_actions_say_what_they_yield_and_why_one_is_not_possible(home):
    page = refereed(home, mat("Tui", ", ".join(["Emu"]), ""))
    assert "Ann’s turn Round 1: Total birds · 8 cubes left" in page.text
    assert "Gain food 2 dice" in page.text
    assert "Draw cards 1 card" in page.text
    empty_handed = page.follow("Set a count").press("Save", {"Cards in hand": 0})
    assert "Play a bird None can be played now." in empty_handed.text


def test_sensible_answers_are_preselected_and_powers_come_from_right_to_left(home):
    page = tap(refereed(home, mat(wetland="Osprey, Mallard")), "Draw cards")
    assert [words(n) for n in page.dom.css(".power-name")] == ["Mallard", "Osprey"]
    assert "Every player may gain 1 fish from the supply." in page.text
    player = anns(page.press("Done"))
    assert (player["hand"], player["unused_food"]) == (3 + 2 + 1, 1)


def test_a_half_entered_turn_is_kept_and_changes_no_count_until_done(home):
    page = tap(refereed(home, mat("Wild Turkey")), "Gain food", "Fish")
    assert words(page.at("/referee").dom.css_first(".turn-steps")) == words(
        page.dom.css_first(".turn-steps")
    )
    assert "unused_food" not in anns(page)


def test_a_row_offers_the_turn_as_last_time(home):
    page = refereed(home, mat("Wild Turkey", "Emu"))
    page = tap(page, "Lay eggs", "Wild Turkey", "Emu", "Skip").press("Done")
    page = tap(page, "Draw cards").press("Done").press("Lay eggs as last time")
    page = tap(page, "Skip").press("Done")
    assert [row[0]["eggs"] for row in anns(page)["mat"].values() if row] == [2, 2]


def test_a_refused_move_gives_its_reason_and_can_be_recorded_anyway(home):
    refused = name(refereed(home, mat(wetland="Brant"), food=[0, 1]), "Mallard")
    assert "This takes 1 egg, and the birds have 0 to give." in words(
        refused.dom.css_first(".refusal")
    )
    page = refused.press("Record it anyway").press("Done")
    assert len(anns(page)["mat"]["wetland"]) == 2
    assert (
        "Ann played Mallard, put it in the wetland and paid 1 seed (recorded anyway)." in page.text
    )


def test_setting_the_missed_egg_makes_the_refused_move_legal(home):
    refused = name(refereed(home, mat(wetland="Brant"), food=[0, 1]), "Mallard")
    page = refused.follow("Set a count").press("Save", {"Brant: eggs": 1})
    assert page.dom.css_first(".refusal") is None
    assert anns(page.press("Done"))["mat"]["wetland"] == ["Brant", "Mallard"]


def test_another_players_pink_power_does_not_hold_up_the_turn_and_can_be_added_later(home):
    page = refereed(home, mat("Barred Owl"), mat("Turkey Vulture"))
    page = tap(page, "Gain food", "Seed", "Seed", "Caught")
    assert "Take which food from the feeder? This can be added later. B Ben" in page.text
    page = page.press("Done")
    later = page.follow("Add it")
    anchor = page.dom.css_first(".open-share a").attributes["href"].partition("#")[2]
    assert "Take which food from the feeder?" in words(later.dom.css_first(f"#{anchor}"))
    fish = next(b for b in later.dom.css(".waiting button") if "Fish" in words(b))
    page = later.click(fish).press("Save this turn")
    assert (page.download()["players"][1]["unused_food"], "Add it" in page.text) == (1, False)


def test_an_edit_flags_the_later_turn_that_it_upsets_and_undo_takes_it_back(home):
    page = tap(refereed(home, {}), "Gain food", "Seed").press("Done")
    page = name(tap(page, "Draw cards").press("Done"), "Mallard").press("Done")
    edited = page.at("/referee/turns/1").press("Fish").press("Save this turn")
    assert "1 turn no longer fits" in edited.text
    assert "It is kept as played." in edited.follow("See").text
    assert anns(edited)["mat"]["wetland"] == ["Mallard"]
    assert "no longer fits" not in edited.press("Undo").text


@pytest.mark.parametrize("button", ["Done", "Skip"])
def test_a_stale_or_repeated_submit_changes_nothing_and_shows_the_present(home, db, button):
    old = tap(refereed(home, {}), "Draw cards")
    now = old.press("Done")
    logged = db["entries"].count
    again = old.press(button)
    assert db["entries"].count == logged
    assert ("changed nothing" in again.text) == (button != "Done")  # a retry gets its first answer
    assert words(again.dom.css_first("h1")) == words(now.dom.css_first("h1")) == "B Ben’s turn"


def test_nectar_is_warned_of_discarded_at_the_rounds_end_and_in_the_ledger(home):
    page = refereed(home, {}, food=[0, 0, 0, 0, 0, 3], left=1)
    assert "3 nectar will be lost at the round’s end, after this turn" in page.text
    page = tap(name(page, "Mallard").press("Done"), "Draw cards").press("Done")
    assert "Round 1 scored Ann is 1st with 1: 4 points" in page.text
    books = page.at("/referee/seats/p1").text
    assert "lost 2 at the round’s end" in books
    assert "spent 1 in the wetland, for Mallard." in books
    assert "Ann: R1 9" in page.at("/assistant").dom.css_first(".progress").attributes["aria-label"]


def test_a_game_goes_to_the_referee_and_back_with_the_same_scores(home):
    page = home.load(ARENA | {"goals": [*ARENA["goals"][:3], {"tile": "egg-sets"}]})
    page.at("/seats/p1/tucked").press("Save", {"P1: tucked cards": 9})
    standings = words(page.at("").dom.css_first(".standings"))
    counts = page.follow("Start the referee").press("Start refereeing").press("Save", {"Seed": 2})
    back = counts.press("Stop refereeing")
    assert words(back.dom.css_first(".standings")) == standings
    assert anns(back)["bonus_cards"] == ["Anatomist"]
    assert back.follow("Start the referee").press("Start refereeing").value("Seed") == "2"


def test_the_pad_cannot_change_a_game_behind_the_referees_back(home):
    page = home.start("Ann", "Ben")
    old_form = page.follow("End round 1")
    page.follow("Start the referee").press("Start refereeing")
    assert "The referee is keeping this game" in old_form.press("Score", cells=[3, 1]).text
    assert (
        "fixed while the referee runs"
        in page.at("/setup").press("Save", {"Name in seat 3": "Cat"}).text
    )
    assert page.at("/seats/p1/mat").path.endswith("/referee/seats/p1")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"goal_board": "flock"}, "not refereed"),
        ({"boxes": ["asia"]}, "too few goal tiles"),
    ],
)
def test_what_cannot_be_refereed_or_dealt_says_so(home, fields, message):
    page = home.load({"players": [{"name": "Ann"}, {"name": "Ben"}]} | fields).at("/referee/start")
    assert message in (page.press("Start", {"cards": "dealt"}) if "boxes" in fields else page).text


def test_when_the_app_deals_each_player_sees_only_their_own_cards(home, db):
    page = home.start("Ann", "Ben", first="0", level="dealt").press("Start refereeing")
    seen = {}
    for player in ("Ann", "Ben"):
        assert page.dom.css(".hand") == []
        page = page.follow(f"I am {player}")
        assert (
            page.get(f"{page.path}?as={len(seen)}").text == page.text
        )  # a reload deals nothing new
        seen[player] = page.text
        page = tap(page, "Keep 5 birds")
        while page.dom.css_first("#open"):
            page = tap(page, "")
    page = page.press("Done")
    hands = [[card_name(key) for key in s.hand.known] for s in run_of(db).state.seats]
    for own, other in ((0, 1), (1, 0)):
        assert all(card in list(seen.values())[own] for card in hands[own])
        assert not any(card in list(seen.values())[own] for card in hands[other])
    for shared in (
        page,
        page.at("/referee/history"),
        page.at("/referee?as=1"),
        page.at("/referee/seats/p2"),
    ):
        assert not any(card in shared.text for hand in hands for card in hand)


def test_can_i_play_this_needs_no_game_and_is_prefilled_from_a_mat(home):
    page = home.get("/can-play?q=mallard&nectar=1&fish=2").follow("Mallard")
    assert "1 nectar (1 to the wetland’s spent nectar) 2 fish" in page.text
    from_mat = home.load(ARENA | {"goals": []}).at("/seats/p1/mat").follow("Can I play this?")
    verdict = from_mat.get(f"/can-play?{from_mat.response.request.query_string.decode()}&q=emu")
    assert "Food missing" in verdict.follow("Emu").text
    assert "checked" in verdict.follow("Emu").field("Spaces filled in the grassland: 5").attributes


def test_eggs_recounted_at_the_games_end_change_the_last_goal(home):
    goals = [*[{"counts": [0, 0]}] * 3, {"tile": "eggs-in-forest"}]
    players = [{"name": "Ann", "mat": mat("Wild Turkey 2e")}, {"name": "Ben", "mat": mat("Emu 3e")}]
    start = home.load({"goals": goals, "players": players}).follow("Start the referee")
    page = start.press("Start refereeing", {"turns_left": 1}).press("Save")
    page = tap(tap(page, "Draw cards").press("Done"), "Draw cards").press("Done")
    page = page.follow("Set a count").press("Save", {"Wild Turkey: eggs": 4})
    assert page.download()["goals"][3]["counts"] == [4, 3]
    assert page.follow("Set a count").press("Save", {"Round 4": 1}).download()["goals"][3][
        "counts"
    ] == [1, 3]


def test_a_restart_goes_on_from_the_same_turn_with_its_cubes_on_play_a_bird(home):
    page = refereed(home, {}, food=[0, 1])
    page.at("/setup").press("Save", {"goals-0": "play-a-bird-cubes"})
    stopped = name(page.at("/referee"), "Mallard").press("Done").press("Stop refereeing")
    again = stopped.follow("Start the referee").press("Start refereeing").press("Save")
    assert "Ben’s turn Round 1: Cubes on “play a bird” · 8 cubes left" in again.text
    assert again.download()["goals"][0]["so_far"] == [1, 0]


def test_the_referee_keeps_the_totals_of_a_player_without_a_mat(home):
    players = [{"name": "Ann", "mat": mat("Tui")}, {"name": "Ben", "typed": {"birds": 30}}]
    page = home.load({"players": players}).follow("Start the referee").press("Start refereeing")
    assert page.download()["players"][1]["typed"]["birds"] == 30


def test_whether_an_untracked_feeder_shows_a_food_is_asked_and_not_assumed(home):
    page = tap(refereed(home, mat("Acorn Woodpecker")), "Gain food", "Fish", "Fish")
    assert "Seed Skip" in words(page.dom.css_first("#open"))


def test_a_bird_recorded_without_enough_food_takes_the_food_that_there_is(home):
    page = name(refereed(home, {}, food=[0, 0, 1]), "Bald Eagle").press("Record it anyway")
    assert "unused_food" not in anns(tap(page, "Skip").press("Done"))


def test_a_feeder_can_be_set_and_is_then_checked(home):
    start = home.load({"players": [{"name": "Ann", "mat": mat("", "Emu")}]}).at("/referee/start")
    page = start.press("Start refereeing", {"track_feeder": "yes"}).press("Save", {"die-0": "fish"})
    assert "No die in the feeder shows seed." in tap(page, "Gain food").text


def test_the_setup_is_the_food_that_each_keeps(home, db):
    page = home.start("Ann", "Ben", level="table").press("Start refereeing")
    for food in ("seed", "fish"):
        page = page.click(page.dom.css_first(f"#keep-0-{food}"))
    said = "Ann discarded 2 cards, 1 invertebrate, 1 fruit, 1 rodent and 1 bonus card."
    assert said in page.press("Done").text
    ann, ben = run_of(db).state.seats
    assert (+Counter(ann.food), len(ann.hand)) == ({"seed": 1, "fish": 1, "nectar": 1}, 3)
    assert (+Counter(ben.food), len(ben.hand)) == ({"nectar": 1}, 5)


def test_turns_from_before_the_referee_was_stopped_stay_in_the_history(home):
    page = tap(refereed(home, mat("Wild Turkey")), "Draw cards").press("Done")
    said = words(page.at("/referee/history").dom.css_first(".working"))
    again = page.press("Stop refereeing").at("/referee/start").press("Start refereeing")
    assert f"Before the referee was stopped Turn 1 {said}" in again.at("/referee/history").text


def test_the_history_says_who_got_a_gift(home):
    page = tap(refereed(home, mat("Emu")), "Gain food", "Fish", "Fish", "Seed", "Seed", "Skip")
    assert "Ann used Emu: took 2 seeds and gave 1 seed to Ben." in page.press("Done").text


def test_every_bonus_card_that_was_named_at_the_end_shows_before_done(home):
    players = [{"name": "Ann", "mat": mat("Blue Jay")}, {"name": "Ben", "mat": {}}]
    goals = [*[{"counts": [0, 0]}] * 3, {"tile": "total-birds"}]
    page = home.load({"goals": goals, "players": players}).at("/referee/start")
    page = page.press("Start refereeing", {"turns_left": 0}).press("Save")
    page = name(name(page, "Ecologist"), "Falconer")
    line = words(page.dom.css_first(".fold summary"))
    assert ("Ecologist" in line, "Falconer" in line) == (True, True)
