"""A page can be turned away before its form is read. What was typed on it is still named."""

from tests.games import mat

UNSAVED = "This was not saved"


def with_a_mallard(home):
    return home.load({"players": [{"name": "Ann", "mat": mat(wetland="Mallard")}, {"name": "Ben"}]})


def test_eggs_for_a_bird_that_was_removed(home):
    old = with_a_mallard(home).at("/seats/p1/birds/wetland0")
    assert UNSAVED not in old.press("Remove it", cells=[2]).text
    assert UNSAVED not in old.press("Save").text
    assert f"{UNSAVED}: 3" in old.press("Save", cells=[3]).text


def test_a_count_so_far_for_a_round_that_was_scored(home):
    old = home.start("Ann", "Ben").at("/rounds/1/so-far")
    old.at("/rounds/1").press("Score", cells=[1, 2])
    assert f"{UNSAVED}: 4" in old.press("See the advice", cells=[4]).text


def test_food_for_a_tie_that_was_corrected(home):
    old = home.start("Ann", "Ben", boxes="base").at("/sheet").press("See the", cells=[30, 30])
    old.at("/final/birds").press("Save", cells=[31, 30])
    assert f"{UNSAVED}: 1; 2" in old.press("See the result", cells=[1, 2]).text


def test_a_count_for_a_referee_that_was_stopped(home):
    players = [{"name": "Ann", "mat": mat("Barred Owl")}, {"name": "Ben", "mat": mat("Bushtit")}]
    page = home.load({"players": players}).at("/referee/start").press("Start refereeing")
    old = page.at("/referee/seats/p1/counts")
    page.at("/referee").press("Stop refereeing")
    assert f"{UNSAVED}: 2" in old.press("Save", {"Seed": 2}).text


def test_a_form_that_arrives_again_is_not_called_unsaved(home):
    old = with_a_mallard(home).at("/seats/p1/birds/wetland0")
    old.press("Save", cells=["1+2"])
    old.press("Remove it")
    assert UNSAVED not in old.press("Save", cells=["1+2"]).text
    assert f"{UNSAVED}: 4" in old.press("Save", cells=[4]).text


def test_a_round_that_arrives_again_is_not_called_unsaved(home):
    old = home.start("Ann", "Ben", "Cat", first="0").at("/rounds/1")
    old.press("Score round 1", cells=[3, 2, 5])
    old.at("/rounds/2").press("Score round 2", cells=[1, 1, 1])
    old.at("/setup").press("Save", {"Name in seat 3": ""})
    assert UNSAVED not in old.press("Score round 1", cells=[3, 2, 5]).text


def test_a_number_that_was_changed_since_it_first_arrived_is_called_unsaved(home):
    old = home.start("Ann", "Ben").at("/rounds/1/so-far")
    old.press("See the advice", cells=[4])
    old.at("/rounds/1").press("Score", cells=[1, 2])
    assert f"{UNSAVED}: 4" in old.press("See the advice", cells=[4]).text


def test_a_page_that_follows_the_game_is_told_that_its_bird_has_gone(home):
    old = with_a_mallard(home).at("/seats/p1/birds/wetland0")
    assert "no longer on the mat" not in old.press("Remove it").text
    moved = old.client.get(old.path, headers={"X-Send": "1", "X-Live": "1"})
    assert "That bird is no longer on the mat." in old.get(moved.location).text


def test_the_warning_is_not_one_that_another_phone_s_undo_takes_away(home):
    old = home.start("Ann", "Ben").at("/rounds/1/so-far")
    old.at("/rounds/1").press("Score", cells=[1, 2])
    warning = old.press("See the advice", cells=[4]).dom.css_first(".notice.warn")
    assert UNSAVED in warning.text()
    assert "data-passing" not in warning.attributes
