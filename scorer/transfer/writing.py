"""The stored games as a file."""

import csv
import io
import json
import re
from collections.abc import Collection, Iterable, Iterator
from datetime import date, datetime
from typing import Any, NamedTuple

from sqlite_utils import Database

from engine.table import Category
from scorer.log.recorded_game import RecordedGame
from scorer.transfer.formats.delimited import as_text
from scorer.transfer.formats.workbook_size import check_size
from scorer.transfer.limits import MAX_ROWS, MAX_SPREADSHEET, MAX_UPLOAD, TOO_LARGE
from scorer.transfer.questions import UnreadableError
from scorer.transfer.reading import check_values
from scorer.transfer.sheets.cells import boxes_text
from scorer.transfer.sheets.grid import TOO_BIG
from scorer.transfer.sheets.headings import ID_MARK
from scorer.transfer.storing import logs, records
from scorer.transfer.writing_bgstats import write_bgstats

Value = str | int | date | None

MEDIA_TYPES = {
    "csv": "text/csv",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "json": "application/json",
    "bgsplay": "application/octet-stream",  # so that a phone keeps the extension
}

_USE_BACKUP = "To keep or move all your games, use `wingspan backup`."
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_HEADINGS = ["Game", "Date", "Player", *(category.label for category in Category), "Total", "Place"]
_HEADINGS += ["Unused food", "Boxes", "Note", "Location", "Minutes"]
_WIDTHS = {"Game": 16, "Player": 18, "Boxes": 20, "Note": 40}


class Export(NamedTuple):
    data: bytes
    games: int
    warning: str = ""


def export(db: Database, format: str, without: Collection[str] = ()) -> Export:
    """The export. JSON has every log except `without`; other formats have finished results."""
    if format == "json":
        dump = logs.dump(db, without)
        text = json.dumps(dump, ensure_ascii=False, separators=(",", ":"))
        data, count, rows = text.encode(), len(dump["games"]), 0
    else:
        games = list(records.finished(db))
        data, count = write_games(games, format), len(games)
        rows = 1 + sum(len(game.players) for game in games)
    try:
        _check_fits(data, format, rows)
    except UnreadableError as error:
        warning = f"This export cannot be imported again, because {error}. {_USE_BACKUP}"
        return Export(data, count, warning)
    return Export(data, count)


def _check_fits(data: bytes, format: str, rows: int) -> None:
    """A history has no limit, and one import has."""
    is_sheet = format in ("csv", "xlsx")
    if len(data) > (MAX_SPREADSHEET if is_sheet else MAX_UPLOAD):
        raise UnreadableError(TOO_LARGE)
    if not is_sheet:
        check_values(data.decode())
    elif rows > MAX_ROWS:
        raise UnreadableError(TOO_BIG)
    elif format == "xlsx":
        check_size(data)


def write_games(games: list[RecordedGame], format: str) -> bytes:
    if format == "bgsplay":
        return write_bgstats(games, datetime.now())
    return {"csv": _csv, "xlsx": _xlsx}[format](_rows(games))


def _rows(games: Iterable[RecordedGame]) -> Iterator[list[Value]]:
    """A row for each player, in the order of `_HEADINGS`."""
    for number, game in enumerate(games, 1):
        for seat, player in enumerate(game.players):
            yield [
                *(ID_MARK + game.id if game.id else number, game.date, player.name),
                *map(player.points.get, Category),
                *(player.total, player.place, player.unused_food, boxes_text(game.boxes)),
                *("" if seat else game.note, game.location, game.minutes),
            ]


def _csv(rows: Iterable[list[Value]]) -> bytes:
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(_HEADINGS)
    writer.writerows([as_text(v) if isinstance(v, str) else v for v in row] for row in rows)
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel reads it as a code page


def _xlsx(rows: Iterable[list[Value]]) -> bytes:
    # Not openpyxl, which writes through a temporary file and so fails when a disk is full.
    from xlsxwriter import Workbook  # type: ignore[import-untyped]

    out = io.BytesIO()
    with Workbook(out, {"in_memory": True, "default_date_format": "yyyy-mm-dd"}) as book:
        sheet = book.add_worksheet("Games")
        sheet.freeze_panes(1, 0)
        for column, heading in enumerate(_HEADINGS):
            sheet.set_column(column, column, _WIDTHS.get(heading, 14))
        sheet.write_row(0, 0, _HEADINGS, book.add_format({"bold": True}))
        quoted = book.add_format({"quote_prefix": True})  # so that editing the cell keeps it text
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row):
                if value and isinstance(value, str):
                    style = quoted if as_text(value) != value else None
                    _write_text(sheet, number, column, _NOT_IN_XML.sub("\ufffd", value), style)
                else:
                    sheet.write(number, column, value)
    return out.getvalue()


def _write_text(sheet: Any, row: int, column: int, text: str, style: object) -> None:
    # XlsxWriter would take this for its own markup, and copy it unescaped.
    if text.startswith("<r>") and text.endswith("</r>"):
        sheet.write_rich_string(row, column, text[0], text[1], text[2:])
    else:
        sheet.write_string(row, column, text, style)
