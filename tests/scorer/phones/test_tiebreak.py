"""A tie, on the phone of a player who is not in it."""

from tests.scorer.visitor import Page


def refreshed(page):
    """The page as the phone's script fetches it again, after another phone's change."""
    again = page.client.get(page.path, headers={"X-Live": "1"}, follow_redirects=True)
    return Page(page.client, again)


def tied(home, guest, birds):
    table = home.start("Ann", "Ben", "Cat", boxes=["base"])
    table.at("/sheet").press("See the result", cells=birds)
    return [guest(table, name).at("/waiting") for name in ("Ann", "Ben", "Cat")]


def test_it_goes_on_to_the_result_when_the_last_food_is_in(home, guest):
    ann, ben, cat = tied(home, guest, [30, 30, 20])
    ann.press("See the result", {"Ann: unused food": 2})
    assert refreshed(cat).path.endswith("/tiebreak")
    ben.press("See the result", {"Ben: unused food": 1})
    assert refreshed(cat).path.endswith("/result")
    assert refreshed(ann).path.endswith("/tiebreak")  # she may be correcting her own
    assert cat.at("/tiebreak").value("Ben: unused food") == "1"


def test_it_does_not_wait_for_a_lower_place_that_may_simply_be_shared(home, guest):
    table = home.start("Ann", "Ben", "Cat", boxes=["base"])
    phones = [guest(table, name) for name in ("Ann", "Ben", "Cat")]
    for phone, birds in zip(phones[::-1], ({"Cat: birds": 30}, {"Ben: birds": 20}), strict=False):
        assert phone.at("/sheet").press("See the result", birds).path.endswith("/waiting")
    phones[0].at("/sheet").press("See the result", {"Ann: birds": 20})
    assert [phone.at("/waiting").path.rpartition("/")[2] for phone in phones] == [
        *("tiebreak", "tiebreak", "result")
    ]
