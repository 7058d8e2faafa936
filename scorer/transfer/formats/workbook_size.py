"""Measuring a workbook before openpyxl opens it, since that holds whatever it meets in memory."""

import io
import zipfile
from contextlib import suppress
from xml.parsers import expat

from scorer.transfer.limits import (
    EXCEL_COLUMNS,
    EXCEL_ROWS,
    MAX_SETTINGS,
    MAX_UNPACKED,
    MAX_WALKED,
    MB,
)
from scorer.transfer.questions import UnreadableError

TOO_MANY_CELLS = f"a workbook may have {MAX_WALKED:,} rows and cells, counting the empty ones"
TOO_MANY_ROWS = f"a sheet may have {EXCEL_ROWS:,} rows, counting the empty ones"
_TOO_WIDE = f"a row may have {EXCEL_COLUMNS:,} cells, counting the empty ones"
_TOO_MANY_SETTINGS = f"a workbook may have {MAX_SETTINGS:,} styles, links and other settings"

# The tags that an ordinary workbook has many of: a sheet's rows, its texts, the order of its
# formulas and the records of a pivot table. Whatever is outside these is a setting.
_RECORDS = frozenset(("row", "si", "c", "r"))
_MOST_IN_A_RECORD = 8 * EXCEL_COLUMNS


def check_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never unpacks more of a member than the directory states.
        size = sum(member.file_size for member in archive.infolist())
        if size > MAX_UNPACKED:
            limit = MAX_UNPACKED // MB
            raise UnreadableError(
                f"the workbook unpacks to {size // MB:,} MB, and the limit is {limit} MB"
            )
        tags = _Tags()
        for member in archive.infolist():
            tags.next_part()
            parser = expat.ParserCreate()
            parser.StartElementHandler, parser.EndElementHandler = tags.start, tags.end
            parser.EntityDeclHandler = _no_entities
            # A picture is not XML, and openpyxl reports the damage in a part that matters.
            with archive.open(member) as stream, suppress(expat.ExpatError):
                while chunk := stream.read(MB):
                    parser.Parse(chunk)


class _Tags:
    """Counts the tags of a workbook's XML files, and stops at the first that is over a limit."""

    def __init__(self) -> None:
        self._walked = self._settings = 0  # in the workbook
        self._rows = 0  # in this file
        self._cells = self._tags = self._depth = 0  # in this record

    def next_part(self) -> None:
        self._rows = self._depth = 0

    def start(self, tag: str, _attributes: object) -> None:
        if self._depth:
            self._tags += 1
            if self._depth == 1:
                self._cells += 1
            if self._cells > EXCEL_COLUMNS or self._tags > _MOST_IN_A_RECORD:
                raise UnreadableError(_TOO_WIDE)
            self._depth += 1
        elif (name := tag.rpartition(":")[2]) in _RECORDS:
            self._depth, self._cells, self._tags = 1, 0, 0
            self._rows += name == "row"
            if self._rows > EXCEL_ROWS:
                raise UnreadableError(TOO_MANY_ROWS)
        else:
            self._settings += 1
            if self._settings > MAX_SETTINGS:
                raise UnreadableError(_TOO_MANY_SETTINGS)

    def end(self, _tag: str) -> None:
        if self._depth == 1:
            self._walked += self._cells or 1
            if self._walked > MAX_WALKED:
                raise UnreadableError(TOO_MANY_CELLS)
        if self._depth:
            self._depth -= 1


def _no_entities(*_: object) -> None:
    raise UnreadableError(
        "this workbook declares XML entities, which can grow to any size. Save it again"
    )
