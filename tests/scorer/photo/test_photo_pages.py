"""The review of a photo, and what accepting it saves."""

import threading

import pytest

from scorer.photo.computer import serving
from tests.games import mat
from tests.photos import photo_of
from tests.scorer.photo.scenes import SIZE, answer_as_json, line, mat_lines
from tests.scorer.visitor import Page, words


def send(page, **body):
    camera = page.dom.css_first("#photo").attributes
    headers = {"X-CSRFToken": camera["data-token"], "X-Send": "1"}
    return page.client.post(camera["data-read"], headers=headers, **body)


def shown(page, response):
    response.data = response.json["review"]
    return Page(page.client, response)


def review(page, lines):
    """Goes through the exchange of the phone edition."""
    sent = {"size": [SIZE.real, SIZE.imag], "answers": []}
    while "looks" in (response := send(page, json=sent)).json:
        sent["answers"].append([answer_as_json(lines, **look) for look in response.json["looks"]])
    return shown(page, response)


def camera(home, own=None, others=None):
    players = [{"name": "Ann", "mat": own or {}}, {"name": "Ben", "mat": others or {}}]
    page = home.load({"players": players}) if own or others else home.start("Ann", "Ben")
    return page.at("/seats/p1/mat").follow("Take a photo")


def birds(page, *kinds):
    """Ann's birds by row, each with these counts."""

    def told(bird):
        bird = {"bird": bird} if isinstance(bird, str) else bird
        return (bird["bird"], *(bird.get(kind, 0) for kind in kinds)) if kinds else bird["bird"]

    stored = page.download()["players"][0].get("mat", {})
    return {habitat: [*map(told, row)] for habitat, row in stored.items() if row}


def field(page, start, number=0):
    found = dict.fromkeys(n.attributes["name"] for n in page.dom.css(f'[name^="{start}-"]'))
    return list(found)[number]


def test_nothing_is_saved_until_one_tap_accepts_it_all_as_one_step(home):
    rows = {"forest": ["Blue Jay", "Barn Owl"], "wetland": ["Mallard"]}
    page = camera(home)
    seen = review(page, mat_lines(**rows))
    assert birds(page) == {}
    seen.press("Accept", {"Mallard: eggs": "3"})
    done = seen.press("Accept", {"Mallard: eggs": "3"})  # a double tap
    assert "Added 3 birds to Ann’s mat." in done.text
    assert birds(done) == rows
    assert birds(done, "eggs")["wetland"] == [("Mallard", 3)]
    assert birds(done.press("Undo")) == {}


def test_a_later_photo_adds_and_moves_birds_and_keeps_what_lies_on_them(home):
    page = camera(home, mat(forest="Blue Jay 2e 1c, Barn Owl 3t", wetland="Mallard 1e"))
    lines = mat_lines(forest=["Blue Jay", "Bushtit"], wetland=[(), "Barn Owl"])
    assert birds(review(page, lines).press("Accept"), "eggs", "cached", "tucked") == {
        "forest": [("Blue Jay", 2, 1, 0), ("Bushtit", 0, 0, 0)],
        "wetland": [("Mallard", 1, 0, 0), ("Barn Owl", 0, 0, 3)],
    }


@pytest.mark.parametrize(("choice", "left"), [(None, {"forest": ["Blue Jay"]}), ("remove", {})])
def test_a_bird_that_the_photo_lacks_is_removed_only_if_asked(home, choice, left):
    seen = review(camera(home, mat(forest="Blue Jay")), mat_lines(wetland=["Mallard"]))
    assert "The photo does not show Blue Jay in the forest." in seen.text
    done = seen.press("Accept", {field(seen, "missing"): choice} if choice else {})
    assert birds(done) == {**left, "wetland": ["Mallard"]}


