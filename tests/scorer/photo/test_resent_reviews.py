"""A review that was accepted, and is sent again after the table has gone on."""

import pytest

from tests.scorer.photo.scenes import line, mat_lines
from tests.scorer.photo.test_later_photos import bird_page
from tests.scorer.photo.test_photo_pages import birds, camera, review

OUTDATED = "This photo was accepted already"


@pytest.fixture
def accepted(home):
    seen = review(camera(home), mat_lines(wetland=["Mallard", "Osprey"]))
    seen.press("Accept", {"Mallard: eggs": "3"})
    return seen


@pytest.mark.parametrize(
    "change",
    [
        lambda page: page.get(page.path + "/replace?q=Wood+Duck").press("Wood Duck"),
        lambda page: page.press("Remove it"),
        lambda page: page.press("Save", {"place": "wetland 1"}),
        lambda page: page.press("Save", {"sideways": "yes"}),
        lambda page: page.press("Save", cells=[1]),
    ],
    ids=["replaced", "removed", "moved", "turned", "counted"],
)
def test_it_changes_nothing_that_was_entered_since(accepted, change):
    before = change(bird_page(accepted, "Mallard")).download()
    again = accepted.press("Accept", {"Mallard: eggs": "3"})
    assert again.download() == before
    assert OUTDATED in again.text


def test_a_number_that_is_new_on_it_is_named(accepted):
    bird_page(accepted, "Osprey").press("Remove it")
    again = accepted.press("Accept", {"Mallard: eggs": "3", "Mallard: tucked cards": "2"})
    assert "This was not saved: 2" in again.text
    assert birds(again, "eggs", "tucked") == {"wetland": [("Mallard", 3, None)]}


def test_another_mats_change_does_not_stop_a_correction(accepted):
    accepted.at("/seats/p2/mat?q=Blue+Jay").press("Blue Jay")
    again = accepted.press("Accept", {"Mallard: eggs": "2"})
    assert birds(again, "eggs") == {"wetland": [("Mallard", 2), ("Osprey", None)]}


def test_it_can_be_accepted_again_after_an_undo(accepted):
    assert birds(accepted.at("/seats/p1/mat").press("Undo")) == {}
    assert birds(accepted.press("Accept")) == {"wetland": ["Mallard", "Osprey"]}


def test_it_does_not_bring_back_a_bonus_card_that_was_removed(home):
    page = home.start("Ann", "Ben").at("/seats/p1/bonus/photo")
    seen = review(page, [line("FALCONER", 1j, 0.06, 0.2)])
    seen.press("Accept").press("Remove Falconer")
    again = seen.press("Accept")
    assert not again.download()["players"][0].get("bonus_cards")
    assert OUTDATED in again.text
