"""Duet's map where it meets edits, a change of tiles, and a table's own birds."""

from tests.scorer.duet.test_map import duet, lit, tap, tokens
from tests.scorer.duet.test_refereed import joined
from tests.scorer.referee.refereeing import enter, run_of

WETLAND = ["B3", "C1", "C3", "C4", "C5", "D1", "D2", "D3", "E1", "E2", "E3", "F1"]


def draws(page, seat):
    return enter(page, f"{seat}..action.1", "draw-cards").press("Done")


def hands(page):
    return [player.get("hand", 0) for player in page.download()["players"]]


def into_round_two(home):
    """Ann's Mallard wins the first goal from the edge, so Ben starts round 2, and both draw."""
    document = duet([], ["C2"], hand=1) | {"boxes": ["base"]}
    document["goals"][0] = {"tile": "duet-edge"}
    start = home.load(document).at("/referee/start")
    page = start.press("Start refereeing", {"cards": "midway", "turns_left": "1"})
    page = page.press("Save", cells=[0, 1]).at("/referee")
    page = enter(enter(page, "0..action.1", "play-bird"), "0..bird.1", "mallard")
    page = draws(tap(page, "D1").press("Done"), 1)
    return draws(draws(draws(page, 1), 0), 1)


def test_an_edit_that_changes_who_lost_a_goal_keeps_the_next_rounds_turns(home, db):
    page = into_round_two(home)
    # Mallard draws Ann a second card.
    assert (page.download()["goals"][0]["counts"], hands(page)) == ([1, 0], [2, 3])
    # On another tile Ben's C2 wins, and Ann would have started.
    page = page.at("/setup").press("Save", {"goals-0": "duet-forest"})
    assert (page.download()["goals"][0]["counts"], hands(page)) == ([0, 1], [2, 3])
    assert "Ann’s turn" in page.at("/referee").text
    assert [flag.code for flag in run_of(db).now.flags] == ["illegal"]
    assert "other player would have started" in page.at("/referee/history").text
    first = run_of(db).now.flags[0].turn
    page = page.at(f"/referee/turns/{first}")
    assert "Ben’s turn" in page.text
    assert hands(page.press("Save this turn")) == [2, 3]


def test_marking_an_earlier_goal_as_won_by_the_fewest_keeps_the_turns_since(home, db):
    document = duet([], []) | {"boxes": ["base"], "goals": [{"counts": [2, 1]}]}
    start = home.load(document).at("/referee/start")
    page = start.press("Start refereeing", {"to_move": 0, "turns_left": "3"}).press("Save")
    page = draws(page, 0)
    page.at("/setup").press("Save", {"fewest": "0"})
    # Ben had started the round, so each has two turns left.
    assert [seat.cubes for seat in run_of(db).state.seats] == [2, 2]
    assert run_of(db).game.sheet.rounds[0].points == [0, 2]


def test_what_was_left_out_of_a_bird_rules_out_no_space(home):
    form = home.load(duet([], [])).at("/seats/p1/printed")
    page = form.press("Add the bird", {"name": "Dodo", "points": 6, "row": "wetland"})
    assert lit(page) == WETLAND
    assert "check it against the space" in page.text


def test_the_referee_refuses_a_space_only_by_what_was_given_and_names_the_bird(home):
    document = duet(["E2"], ["C3"], mat={"forest": ["Blue Jay"]}, hand=2)
    page = enter(joined(home, document).press("Save").at("/referee"), "0..action.1", "play-bird")
    form = page.get(f"{page.path}?q=Dodo&find=0..bird.1").follow("Enter its printed values")
    card = {"points": 6, "habitats": ["wetland"], "nest": "ground"}
    page = form.press("Save the bird", card).press("Dodo")
    assert lit(page) == [key for key in WETLAND if key not in ("B3", "C1", "C3", "E2")]
    page = tap(page, "C1")
    assert "Dodo does not meet the symbol on C1" in page.text
    assert tokens(tap(page, "D2").press("Done")) == [["E2", "D2"], ["C3"]]


def test_a_tick_left_on_a_no_goal_round_takes_the_fewest_from_no_other(home):
    page = home.start("Ann", "Ben", board="duet").at("/rounds/1")
    page = page.press("Score", {"fewest": "yes"}, cells=[1, 3])
    goals = page.at("/rounds/2").press("No Goal", {"fewest": "yes"}).download()["goals"]
    assert [goal.get("fewest") for goal in goals] == [True, None, None, None]


def test_a_round_that_was_no_goal_after_all_leaves_the_fewest_to_another(home):
    page = home.start("Ann", "Ben", board="duet", fewest="0").at("/rounds/1").press("No Goal")
    page = page.at("/rounds/2").press("Score", {"fewest": "yes"}, cells=[1, 3])
    assert [goal.get("fewest") for goal in page.download()["goals"]] == [None, True, None, None]