def test_a_row_that_would_overflow_is_asked_about_and_the_counts_stay(home):
    five = ["Barn Owl", "Bushtit", "Wood Duck", "Wild Turkey", "Barred Owl"]
    seen = review(camera(home, mat(forest="Blue Jay")), mat_lines(forest=five))
    asked = seen.press("Accept", {"Bushtit: eggs": "2"})
    assert (asked.status, birds(asked)) == (422, {"forest": ["Blue Jay"]})
    assert "Remove a bird, or leave a card out." in asked.text
    done = asked.press("Accept", {field(asked, "missing"): "remove"})
    assert birds(done, "eggs")["forest"][:2] == [("Barn Owl", 0), ("Bushtit", 2)]


def test_an_unread_card_keeps_its_place_until_it_is_named_or_left_out(home):
    seen = review(camera(home), mat_lines(forest=[(), "Blue Jay", ()]))
    asked = seen.press("Accept")
    assert asked.text.count("Say which bird this is, or leave it out.") == 2
    asked = asked.press("Accept", {field(asked, "name"): "owl", field(asked, "bird", 2): "none"})
    assert "Several birds have a name like that." in asked.text
    done = asked.press("Accept", {field(asked, "name"): "barred ow"})
    assert birds(done) == {"forest": ["Barred Owl", "Blue Jay"]}


def test_a_photo_of_someone_elses_mat_is_not_accepted(home):
    page = camera(home, others=mat(wetland="Mallard"))
    asked = review(page, mat_lines(wetland=["Mallard"])).press("Accept")
    assert (asked.status, birds(asked)) == (422, {})
    assert "Mallard is already on Ben’s mat." in asked.text


def test_what_another_page_enters_during_the_review_is_kept(home):
    page = camera(home)
    seen = review(page, mat_lines(wetland=["Mallard", "Osprey"]))
    page.at("/seats/p1/mat?q=Mallard").press("Mallard")
    page.at("/seats/p1/mat?q=Blue+Jay").press("Blue Jay")
    assert birds(seen.press("Accept", {"Mallard: eggs": "2"}), "eggs") == {
        "forest": [("Blue Jay", None)],
        "wetland": [("Mallard", 2), ("Osprey", None)],
    }


def test_a_card_that_the_table_has_corrected_keeps_its_correction(home):
    first = camera(home, mat(wetland="Mallard")).at("/seats/p1/mat")
    bird = first.get(first.dom.css_first('.space[title="Mallard"]').attributes["href"])
    bird.follow("Change its printed values").press("Save the bird", {"points": 3})
    done = review(camera(home), mat_lines(wetland=["Mallard"])).press("Accept")
    assert "Counted: 3." in done.at("/final/birds").text


def test_a_row_at_a_time_leaves_the_other_rows_and_goes_on_to_the_next(home):
    page = camera(home, mat(wetland="Mallard")).follow("Forest")
    seen = review(page, mat_lines(forest=["Blue Jay"], grassland=["Killdeer"]))
    assert "does not show" not in seen.text
    done = seen.press("Accept")
    assert birds(done) == {"forest": ["Blue Jay"], "wetland": ["Mallard"]}
    assert words(done.dom.css_first("[aria-current]")) == "Grassland"


@pytest.mark.parametrize("tail", ["/rounds/1", "/final/birds"])
def test_a_photo_from_scoring_comes_back_to_it(home, tail):
    start = home.start("Ann", "Ben").at(tail)
    link = start.dom.css_first('[aria-label="Take a photo of Ann’s mat"]').attributes["href"]
    done = review(start.get(link), mat_lines(wetland=["Mallard"])).press("Accept")
    assert (done.path, birds(done)) == (start.path, {"wetland": ["Mallard"]})


def test_bonus_cards_are_added_once_and_stay_off_the_mats_page(home):
    page = home.start("Ann", "Ben").at("/seats/p1/bonus").follow("Take a photo")
    lines = [line("FALCONER", 1j, 0.06, 0.2), line("LARGE BIRD SPECIALIST", 2 + 1j, 0.06, 0.2)]
    review(page, lines[:1]).press("Accept")
    done = review(page, [*lines, line("Birds that are large", 2j)]).press("Accept")
    held = done.download()["players"][0]["bonus_cards"]
    assert held == ["Falconer", "Large Bird Specialist"]
    assert "Falconer" not in done.at("/seats/p1/mat").text


