from itertools import product

import pytest

from engine import score
from engine.cards.terms import Habitat
from engine.table import Category, Player, Table
from scorer.transfer.sheets.headings import meaning_of
from scorer.transfer.sheets.nectar import is_possible
from tests.scorer.transfer.files import asked, read, told

SIX = "Game,Player,Birds,Bonus,Goals,Eggs,Cached,Tucked"
PILES = "Game,Player,Birds,Nectar forest,Nectar grassland,Nectar wetland"


@pytest.mark.parametrize(
    ("meaning", "headings"),
    [
        ("birds", "BirdPoints|BIRDPOINTS|bird_pts|Birds (pts)|Vögel"),
        ("goals", "End-Of-Round|end of round goals|RoundGoals|EOR|ENDOFROUNDGOALS"),
        ("cached", "Food on Cards|CachedFood|food|FOODONCARDS"),
        ("total", "TOTAL|Final score|Points|Score:|totalscore"),
        ("game", "Game #|game_id|GameID|Game No."),
        ("unused-food", "UnusedFood|Leftover food"),
        ("nectar-wetland", "NectarWetland|wetlands nectar spent"),
        (None, "Player A|Ann|Egs"),
    ],
)
def test_headings(meaning, headings):
    assert {meaning_of(heading) for heading in headings.split("|")} == {meaning}


@pytest.mark.parametrize("cell", ["12", "12.0", '"12,0"', "1.2e1", "3+9", "=3+9", "12 pts"])
def test_numbers(cell):
    assert told(f"Player,Total / Ann,{cell}") == ["Ann 12*"]


@pytest.mark.parametrize(
    "cell",
    [
        "2025-03-14",
        "14/03/2025",
        "3/14/25",
        "14.03.2025",
        "2025/3/14",
        "20250314",
        "45730",
        "45730.83",
        "14-Mar-25",
        "Friday, March 14th, 2025",
        "14. März 2025",
        "2025-03-14T23:30:00Z",
        "3/14/2025 7:30 PM",
    ],
)
def test_dates(cell):
    assert told(f'Date,Player,Total / "{cell}",Ann,80') == ["2025-03-14 Ann 80*"]


def test_day_and_month_are_asked_about_unless_another_date_settles_them():
    text = "Date,Ann,Ben / 01/02/2025,80,70"
    (question,) = asked(text)
    assert (question.place, list(question.choices)) == (
        'row 2, column A ("Date")',
        ["day-first", "month-first"],
    )
    assert told(text, dates="month-first")[0].startswith("2025-01-02")
    assert told(f"{text} / 13/02/2025,80,70")[0].startswith("2025-02-01")
    assert told("Date,Ann,Ben / 03/03/2025,80,70")[0].startswith("2025-03-03")
    assert "mixed" in asked(f"{text} / 13/02/2025,80,70 / 02/13/2025,80,70")[0].cause
    assert "year-first" in asked("Date,Ann,Ben / 24-01-25,80,70")[0].choices


def test_a_missing_year_is_asked_for():
    text = "Date,Player,Total / 14-Mar,Ann,80"
    assert asked(text)[0].topic == "year"
    assert (told(text, year="2024"), told(text, year="none")) == (
        ["2024-03-14 Ann 80*"],
        ["Ann 80*"],
    )


def test_an_unknown_column_is_asked_about_only_if_it_could_hold_points():
    text = f"{SIX},Extra / 1,Ann,40,1,2,3,4,5,6"
    assert [question.heading for question in asked(text)] == ["Extra"]
    assert told(text, columns={"extra": "duet"}) == ["Ann 61*"]
    assert told(text, columns={"Extra": "ignore"}) == ["Ann 55*"]
    assert asked(f"{SIX},Extra,Total / 1,Ann,40,1,2,3,4,5,6,61")
    for harmless in (f"{SIX},Extra,Total / 1,Ann,40,1,2,3,4,5,6,55", f"{text[:-1]}tea"):
        assert told(harmless) == ["Ann 55*"]
        assert '"Extra" is not a known heading' in read(harmless).warnings[0]


def test_two_columns_for_one_category_are_asked_about():
    text = "Player,Birds,Bird points,Total / Ann,9,40,80"
    assert [question.heading for question in asked(text)] == ["Birds", "Bird points"]
    (game,) = read(text, columns={"Birds": "ignore"}).games
    assert game.players[0].points == {"birds": 40}


def test_headings_in_another_language_can_all_be_given():
    text = "Gra,Gracz,Jajka,Suma / 1,Ann,10,80 / 1,Ben,12,70"
    said = {"Gra": "game", "Gracz": "player", "Jajka": "eggs", "Suma": "total"}
    assert "Gracz" in [question.heading for question in asked(text)]
    assert told(text, columns=said) == ["Ann 80* Ben 70"]


