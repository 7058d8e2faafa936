"""Reading games from any file. Its format is detected from its content, never its name."""

import re
from collections.abc import Sequence

from engine import TableFileError, read_table, score
from engine.table_file.node import read_json
from scorer.transfer import limits
from scorer.transfer.formats.bgstats import read_bgstats
from scorer.transfer.formats.decoding import decode
from scorer.transfer.formats.delimited import read_delimited
from scorer.transfer.formats.workbook import read_workbook
from scorer.transfer.questions import Answers, Reading, StoppedError, UnreadableError
from scorer.transfer.recording import record
from scorer.transfer.sheets.layouts import read_sheets
from scorer.transfer.storing import logs
from scorer.transfer.storing.incoming import Incoming

_SAVE_AS = "Save it as xlsx or CSV"
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": f"this is an old Excel file (.xls), or one with a password. {_SAVE_AS}",
    b"PK.{,180}opendocument.spreadsheet": f"this is an OpenDocument spreadsheet. {_SAVE_AS}",
    b"%PDF": f"this is a PDF. Open the spreadsheet that it was made from. {_SAVE_AS}",
    b"SQLite format 3": "this is a database. Export its games as JSON, and import that",
}
_JSON = re.compile(r"\s*(//[^\n]*\n\s*)*(\{\s*[\"'}/]|\[\s*[\[{\]]|\{\s*\Z)")


def read_games(data: bytes, answers: Answers | None = None) -> Reading:
    """Raises `UnreadableError` for a fault, and `UnsettledError` for what `answers` must settle."""
    reading = Reading(answers or Answers())
    try:
        reading.games = _games(data, reading)
    except StoppedError as error:
        error.so_far = reading
        raise
    except (TableFileError, logs.BadGameError) as error:
        raise UnreadableError(str(error)) from None
    except MemoryError:
        raise UnreadableError("this device has too little free memory to read it") from None
    return reading


def _games(data: bytes, reading: Reading) -> Sequence[Incoming]:
    if len(data) > (limits.MAX_UPLOAD if b"{" in data[:100] else limits.MAX_SPREADSHEET):
        raise UnreadableError(limits.TOO_LARGE)
    for start, cause in _OTHER_KINDS.items():
        if re.match(start, data, re.DOTALL):
            raise UnreadableError(cause)
    is_zip = data.startswith(b"PK\x03\x04")
    if _JSON.match(text := "" if is_zip else decode(data, reading)):
        return _from_json(text, reading)
    if len(data) > limits.MAX_SPREADSHEET:
        raise UnreadableError(limits.TOO_LARGE)
    if not (is_zip or text.strip()):
        raise UnreadableError("the file is empty")
    sheets = read_workbook(data) if is_zip else {"": read_delimited(text)}
    return record(read_sheets(sheets, reading), reading)


def check_values(text: str) -> None:
    """Refuse JSON with too many values, counted from its punctuation before it is parsed."""
    most = limits.MAX_LOG_VALUES if logs.FORMAT in text[:200] + text[-200:] else limits.MAX_VALUES
    if (values := sum(map(text.count, ",[{"))) > most:
        raise UnreadableError(f"this JSON has about {values:,} values, and the limit is {most:,}")


def _from_json(text: str, reading: Reading) -> Sequence[Incoming]:
    check_values(text)
    if logs.is_dump(document := read_json(text)):
        reading.note("", "Read as an export of Wingspan Scorer, with whole logs")
        return logs.read(document)
    if not isinstance(document, dict) or not document.keys() & {"plays", "players"}:
        raise UnreadableError("this JSON is not a table file, a BG Stats file or this app's export")
    if "plays" in document:
        return record(read_bgstats(document, reading), reading)
    reading.note("", "Read as a table file")
    reading.warnings += score(table := read_table(text)).warnings
    return [table]
