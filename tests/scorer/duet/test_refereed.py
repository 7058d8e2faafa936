from random import Random

import pytest

from engine.cards.goals import GOALS
from tests.scorer.duet.test_map import duet, lit, tap, tokens
from tests.scorer.referee.refereeing import button_for, enter, run_of, step_of
from tests.scorer.referee.test_every_prompt import chooser, play_through

TOKEN = "0.mallard.duet-token.1"


def joined(home, document):
    start = home.load(document).at("/referee/start")
    return start.press("Start refereeing")


def with_mallard(home):
    document = duet(["E2"], ["C3"], mat={"forest": ["Blue Jay"]}, hand=2)
    page = joined(home, document).press("Save", cells=[0, 1]).at("/referee")
    return enter(enter(page, "0..action.1", "play-bird"), "0..bird.1", "mallard")


def test_the_turn_shows_the_map_lit_by_the_payment_and_refuses_another_space(home):
    page = with_mallard(home)
    assert lit(page) == ["D1", "E1", "E3", "F1"]
    assert page.text.index("Ann played Mallard") < page.text.index("Your largest group grows to 2.")
    assert [b.text() for b in page.dom.css("#open .question > .picks > button")] == [
        "The reset space"
    ]
    assert button_for(step_of(page, TOKEN), TOKEN, "C3") is None
    page = tap(page, "D3")
    assert "D3 needs invertebrate to have been paid" in page.text
    page = tap(page, "F1")
    assert "drew 1 card" in page.press("Done").text
    assert tokens(page) == [["E2", "F1"], ["C3"]]


def test_the_maps_page_corrects_the_referee_and_a_restart_keeps_a_reset_token(home, db):
    page = enter(with_mallard(home), TOKEN, "reset").press("Done")
    page = tap(tap(page.follow("The Duet map"), "C3"), "C4")
    assert tokens(page) == [["E2"], ["C4"]]
    assert run_of(db).state.duet.holders == {"E2": 0, "C4": 1}
    stopped = page.at("/referee").press("Stop refereeing")
    stopped.at("/referee/start").press("Start refereeing")
    pieces = run_of(db).state.duet
    assert (pieces.holders, len(pieces.reset_turns(0))) == ({"E2": 0, "C4": 1}, 1)


def test_the_board_cannot_leave_duet_under_the_referee(home):
    page = home.start("Ann", "Ben", board="duet", level="table").press("Start refereeing")
    page = page.at("/setup").press("Save", {"board": "green"})
    assert "Stop the referee before you change to or from Duet." in page.text
    assert page.download()["goal_board"] == "duet"


def test_joining_a_game_whose_map_was_not_kept_says_so(home):
    assert "The Duet map is empty." in joined(home, duet(mat={"forest": ["Blue Jay"]})).text


def test_a_simulated_round_is_entered_through_the_pages(home, db):
    document = duet(["A1"], ["F6"], hand=5)
    document["goals"][:3] = [{"counts": [1, 1]}] * 3
    page = joined(home, document).press("Next player", {"On the reset space": 2}, cells=[3] * 6)
    page = page.press("Save", cells=[3] * 6)
    assert {"duet-token", "reset-token"} <= play_through(page, db, chooser(Random(2), named=False))


def test_an_edit_moves_a_recorded_token(home):
    page = tap(with_mallard(home), "D1").press("Done").at("/referee/turns/1")
    assert tokens(tap(page, "E3").press("Save this turn")) == [["E2", "E3"], ["C3"]]


def test_the_app_deals_a_duet_with_its_own_tiles(home):
    page = home.start("Ann", "Ben", board="duet", level="dealt").press("Start refereeing")
    assert [goal["tile"][:5] for goal in page.download()["goals"]] == ["duet-"] * 4


def test_a_dealt_duet_keeps_the_round_that_was_marked_for_the_fewest(home):
    goals = [{}, {}, {}, {"fewest": True}]
    players = [{"name": "Ann"}, {"name": "Ben"}]
    start = home.load({"goal_board": "duet", "players": players, "goals": goals})
    page = start.at("/referee/start?cards=dealt").press("Start refereeing")
    assert page.download()["goals"][3]["tile"] == "duet-fewest-bonus"


def test_the_dealer_says_when_the_tile_for_the_fewest_is_taken(home):
    goals = [{"tile": "duet-wetland"}, {}, {}, {"fewest": True}]
    players = [{"name": "Ann"}, {"name": "Ben"}]
    start = home.load({"goal_board": "duet", "players": players, "goals": goals})
    page = start.at("/referee/start?cards=dealt").press("Start refereeing")
    assert "The fewest no longer wins round 4" in page.text


@pytest.mark.parametrize("marked", [[{}, {}], [{"tile": "total-birds"}]])
def test_a_dealt_duet_has_one_round_for_the_fewest(home, monkeypatch, marked):
    # The dealer takes the tile for the fewest whenever it is on offer.
    tile = GOALS["duet-fewest-bonus"]
    monkeypatch.setattr(Random, "choice", lambda _, among: tile if tile in among else among[0])
    goals = [goal | {"fewest": True} for goal in marked]
    players = [{"name": "Ann"}, {"name": "Ben"}]
    start = home.load({"goal_board": "duet", "players": players, "goals": goals})
    dealt = start.at("/referee/start?cards=dealt").press("Start refereeing").download()["goals"]
    fewest = [goal.get("fewest") or goal["tile"] == tile.key for goal in dealt]
    assert fewest == [True, False, False, False]


def test_a_referee_on_another_board_says_that_it_takes_no_token(home, db):
    page = joined(
        home, duet(["E2"], ["C3"]) | {"goal_board": "green", "goals": [{"counts": [1, 2]}]}
    )
    refused = tap(page.at("/map"), "A2")
    assert "keeps the map only in a Duet game" in refused.text
    assert tokens(refused) == [["E2"], ["C3"]]
    assert run_of(db).now.flags == []