def test_rounds_add_up_to_the_goals():
    (game,) = read("Player,Round 1,Round 2,Round 3,Round 4,Total / Ann,4,5,0,7,80").games
    assert game.players[0].points == {"goals": 16}


def test_nectar_by_habitat_is_tokens_or_points_as_the_file_shows():
    def nectar(text, **answers):
        return [p.points[Category.NECTAR] for p in read(text, **answers).games[0].players]

    unsure = f"{PILES} / 1,Ann,40,3,2,0 / 1,Ben,30,1,2,5"
    assert asked(unsure)[0].topic == "nectar"
    assert nectar(unsure, nectar="tokens") == [5 + 3 + 0, 2 + 3 + 5]
    assert nectar(unsure, nectar="points") == [5, 8]
    assert nectar(f"{PILES},Total / 1,Ann,40,3,2,0,48 / 1,Ben,30,1,2,5,40") == [8, 10]
    assert nectar(f"{PILES},Total / 1,Ann,40,3,2,0,45 / 1,Ben,30,1,2,5,38") == [5, 8]
    assert nectar(unsure.replace("Nectar", "Spent nectar")) == [8, 10]
    assert nectar(f"{PILES} / 1,Ann,40,7,4,0 / 1,Ben,30,1,4,6") == [8, 10]
    assert nectar(f"{PILES} / 1,Ann,40,5,3,0 / 1,Ben,30,2,3,5") == [8, 10]


def test_possible_nectar_points_are_those_that_some_table_scores():
    def points(piles):
        players = [
            Player(str(n), spent_nectar=dict(zip(Habitat, piles[n::2], strict=True)))
            for n in (0, 1)
        ]
        return tuple(p.lines[Category.NECTAR].points for p in score(Table(tuple(players))).players)

    scored = set(map(points, product(range(3), repeat=6)))
    assert {pair for pair in product(range(17), repeat=2) if is_possible(pair)} == scored
    assert is_possible([15, 15, 6, 0, 0, 0])  # Flock's ties are friendly
    assert not is_possible([15, 15, 6, 0, 0])


@pytest.mark.parametrize(
    ("text", "game", "warning"),
    [
        (
            f"{SIX},Total / 1,Ann,40,1,2,3,4,5,60 / 1,Ben,41,1,2,3,4,5,56",
            "Ann 60* Ben 56",
            'row 2: the total of "Ann" is 60, which is kept, but the categories add up to 55',
        ),
        (
            f"{SIX},Nectar / 1,Ann,40,1,2,3,4,5,13 / 1,Ben,40,1,2,3,4,5,8",
            "Ann 68* Ben 63",
            'row 2 (game "1"): no game could give nectar points of 13 and 8',
        ),
        ("Player,Total,Won / Ann,80, / Ben,70,x", "Ann 80 Ben 70*", "without the highest total"),
        (
            f"{SIX} / 1,Ann,?,1,2,3,4,5 / 1,Ben,9,0,0,0,0,0",
            "Ann 15* Ben 9",
            '"Ann" has no total and no birds',
        ),
        ("Player,Birds,Eggs / Ann,40,9", "Ann 49*", "the file has no bonus cards"),
        ("Player,Total / Zoë,80 / Zoe,70", "Zoë 80* Zoe 70", "are taken as two players"),
        ("Player,Total / Ann,eighty / Ben,70", "Ben 70*", '"Ann, eighty" is passed over'),
    ],
)
def test_what_looks_wrong_is_kept_with_a_warning(text, game, warning):
    (given,) = read(text).warnings
    assert told(text) == [game]
    assert warning in given


@pytest.mark.parametrize(
    ("heading", "ann", "ben", "game"),
    [
        ("Won tiebreak", "", "yes", "Ann 80 Ben 80*"),
        ("Won tiebreak", "", "", "Ann 80* Ben 80*"),
        ("Unused food", "3", "1", "Ann 80* Ben 80"),
        ("Place", "2nd", "1st", "Ann 80 Ben 80*"),
        ("Winner", "Ann & Ben", "", "Ann 80* Ben 80*"),
        ("Winner", "FALSE", "✓", "Ann 80 Ben 80*"),
    ],
)
def test_a_tie_goes_as_recorded(heading, ann, ben, game):
    assert told(f"Player,Total,{heading} / Ann,80,{ann} / Ben,80,{ben}") == [game]


def test_ticks_under_an_unknown_heading_are_no_winners_where_those_have_a_column():
    assert told("Player,Total,Winner,Snacks / Ann,80,, / Ben,70,,x") == ["Ann 80* Ben 70"]
