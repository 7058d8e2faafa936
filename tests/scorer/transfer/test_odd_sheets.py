"""Sheets as people keep them, and changing how one is read."""

import json
from datetime import date
from urllib.parse import urlencode

import pytest
from click.testing import CliRunner

from engine.table import Category
from scorer.cli import main
from tests.benchmarks.sheets import outcome
from tests.games import SHARED, needs_shared
from tests.scorer.history.past import stored
from tests.scorer.transfer.files import as_xlsx, asked, read, refusal, told
from tests.scorer.transfer.test_pages import upload

ONE, TWO = "Ann 80* Ben 70", "Ann 60 Ben 65*"
SIX = "Birds,Bonus,Goals,Eggs,Cached food,Tucked cards"
SEATS = ",".join(["Player,Score"] * 4)
TWICE = "Game,Player,Total / 1,Ann,80 / 1,Ben,70 / 2,Ben,91 / 2,Ben,55 / 3,Ann,60 / 3,Ben,65"


@pytest.mark.parametrize(
    "text",
    [
        "game_id,player_name,player_score / 7,Ann,80 / 7,Ben,70 / 8,Ann,60 / 8,Ben,65",
        "Game,Player,Total / ,Ann,80 / 1,Ben,70 / 2,Ann,60 / 2,Ben,65",
        "Game,Player,Total / ,Ann,80 / 1,Ben,70 / ,Ann,60 / 2,Ben,65",
        "Game,Player,Total / 1,Ann,80 / 1,Ben,70 / 2,Ann,60 / 2,Ben,65 / ,,0 / 3,,0 / ,,0",
        "index,name,birds,eggs,kind / 1,Ann,70,10,0,80 / 1,Ben,65,5,0,70 / 2,Ann,51,9,0,60"
        " / 2,Ben,62,3,0,65",
        "Ann,Ben,Top score / 80,70,80 / 60,65,65",
        "Ann,Ben,Min,Max,Sum / 80,70,70,80,150 / 60,65,60,65,125 / ,,0,0,0",
        "Ann,Ben,Winner,,Player,Wins,Average / 80,70,Ann,,Ann,1,70 / 60,65,Ben,,Ben,1,67.5",
        "Game,Ann,Ben,Cat / 2,60,65,x / 1,80,70,X",
        "Player,Score,Player,Score / Ann,80,Ben,70 / Ann,60,Ben,65",
        "Game,Ann,Ben / #REF!,80,70 / #N/A,60,65",
        "#,Player,Total / 1,Ann,80 / 1,Ben,70 / 2,Ann,60 / 2,Ben,65",
        "#,Ann,Ben / 1,80,70 / 2,60,65",
        "Ann,Ben,Ann birds,Ben birds / 80,70,40,45 / 60,65,30,35",
        "Player 1,Score,Player 2,Score,Total / Ann,80,Ben,70,150 / Ann,60,Ben,65,125",
        "Game,Ann,Ben / 1,80,70 / 2,60,65 / Personal best,80,70",
        "Ann,Ben,Time (min) / 80,70,95 / 60,65,90",
        'Ann,Ben / "=""80""","=""70""" / ="60",="65"',
        ",Game 1,Game 2 / Cat,, / Ann,80,60 / Ben,70,65",
        "Ann,80 / Ben,70 / Ann,60 / Ben,65",
        "Player,Total,Won / Ann,80,VRAI / Ben,70,FAUX / Ann,60,FALSO / Ben,65,VERDADERO",
    ],
)
def test_two_games_with_no_question_or_warning(text):
    assert (told(text), read(text).warnings, read(text).unreadable) == ([ONE, TWO], [], [])


