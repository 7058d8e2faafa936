import io
import re
import sqlite3
import threading
from urllib.parse import urlencode

from scorer.app import create_app
from scorer.transfer.storing import imports, records
from scorer.transfer.views import import_export
from tests.scorer.languages.untranslated import speak_pseudo
from tests.scorer.transfer.files import read, sample
from tests.scorer.visitor import Page


def upload(home, data, name="scores.csv"):
    return home.get("/import").press("Preview", {"file": (io.BytesIO(data), name)})


def answer(page, field, value):
    """Sends the questions' form, which is a GET."""
    kept = {n.attributes["name"]: n.attributes["value"] for n in page.dom.css("main [type=hidden]")}
    for select in page.dom.css(".changes select"):
        kept[select.attributes["name"]] = select.css("[selected]")[-1].attributes["value"] or ""
    return page.get(
        f"{page.path}?{urlencode(kept | {page.field(field).attributes['name']: value})}"
    )


def stored(db):
    return len(list(records.finished(db)))


def test_preview_add_undo_and_put_back(home, db, tmp_path):
    preview = upload(home, sample("by-number.csv"))
    assert "3 games to add" in preview.text
    assert "3 new players Ann , Ben , Cat" in preview.text
    assert stored(db) == 0
    done = preview.press("Add 3 games")
    assert ("Added 3 games" in done.text, stored(db)) == (True, 3)
    assert list((tmp_path / "uploads").iterdir()) == []
    undone = done.press("Undo")
    assert ("Took out 3 games from scores.csv" in undone.text, stored(db)) == (True, 0)
    undone.press("Put back")
    assert stored(db) == 3


def test_a_second_submit_or_upload_adds_nothing(home, db):
    preview = upload(home, sample("totals.csv"))
    preview.press("Add")
    assert "Added 4 games" in preview.press("Add").text
    assert "All its 4 games are already here" in upload(home, sample("totals.csv")).text
    assert stored(db) == 4


def test_the_upload_outlasts_its_questions_and_a_restart(home, db, tmp_path):
    page = upload(home, b"Date,Player,Birds,<b>Dip\n01/02/2025,Ann,40,3")
    page = answer(page, "What <b>Dip holds", "bonus")
    assert "Month first: 2 January 2025" in page.text
    client = create_app(tmp_path).test_client()
    page = answer(Page(client, page.response), "dates", "month-first")
    assert "2 Jan 2025" in page.text
    assert "the file has no round goals" in page.text
    page.press("Add 1 game")
    (game,) = records.finished(db)
    assert (str(game.date), game.players[0].points) == ("2025-01-02", {"birds": 40, "bonus": 3})


def test_a_long_file_is_previewed_a_page_at_a_time(home):
    page = upload(home, b"Ann,Ben\n" + b"80,70\n" * 45)
    assert "Games 41 to 45 of 45" in page.follow("Last").text


def test_a_long_import_shows_its_progress_and_a_failed_one_can_be_tried_again(
    home, db, monkeypatch
):
    halfway, go_on, add = threading.Event(), threading.Event(), imports.add

    def failing(db, games, name, progress, keep):
        def slowly(added, of):
            progress(added, of)
            if added == 2:
                halfway.set()
                go_on.wait(10)
                raise sqlite3.OperationalError("disk is full")

        return add(db, games, name, slowly, keep)

    with monkeypatch.context() as patch:
        patch.setattr(import_export, "PATIENCE_SECONDS", 0)
        patch.setattr(imports, "add", failing)
        page = upload(home, sample("totals.csv")).press("Add")
        halfway.wait(10)
        page = page.get(page.path)
        assert ("2 of 4 games" in page.text, page.response.headers["Refresh"]) == (True, "1")
        go_on.set()
        while page.path.endswith("progress"):
            page = page.get(page.path)
    assert ("disk is full" in page.text, stored(db)) == (True, 0)
    assert "Added 4 games" in page.press("Add").text


def test_what_cannot_be_imported_says_why(home, monkeypatch):
    assert "Choose a file first" in home.get("/import").press("Preview").text
    assert 'Row 3, column B ("Ben")' in upload(home, b"Ann,Ben\n80,70\n60,6S").text
    assert "no longer kept" in home.get(f"/import/{'0' * 32}").text
    assert (
        "1 game to add"
        in upload(
            home, b"Ann,Ben\n80,70" + b" " * 50_000 + b"\n" + (b" " * 999 + b"\n") * 3000
        ).text
    )
    monkeypatch.setattr(import_export, "MAX_REQUEST", 1000)
    page = upload(home, b"," * 2000)
    assert (page.status, "may have 10 MB" in page.text) == (413, True)


def test_the_pages_are_wholly_english_in_any_language(app):
    app.config["WTF_CSRF_ENABLED"] = False
    client = speak_pseudo(app.test_client())
    file = (io.BytesIO(b"Name,Birds,Eggs\nAnn,70,10\nBen,60,9"), "scores.csv")
    preview = client.post("/import", data={"file": file}).location
    for path in ("/import", preview, "/export", "/load"):
        page = client.get(path).text
        assert ('<html lang="en">' in page, re.findall("[À-ž]", page)) == (True, [])
    assert '<html lang="en-XA">' in client.get("/").text


def test_exports_download(home, db):
    assert "no games to export yet" in home.get("/export").text
    upload(home, sample("by-number.csv")).press("Add")
    links = [a.attributes["href"] for a in home.get("/export").dom.css("a[href^='/export/']")]
    files = [home.client.get(link) for link in links]
    assert [len(read(file.data).games) for file in files] == [3, 3, 3, 3]
    assert all("attachment" in file.headers["Content-Disposition"] for file in files)
    game = next(records.finished(db))
    (play,) = read(home.client.get(f"/games/{game.id}/play.bgsplay").data).games
    assert [(player.name, player.total) for player in play.players] == [("Ann", 80), ("Ben", 74)]
    assert home.start("Ann", "Ben").at("/play.bgsplay").status == 404


def test_a_file_taken_for_western_text_can_be_read_another_way(home):
    preview = upload(home, "Date,Jiří,Ann\n2024-01-15,80,70\n".encode("cp1250"))
    assert "Accents look wrong?" in preview.text
    assert "new players Jiří , Ann" in answer(preview, "encoding", "cp1250").text


def test_imported_players_are_one_tap_at_the_next_setup(home):
    upload(home, sample("by-number.csv")).press("Add 3 games")
    chips = home.get("/new").dom.css(".known button")
    assert sorted(chip.text() for chip in chips) == ["Ann", "Ben", "Cat"]


def test_the_home_page_leads_to_the_export_that_it_names(home):
    upload(home, b"Date,Ann,Ben\n2025-01-04,80,74\n").press("Add 1 game")
    assert "Everything (JSON)" in home.get("/").follow("Export").text