def test_a_computer_reads_a_photo_while_another_phone_saves_and_keeps_no_file(
    app, home, monkeypatch, tmp_path
):
    page = camera(home)
    monkeypatch.setattr("scorer.web.request_queue.PATIENCE_SECONDS", 60)
    other = Page(client := app.test_client(), client.get(page.path))
    reading, saved, picture = threading.Event(), threading.Event(), serving.Picture

    def slowly(content):
        reading.set()
        assert saved.wait(10)
        return picture(content)

    def save():
        reading.wait(10)
        other.at("/seats/p2/mat?q=Osprey").press("Osprey")
        saved.set()

    monkeypatch.setattr(serving, "Picture", slowly)
    threading.Thread(target=save).start()
    sent = {"data": photo_of({"wetland": ["Mallard"]}), "content_type": "application/octet-stream"}
    assert birds(shown(page, send(page, **sent)).press("Accept")) == {"wetland": ["Mallard"]}
    assert not [path for path in tmp_path.rglob("*.*") if b"JFIF" in path.read_bytes()]


def test_a_reading_goes_on_after_another_photo_was_read_in_between(home):
    page, lines = camera(home), mat_lines(forest=["Blue Jay"])
    sent = {"size": [SIZE.real, SIZE.imag], "answers": []}
    while "looks" in (response := send(page, json=sent)).json:
        sent["answers"].append([answer_as_json(lines, **look) for look in response.json["looks"]])
        other = {"size": sent["size"], "answers": []}
        for _ in sent["answers"][1:]:  # as far as this one has come
            looks = send(page, json=other).json["looks"]
            owl = mat_lines(forest=["Barn Owl"])
            other["answers"].append([answer_as_json(owl, **look) for look in looks])
        send(page, json=other)
    assert birds(shown(page, response).press("Accept")) == {"forest": ["Blue Jay"]}


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        ({"data": b"x" * 2_000_000}, 422, "not a JPEG"),
        ({"data": b"x", "environ_overrides": {"CONTENT_LENGTH": "30000001"}}, 413, "over 30 MB"),
        ({"json": {"size": [9, 9], "answers": [[{"boxes": [[1]]}]]}}, 400, "did not arrive whole"),
        ({"json": {"size": [9, 9], "answers": [[]]}}, 409, "Take it again"),
    ],
)
def test_what_is_no_photo_is_refused_with_its_cause(home, body, status, cause):
    response = send(camera(home), **body)
    assert response.status_code == status
    assert cause in response.text


def test_undo_and_redo_stay_on_the_row_and_keep_the_way_back(home):
    round_end = home.start("Ann", "Ben").at("/rounds/1")
    page = round_end.at(f"/seats/p1/photo?row=forest&back={round_end.path}")
    page = review(page, mat_lines(forest=["Blue Jay"])).press("Accept")
    for button in ("Undo", "Redo"):
        page = page.press(button)
        assert words(page.dom.css_first(".photo-rows [aria-current]")) == "Grassland"
        assert page.follow("Back").path == round_end.path


def test_the_camera_comes_before_the_long_list_of_bonus_cards(home):
    text = home.start("Ann", "Ben").at("/seats/p1/bonus").text
    assert text.index("Take a photo") < text.index("Anatomist")


def test_accepting_no_bonus_card_says_so(home):
    page = home.start("Ann", "Ben").at("/seats/p1/bonus/photo")
    shown = review(page, [line("FALCONER", 1j, 0.06, 0.2)])
    del shown.dom.css_first('[name="card"]').attrs["checked"]
    done = shown.press("Accept")
    assert "No card was ticked, so none was added." in done.text
    assert not done.download()["players"][0].get("bonus_cards")