@pytest.mark.parametrize(
    ("headings", "as_a_player"),
    [("Ann,Ben,Cat", "scores"), ("Ann's score,Ben's score,Cat's score", "total")],
)
def test_the_top_score_of_a_few_games_may_be_a_player_and_is_asked_about(headings, as_a_player):
    text, last = f"{headings} / 80,70,80 / 60,65,65", headings.split(",")[-1]
    assert [question.heading for question in asked(text)] == [last]
    assert told(text, columns={last: "ignore"}) == [ONE, TWO]
    tied = ["Ann 80* Ben 70 Cat 80*", "Ann 60 Ben 65* Cat 65*"]
    assert told(text, columns={last: as_a_player}) == tied


def test_players_can_be_numbers_and_be_given_names():
    text = "game_id,player_id,player_score,egg_points / 1,1,80,9 / 1,2,70,8 / 2,1,60,7 / 2,2,65,6"
    assert told(text) == ["1 80* 2 70", "1 60 2 65*"]
    assert told(text, names={"1": "Ann", "2": "Ben"}) == [ONE, TWO]
    assert told("Ben,Ann / 80,70", names={"Ann": "Ben", "Ben": "Ann"}) == [ONE]


@pytest.mark.parametrize("of", ["_", "/", " of "])
def test_a_place_may_say_of_how_many(of):
    text = "Player,Total,Place / Ann,80,1@2 / Ben,70,2@2 / Cat,90,1@3 / Ann,60,3@3 / Ben,65,2@3"
    assert told(text.replace("@", of)) == [ONE, "Cat 90* Ann 60 Ben 65"]


def test_rows_without_places_are_another_game_only_if_their_scores_show_it():
    text = "Player,Total,Place / Ann,80,1 / Ben,70,2 / Cat,@, / Dev,65,"
    assert told(text.replace("@", "75")) == [ONE, "Cat 75* Dev 65"]
    assert told(text.replace("@", "66")) == [f"{ONE} Cat 66 Dev 65"]


def test_without_headings_it_asks_for_the_names():
    text = "1/24/2025,80,70 / 1/24/2025,60,65"
    assert [(q.topic, q.heading) for q in asked(text)] == [("name", "B"), ("name", "C")]
    assert told(text, names={"B": "Ann", "C": "Ben"}) == [f"2025-01-24 {g}" for g in (ONE, TWO)]


@pytest.mark.parametrize(
    "heading", ["Min", "Host", "Total", "Best score", "Win", "Day", "Game time"]
)
def test_plausible_scores_are_not_dropped_or_seated_for_their_heading(heading):
    text = f"Ann,{heading},Ben / 80,93,70 / 60,52,65"
    assert [question.heading for question in asked(text)] == [heading]
    assert told(text, columns={heading: "scores"})[0] == f"Ann 80 {heading} 93* Ben 70"
    assert told(text, columns={"B": "ignore"}) == [ONE, TWO]


def test_a_score_that_is_the_others_best_or_mean_by_chance_is_a_players():
    assert told("Ann,Ben,Cat,Max / 80,70,75,80") == ["Ann 80* Ben 70 Cat 75 Max 80*"]


def test_a_player_who_always_wins_is_not_taken_for_the_top_score():
    text = "Best score,Ann,Ben / 80,80,70 / 91,91,60 / 85,85,61 / 77,77,72 / 99,99,64"
    assert told(text)[0] == ONE
    assert told(text, columns={"Best score": "ignore"})[0] == ONE
    assert told(text.replace("Best score", "Spitze"), columns={"Spitze": "ignore"})[0] == ONE
    assert told(text, columns={"Ben": "ignore"})[0] == "Ann 80*"


@pytest.mark.parametrize("names", ["Spitze,Ann", "Ann,Spitze"])
def test_a_top_score_under_an_unknown_heading_does_not_take_the_winners_seat(names):
    text = f"{names},Ben / 80,80,70 / 91,91,60 / 85,85,61 / 77,77,72 / 99,99,64"
    assert [question.heading for question in asked(text)] == names.split(",")
    assert told(text, columns={"Ann": "scores"})[0] == ONE


def test_a_forgotten_score_is_a_player_who_may_have_won():
    assert told("Ann,Ben / 80,70 / ?,65")[1] == "Ann None Ben 65"


