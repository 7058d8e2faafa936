"""Handing a refereed turn on, with a phone each and the cards on the table."""

import pytest

from tests.scorer.referee.refereeing import button_for, enter

GAME = {"players": [{"name": "Ann", "mat": {"wetland": ["Mallard"]}, "hand": 1}, {"name": "Ben"}]}


def at_ann_s_turn(home, guest, **options):
    table = home.load(GAME).at("/referee/start").press("Start refereeing", options)
    ann, ben = guest(table, "Ann"), guest(table, "Ben")
    ann.at("/referee/seats/p1/counts").press("Save", {"Invertebrate": 2})
    return ann.at("/referee"), ben


def test_a_bird_that_is_played_is_no_secret_so_the_next_player_s_tap_saves_the_turn(home, guest):
    ann, ben = at_ann_s_turn(home, guest)
    enter(enter(ann, "0..action.1", "play-bird"), "0..bird.1", "hooded-warbler")
    ben = ben.at("/referee")
    assert "Ann played Hooded Warbler" in ben.text
    assert "Ben’s turn" in ben.click(button_for(ben.dom, "1..action.1", "draw-cards")).text


def test_a_whole_turn_with_a_named_hand_says_what_it_waits_for(home, guest):
    ann, ben = at_ann_s_turn(home, guest, name_cards="yes")
    assert "Ann answers on their own phone." in ben.at("/referee").text
    enter(enter(ann, "0..action.1", "play-bird"), "0..bird.1", "hooded-warbler")
    waiting = ben.at("/referee").text
    assert "Ann has yet to tap Done on their own phone." in waiting
    assert "Hooded Warbler" not in waiting


@pytest.mark.parametrize("path", ["/referee", "/referee/seats/p2/counts"])
def test_the_other_phones_go_to_the_table_when_the_referee_is_stopped(home, guest, path):
    ann, ben = at_ann_s_turn(home, guest)
    table = ann.press("Stop refereeing")
    assert ben.at(path).path == table.path
    assert "End round 1" in table.text


def test_a_stop_does_not_save_a_turn_that_is_another_phone_s_to_finish(home, guest):
    ann, ben = at_ann_s_turn(home, guest, name_cards="yes")
    enter(enter(ann, "0..action.1", "play-bird"), "0..bird.1", "hooded-warbler")
    assert "is not saved" in ben.at("/referee").press("Stop refereeing").text
