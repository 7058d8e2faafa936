"""What is past a limit is refused by name, before the costly work on it begins."""

import io
import json
import unicodedata
import zipfile

import pytest
from click.testing import CliRunner

from scorer.cli import main
from scorer.transfer import limits
from scorer.transfer.formats import workbook, workbook_size
from scorer.transfer.storing import logs
from tests.scorer.transfer.files import as_xlsx, refusal, told

GAME = [["Player", "Total"], ["Ann", 80], ["Ben", 70]]
ACCENTS = "a" + "\u0301\u0323" * 60_000


def never(*_, **__):
    pytest.fail("this is the costly step")


def padded(before, filler):
    """A small workbook, with more XML in front of one of its tags."""
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(as_xlsx(S=GAME))) as book, zipfile.ZipFile(out, "w") as copy:
        for name in book.namelist():
            xml = book.read(name).decode().replace(before, filler + before)
            copy.writestr(name, xml, zipfile.ZIP_DEFLATED)
    return out.getvalue()


@pytest.mark.parametrize(
    ("before", "filler", "times", "limit"),
    [
        ("</row>", "<c/>", 16_385, "a row may have 16,384 cells"),
        ("</v>", "<x/>", 140_000, "a row may have 16,384 cells"),
        ("</sheetData>", "<row/>", 1_048_576, "a sheet may have 1,048,576 rows"),
        ("</cellXfs>", "<xf/>", 300_000, "300,000 styles"),
        ("<worksheet", '<!DOCTYPE w [<!ENTITY e "<c/>">]>', 1, "XML entities"),
    ],
)
def test_a_workbook_is_measured_before_it_is_opened(monkeypatch, before, filler, times, limit):
    monkeypatch.setattr(workbook, "_sheets", never)
    assert limit in refusal(padded(before, filler * times))


def test_empty_cells_add_up_over_the_rows(monkeypatch):
    monkeypatch.setattr(workbook, "_sheets", never)
    monkeypatch.setattr(workbook_size, "MAX_WALKED", 1000)
    assert "4,000,000 rows and cells" in refusal(
        padded("</sheetData>", "<row><c/><c/></row>" * 500)
    )


def test_a_row_that_is_coloured_to_its_end_is_read():
    assert told(padded("</sheetData>", f"<row>{'<c/>' * 16_384}</row>")) == ["Ann 80* Ben 70"]


def test_json_is_measured_before_it_is_parsed(monkeypatch):
    monkeypatch.setattr(json, "loads", never)
    assert "the limit is 5,000,000" in refusal(b'{"plays":[' + b"{}," * 2_500_000 + b"{}]}")
    monkeypatch.setattr(limits, "MAX_LOG_VALUES", 10)
    assert "the limit is 10" in refusal(json.dumps({"format": logs.FORMAT, "games": [{}] * 9}))


def test_running_out_of_memory_is_a_refusal(monkeypatch):
    def exhausted(*_, **__):
        raise MemoryError

    monkeypatch.setattr(json, "loads", exhausted)
    assert "too little free memory" in refusal('{"plays": []}')


def play(name, scores=1):
    plays = [{"gameRefId": 1, "playerScores": [{"playerRefId": 1, "score": 9}] * scores}]
    games = [{"id": 1, "bggId": 266192, "name": name}]
    return json.dumps({"players": [{"id": 1, "name": name}], "games": games, "plays": plays})


def test_a_play_is_refused_at_its_eighth_player():
    assert "plays[0]: a game has 1 to 7 players" in refusal(play("Guest", 8))


@pytest.fixture
def only_short_text_is_normalized(monkeypatch):
    normalize = unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: normalize(form, text) if len(text) < 2000 else never(),
    )


@pytest.mark.usefixtures("only_short_text_is_normalized")
@pytest.mark.parametrize(
    ("file", "limit"),
    [
        (f"Player,Total / {ACCENTS},80 / Ben,70", 60),
        (f"Game,Player,Total,Winner,Expansion / {ACCENTS},{ACCENTS},80,{ACCENTS},{ACCENTS}", 60),
        (f"Date,{ACCENTS},Ben / 2025-01-04,80,70", 60),
        (play(ACCENTS), 60),
        (json.dumps({"players": [{"name": ACCENTS}]}), 60),
        (json.dumps({"players": [{"name": "Ann", "mat": {"forest": [ACCENTS]}}]}), 200),
    ],
    ids=["row", "every-cell", "heading", "bgstats", "table", "bird"],
)
def test_a_name_of_endless_accents_is_refused_unsorted(file, limit):
    assert f"at most {limit} characters" in refusal(file)


def test_a_name_that_fits_once_its_accents_are_joined_is_read():
    assert told(f"Player,Total / {unicodedata.normalize('NFD', 'ệ' * 60)},80") == [
        f"{'ệ' * 60} 80*"
    ]


@pytest.mark.usefixtures("only_short_text_is_normalized")
def test_can_play_refuses_a_bird_of_endless_accents():
    result = CliRunner().invoke(main, ["can-play", ACCENTS])
    assert (result.exit_code, "at most 200 characters" in result.stderr) == (2, True)


def test_simulate_names_its_limit_of_games():
    result = CliRunner().invoke(main, ["simulate", "--games", "9" * 30])
    assert result.exit_code == 2
    assert "10000000" in result.stderr


def test_a_long_table_is_refused_as_one_score_pad():
    text = "Game,Ann,Ben / " + " / ".join(f"G{n},80,70" for n in range(201))
    assert refusal(text, layout="pads") == "row 202: a score pad may have 200 rows"
