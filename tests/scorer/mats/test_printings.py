"""A game whose cards are in another language."""

import pytest

from engine.cards.birds import BIRDS
from engine.cards.names import UnknownCardError, find_bonus_card
from engine.cards.printings import ENGLISH, Language, Printing
from engine.cards.shown_names import SHOWN_PRINTING
from scorer.lookup.search import search as ask
from scorer.photo.reading.bonus_cards import cards_titled
from scorer.photo.reading.names import bird_names, bonus_names
from scorer.web.card_search import search
from tests.scorer.visitor import words


def offered(page, query):
    return [words(node) for node in page.get(f"{page.path}?q={query}").dom.css(".offer bdi")]


def with_card(home, printing, card, birds):
    players = [{"name": "Ann", "mat": {"forest": birds}, "bonus_cards": [card]}]
    return home.load({"printing": printing, "players": players}).at("/seats/p1/bonus")


def test_a_german_mat_is_searched_and_shown_in_german_and_stored_in_english(home):
    english = home.start("Ann").at("/seats/p1/mat")
    page = home.start("Ann", printing="de").at("/seats/p1/mat")
    for query in ("stocke", "stokente", "mallard", "anas plat", "canard colv"):
        assert offered(page, query)[0] == "Stockente"
    page = page.get(f"{page.path}?q=stocke").press("Stockente")
    assert page.dom.css_first('.space[title="Stockente"]')
    assert "Mallard" not in page.text
    assert "Stockente is on Ann’s mat." in page.get(f"{page.path}?q=mallard").text
    assert page.download()["players"][0]["mat"]["wetland"][0]["bird"] == "Mallard"
    for outside_a_game in ("/rules/birds/mallard", "/can-play?bird=mallard"):
        assert "Stockente" in home.get(outside_a_game).text
    assert "Mallard" in home.get(f"/can-play?bird=mallard&back={english.path}").text
    assert "Mallard" in home.get("/can-play?bird=mallard&back=/games/none").text
    assert offered(english, "stockente") == ["Mallard"]


def test_the_printing_is_remembered_and_a_change_can_be_undone(home):
    first = home.start("Ann", printing="de", **{"box_printings-1": "en"})
    assert "Language of the cards: mixed" in home.get("/new").text
    second = home.start("Ben")
    assert second.download()["printing"] == first.download()["printing"]
    assert "oceania" not in second.download()["printing"]
    changed = second.at("/setup").press("Save", {"printing": "en"})
    assert "printing" not in changed.download()
    assert changed.press("Undo").download()["printing"]["base"] == "de"


def test_the_setup_names_the_goal_tiles_in_the_printing_that_it_shows(home):
    def tile(page):
        return words(page.dom.css_first('.tile-pictures [value="birds-in-forest"]'))

    english, german = home.start("Ann"), home.start("Ann", printing="de")
    home.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = "de"
    assert tile(german.at("/setup")) == tile(home.get("/new")) == "Vögel im Wald"
    assert tile(english.at("/setup")) == "Birds in forest"
    sent_back = english.at("/setup").press("speichern", {"printing": "de", "seats-0-player": ""})
    assert (sent_back.status, tile(sent_back)) == (422, "Vögel im Wald")


def test_a_card_whose_pay_is_not_recorded_asks_for_its_points(home):
    page = with_card(home, "da", "Cartographer", ["Blue Jay"])
    assert "What the Danish card pays is not recorded. Give its points." in page.text
    page = page.press("Save the counts", cells=["7"])
    assert "7 pts" in page.text
    assert "Counting Blå Skovskade." in page.text
    assert page.download()["players"][0]["bonus_cards"] == [{"card": "Cartographer", "points": 7}]
    page = page.press("Save the counts", cells=[""])
    assert page.download()["players"][0]["bonus_cards"] == ["Cartographer"]


def test_points_that_were_typed_for_another_printing_can_be_taken_back(home):
    page = with_card(home, "da", {"card": "Historian", "points": 7}, ["Barred Owl"])
    page.at("/setup").press("Save", {"printing": "de"})
    page = page.at("/seats/p1/bonus")
    assert "Biologe 7 pts" in page.text
    assert "Empty the cell to go back" in page.text
    assert "Biologe 2 pts" in page.press("Save the counts", cells=[""]).text


def test_a_bonus_card_shows_its_own_tiers_and_any_doubt(home):
    page = with_card(home, "de", "Photographer", ["Blue Jay"])
    assert "4+ pays 4 6+ pays 7" in page.text
    assert "may be wrong" not in page.text
    assert "may be wrong" in with_card(home, "es", "Historian", ["Blue Jay"]).text


