"""Who may do what at a table of several phones, and who is told of it."""

import pytest

from tests.games import mat
from tests.scorer.phones.routes import every_route
from tests.scorer.referee.test_referee_figures import last_turns, to_the_end

GAME = {
    "boxes": ["base"],
    "players": [
        {"name": name, "mat": mat(bird)}
        for name, bird in (("Ann", "Bushtit"), ("Ben", "Barred Owl"))
    ],
}


@pytest.fixture
def table(home):
    return home.start("Ann", "Ben", "Cat")


def force_undo(page, step):
    form = {"csrf_token": page.at("/phones").value("csrf_token"), "step": step}
    return page.client.post(page.at("").path + "/undo", data=form)


def test_a_phone_whose_player_was_removed_only_watches(table, guest):
    ann = guest(table, "Ann")
    form = ann.at("/rounds/1").press("Score", cells=[1, 2, 3]).at("/rounds/2")
    table.at("/setup").press("Save", {"Name in seat 1": "", "first": "1"})
    assert form.press("Score", cells=[1, 2, 3]).status == 403
    assert force_undo(ann, 3).status_code == 403
    assert ("You are watching" in ann.at("").text, "Undo" in ann.at("").text) == (True, False)


def through_final(page, **birds):
    page = page.at("/final/birds").press("Next", {f"{n}: birds": p for n, p in birds.items()})
    while "Next:" in page.text:
        page = page.press("Next")
    return page


def test_piles_noted_during_play_do_not_let_one_phone_end_the_game(home, guest):
    table = home.start("Ann", "Ben")
    ann, ben = guest(table, "Ann"), guest(table, "Ben")
    ann.at("/nectar").press("Save", cells=[2, 1, 0, 0, 0, 0])
    last = through_final(ben, Ben=30)
    waiting = through_final(ann, Ann=30).press("See the result")
    assert "Still counting" in waiting.text
    assert "Ben wins" in last.press("See the result", {"Ben: forest nectar": 3}).text


def test_the_table_can_go_on_without_a_phone_whose_numbers_are_all_in(home, guest):
    table = home.load(GAME)
    ann, _ = guest(table, "Ann"), guest(table, "Ben")
    waiting = through_final(ann).press("See the result")
    assert "Go on without" not in waiting.text  # Ben's bonus cards are blank
    waiting = waiting.at("/final/bonus?then=result").press("See the result", cells=["", 0])
    assert "Ben wins" in waiting.press("Go on without").text


@pytest.mark.parametrize(("tail", "button"), [("/rounds/1", "Score"), ("/final/eggs", "Next")])
@pytest.mark.parametrize("bens", [0, ""])
def test_a_zero_from_the_seat_s_phone_clashes_with_the_host_s_number(
    table, guest, tail, button, bens
):
    ben, host = guest(table, "Ben").at(tail), table.at(tail)
    ben.press(button, cells=["", bens])
    assert "Another phone has saved 0 here" in host.press(button, cells=[1, 3, 1]).text


@pytest.mark.parametrize("change", ["setup", "tiles", "card"])
def test_a_guest_cannot_undo_the_setup_or_a_hidden_card(table, guest, change):
    ann, ben = guest(table, "Ann"), guest(table, "Ben")
    if change == "card":
        ann.at("/seats/p1/bonus").press("Rodentologist")
    else:
        table.at("/setup").press(
            "Save", {"board": "blue"} if change == "setup" else {"tiles": "draw"}
        )
    before = ann.download()
    assert "Undo" not in ben.at("").text
    assert (force_undo(ben, 2).status_code, ann.download()) == (403, before)


def test_the_owner_of_an_undone_step_is_told_and_can_put_it_back(table, guest):
    ann, ben = guest(table, "Ann"), guest(table, "Ben")
    ann.at("/seats/p1/mat?q=mallard").press("Mallard")
    ben.at("").press("Undo Ann’s change")
    told = ann.at("")
    assert "Ben’s phone undid adding Mallard for Ann." in told.text
    back = told.press("Redo")
    assert ("phone undid" in back.text, "mat" in back.download()["players"][0]) == (False, True)


def test_redo_outlasts_what_other_phones_enter_unless_it_rests_on_that(table, guest):
    ann, ben = guest(table, "Ann"), guest(table, "Ben")
    ann.at("/seats/p1/mat?q=mallard").press("Mallard").press("Undo")
    ben.at("/seats/p2/mat?q=osprey").press("Osprey")
    assert "Redo" in ann.at("").text
    ben.at("/seats/p1/mat?q=willet").press("Willet")
    assert "Redo" not in ann.at("").text


def test_guests_are_told_of_a_deleted_game_and_nobody_scores_on(table, guest):
    ann = guest(table, "Ann")
    forms = [page.at("/rounds/1") for page in (ann, table)]
    table.at("").press("Delete this game")
    assert "The host has deleted this game" in ann.at("").text
    assert [form.press("Score", cells=[1, 2, 3]).status for form in forms] == [410, 403]
    table.at("").press("Restore")
    assert "restored the game" in ann.at("").text


