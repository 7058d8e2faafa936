import pytest

from tests.games import ARENA, EVERY_TIE, mat
from tests.scorer.visitor import words

ALL_BOXES = ["base", "oceania", "european", "asia"]


def mat_page(page, seat=1):
    return page.at(f"/seats/p{seat}/mat")


def offered(page, query):
    return [words(node) for node in page.get(f"{page.path}?q={query}").dom.css(".offer bdi")]


def add(page, *names):
    for name in names:
        page = page.get(f"{page.path}?q={name}").press(name)
    return page


def rows(page, seat=0):
    stored = page.download()["players"][seat]["mat"]
    return {h: [b if isinstance(b, str) else b["bird"] for b in r] for h, r in stored.items() if r}


def loaded(home, own, **fields):
    players = [{"name": "Ann", "mat": own}, {"name": "Ben"}]
    return mat_page(home.load({"boxes": ALL_BOXES, "players": players} | fields))


def bird_page(page, name):
    return page.get(page.dom.css_first(f'.space[title="{name}"]').attributes["href"])


def test_one_player_keeps_a_mat_while_the_other_stays_on_the_pad(home):
    page = add(mat_page(home.start("Ann", "Ben")), "Mallard", "Brant")
    assert rows(page) == {"wetland": ["Mallard", "Brant"]}
    assert "mat" not in page.download()["players"][1]


def test_a_bird_of_several_habitats_asks_which(home):
    page = mat_page(home.start("Ann"))
    chooser = page.get(f"{page.path}?q=wild+tur").follow("Wild Turkey")
    assert rows(chooser.press("Grassland")) == {"grassland": ["Wild Turkey"]}


def test_only_the_boxes_in_play_and_birds_not_on_the_table_are_offered(home):
    page = mat_page(home.start("Ann", "Ben", boxes=["base"]))
    add(mat_page(page, 2), "Mallard")
    assert offered(page, "mallard") == offered(page, "kakapo") == []
    assert "Mallard is on Ben’s mat." in page.get(f"{page.path}?q=mallard").text
    assert "from the Oceania box" in page.get(f"{page.path}?q=kakapo").text


@pytest.mark.parametrize(("boxes", "there"), [(["base"], False), (ALL_BOXES, True)])
def test_bird_bander_is_offered_only_with_its_box(home, boxes, there):
    page = home.start("Ann", boxes=boxes).at("/seats/p1/bonus?q=bird")
    assert any("Bird Bander" in words(node) for node in page.dom.css(".offer")) == there


def test_a_double_tap_adds_one_bird_and_two_open_lists_add_both(home):
    page = mat_page(home.start("Ann"))
    mallard, brant = (page.get(f"{page.path}?q={q}") for q in ("mallard", "brant"))
    mallard.press("Mallard")
    brant.press("Brant")
    assert rows(mallard.press("Mallard")) == {"wetland": ["Mallard", "Brant"]}


def test_a_full_row_refuses_a_sixth_bird_and_says_why(home):
    page = add(loaded(home, mat(wetland="Brant, Osprey, Willet, Anhinga, Canvasback")), "Mallard")
    assert "The wetland has no room for Mallard" in page.text
    assert len(rows(page)["wetland"]) == 5


def test_a_sideways_bird_is_played_sideways_unless_only_one_space_is_left(home):
    for own, sideways in (("Brant", True), ("Brant, Osprey, Willet, Anhinga", False)):
        page = add(loaded(home, mat(wetland=own)), "Grey Heron")
        assert bool(page.dom.css(".space.sideways")) == sideways


def test_a_moved_bird_takes_its_eggs_along_and_an_odd_mat_is_kept_with_a_warning(home):
    page = bird_page(loaded(home, mat("Tui", "", "Mallard 2e")), "Mallard")
    moved = page.press("Save", {"place": "forest 0", "Mallard: eggs": 5})
    assert moved.download()["players"][0]["mat"]["forest"] == [
        {"bird": "Mallard", "eggs": 5},
        "Tūī",
    ]
    assert "is in the forest, but lives in wetland" in moved.text
    assert "5 eggs, over its limit of 4" in moved.text