def test_a_player_or_a_category_that_only_joins_late_is_not_missed():
    assert told("Ann,Ben,Cat / " + "80,70, / " * 2100 + "60,65,90")[-1] == "Ann 60 Ben 65 Cat 90*"
    text = "Game,Name,Birds,Extra / " + "".join(f"{n},Ann,40,0 / " for n in range(2100))
    assert asked(text + "2100,Ann,40,7")[0].heading == "Extra"


def test_a_blank_is_0_only_where_the_rest_makes_up_the_total():
    text = f"Player,{SIX},Total / Ann,50,5,10,12,,3,80 / Ben,40,5,9,12,4,,70 / Cat,30,,9,9,4,1,60"
    ann, ben, cat = read(text).games[0].players
    assert (ann.points[Category.CACHED], ben.points[Category.TUCKED]) == (0, 0)
    assert Category.BONUS not in cat.points


def test_a_date_holds_for_its_night_and_one_in_the_future_gets_a_warning():
    text = "Date,Ann,Ben / 2025-03-07,80,70 / ,60,65 / 2095-03-14,90,91"
    assert told(text)[1] == f"2025-03-07 {TWO}"
    assert ["is in the future" in warning for warning in read(text).warnings] == [True]


@pytest.mark.parametrize(
    "days",
    [
        ("2025-03-08", "2025-03-07", "2025-03-07"),
        ("2025-03-07 9:30 pm", "2025-03-07 20:00", "2025-03-07 9:45"),
    ],
)
def test_newest_first_is_turned_round(days):
    games = read("Date,Ann,Ben / {},93,70 / {},85,70 / {},71,70".format(*days)).games
    assert [game.players[0].total for game in games] == [71, 85, 93]


@pytest.mark.parametrize("length", ["75", "75 min", "1:15", "1h 15m", "1.25 hours", "01:15:00"])
def test_a_place_and_a_length_are_kept(length):
    (game,) = read(f"Ann,Ben,Place,Duration / 80,70,The café,{length}").games
    assert (game.location, game.minutes, len(game.players)) == ("The café", 75, 2)


@pytest.mark.parametrize(
    "rows",
    ["2,Ben,91 / 2,Ben,55", "2,Ann,9l / 2,Ben,55", "2,,91 / 2,Ben,55", "2,Ann,1.5 / 2,Ben,5"],
)
def test_a_game_that_cannot_be_read_is_left_out_whole(rows):
    text = TWICE.replace("2,Ben,91 / 2,Ben,55", rows)
    assert (told(text), len(read(text).unreadable)) == ([ONE, TWO], 1)


def test_a_column_of_names_is_not_left_out_for_the_headings_to_become_players():
    assert [q.heading for q in asked("Who,Mon,Tue / Ann,80,60 / Ben,70,65")] == ["Who"]


def test_the_layout_the_headings_and_the_rows_can_be_said():
    assert told(
        "Who,Mon,Tue / Ann,80,60 / Ben,70,65", layout="turned", columns={"Who": "game"}
    ) == [ONE, TWO]
    assert told("Us,Them / Ann,Ben / 80,70", headings=1) == ["Us 80* Them 70"]
    assert told(as_xlsx(S=[["Ann", "Ben"], [99, 98], [80, 70]]), skip=("S!2",)) == [ONE]


def test_the_command_leaves_out_unreadable_games_only_when_told(tmp_path):
    def run(*options):
        words = ["import", "-", "--json", "--data", str(tmp_path), *options]
        return CliRunner().invoke(main, words, input=TWICE.replace(" / ", "\n"))

    assert (run().exit_code, "--skip-unreadable" in run().stderr) == (2, True)
    report = json.loads(run("--skip-unreadable", "--name", "Ann=Anna").stdout)
    assert (report["added"], report["games"][0]["winners"]) == (2, ["Anna"])
    assert report["unreadable"][0].startswith("row 5")
    assert json.loads(run("--skip", "5", "--name", "Ann=Anna").stdout)["added"] == 1


