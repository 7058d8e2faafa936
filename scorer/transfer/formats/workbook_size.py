"""Measuring a workbook before openpyxl opens it, since that holds whatever it meets in memory."""

import io
import zipfile
from contextlib import suppress
from xml.parsers import expat

from scorer.transfer import limits
from scorer.transfer.limits import EXCEL_COLUMNS, EXCEL_ROWS, MAX_SETTINGS, MAX_WALKED, MB
from scorer.transfer.questions import UnreadableError

TOO_MANY_CELLS = (
    f"counting the empty ones, a row may have {EXCEL_COLUMNS:,} cells, a sheet may have"
    f" {EXCEL_ROWS:,} rows, and a workbook may have {MAX_WALKED:,} rows and cells"
)
# The tags that an ordinary workbook has many of: a sheet's rows, its texts, the order of its
# formulas and the records of a pivot table. Whatever is outside these is a setting.
_RECORDS = frozenset(("row", "si", "c", "r"))


def check_size(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        # zipfile never unpacks more of a member than the directory states.
        size, most = sum(member.file_size for member in archive.infolist()), limits.MAX_UNPACKED
        if size > most:
            cause = f"the workbook unpacks to {size // MB:,} MB, and the limit is {most // MB} MB"
            raise UnreadableError(cause)
        tags = _Tags()
        for member in archive.infolist():
            parser, tags.rows, tags.depth = expat.ParserCreate(), 0, 0
            parser.StartElementHandler, parser.EndElementHandler = tags.start, tags.end
            parser.EntityDeclHandler = _no_entities
            # A picture is not XML, and openpyxl reports the damage in a part that matters.
            with archive.open(member) as stream, suppress(expat.ExpatError):
                while chunk := stream.read(MB):
                    parser.Parse(chunk)


class _Tags:
    """Counts the tags of a workbook's XML files, and stops at the first that is over a limit."""

    walked = settings = 0  # in the workbook
    rows = 0  # in this file
    cells = tags = depth = 0  # in this record

    def start(self, tag: str, _attributes: object) -> None:
        if self.depth:
            self.tags += 1
            self.cells += self.depth == 1
            self.depth += 1
        elif (name := tag.rpartition(":")[2]) in _RECORDS:
            self.depth, self.cells, self.tags = 1, 0, 0
            self.rows += name == "row"
        else:
            self.settings += 1
        if self.cells > EXCEL_COLUMNS or self.tags > 8 * EXCEL_COLUMNS or self.rows > EXCEL_ROWS:
            raise UnreadableError(TOO_MANY_CELLS)
        if self.settings > MAX_SETTINGS:
            raise UnreadableError(f"a workbook may have {MAX_SETTINGS:,} styles and other settings")

    def end(self, _tag: str) -> None:
        if self.depth == 1:
            self.walked += self.cells or 1
            if self.walked > MAX_WALKED:
                raise UnreadableError(TOO_MANY_CELLS)
        self.depth -= self.depth > 0


def _no_entities(*_: object) -> None:
    raise UnreadableError("its XML entities could grow to any size. Save the workbook again")