def test_laying_a_bird_sideways_in_a_full_row_is_refused_and_the_form_stays(home):
    page = bird_page(loaded(home, mat(wetland="Brant, Osprey, Willet, Anhinga, Mallard")), "Brant")
    refused = page.press("Save", {"sideways": "yes", "Brant: eggs": 2})
    assert "no room for Brant" in refused.note("place")
    assert refused.value("Brant: eggs") == "2"


def test_birds_of_two_full_rows_swap_places_with_their_pieces(home):
    forest, wetland = "Tui, Emu 2e, Kea, Rook, Galah", "Brant, Osprey, Willet, Anhinga, Mallard"
    page = bird_page(loaded(home, mat(forest, wetland=wetland)), "Emu")
    swap = next(o for o in page.dom.css("option") if o.text() == "Swap with Willet")
    own = page.press("Save", {"place": swap.attributes["value"]}).download()["players"][0]["mat"]
    assert (own["forest"][1], own["wetland"][2]) == ("Willet", {"bird": "Emu", "eggs": 2})


def test_a_replaced_bird_keeps_its_space_and_pieces(home):
    page = bird_page(loaded(home, mat(wetland="Mallard 2e 1t, Osprey")), "Mallard").follow(
        "Replace"
    )
    row = add(page, "Brant").download()["players"][0]["mat"]["wetland"]
    assert row == [{"bird": "Brant", "eggs": 2, "tucked": 1}, "Osprey"]


def test_a_removed_bird_comes_back_whole_with_undo(home):
    page = loaded(home, mat(wetland="Mallard 2e, Osprey"))
    before = page.download()
    removed = bird_page(page, "Mallard").press("Remove it")
    assert rows(removed) == {"wetland": ["Osprey"]}
    assert removed.press("Undo").download() == before


def test_going_back_to_the_pad_loses_nothing(home):
    page = loaded(home, mat(wetland="Mallard 2e"))
    before = page.download()
    assert "mat" not in page.press("Type the points instead").download()["players"][0]
    assert mat_page(page).press("Score the mat").download() == before


def test_a_bird_that_the_app_lacks_scores_by_its_printed_values_and_survives_a_download(home):
    page = loaded(home, {}, goals=[{"tile": "beak-left"}]).at("/seats/p1/printed?q=Hoatzin")
    assert "0 to 99" in page.press("Add", {"points": "x", "egg_limit": 2}).note("points")
    fill = {
        "points": 6,
        "wingspan": 65,
        "egg_limit": 2,
        "habitats": ["wetland"],
        "beak": ["left"],
        "cost-0": "seed",
    }
    again = home.load(page.press("Add the bird", fill).download())
    assert rows(again) == {"wetland": ["Hoatzin"]}
    assert again.at("/rounds/1").value("Ann: round 1 count") == "1"
    assert "Counted: 6." in again.at("/final/birds").text


def test_eggs_that_were_never_entered_are_unknown_and_not_zero(home):
    page = home.start("Ann", tiles="picked", **{"goals-0": "eggs-in-wetland"})
    page = add(mat_page(page), "Mallard", "Brant")
    assert page.at("/rounds/1").value("Ann: round 1 count") == ""
    page = add(page.at("/seats/p1/eggs").press("Save", {"Mallard: eggs": 3}), "Osprey")
    assert page.at("/rounds/1").value("Ann: round 1 count") == "3"


def test_one_total_scores_the_eggs_and_leaves_the_birds_unknown(home):
    page = add(mat_page(home.start("Ann")), "Mallard").at("/seats/p1/eggs")
    player = page.press("Save", {"Ann: eggs": 14}).download()["players"][0]
    assert (player["typed"]["eggs"], player["mat"]["wetland"][0]["eggs"]) == (14, None)


def test_a_total_that_overrules_the_birds_is_shown_and_can_be_dropped(home):
    page = loaded(home, mat(wetland="Mallard 2e")).at("/seats/p1/eggs")
    page = page.press("Save", {"Ann: eggs": 14})
    assert "14 was typed, but the app has counted 2" in page.text
    assert page.press("Use 2").download()["players"][0]["typed"]["eggs"] is None