def test_the_preview_shows_the_sheet_and_any_column_can_be_changed(home, db):
    page = upload(home, b"Date,Ann,Ben,Cat\n2025-01-04,80,70,95\n2025-01-05,6O,65,66")
    shown = [node.text() for node in page.dom.css(".changes li select option[selected]")]
    assert shown == ["The date", *["A player’s totals"] * 3]
    assert ("1 game cannot be read" in page.text, len(page.dom.css(".faulty"))) == (True, 1)
    page = page.get(f"{page.path}?{urlencode({'column:Cat': 'length', 'name:Ben': 'Bo'})}")
    page.press("Add 1 game and leave out 1")
    (game,) = stored(db)
    assert ([p.name for p in game.players], game.minutes) == (["Ann", "Bo"], 95)
    assert game.date == date(2025, 1, 4)


@needs_shared
@pytest.mark.parametrize(
    ("name", "answers", "winners"),
    [
        ("ids-and-scores.csv", {}, "1 2"),
        ("player-name-player-score.csv", {}, "Ann Ben"),
        ("place-of-n.tsv", {}, "Ann Cat"),
        ("places-then-none.csv", {}, "Ann Hal"),
        ("no-headings.csv", {"names": {"B": "Ann", "C": "Ben"}}, "Ann Ben Ann+Ben"),
        ("unheaded-total.csv", {}, "Ann Ben"),
        ("one-name-twice.csv", {}, "Ann Ben"),
        ("number-on-second-row.csv", {}, "Ann Ben"),
        ("formula-filled-down.csv", {}, "Ann"),
        ("blank-for-zero.csv", {}, "Ann"),
        ("top-score-column.csv", {}, "Ann Ben Ann"),
        ("a-player-called-min.csv", {"columns": {"Min": "scores"}}, "Min Ben Ann"),
        ("standings-beside.csv", {}, "Ann Ben Ann Ann"),
        ("newest-first.csv", {}, "Ben Ann Ann"),
        ("date-once-a-night.csv", {}, "Ann Ben Ann Ben"),
    ],
)
def test_the_reference_sheets(name, answers, winners):
    data = (SHARED / "histories" / "odd" / name).read_bytes()
    assert not answers or asked(data)
    games = [game.split() for game in told(data, **answers)]
    won = ["+".join(g[n - 1] for n, word in enumerate(g) if "*" in word) for g in games]
    assert " ".join(won) == winners


@needs_shared
def test_what_the_reference_sheets_give_beside_their_winners():
    def odd(name):
        return read((SHARED / "histories" / "odd" / f"{name}.csv").read_bytes())

    (blanks,) = odd("blank-for-zero").games
    assert [player.points[Category.CACHED] for player in blanks.players] == [0, 4]
    assert [len(game.players) for game in odd("top-score-column").games] == [2, 2, 2]
    assert [len(game.players) for game in odd("newest-first").games] == [2, 3, 2]
    assert len(odd("one-name-twice").unreadable) == 1
    nights = odd("date-once-a-night")
    assert (nights.games[1].date, "2052" in nights.warnings[0]) == (date(2025, 1, 24), True)


@pytest.mark.parametrize(
    ("text", "names", "game"),
    [
        ("Ann,Ben,Winner / 80,80,Ben", {"Ben": "Bo"}, "Ann 80 Bo 80*"),
        ("Name,Total,Winner / A,80,B / B,80,B", {"A": "B", "B": "A"}, "B 80 A 80*"),
        ("Ann,,Winner / 80,80,Ben", {"B": "Ben"}, "Ann 80 Ben 80*"),
    ],
)
def test_a_winner_who_is_given_another_name_still_wins(text, names, game):
    assert told(text, names=names) == [game]