def test_the_cards_of_a_seat_that_is_left_stay_hidden(table, guest):
    ann, watcher = guest(table, "Ann"), guest(table)
    ann.at("/seats/p1/bonus").press("Rodentologist")
    assert "If you leave, its cards stay hidden" in ann.at("/phones").text
    left = ann.at("/phones").press("Leave Ann’s seat")
    watcher.at("/phones").press("Take back Ann’s seat")
    for page in (watcher, table):
        assert "bonus_cards" not in page.download()["players"][0]
    assert left.press("Take Ann’s seat").download()["players"][0]["bonus_cards"] == [
        "Rodentologist"
    ]


def test_a_replaced_link_says_so_whatever_other_games_the_phone_has(home, table, guest):
    ann, other = guest(table, "Ann"), home.start("Dee")
    ann.get(
        other.at("/phones").dom.css_first(".link a").text().removeprefix("http://table.example")
    )
    table.at("/phones").press("Make a new link")
    assert "The link was replaced; scan the new one" in ann.at("").text


def test_other_phones_hear_of_a_tiebreak_until_they_say_ok(home, guest):
    table = home.start("Ann", "Ben", boxes=["base"])
    table.at("/sheet").press("See the result", cells=[30, 30])
    ann, ben = guest(table, "Ann"), guest(table, "Ben")
    ann.at("/tiebreak").press("See the result", cells=[2, 1])
    assert "Ann’s phone entered the unused food. Ann wins." in ben.at("/result").text
    assert "entered the unused food" not in ben.at("/result").press("OK").text


def test_a_phone_is_told_of_nothing_from_before_it_came_and_of_all_since(table, guest):
    guest(table, "Ann")
    table.at("/setup").press("Save", {"board": "blue"})
    late = guest(table)
    assert "changed the setup" not in late.text
    table.at("/setup").press("Save", {"board": "green"}).at("/rounds/1").press("No Goal")
    assert "changed the setup" in late.at("/phones?joining=1").text


def test_a_phone_is_told_that_it_was_refused_a_seat(table, guest):
    ann, other = guest(table, "Ann"), guest(table)
    other.press("Take back Ann’s seat")
    ann.at("").press("Refuse")
    assert "You were refused Ann’s seat." in other.at("/phones").text


def test_the_table_is_told_who_stopped_the_referee(home, guest):
    table = home.load(GAME).at("/referee/start").press("Start refereeing")
    ann, ben = guest(table, "Ann"), guest(table, "Ben")
    ann.at("/referee").press("Stop refereeing")
    assert all("Ann’s phone stopped the referee." in page.at("").text for page in (ben, table))


def test_a_phone_hears_of_changes_to_its_own_seat_and_not_of_the_rest(table, guest):
    ann, ben, cat = (guest(table, name) for name in ("Ann", "Ben", "Cat"))
    ben.at("/seats/p1/mat?q=mallard").press("Mallard")
    assert "Ben’s phone added Mallard to Ann’s mat." in ann.at("").text
    assert "added Mallard" not in cat.at("").text


@pytest.mark.parametrize("refereed", [False, True])
def test_a_watcher_is_shown_nothing_to_enter(app, home, guest, refereed):
    table = home.load(GAME)
    if refereed:
        table.at("/referee/start").press("Start refereeing")
    watcher = guest(table)
    for _, method, url in every_route(app, table.path.split("/")[2], "p1"):
        if method == "GET" and url.startswith("/games/") and not url.endswith(("poll", ".json")):
            forms = watcher.get(url).dom.css('form[method="post"]:has(button, .cell)')
            assert [
                f.attributes["action"] for f in forms if "/phones/" not in f.attributes["action"]
            ] == []


def test_an_empty_cell_keeps_the_hidden_bonus_points_of_a_seat_that_is_left(table, guest):
    ann = guest(table, "Ann")
    ann.at("/final/bonus").press("Next", cells=[7])
    ann.at("/phones").press("Leave Ann’s seat")
    saved = table.at("/final/bonus").press("Next", {"Ben: bonus cards": 4})
    assert saved.status == 200
    players = ann.at("/phones").press("Take Ann’s seat").download()["players"]
    assert [player["typed"]["bonus"] for player in players[:2]] == [7, 4]


def test_the_menu_says_when_a_table_file_would_lack_cards(table, guest):
    ann, note = guest(table, "Ann"), "It leaves out the bonus cards that are on other phones."
    assert note not in table.at("").dom.text()
    ann.at("/seats/p1/bonus").press("Rodentologist")
    assert [note in page.at("").dom.text() for page in (table, ann)] == [True, False]


