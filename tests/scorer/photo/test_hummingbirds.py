"""Hummingbirds in a photo: reading them, the review, and what the command prints."""

import json

import pytest

from engine.cards.hummingbirds import HUMMINGBIRDS
from engine.cards.terms import Box
from scorer.photo.command import _as_json, _as_text
from scorer.photo.reading.naming import InPlay
from tests.scorer.photo.scenes import HABITATS, ROW, line, mat_lines
from tests.scorer.photo.test_photo_pages import review
from tests.scorer.photo.test_reading import names, read
from tests.scorer.visitor import words

BIRDS = {"forest": ["Blue Jay", "Barn Owl"], "wetland": ["Mallard", "Osprey"]}


def beside(habitat, text, across=-0.6):
    return line(text, complex(across, ROW * HABITATS.index(habitat) + 0.75))


def hummingbirds(seen):
    return {row: one.card.name + "?" * (not one.sure) for row, one in seen.hummingbirds.items()}


def camera(home, **lying):
    players = [{"name": "Ann"} | ({"mat": {"hummingbirds": lying}} if lying else {})]
    game = home.load({"boxes": ["base", "americas"], "players": players})
    return game.at("/seats/p1/mat").follow("Take a photo")


def saved(page):
    ann = page.download()["players"][0]
    return ann.get("mat", {}).get("hummingbirds") or ann.get("hummingbirds_without_mat", {})


def test_each_hummingbird_is_read_in_its_row_and_is_no_bird_of_the_row():
    cards = [card.name for card in HUMMINGBIRDS.values()]
    for first in range(0, len(cards), 3):
        lying = dict(zip(HABITATS, cards[first : first + 3], strict=False))
        seen = read([*mat_lines(**BIRDS), *(beside(*one) for one in lying.items())])
        assert (hummingbirds(seen), names(seen)) == (lying, BIRDS)


@pytest.mark.parametrize(
    ("text", "across", "boxes", "expected"),
    [
        ("SPARKLING VIOL", -0.6, Box, {"grassland": "Sparkling Violetear?"}),
        ("SNOWCAP", -1.3, Box, {"grassland": "Snowcap?"}),  # off the mat
        ("SNOWCAP", 5.3, Box, {}),
        ("SNOWCAP", -0.6, [Box.BASE], {}),
        ("POWERS IN THIS ROW", -0.6, Box, {}),
    ],
)
def test_an_unclear_name_or_place_is_marked_or_left_out(text, across, boxes, expected):
    lines = [*mat_lines(**BIRDS), beside("grassland", text, across)]
    assert hummingbirds(read(lines, InPlay(tuple(boxes)))) == expected


def test_a_bird_that_is_called_a_hummingbird_stays_a_bird():
    rows = {"forest": ["Anna's Hummingbird", "Ruby-Throated Hummingbird"], "wetland": ["Mallard"]}
    seen = read(mat_lines(**rows))
    assert (hummingbirds(seen), names(seen)) == ({}, rows)


def test_the_command_prints_them_beside_the_rows():
    seen = read([*mat_lines(**BIRDS), beside("forest", "SNOWCAP", -1.3)])
    printed = json.loads(_as_json("mat.jpg", seen))
    assert printed["hummingbirds"] == {"forest": {"bird": "Snowcap", "sure": False}}
    assert tuple(printed["mat"]) == HABITATS
    assert [*_as_text("mat.jpg", seen)][2].strip() == "Hummingbird: Snowcap?"


def test_accepting_saves_them_in_one_step_even_without_birds(home):
    page = camera(home)
    lines = [*mat_lines(), beside("forest", "SNOWCAP"), beside("wetland", "SPARKLING VIOL")]
    seen = review(page, lines)
    assert [words(name) for name in seen.dom.css(".doubtful h3")] == ["Sparkling Violetear?"]
    assert "chosen for two rows" in seen.press("Accept", {"hummingbird-wetland": "snowcap"}).text
    assert saved(page) == {}
    done = seen.press("Accept", {"hummingbird-wetland": "crimson-topaz"})
    assert saved(done) == {"forest": "Snowcap", "wetland": "Crimson Topaz"}
    assert saved(done.press("Undo")) == {}


def test_a_later_photo_moves_one_and_keeps_one_that_it_cannot_read(home):
    page = camera(home, forest="Snowcap", wetland="Crimson Topaz")
    lines = [*mat_lines(**BIRDS), beside("grassland", "SNOWCAP")]
    done = review(page, [*lines, beside("wetland", "SPARKLING VIOL")]).press("Accept")
    assert saved(done) == {"grassland": "Snowcap", "wetland": "Crimson Topaz"}


def test_an_old_review_leaves_one_that_has_moved_since_to_a_row_that_it_never_showed(home):
    page, lines = camera(home, wetland="Snowcap"), mat_lines(**BIRDS)
    old = review(page, [*lines, beside("wetland", "SNOWCAP")])
    review(page, [*mat_lines(), beside("grassland", "SNOWCAP")]).press("Accept")
    assert saved(old.press("Accept")) == {"grassland": "Snowcap"}