@pytest.mark.parametrize(
    ("text", "row", "day"),
    [
        ("Game,Name,Total / 1,Ann,80 / ,Ben,70 / 2,Eve,1 / ,Cat,60 / ,Dev,95", "4", ""),
        ("Name,Total / Ann,80 / Ben,70 /  / Eve,1 / Cat,60 / Dev,95", "5", ""),
        ("Date,Ann,Ben,Cat,Dev / ,80,70 / 2025-01-04,1,2 / ,,,60,95", "3", "2025-01-04 "),
    ],
)
def test_a_row_that_is_left_out_still_starts_its_game_or_its_day(text, row, day):
    assert told(text, skip=(row,)) == [ONE, f"{day}Cat 60 Dev 95*"]


def test_a_short_sheets_top_score_is_no_player():
    assert told("Ann,Ben,Top / 80,70,80 / 60,65,65") == [ONE, TWO]
    assert told("Ann,Ben,Top,Worst / 80,70,80,70") == [ONE]


def test_what_the_first_release_read_needs_no_further_answer():
    assert told("Ann,Ben,Both / 80,70,151", columns={"Both": "total"}) == [ONE]
    summed = "Ann,Ben,Cat,Total / 80,70,90,240 / 60,65,50,175"
    assert told(summed, columns={"Cat": "ignore"}) == [ONE, TWO]
    assert told("Player,Game 1,Game 2 / Ann,80,60 / Ben,70,65 / Cat,20,") == [f"{ONE} Cat 20", TWO]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Ann,Ben,Top score / 80,70,80 / 60,65,65", {"Top score": "total"}),
        ("Ann,Ben,Our score / 80,70,151 / 60,65,120", {"Our score": "total"}),
        ("Ann's score,Ben's score,Top score / 80,70,80 / 60,65,65", {"Top score": "total"}),
        ("Ann's score,Ben's score / 80,70 / 60,65", {"Ann's score": "total"}),
        ("Ann,Ben,Cat,Total / 80,70,90,240 / 60,65,50,175", {"Cat": "note"}),
        ("Ann,Ben,Cat,Max,Sum / 80,70,90,90,240 / 60,65,50,65,175", {"Cat": "ignore"}),
        ("Ann,Ben,Total / 80,70,150 / 60,65,125", {"Total": "bonus"}),
        ("Name,Total,X,X / Ann,80,1,5 / Ben,70,2,7 / Ann,60,3,1 / Ben,65,4,2", {"X": "ignore"}),
        (
            "Player 1,Score 1,Player 2,Score 2 / Ann,80,Ben,70 / Ann,60,Ben,65",
            {"Player 1": "player"},
        ),
        ("Name,Total,Extra / Ann,80,1 / Ben,70,2 / Ann,60,3 / Ben,65,4", {"Extra": "scores"}),
    ],
)
def test_saying_what_one_column_holds_leaves_the_others_as_they_were(text, said):
    assert told(text, columns=said) == [ONE, TWO]


def test_dates_are_kept_whatever_is_said_of_the_corner_or_of_dates_without_a_year():
    assert told("Name,2025-01-04 / Ann,80 / Ben,70", columns={"Name": "player"}) == [
        f"2025-01-04 {ONE}"
    ]
    text = "Date,Ann,Ben / 2025-01-04 19:30,80,70 / 14-Mar,60,65"
    assert sorted(told(text, year="none")) == [f"2025-01-04 {ONE}", TWO]


@pytest.mark.parametrize("third", [70, 75, 80])
def test_a_seat_keeps_a_score_that_could_be_worked_out_from_the_others(third):
    text = f"{SEATS},Total / Ann,80,Ben,70,Cat,{third},,,{150 + third}"
    assert [player.total for player in read(text).games[0].players] == [80, 70, third]