def test_a_closed_round_stays_as_scored_when_the_mat_changes(home):
    page = loaded(home, mat(wetland="Mallard"), goals=[{"tile": "birds-in-wetland"}])
    page.at("/rounds/1").press("Score", {"Ben: round 1 count": 2})
    assert add(page, "Brant", "Osprey").download()["goals"][0]["counts"] == [1, 2]
    assert "The mat now shows 3." in page.at("/rounds/1").text


def test_a_pad_player_picks_a_card_gives_its_count_and_gets_the_tier(home):
    page = add(home.start("Ann").at("/seats/p1/bonus"), "Forester").press("Save", cells=[5])
    assert words(page.dom.css_first(".points")) == "8 pts"
    assert page.at("/final/bonus").field("Ann: bonus cards").attributes["placeholder"] == "8"
    assert "mat" not in page.download()["players"][0]


def test_a_bonus_card_shows_which_birds_count_and_can_be_removed(home):
    page = home.load(ARENA).at("/seats/p2/bonus")
    assert "Counting Ruby-Throated Hummingbird, Red-Headed Woodpecker and Sandhill" in page.text
    assert "bonus_cards" not in page.press("Remove Omnivore Expert").download()["players"][1]


def test_bonus_cards_stay_off_shared_pages_until_asked_for(home):
    page = loaded(home, mat("Tui"), goals=[{"tile": "total-birds"}])
    tails = ("", "/seats/p1/mat", "/rounds/1", "/seats/p1/what-if?card=barred-owl", "/final")
    before = [words(page.at(tail).dom.css_first("main")) for tail in tails]
    add(page.at("/seats/p1/bonus"), "Falconer").press("Save", cells=[3])
    for tail in tails:
        assert "Falconer" not in page.at(tail).response.text
    assert words(page.at("").dom.css_first("main")) == before[0]
    assert page.at("/assistant").dom.css_first("details:not([open])").text().count("Falconer") == 1
    assert "Falconer" in page.at(tails[3]).follow("Show them").text


def test_powers_are_remembered_when_they_are_due(home):
    page = loaded(home, mat("Cetti's Warbler, Kakapo", "Bronzed Cowbird"))
    names = ("Bronzed Cowbird", "Cetti's Warbler", "Kākāpō")
    for tail, due in zip(("", "/rounds/1", "/final"), names, strict=True):
        assert [name for name in names if name in page.at(tail).text] == [due]


def test_a_mat_entered_after_the_game_leaves_the_typed_result_alone(home):
    result = home.load(EVERY_TIE)
    add(mat_page(result, 3), "Mallard")
    assert result.at("/result").sheet()["Total"] == ["88", "84", "88", "75"]


def test_the_assistant_works_from_typed_counts_which_score_nothing_yet(home):
    page = home.start("Ann", "Ben").at("/assistant").follow("Type counts")
    advice = page.press("See the advice", cells=[1, 3])
    assert "2 more ties Ben: you +1, Ben −2." in advice.text
    assert [words(cell) for cell in page.at("").dom.css(".standings td b")] == ["0", "0"]
    assert page.at("/rounds/1").value("Ben: round 1 count") == "3"


def test_the_chart_has_each_round_as_it_stood(home):
    # Brant is worth 3 and Osprey 5. Ann wins both rounds, for 4 and 5.
    page = add(mat_page(home.start("Ann", "Ben")), "Brant")
    page.at("/rounds/1").press("Score", cells=[1])
    # Birds count from round 2, when Ben has a mat too. Wild Turkey is worth 8.
    page.at("/seats/p2/mat?q=wild+turkey").press("Wild Turkey to the forest")
    add(page, "Osprey").at("/rounds/2").press("Score", cells=[1])
    chart = add(page, "Mallard").at("/assistant").dom.css_first(".progress")
    assert chart.attributes["aria-label"].startswith("Ann: R1 4, R2 17, Now 17. Ben: R1 0, R2 8,")


def test_a_tried_bird_can_be_added_where_it_does_most(home):
    page = loaded(home, mat("Tui")).at("/seats/p1/what-if?q=wild+tur").follow("Wild Turkey")
    assert rows(page.press("Add it to the grassland"))["grassland"] == ["Wild Turkey"]


