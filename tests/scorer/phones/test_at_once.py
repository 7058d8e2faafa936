"""Several phones entering one game."""

from dataclasses import replace

import pytest

from tests.games import mat


@pytest.fixture
def phones(home, guest):
    table = home.start("Ann", "Ben", boxes=["base"])
    return guest(table, "Ann"), guest(table, "Ben")


def test_a_round_waits_for_the_other_phone_s_count_and_an_own_empty_cell_is_zero(phones):
    ann, ben = (page.at("/rounds/1") for page in phones)
    waiting = ann.press("Score", cells=["", ""])
    assert "No count for this round yet from Ben" in waiting.text
    assert "End round 1" in waiting.text
    assert "End round 2" in ben.press("Score", cells=["", 2]).text
    assert ben.download()["goals"][0] == {"counts": [0, 2]}


def test_anyone_can_give_the_count_of_a_phone_that_is_away(phones):
    assert "End round 2" in phones[0].at("/rounds/1").press("Score", cells=[3, 0]).text


def test_there_is_no_winner_until_every_phone_has_counted(phones):
    def count(page, name, **numbers):
        for category in ("birds", "bonus", "goals", "eggs", "cached", "tucked"):
            cell = {f"typed-{name}-{category}": numbers.get(category, "")}
            page = page.click(page.dom.css_first(".dock button"), cell)
        return page

    ann, ben = (page.at("/final/birds") for page in phones)
    ann = count(ann, "p1", birds=30, bonus=4, eggs=10, tucked=2)
    assert "Ben birds, bonus cards, eggs, cached food and tucked cards" in ann.text
    assert count(ben, "p2", birds=41, eggs=6).sheet()["Total"] == ["46", "47"]
    assert "Ben wins" in ann.at("/waiting").text


@pytest.mark.parametrize(("choice", "count"), [(5, 5), (3, 3)])
def test_on_the_same_cell_the_later_phone_sees_the_clash_and_chooses(phones, choice, count):
    ann, ben = (page.at("/rounds/1") for page in phones)
    ann.press("Score", cells=[3, 1])
    clash = ben.press("Score", cells=[5, ""])
    assert "Another phone has saved 3 here" in clash.note("Ann: round 1 count")
    assert (clash.value("Ann: round 1 count"), clash.value("Ben: round 1 count")) == ("5", "1")
    assert clash.download()["goals"][0] == {"counts": [3, 1]}
    assert clash.press("Keep mine", cells=[choice]).download()["goals"][0] == {"counts": [count, 1]}


def test_the_same_number_from_two_phones_is_no_clash_and_nor_is_a_form_sent_again(phones):
    ann, ben = (page.at("/rounds/1") for page in phones)
    ann.press("Score", cells=[3, 1])
    assert ann.press("Score", cells=[4, 1]).status == 200
    assert ben.press("Score", cells=["2+2", 1]).status == 200


def test_a_bird_moved_on_one_phone_stays_moved_when_another_gives_it_eggs(home, guest):
    table = home.load({"players": [{"name": "Ann", "mat": mat("Barred Owl, Bushtit")}]})
    slow = guest(table, "Ann").at("/seats/p1/birds/forest1")
    table.at("/seats/p1/birds/forest1").press("Save", {"place": "wetland 0"})
    rows = slow.press("Save", {"Bushtit: eggs": 2}).download()["players"][0]["mat"]
    assert rows["wetland"] == [{"bird": "Bushtit", "eggs": 2}]


def test_two_changes_of_the_goal_board_clash_and_the_later_page_chooses(home):
    table = home.start("Ann", "Ben")
    late = table.at("/setup")
    table.at("/setup").press("Save", {"board": "blue"})
    warned = late.press("Save", {"board": "duet"})
    assert "changed the goal board too" in warned.text
    assert table.download()["goal_board"] == "blue"
    assert warned.press("Save").download()["goal_board"] == "duet"


