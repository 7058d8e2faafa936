import csv
from itertools import groupby
from statistics import mean

import pytest

from engine.cards.terms import Box
from scorer.history.stats import mats, records, rivals, standings, trend
from scorer.history.stats.selection import FIGURES, Selection
from tests.games import EVERY_TIE, SHARED, mat, needs_shared, table
from tests.scorer.history.past import add, game, opened
from tests.scorer.visitor import words

ANN, BEN, CAT = 1, 2, 3
EVERY = Selection()
TABS = ("/stats", "/stats/ratings", "/stats/records", "/stats/rivals", "/stats/birds")


def overall(db):
    return standings.overall([stretch.standings for stretch in trend.trend(db, EVERY)])


def test_wins_respect_shares_and_tiebreaks_and_need_another_person(db):
    add(
        db,
        game(Ann=80, Ben=80),
        game(Ann={"total": 70, "unused_food": 2}, Ben={"total": 70, "unused_food": 1}),
        game(Ann=None, Ben={"place": 1}),
        game(Ann=60, Ben=None),
        game(Ann=90),
        game(Ann=100, Automa=120),
    )
    table = overall(db)
    assert [(s.contested, s.wins, s.shared, s.on_tiebreak) for s in table.values()] == [
        (3, 2, 1, 1),
        (3, 2, 1, 0),
    ]
    assert table[ANN].averages["total"].mean == (80 + 70 + 60 + 90 + 100) / 5
    assert records.records(db, EVERY)[0][:3] == ("total", 100, ANN)
    assert rivals.against_automa(db, EVERY) == [(ANN, 3, 0, 0, 1, -20, "unknown")]


def test_what_was_not_recorded_or_not_played_stays_out_of_an_average(db):
    add(
        db,
        game(Ann=(40, 0, 0, 0, 0, 0, 6), Ben=(30, 0, 0, 0, 0, 0, 0)),
        game(boxes=(Box.BASE,), Ann=(20, 0, 0, 0, 0, 0, 0), Ben=(10, 0, 0, 0, 0, 0, 0)),
        game(Ann=100, Ben={"total": 94, "points": (50,)}),
        game(Ann={"total": 50, "points": (0,) * 7}),
    )
    group = standings.together(overall(db).values())
    assert [group[figure] for figure in ("total", "birds", "eggs", "nectar")] == [
        (350, 7),
        (150, 5),
        (0, 4),
        (6, 2),
    ]


def test_a_tie_that_waits_for_food_is_not_counted_yet(home):
    home.load(EVERY_TIE | {"players": [p | {"unused_food": None} for p in EVERY_TIE["players"]]})
    assert "once a game is finished" in home.get("/stats").text


def test_streaks_go_by_date_and_skip_the_games_that_a_player_missed(db):
    add(
        db,
        game("2024-01-05", Ann=1, Ben=2),
        game("2024-01-02", Ben=2, Cat=1),
        game("2024-01-03", Ann=2, Ben=2),
        game("2024-01-01", Ann=2, Ben=1),
    )
    found = {player: (s.longest, s.current) for player, s in records.streaks(db, EVERY).items()}
    assert found == {BEN: (3, 3), ANN: (2, 0), CAT: (0, 0)}


def test_head_to_head_counts_who_was_ahead_whoever_won(db):
    add(db, game(Ann=60, Ben=70, Cat=90), game(Ann=None, Ben=None, Cat={"place": 1}))
    assert rivals.rivalries(db, Selection(ANN)) == [
        (ANN, CAT, 0, 0, 2, -30, None),
        (ANN, BEN, 0, 0, 1, -10, None),
    ]


def test_birds_and_bonus_cards_come_from_mats(db):
    def finished(ann, count):
        cards = [{"card": "Forester", "count": count}]
        people = [
            {"name": "Ann", "mat": ann, "bonus_cards": cards},
            {"name": "Ben", "mat": mat("Emu")},
        ]
        return table({"goals": [{"counts": [1, 0]}] * 4, "players": people})

    add(db, finished(mat("Tui 2e 1t, Mallard"), 3), finished(mat("Tui"), 5))
    # Tūī is worth 5, Mallard 0 and Emu 4. Ann wins both games.
    tui, mallard, emu = ("Tūī", 2, 6.5, 8, 2, 2), ("Mallard", 1, 0, 0, 1, 1), ("Emu", 2, 4, 4, 0, 2)
    assert mats.bird_yields(db, Selection(ANN)) == [tui, mallard]
    assert mats.bird_yields(db, EVERY, "points") == [tui, emu, mallard]
    assert mats.bird_yields(db, EVERY, "wins") == [tui, mallard, emu]
    assert mats.bonus_yields(db, EVERY) == [("Forester", 2, (4 + 8) / 2, 8, 2, 2)]