@pytest.mark.parametrize(
    ("printing", "card", "bird", "doubtful"),
    [
        ("pl", "Historian", "Emu", True),
        ("pl", "Historian", "Mallard", False),
        ("pl", "Anatomist", "Emu", False),
        ("de", "Historian", "Azure Tit", True),
        ({"oceania": "nl"}, "Anatomist", "Mallard", False),
        ("es", "Historian", "Emu", False),  # there is no list, so it asks for the count
    ],
)
def test_a_list_is_doubted_by_card_and_box(home, printing, card, bird, doubtful):
    assert ("may be wrong" in with_card(home, printing, card, [bird]).text) == doubtful


def test_the_result_and_the_lookup_doubt_a_list_until_a_count_is_given(home):
    ann = {"name": "Ann", "mat": {"forest": ["Barred Owl"]}, "bonus_cards": ["Historian"]}
    ann["typed"] = dict.fromkeys(("goals", "eggs", "cached", "tucked"), 0)
    page = home.load({"printing": "es", "players": [ann]})
    assert "may be wrong" in home.get("/rules/bonus-cards/historian").text
    assert "may be wrong" not in home.get("/rules/bonus-cards/falconer").text
    result = page.at("/sheet").press("See the result")
    assert result.path.endswith("/result")
    assert "may be wrong" in result.text
    result.follow("Ann: Historiador").press("Save the counts", cells=["0"])
    assert "may be wrong" not in page.at("/result").text


def test_a_shared_name_offers_both_birds(home):
    page = home.start("Ann", printing="lt").at("/seats/p1/mat")
    both = ["Amerikinė starta (American Woodcock)", "Amerikinė starta (Dickcissel)"]
    assert sorted(offered(page, "amerikine starta")) == both
    assert len(search("Amerikinė starta", BIRDS.values())) == 2


def test_two_bonus_cards_with_one_french_name_are_told_apart(home):
    page = home.load({"printing": "fr", "boxes": ["base", "asia"], "players": [{"name": "Ann"}]})
    offers = page.at("/seats/p1/bonus?q=gardien+de+prairie").dom.css(".offer-name")
    assert sorted(offer.text(deep=False).strip() for offer in offers[:2]) == [
        "Gardien De Prairie (Prairie Manager)",
        "Gardien de prairie (Grassland Ranger)",
    ]
    with pytest.raises(UnknownCardError, match="names more than one card"):
        find_bonus_card("Gardien de prairie")


@pytest.mark.parametrize(
    ("title", "found"),
    [
        ("GARDIEN DE PRAIRIE", {"prairie-manager": False, "grassland-ranger": False}),
        ("GARDIEN DE PRAIRIF", {"prairie-manager": False, "grassland-ranger": False}),
        ("FAUCONNIER", {"falconer": True}),
    ],
)
def test_a_photo_asks_about_both_cards_that_have_its_title(title, found):
    token = SHOWN_PRINTING.set(Printing.of(Language.FRENCH))
    try:
        assert {card.key: sure for card, sure in cards_titled(title)} == found
    finally:
        SHOWN_PRINTING.reset(token)


@pytest.mark.parametrize(
    ("question", "keys"),
    [
        ("Stockente", {"mallard"}),
        ("how many eggs does Pygargue à tête blanche hold", {"bald-eagle"}),
        ("Morphologe", {"anatomist"}),
        ("Vögel ohne Eier", {"birds-without-eggs"}),
        ("Amerikinė starta", {"american-woodcock", "dickcissel"}),
        ("Gardien de prairie", {"prairie-manager", "grassland-ranger"}),
    ],
)
def test_the_lookup_takes_a_name_in_any_printing(question, keys):
    assert {answer.key for answer in ask(question).answers[: len(keys)]} == keys


def test_the_photo_reader_knows_other_printings_and_forgives_slips_in_the_tables_own():
    assert bird_names().like("STOCKENTE")[0].thing.key == "mallard"
    assert bonus_names().like("MORPHOLOGE")[0].thing.key == "anatomist"
    SHOWN_PRINTING.set(Printing.of(Language.GERMAN))
    try:
        assert bird_names().like("PAPAGE1TAUCHE")[0].thing.key == "atlantic-puffin"
    finally:
        SHOWN_PRINTING.set(ENGLISH)


def test_the_referee_takes_the_printing_with_it(home):
    page = with_card(home, "de", "Photographer", ["Blue Jay"]).at("")
    page = page.follow("Start the referee").press("Start")
    assert page.status == 200
    assert "Blauhäher" in page.response.text
    assert page.download()["printing"] == "de"
    assert (
        "fixed while the referee runs" in page.at("/setup").press("Save", {"printing": "fr"}).text
    )
