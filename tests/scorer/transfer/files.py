"""Small files, and what comes of reading them in a form that is easy to compare."""

import csv
import io
from pathlib import Path

import pytest
from openpyxl import Workbook

from scorer.transfer.questions import Answers, UnreadableError, UnsettledError
from scorer.transfer.reading import read_games
from scorer.transfer.storing.records import result_of

SAMPLES = Path(__file__).parent / "samples"


def sample(name):
    return (SAMPLES / name).read_bytes()


def cells_of(name):
    return list(csv.reader(io.StringIO(sample(name).decode())))


def as_csv(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def as_xlsx(**sheets):
    book, out = Workbook(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def answered(columns=None, names=None, sheets=(), skip=(), **others):
    fields = {topic: str(answer) for topic, answer in others.items()}
    fields |= {f"column:{heading}": said for heading, said in (columns or {}).items()}
    fields |= {f"name:{old}": new for old, new in (names or {}).items()}
    fields |= {f"sheet:{sheet}": sheet for sheet in sheets}
    return Answers(fields | {f"skip:{row}": "yes" for row in skip})


def read(source, **answers):
    """In text, " / " ends a line."""
    data = source.replace(" / ", "\n").encode() if isinstance(source, str) else source
    return read_games(data, answered(**answers))


def told(source, **answers):
    """Each game as "2025-01-04 Ann 80* Ben 74", with a star for a winner."""
    games = []
    for game in read(source, **answers).games:
        rows = zip(game.players, result_of(game).rows, strict=True)
        players = [f"{p.name} {p.total}{'*' * (row.place == 1)}" for p, row in rows]
        games.append(" ".join([str(game.date or ""), *players]).strip())
    return games


def asked(source, **answers):
    with pytest.raises(UnsettledError) as caught:
        read(source, **answers)
    return caught.value.questions


def refusal(source, **answers):
    """Why the file, or the first game that is left out of it, cannot be read."""
    try:
        return read(source, **answers).unreadable[0]
    except UnreadableError as error:
        return str(error)