def fell(page):
    return [words(line).replace(" .", ".") for line in page.dom.css(".fallen li")]


def test_the_result_says_which_records_fell(home, db):
    before = [game(Ann=(40, n, 0, 0, 0, 0), Ben=(30, n, 0, 0, 0, 0)) for n in (1, 2, 3)]
    assert fell(opened(home, db, *before)) == []
    page = opened(home, db, game(Ann=(40, 9, 0, 0, 0, 0, 5), Ben=(35, 3, 0, 0, 0, 0, 0)))
    expected = [
        "Highest score: 54 by Ann. It was 43, by Ann.",
        "Bonus cards: 9 by Ann. It was 3, by Ann.",
        "Personal best: 38 by Ben. It was 33.",
    ]
    assert fell(page) == expected
    add(db, game("2024-01-01", Ann=150))
    assert fell(page.at("/result")) == expected


@pytest.mark.parametrize(
    "games",
    [
        [game(Ann=None, Ben=None)],
        [game(Ann=None, Ben={"place": 1})] * 2,
        [game(Ann=(0,) * 9, Ben=(0,) * 8 + (-5,))] * 2,
        [game(Ann=50, Automa=60), game(Automa=70)],
        [game(**{"<i>Ann</i>": 70, "Ben": 70})] * 30,
    ],
)
def test_every_page_copes_with_a_thin_history(home, db, games):
    add(db, *games)
    for path in (f"{tab}{who}" for tab in TABS for who in ("", "?player=1", "?player=2")):
        page = home.get(path)
        assert "finished game" in page.text
        assert not page.dom.css("main i")


@needs_shared
def test_the_long_history_agrees_with_plain_arithmetic(db):
    with (SHARED / "histories/thousand-games.csv").open(encoding="utf-8") as file:
        rows = list(csv.reader(file))[1:]
    pairs = list(zip(rows[::2], rows[1::2], strict=True))

    def total(row):
        return sum(int(cell or 0) for cell in row[2:11])

    def recorded(row):
        return {"points": [int(cell or 0) for cell in row[2:11]], "place": 1 if row[11] else None}

    add(db, *(game(**{row[1]: recorded(row) for row in pair}) for pair in pairs))
    table, streaks = overall(db), records.streaks(db, EVERY)
    ranks = [[(total(row), row[11]) for row in pair] for pair in pairs]
    for seat, player in enumerate((ANN, BEN)):
        won = [rank[seat] == max(rank) for rank in ranks]
        assert table[player].wins == sum(won)
        assert streaks[player].longest == max(len([*run]) for win, run in groupby(won) if win)
        assert table[player].averages["total"].mean == mean(rank[seat][0] for rank in ranks)
        for column, figure in enumerate(FIGURES[1:], 2):
            cells = [int(pair[seat][column]) for pair in pairs if pair[seat][column]]
            assert table[player].averages[figure] == (sum(cells), len(cells)), figure
    best = {record.figure: record.value for record in records.records(db, EVERY)}
    assert best["total"] == max(map(total, rows))
    assert best["margin"] == max(abs(total(a) - total(b)) for a, b in pairs)
    assert best["tucked"] == max(int(row[7]) for row in rows)
    ahead, behind = sum(a > b for a, b in ranks), sum(a < b for a, b in ranks)
    assert rivals.rivalries(db, EVERY)[0][2:5] == (ahead, len(pairs) - ahead - behind, behind)
    last = trend.trend(db, EVERY)[-1]
    assert last.means([ANN])[ANN] == mean(total(a) for a, _ in pairs[last.first - 1 :])


def colours(page):
    return [panel.attributes["class"].split()[2:] for panel in page.dom.css(".trend")]


def test_players_who_were_only_imported_get_the_colours_that_nobody_has(home, db):
    add(db, game(Fay=10, Gus=20, Hal=30))
    add(db, *(game(Ann=90 + n, Ben=80, Cat=70, Dev=60, Eve=50) for n in range(2)))
    five = [["blue"], ["green"], ["purple"], ["red"], ["yellow"]]
    assert sorted(colours(home.get("/stats"))[:5]) == five
    home.start("Eve")  # the first seat has the blue cubes
    assert sorted(colours(home.get("/stats"))[:5]) == five
    assert home.get("/stats?player=8").dom.css_first(".trend.blue")


def test_a_merged_players_colour_goes_with_their_games(home, db):
    add(db, game(Ben=70), game(Ben=80), game(Ann=90))
    home.start("Annie")
    home.get("/players/3/merge?into=2").press("Merge them")
    assert colours(home.get("/stats")) == [["green"], ["blue"]]