def test_an_unknown_row_is_asked_about_if_any_pad_does_not_add_up_without_it():
    pad = " / Birds,70,60 / Eggs,10,10 / Extra,2,3 / Total,{},70"
    clean = ",Ann,Ben" + pad.format(80) * 5
    assert (told(clean), len(read(clean).warnings)) == ([ONE] * 5, 1)
    assert [question.heading for question in asked(clean + pad.format(82))] == ["Extra"]
    assert told(clean + pad.format(82), columns={"Extra": "ignore"})[5] == "Ann 82* Ben 70"


def test_a_date_above_a_table_holds_under_its_repeated_headings():
    text = "4 Jan 2025 / Name,Total / Ann,80 / Ben,70 / Name,Total / Ann,60 / Ben,65 / 5 Jan 2025"
    assert told(text) == [f"2025-01-04 {ONE}", f"2025-01-04 {TWO}"]


def test_a_fault_in_a_pad_names_its_sheet():
    book = as_xlsx(May=[["", "Ann", "Ben"], ["Birds", 40, "3O"], ["Total", 80, 70]])
    assert refusal(book).startswith('sheet "May", column C ("Ben"), row 2: "3O"')


def test_the_preview_of_pads_offers_each_of_their_rows_once(home):
    page = upload(home, b",Ann,Ben\nBirds,40,30\nTotal,80,70\nBirds,20,25\nTotal,60,65")
    shown = [node.text() for node in page.dom.css(".changes li select option[selected]")]
    assert shown == ["Points: birds", "The total"]


@pytest.mark.parametrize(
    "text",
    [
        "Ann,Ben / 80.00,70.00 / 60.00,65.00 / 140.00,135.00",
        "Ann,Ben / 80,70 / 60,65 / 140,135 /  / Page 1 of 1",
        ",Ann,Ben / 0,80,70 / 1,60,65 / 2,140,135",
        "Game,Player,Total / 1,Ann,80 / 1,Ben,70 / 2,Ann,60 / 2,Ben,65 / -,-,275",
        "Player,Game 1,Game 2 / Ann,80,60 / Ben,70,65 /  / Last updated,2025-06-01",
        "Column1,Column2,Column3 / ,Ann,Ben / Total,80,70 / Total,60,65",
        "ANN'S SCORE,BEN'S SCORE / 80,70 / 60,65",
        ",,Game 1,Game 2 / ,Ann,80,60 / ,Ben,70,65 /  / Page 1 of 1",
        "Exported,2025-06-01 /  / ,Game 1,Ann,Ben / ,Total,80,70 / ,Game 2 / ,Total,60,65",
        ",Ann,Ben / Total,80,70 / Total,60,65 /  / Last updated,2025-06-01",
    ],
)
def test_what_a_program_adds_to_a_sheet_is_no_game_date_or_name(text):
    assert [game.title() for game in told(text)] == [ONE, TWO]


def test_each_season_may_have_its_sums_under_it():
    assert told("Ann,Ben" + " / 80,70 / 60,65 / 140,135" * 2) == [ONE, TWO] * 2


def test_a_score_that_repeats_a_players_only_other_one_is_no_sum():
    assert told("Ann,Ben,Cat / 80,70, / ,,90 / ,,90")[1:] == ["Cat 90*"] * 2


@pytest.mark.parametrize(
    "days",
    [
        ("2025-03-08", "2025-03-07", "2025-03-07"),
        ("2025-03-07 21:30", "2025-03-07 20:00", "2025-03-07 9:45"),
    ],
)
def test_row_numbers_do_not_overrule_dates_and_times(days):
    games = read(",Date,Ann,Ben / 0,{},93,70 / 1,{},85,70 / 2,{},71,70".format(*days)).games
    assert [game.players[0].total for game in games] == [71, 85, 93]


def test_numbers_that_start_again_each_day_order_a_sheet_that_runs_backwards():
    rows = "1,2025-03-08,93,70 / 1,2025-03-07,71,70 / 2,2025-03-07,85,70"
    games = read(f"Game,Date,Ann,Ben / {rows}").games
    assert [game.players[0].total for game in games] == [71, 85, 93]


