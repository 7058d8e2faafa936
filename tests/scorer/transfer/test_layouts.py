import pytest

from engine.table import Category
from tests.scorer.transfer.files import asked, read, refusal, sample, told

ONE, TWO = "Ann 80* Ben 70", "Ann 60 Ben 65*"


def test_rows_are_grouped_by_number_and_keep_their_figures():
    assert told(sample("by-number.csv")) == [
        "2025-01-04 Ann 80* Ben 74",
        "2025-01-18 Ann 92 Ben 92*",
        "2025-02-01 Cat 81* Ann 75 Ben 77",
    ]
    reading = read(sample("by-number.csv"))
    game = reading.games[1]
    assert game.players[0].points == dict(zip(Category, (44, 7, 10, 9, 2, 8, 12), strict=False))
    assert (game.boxes, reading.warnings) == (("base", "oceania"), [])


def test_a_second_game_on_one_date_starts_where_a_name_repeats():
    assert told(sample("by-date.csv")) == [
        "2025-01-04 Ann 80* Ben 74",
        "2025-01-04 Ben 83* Ann 80",
        "2025-02-15 Cat 81* Ann 75 Ben 77",
    ]


def test_names_carry_on_from_pad_to_pad():
    assert told(sample("pads.csv")) == [
        "2025-01-04 Ann 80* Ben 74",
        "2025-02-15 Ann 75 Ben 77 Cat 81*",
    ]


def test_a_column_of_totals_has_no_categories_and_may_name_the_winner():
    assert told(sample("totals.csv"))[1::2] == [
        "2025-01-18 Ann 92 Ben 92*",
        "2025-02-01 Ann 68 Cat 90*",
    ]
    assert read(sample("totals.csv")).games[0].players[0].points == {}


@pytest.mark.parametrize(
    "text",
    [
        "Player,Total / Ann,80 / Ben,70 / Ann,60 / Ben,65",
        "Game,Player,Total / 1,Ann,80 / ,Ben,70 / 2,Ann,60 / ,Ben,65",
        "Game,Player,Total / 1,Ann,80 / 2,Ann,60 / 1,Ben,70 / 2,Ben,65",
        "Player,Total / Ann,80 / Ann,60 / Ben,70 / Ben,65",
        "Game,Player,Total / #1,Ann,80 / #1,Ben,70 / # late, 2 hours / #2,Ann,60 / #2,Ben,65",
        "Game,Player,Total / 1,Ann,80 / 1,Ben,70 / 1,Total,150 / 2,Ann,60 / 2,Ben,65 / Max,,80",
        "Game,Player,Total / 1,Ann,80 / 1,Ben,70 / 2,Ann,60 / 2,Ben,65 / ,,275",
        "Player,Total / Ann,80 / Ben,70 /  / Score,Name / 60,Ann / 65,Ben",
        "id,player,total / 11,Ann,80 / 12,Ben,70 / 15,Ann,60 / 16,Ben,65",
        ",game,player,total / 0,1,Ann,80 / 1,1,Ben,70 / 2,2,Ann,60 / 3,2,Ben,65",
        "Our games / Exported,2025-06-01 /  / Players,Points / Ann,80 / Ben,70 / Ann,60 / Ben,65",
        "Ann,Ben / 80,70 / 60,65 / 140,135",
        ",Ann,Ben,Total / Game 1,80,70,150 / Game 2,60,65,125 / Average,70,67.5, / Wins,1,1,",
        "Ann's score,Ben's score,Minutes played / 80,70,75 / 60,65,90",
        "Player 1,Score 1,Player 2,Score 2,Player 3,Score 3 / Ann,80,Ben,70,, / Ann,60,Ben,65,,",
        "Ann eggs,Ann total,Ben eggs,Ben total / 9,80,8,70 / 7,60,6,65",
        "Player,Game 1,Game 2,Total / Ann,80,60,140 / Ben,70,65,135",
        ",Ann,Ben / Birds,40,30 / Total,80,70 / Birds,20,25 / Total,60,65",
        ",Ann,Ben,Cat / Birds,40,30, / Total,80,70,0 /  / Birds,20,25, / Total,60,65,0",
        ",Ann,Ben / Total,80,70 / Total,60,65 /  / Averages,Ann,Ben / Birds,30,27 / Total,70,67",
        "Game,Category,Ann,Ben / 1,Birds,40,30 / 1,Total,80,70 / 2,Birds,20,25 / 2,Total,60,65",
        "| Player | Total | / |---|---| / | Ann | 80 | / | Ben | 70 | / |Ann|60| / |Ben|65|",
    ],
)
def test_two_games_however_they_are_laid_out(text):
    assert (told(text), read(text).warnings) == ([ONE, TWO], [])


