"""A long name breaks where a reader expects it, and not at the card's edge."""

import pytest

from scorer.web.hyphens import breakable_on_card
from tests.scorer.visitor import words


@pytest.mark.parametrize(
    "broken",
    [
        "Mallard",
        "Wood·pecker",
        "Road·runner",
        "White·start",
        "Cas·so·wary",
        "Cor·mo·rant",
        "Ohren·scharbe",
        "Schleier·eule",
        "Lappen·ente",
        "Schwarz·mi·lan",
        "Zitro·nen·wald·sänger",
        "Haus·zaun·könig",
        "Schwarz·schnabel·elster",
        "Rund·schwanz·sperber",
        "Regen·pfeifer",
        "Bach·stelze",
        "Rot·flügel·stärling",
        "Gold·ammer",
        "Yellow·hammer",
        "Fluss·ufer·läufer",
        "Ruby-Throated",
        "オオハクチョウ",
    ],
)
def test_only_long_words_break(broken):
    assert breakable_on_card(broken.replace("·", "")) == broken.replace("·", "\u00ad")


@pytest.mark.parametrize(
    ("printing", "bold"),
    [("en", ["Raven", "Emu"]), ("es", ["Cuervo", "Emu"]), ("de", ["Kolkrabe", "Emu"])],
)
def test_a_card_shows_its_kind_of_bird_in_bold(home, printing, bold):
    mat = {"forest": ["Common Raven"], "grassland": ["Emu"]}
    game = home.load({"printing": {"base": printing}, "players": [{"name": "Ann", "mat": mat}]})
    assert [words(kind) for kind in game.at("/seats/p1/mat").dom.css(".space bdi b")] == bold