@pytest.mark.parametrize(
    "text",
    [
        "Ann's score,Ben's score,Tom Bird's score / 80,70,91",
        "Ann eggs,Ann total,Ben eggs,Ben total,Tom Bird eggs,Tom Bird total / 9,80,8,70,7,91",
        "Ann bird score,Ann egg score,Ben bird score,Ben egg score,Tom Bird bird score"
        ",Tom Bird egg score / 71,9,62,8,84,7",
    ],
)
def test_a_name_keeps_a_word_that_is_also_a_category(text):
    assert told(text) == ["Ann 80 Ben 70 Tom Bird 91*"]


def test_a_date_is_not_taken_for_a_players_name():
    assert len(asked("2025-01-04,2025-01-05 / 80,60 / 70,65")) == 2


def test_two_columns_under_one_name_are_not_read_as_one():
    assert '"Max" is already in this game' in refusal("Max,Ann,Max / 80,70,60")


def test_made_up_sheets_are_read_as_meant_or_asked_about():
    assert set(map(outcome, range(150))) == {"read as meant", "asked about"}


@pytest.mark.parametrize("corner", ["Game,", ""])
def test_a_new_row_of_names_holds_until_the_next(corner):
    rows = ["Ann,Ben", "80,70", "Ben,Cat", "81,90", "Ann,Ben", "60,65"]
    starts = [corner, "1,", corner, "2,", corner, "3,"] if corner else [""] * 6
    text = " / ".join(start + row for start, row in zip(starts, rows, strict=True))
    assert told(text) == [ONE, "Ben 81 Cat 90*", TWO]


def test_words_in_every_players_column_get_a_warning():
    assert '"Cat, Dev"' in read("Ann,Ben / 80,70 / Cat,Dev / 60,65").warnings[0]


def test_running_totals_do_not_replace_the_scores():
    text = "Ann,Ben,Ann total,Ben total / 80,70,80,70 / 60,65,140,135"
    assert {"Ann total", "Ben total"} <= {question.heading for question in asked(text)}
    assert told(text, columns={"Ann total": "ignore", "Ben total": "ignore"}) == [ONE, TWO]


def test_a_lone_players_total_is_kept_when_it_is_said_to_be_one():
    text = "Score,Automa score / 80,70"
    assert told(text, columns={"Score": "total"}, names={"Score": "Ann"}) == ["Ann 80* Automa 70"]


def test_games_are_told_apart_within_a_numbered_session():
    text = "Session,Game,Name,Score / 1,1,Ann,80 / ,1,Ben,70 / ,2,Cat,6 / ,2,Dev,7"
    assert told(f"{text} / 2,2,Eve,9") == [ONE, "Cat 6 Dev 7*", "Eve 9*"]


def test_a_solo_game_does_not_undate_the_rows_under_the_next_date():
    text = "Date,Name,Total / 2025-01-03,Cat,9 / 2025-01-04,Ann,80 / ,Ben,70 / ,Dev,1"
    assert told(text) == ["2025-01-03 Cat 9*", f"2025-01-04 {ONE} Dev 1"]


def test_undated_rows_keep_the_games_around_them_apart():
    text = "Date,Name,Score / @,Ann,80 / @,Ben,70 / ,Ann,60 / ,Ben,65 / @,Cat,5 / @,Dev,6"
    assert len(told(text.replace("@", "2025-01-04"))) == 3


def test_a_date_that_is_not_known_is_not_the_one_above():
    text = "Date,Name,Score / 2025-01-04,Ann,80 / ,Ben,70 / ?,Ann,60 / ,Ben,65"
    assert told(text) == [f"2025-01-04 {ONE}", TWO]


def test_a_date_may_stand_alone_under_its_pad():
    text = ",Ann,Ben / Total,80,70 / 2025-01-04 /  / Total,60,65 / 2025-01-05"
    assert told(text) == [f"2025-01-04 {ONE}", f"2025-01-05 {TWO}"]