def test_undo_takes_back_this_phone_s_own_change(home, guest):
    players = [{"name": "Ann", "mat": mat("Barred Owl")}, {"name": "Ben", "mat": mat("Bushtit")}]
    table = home.load({"players": players})
    ann, ben = guest(table, "Ann"), guest(table, "Ben")
    ann.at("/seats/p1/mat?q=mallard").press("Mallard")
    ben.at("/seats/p2/mat?q=wood+stork").press("Wood Stork")
    undone = ann.at("").press("Undo")
    assert [len(p["mat"]["wetland"]) for p in undone.download()["players"]] == [0, 1]
    assert "Undo Ben’s change" in undone.text


def test_undo_says_when_a_change_is_from_a_phone_without_a_seat(home, guest):
    table = home.load({"players": [{"name": "Ann"}, {"name": "Ben"}]})
    ben = guest(table, "Ben")
    table.at("/seats/p1/mat?q=mallard").press("Mallard")
    assert "Undo another phone’s change" in ben.at("").text


def test_undo_never_pulls_a_step_from_under_a_later_one(phones):
    ann, ben = phones
    ann.at("/seats/p1/mat?q=mallard").press("Mallard")
    ben.at("/seats/p1/mat?q=wood+stork").press("Wood Stork")
    page = ann.at("")
    assert "Undo Ben’s change" in page.text
    assert "Mallard" in page.press("Undo").at("/seats/p1/mat").text


def test_counts_set_on_two_phones_during_a_refereed_turn_both_hold(home, guest):
    players = [{"name": "Ann", "mat": mat("Barred Owl")}, {"name": "Ben", "mat": mat("Bushtit")}]
    table = home.load({"players": players}).at("/referee/start").press("Start refereeing")
    ann = guest(table, "Ann").at("/referee/seats/p1/counts")
    ben = guest(table, "Ben").at("/referee/seats/p2/counts")
    ann.press("Save", {"Seed": 2})
    after = ben.press("Save", {"Fish": 3})
    assert [player["unused_food"] for player in after.download()["players"]] == [2, 3]


def poll(page):
    return page.client.get(page.dom.css_first("#bar").attributes["data-poll"])


def is_behind(page):
    return poll(page).headers["X-Version"] != page.dom.css_first("#bar").attributes["data-version"]


def test_the_poll_is_quiet_until_the_game_or_its_seats_change(phones):
    ann, ben = pages = [page.at("") for page in phones]
    assert not any(map(is_behind, pages * 2))
    ben.at("/rounds/1").press("Score", cells=["", 2])
    assert all(map(is_behind, pages))
    ann = ann.at("")
    assert not is_behind(ann)
    ben.at("/phones").press("Leave Ben’s seat")
    assert is_behind(ann)


def test_a_new_name_reaches_the_next_poll(home, phones):
    home.start("Annie")
    ben = phones[1]
    for rename in (
        lambda: home.get("/players/1").press("Rename", {"name": "Anna"}),
        lambda: home.get(phones[0].path).at("/setup").press("Save", {"Name in seat 1": "ANNA"}),
        lambda: home.get("/players/1/merge?into=3").press("Merge them"),
    ):
        ben = ben.at("")
        assert not is_behind(ben)
        rename()
        assert is_behind(ben)
    assert "Annie" in ben.at("").text


def test_a_remembered_answer_goes_to_no_stranger_and_no_replaced_link(app, home, phones):
    ann = phones[0].at("")
    assert poll(ann).status_code == 204
    assert poll(replace(ann, client=app.test_client())).status_code == 403
    host = home.get(ann.path)
    home.client.post(
        f"{ann.path}/new-link", data={"csrf_token": host.at("/phones").value("csrf_token")}
    )
    assert (poll(host).status_code, poll(ann).status_code) == (204, 403)


def test_a_log_has_a_limit_that_says_how_to_go_on(phones, monkeypatch):
    monkeypatch.setattr("scorer.web.saving.MAX_STEPS", 2)
    page = phones[0].at("/rounds/1").press("Score", cells=[1, 1])
    full = page.at("/rounds/2").press("Score", cells=[1, 1])
    assert (full.status, page.download()["goals"][1]) == (413, {})
    assert "Download this game" in full.text
