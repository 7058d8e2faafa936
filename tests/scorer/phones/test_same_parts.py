"""Pages that reuse parts follow each change of mind. tests/drawn_again.py checks every part too."""

import pytest

from scorer.store import merging, players
from tests.games import mat
from tests.scorer.visitor import words

GAME = {
    "players": [
        {"name": "Ann", "mat": mat("Barred Owl, Great Horned Owl")},
        {"name": "Ben", "mat": mat(wetland="Mallard")},
    ]
}
MAT = "/seats/p1/mat"


@pytest.fixture
def table(home):
    return home.load(GAME)


def shown(page, selector):
    return [words(node) for node in page.dom.css(selector)]


def test_a_mat_follows_a_save_its_undo_and_a_removed_bird(table, guest):
    ann, ben = guest(table, "Ann"), guest(table, "Ben")

    def seen():
        return shown(ben.at(MAT), ".space-pieces"), shown(ben.at(""), ".mat-links small")

    assert seen() == (["", ""], ["2 birds", "1 bird"])
    owl = ann.at(MAT).dom.css_first(".space.bird").attributes["href"]
    saved = ann.get(owl).press("Save", cells=[1, 0, 0])
    assert seen() == (["1", ""], ["2 birds", "1 bird"])
    saved.press("Undo")
    assert seen() == (["", ""], ["2 birds", "1 bird"])
    ann.get(owl).press("Remove it")
    assert seen() == ([""], ["1 bird", "1 bird"])


def test_only_a_seated_phone_gets_a_mat_s_links_and_only_the_host_the_setup_s(table, guest):
    def links(page):
        return len(page.at(MAT).dom.css(".space[href], .piles button"))

    other = guest(table)
    assert [links(table), links(other)] == [5, 0]
    assert links(other.at("/phones").press("Take Ben’s seat")) == 5
    assert ["Name the tiles" in page.at("").text for page in (table, other)] == [True, False]


def test_the_parts_follow_a_new_name_a_scored_round_and_a_language(table, db):
    def seen():
        page = table.at("")
        return [shown(page, ".hero bdi, .mat-links bdi"), shown(table.at(MAT), ".seat-tabs bdi")]

    assert seen() == [["Ann", "Ann", "Ben"], ["Ann", "Ben"]]
    merging.rename(db, players.find(db, "Ann"), "Anna")
    assert seen() == [["Anna", "Anna", "Ben"], ["Anna", "Ben"]]
    scored = table.at("/rounds/1").press("Score", cells=[2, 1])
    assert (seen()[0][0], shown(scored, ".track .done b")) == ("Ben", ["Round 1"])
    assert shown(scored.follow("Language").press("Deutsch"), ".track .done b") == ["Runde 1"]