def test_other_board_games_are_left_out_of_a_column_for_each_player():
    text = "Game,Ann,Ben / Wingspan,80,70 / Azul,50,75 / Wingspan,60,65"
    assert told(text) == [ONE, TWO]
    assert read(text).warnings == ['row 3, column A ("Game"): every game of "Azul" is left out']


def test_a_last_place_that_fits_either_game_is_asked_about():
    text = "Name,Total,Rank / Ann,60,2 / Ben,65,1 / Cat,40,3 / Ann,80,1 / Ben,70,2"
    assert asked(text)[0].topic == "split"
    assert told(text, split="early") == [TWO, f"Cat 40 {ONE}"]
    assert told(text.replace("Ann,60,2 / Ben,65,1", "Ben,65,1 / Ann,60,2"))[1] == ONE


def test_a_dash_is_no_note_and_no_place():
    (game,) = read("Ann,Ben,Notes,Location / 80,70,-,n/a").games
    assert (game.note, game.location) == ("", "")


@pytest.mark.parametrize(
    "text",
    [
        "Game,Ann,Ben / 1,80,70 / Winner,Ann,- / 2,60,65",
        "Ann's score,Ben's score,Top score,Total / 80,70,80,150 / 60,65,65,125",
        "P1,Score 1,P2,Score 2,P3,Score 3,Total / Ann,80,Ben,70,,,150 / Ann,60,Ben,65,,x,125",
        "Ann,Ben,Went first / 80,70,Ann / -,-,Ben / 60,65,Ben",
        "Game,Ann,Ben / 1,80,70 / Wingspan Asia,60,65",
        "Game,Ann,Ben / Wingspan,80,70 / Oceania,60,65",
        "Game,Name,Total / 1,Ann,80 / -,Ben,70 / 2,Ann,60 / -,Ben,65",
        "Game,No.,Name,Total / 1,1,Ann,80 / 1,2,Ben,70 / 2,1,Ann,60 / 2,2,Ben,65",
    ],
)
def test_an_odd_row_or_number_starts_no_other_table_or_game(text):
    assert told(text) == [ONE, TWO]


def test_a_new_row_of_names_may_add_a_player_and_keeps_the_other_headings():
    assert told("Ann,Ben / 80,70 / Ann,Ben,Cat / 60,65,50") == [ONE, f"{TWO} Cat 50"]
    assert told("Ann,Ben,Winner / 80,70,Ann / Ben,Ann / 75,75,Ann")[1] == "Ben 75 Ann 75*"


def test_a_seat_keeps_the_total_that_is_said_to_follow_it():
    said = {"Me": "player", "My score": "total", "Away": "player", "Away score": "total"}
    assert told("Me,My score,Away,Away score / Ann,80,Ben,70", columns=said) == [ONE]


@pytest.mark.parametrize("said", ["birds", "total", "place"])
def test_an_answer_that_fits_no_player_gets_a_warning_and_not_the_same_question(said):
    text, columns = "Ann,Ben,Extra / 80,70,2", {"Extra": said}
    assert told(text, columns=columns) == [ONE]
    assert "not known to be one player's" in read(text, columns=columns).warnings[0]


def test_the_totals_may_settle_whose_last_place_it_is():
    text = "Name,Total,Rank / Ben,85,2 / Ann,90,1 / Cat,80,3 / Ann,60,2 / Ben,65,1"
    assert told(text) == ["Ben 85 Ann 90* Cat 80", TWO]


def test_places_part_games_even_where_a_winner_has_not_the_highest_total():
    text = "Name,Total,Rank / Ann,60,2 / Ben,65,1 / Cat,80,1 / Dev,90,2"
    assert told(text) == [TWO, "Cat 80* Dev 90"]


def test_an_undated_game_in_a_solo_log_stays_undated():
    text = "Date,Name,Total / 2025-01-04,Ann,80 / 2025-01-05,Ann,60 / ,Ann,50"
    assert told(text)[2] == "Ann 50*"