@pytest.mark.parametrize(
    "text",
    [
        "Date,Player,Total / 2025-01-04,Ann,80 / ,Ben,70 / 2025-01-05,Ann,60 / ,Ben,65",
        "Date,Game,Name,Total / 2025-01-04,1,Ann,80 / 2025-01-04,1,Ben,70 / 2025-01-05,1,Ann,60"
        " / 2025-01-05,1,Ben,65",
        "4 Jan 2025 / Name,Total / Ann,80 / Ben,70 / 5 Jan 2025 / Name,Total / Ann,60 / Ben,65",
        "Game 1 (4 Jan 2025),Ann,Ben / Total,80,70 / Game 2 (5 Jan 2025) / Total,60,65",
        "Date,Game,Name,Total / 2025-01-04,Wingspan,Ann,80 / 2025-01-04,Wingspan,Ben,70"
        " / 2025-01-04,Chess,Ann,1 / 2025-01-05,Wingspan,Ann,60 / 2025-01-05,Wingspan,Ben,65",
    ],
)
def test_a_date_reaches_its_game_wherever_it_is_written(text):
    assert told(text) == [f"2025-01-04 {ONE}", f"2025-01-05 {TWO}"]


@pytest.mark.parametrize(
    "text",
    [
        "Player,Total / Ann,80 / Ben,70 /  / Cat,60 / Dev,65",
        ",Player,Total / 0,Ann,80 / 1,Ben,70 / 2,, / 3,Cat,60 / 4,Dev,65",
        "Player,Total / 1 / Ann,80 / Ben,70 / 2 / Cat,60 / Dev,65",
        "Player,Total,Rank / Ann,80,1 / Ben,70,2 / Cat,60,2 / Dev,65,1",
        "Player,Total,Players in game / Ann,80,2 / Ben,70,2 / Cat,60,2 / Dev,65,2",
        "Player,Total,Winner / Ann,80,Ann / Ben,70,Ann / Cat,60,Dev / Dev,65,Dev",
        "Points,Ann,Ben / Birds,40,30 / Total,80,70 / Points,Cat,Dev / Birds,20,25 / Total,60,65",
    ],
)
def test_two_tables_with_other_players_are_two_games(text):
    assert told(text) == [ONE, "Cat 60 Dev 65*"]


def test_rows_that_could_belong_to_either_game_are_asked_about():
    text = "Player,Total / Ann,80 / Ben,70 / Cat,50 / Ann,60 / Ben,65"
    assert [question.topic for question in asked(text)] == ["split"]
    assert told(text, split="late") == [f"{ONE} Cat 50", TWO]
    assert told(text, split="early") == [ONE, f"Cat 50 {TWO}"]


def test_standings_under_the_games_are_no_game():
    text = "Game,Player,Total / 1,Ann,80 / 1,Ben,70 /  / Player,Wins,Total / Ann,1,80 / Ben,0,70"
    assert told(text) == [ONE]
    assert read(text).warnings == [
        'row 5: "Player, Wins, Total" is passed over as the start of a table about many games'
    ]


def test_names_that_look_like_headings_are_names():
    assert told("Max,Tom Bird,Asia / 80,70,60") == ["Max 80* Tom Bird 70 Asia 60"]
    assert told("Player,Total / Max,80 / #1 Dad,70") == ["Max 80* #1 Dad 70"]
    assert told("Bird,Ben / 80,70", columns={"Bird": "scores"}) == ["Bird 80* Ben 70"]


def test_a_pads_date_under_an_unknown_heading_is_asked_about():
    text = ",Ann,Ben / Evening,2025-01-04 / Birds,40,30 / Total,80,70"
    assert asked(text)[0].heading == "Evening"
    assert told(text, columns={"Evening": "date"}) == [f"2025-01-04 {ONE}"]


def test_a_remark_under_a_pad_is_its_note():
    (game,) = read(",Ann,Ben / Birds,40,30 / Total,80,70 / (Ben was on time)").games
    assert game.note == "(Ben was on time)"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Game,Player,Total / 1,Ann,80 / 1,Ben,7O", 'row 3, column C ("Total"): "7O" cannot be'),
        ("Game,Player,Total / 1,Ann,80 / 1,Ben,70.5", "Use whole numbers"),
        ("Game,Player,Total / 1,Ann,80 / 1,ann,70 / 1,Ben,60", "is already in this game, at row 2"),
        ("Game,Player,Total / 1,Ann,80 / 1,,70", "row 3, column B"),
        ('Game,Player,Total / 1,Ann,80 / 1,"Ben,70 / 2,Ann,60', "row 3: a cell never ends"),
        ("Date,Player,Total / 31/31/2025,Ann,80", '"31/31/2025" is not a date'),
        ("Birds,Eggs,Total / 40,10,80", "no column holds the players' names"),
        ("Game,Name,Total / " + " / ".join(f"1,{n},80" for n in "ABCDEFGH"), "players, not 8"),
        ("Player,Total", "no games were found"),
        ("Dear diary", "no games were found"),
        (" ", "the file is empty"),
    ],
)
def test_a_fault_is_named_with_its_place(text, message):
    assert message in refusal(text)


def test_one_row_without_a_date_forgot_it_and_several_are_an_undated_game():
    dated = "Date,Player,Total / 2025-01-04,Ann,80 / 2025-01-04,Ben,70 / "
    assert told(dated + ",Cat,60") == [f"2025-01-04 {ONE} Cat 60"]
    assert told(dated + ",Cat,60 / ,Dev,65") == [f"2025-01-04 {ONE}", "Cat 60 Dev 65*"]