@pytest.mark.parametrize("since", ["referee", "removed", "deleted"])
def test_a_retry_is_not_told_that_it_was_refused_when_its_first_try_was_saved(table, guest, since):
    form = guest(table, "Ann").at("/rounds/1")
    first = form.click(button := form.dom.css_first(".dock button"), cells=[1, 2, 3])
    assert first.download()["goals"][0]["counts"] == [1, 2, 3]
    if since == "referee":
        table.at("/referee/start").press("Start refereeing")
    elif since == "removed":
        table.at("/setup").press("Save", {"Name in seat 1": "", "first": "1"})
    else:
        table.at("").press("Delete this game")
    again = form.click(button, cells=[1, 2, 3])
    assert again.response.history[0].location == first.response.history[0].location
    assert "not saved" not in again.text


def test_a_phone_that_undoes_the_end_of_the_game_can_put_it_back(home, guest):
    table = home.start("Ann", "Ben")
    ann, ben = guest(table, "Ann"), guest(table, "Ben")
    ann.at("/sheet").press("See the result", {"Ann: birds": 30})
    ben.at("/sheet").press("See the result", {"Ben: birds": 28, "Ben: bonus cards": 5})
    undone = ann.at("/result").press("Undo")
    assert "Ben wins" in undone.press("Redo").at("/result").text


def test_a_watcher_who_opens_a_form_while_a_tie_waits_for_food_sees_the_result(home, guest):
    table = home.start("Ann", "Ben")
    watcher = guest(table)
    table.at("/sheet").press("See the result", {"Ann: birds": 30, "Ben: birds": 30})
    assert watcher.at("/final/eggs").path.endswith("/result")


def test_phones_are_told_who_was_taken_out_of_the_game(table, guest):
    cat = guest(table, "Cat")
    changed = table.at("/setup").press("Save", {"Name in seat 3": "", "first": "0"})
    assert "changed the setup. Cat is no longer in the game." in cat.at("").text
    changed.press("Undo")
    assert "no longer in the game" not in cat.at("").text


def test_a_guest_cannot_undo_a_deletion_or_a_restoring(table, guest):
    ann = guest(table, "Ann")
    form = {"csrf_token": ann.at("/phones").value("csrf_token"), "step": 2}
    table.at("").press("Delete this game")
    assert ann.client.post(ann.path + "/undo", data=form).status_code == 410
    table.at("").press("Restore")
    assert force_undo(ann, 3).status_code == 403


def test_the_host_is_told_how_to_count_the_cards_of_a_seat_that_was_left(home, guest):
    table = home.start("Ann", "Ben", boxes=["base"])
    ann = guest(table, "Ann")
    ann.at("/seats/p1/bonus").press("Rodentologist").at("/phones").press("Leave Ann’s seat")
    asked = table.at("/sheet").press("See the result", cells=[30, 31])
    assert "Take that seat to count them." in asked.text
    refused = asked.at("/sheet").press("See the result", {"Ann: bonus cards": 4})
    assert "Take it to count them." in refused.text
    sheet = asked.press("Take Ann’s seat").at("/sheet")
    assert sheet.press("See the result", {"Ann: bonus cards": 4}).sheet()["Total"] == ["34", "31"]


def test_goal_points_show_what_the_result_counts_while_a_late_round_waits_for_a_phone(home, guest):
    table = home.start("Ann", "Ben", board="blue")
    table.at("/sheet").press("See the result", {"Ann: birds": 30, "Ben: birds": 20})
    ann, _ = guest(table, "Ann"), guest(table, "Ben")
    form = ann.at("/rounds/2")
    form.click(form.dom.css_first(".dock button"), cells=[3])
    cell = ann.at("/final/goals").dom.css_first(".cell").attributes
    assert (cell.get("value") or cell["placeholder"]) == "3"
    assert "33" in ann.at("/result").sheet()["Total"]


def test_a_hidden_figure_that_differs_from_the_referee_s_is_not_called_settled(home, guest):
    table = to_the_end(last_turns(home, bonus_cards=[{"card": "Cartographer", "count": 3}]))
    ann, ben = guest(table, "Ann"), guest(table, "Ben")
    text = ben.at("/questions").text
    assert "has a typed bonus figure to check on their own phone" in text
    assert ("is settled" in text, "Cartographer" in text) == (False, False)
    assert "Cartographer: 3 was typed" in ann.at("/questions").text


def test_the_fewest_wins_leaves_an_unscored_round_only_with_a_word(home, guest):
    table = home.start("Ann", "Ben", board="duet")
    guest(table, "Ben")
    old = table.at("/rounds/2")
    for page, fill in ((table.at("/rounds/2"), {"fewest": "yes"}), (old, {})):
        page.click(page.dom.css_first(".dock button"), fill, cells=[1])
    assert "checked" in table.at("/rounds/2").field("fewest").attributes
    first = table.at("/rounds/1")
    moved = first.click(first.dom.css_first(".dock button"), {"fewest": "yes"}, cells=[1, 2])
    assert "The fewest now wins round 1, and no longer round 2." in moved.text