@pytest.mark.parametrize("tail", ["/seats/gone/mat", "/seats/p1/birds/gone"])
def test_a_page_for_what_is_no_longer_there_leads_back(home, tail):
    assert home.start("Ann").at(tail).status == 200


def ann_with_birds(home, **setup):
    """Worth 3, 5 and 0."""
    page = mat_page(home.start("Ann", "Ben", boxes=["base"], **setup))
    return add(page, "Brant", "Osprey", "Mallard")


def finish(page):
    page = page.at("/final/birds").press("Next", {"Ben: birds": 9})
    while "Next:" in page.text:
        page = page.press("Next")
    return page.press("See the result")


def test_passing_a_card_that_cannot_count_yet_does_not_freeze_it_at_zero(home):
    page = add(ann_with_birds(home).at("/seats/p1/bonus"), "Breeding Manager")
    result = finish(page)
    assert result.sheet()["Bonus cards"] == ["0", "0"]
    bird_page(mat_page(result), "Mallard").press("Save", {"Mallard: eggs": 4})
    sheet = result.at("/result").sheet()
    assert (sheet["Bonus cards"], sheet["Eggs"]) == (["1", "0"], ["4", "0"])


def test_a_card_that_never_can_count_itself_is_asked_for_before_the_result(home):
    asked = finish(add(ann_with_birds(home).at("/seats/p1/bonus"), "Visionary Leader"))
    assert "cannot count all these cards" in asked.press("See the result").note("Ann: bonus cards")
    assert asked.press("See the result", cells=[4]).sheet()["Bonus cards"] == ["4", "0"]


def test_a_round_that_was_never_scored_is_not_won_by_the_final_mat(home):
    result = finish(ann_with_birds(home, tiles="picked", **{"goals-0": "total-birds"}))
    assert result.sheet()["Total"] == ["8", "9"]
    assert result.download()["goals"][0]["counts"] == [None, None]
    assert result.at("/sheet").press("See the result").sheet()["Total"] == ["8", "9"]


def test_a_new_total_leaves_empty_birds_unknown_and_stays_beside_newer_counts(home):
    page = bird_page(ann_with_birds(home), "Mallard").press("Save", {"Mallard: eggs": 2})
    page = page.at("/seats/p1/eggs").press("Save", {"Ann: eggs": 9})
    assert page.download()["players"][0]["mat"]["wetland"][0]["eggs"] is None
    page = page.at("/seats/p1/eggs").press("Save", {"Brant: eggs": 1})
    assert page.download()["players"][0]["typed"]["eggs"] == 9
    assert "= 3." in page.at("/final/eggs").text


def test_a_bird_added_by_mistake_leaves_no_mat_behind(home):
    page = add(mat_page(home.start("Ann")), "Mallard")
    assert "mat" not in bird_page(page, "Mallard").press("Remove it").download()["players"][0]


def test_a_bird_cannot_be_added_twice_from_two_lists(home):
    page = mat_page(home.start("Ann"))
    one, other = (page.get(f"{page.path}?q=mallard") for _ in range(2))
    one.press("Mallard")
    assert "already on Ann’s mat" in other.press("Mallard").text


def test_a_short_name_that_is_taken_is_explained(home):
    page = loaded(home, mat("Kea"))
    assert "Kea is on Ann’s mat." in page.get(f"{page.path}?q=kea").text


def test_leaving_the_bonus_cards_saves_their_counts_which_the_whole_sheet_keeps_secret(home):
    page = add(home.start("Ann").at("/seats/p1/bonus"), "Forester").press("Hide", cells=[5])
    assert page.download()["players"][0]["bonus_cards"] == [{"card": "Forester", "count": 5}]
    assert page.at("/sheet").field("Ann: bonus cards").attributes["placeholder"] == "cards"


def test_an_old_page_that_did_not_ask_whether_a_bird_counts_double_leaves_that_alone(home):
    bird = {"bird": "Tui", "double_for_bonus": True}
    page = home.load({"players": [{"name": "Ann", "mat": {"forest": [bird]}}]})
    old = page.at("/seats/p1/birds/forest0").press("Save", {"double": []})
    old = old.at("/seats/p1/birds/forest0")
    old.press("Undo")
    assert old.press("Save").download()["players"][0]["mat"]["forest"][0]["double_for_bonus"]
