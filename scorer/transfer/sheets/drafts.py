"""What every layout comes to: cells that have been sorted by game and player, but not read."""

from collections.abc import Container, Iterable
from typing import TypeVar

from engine.table import Category, name_key
from engine.words import quote
from scorer.transfer.questions import Reading
from scorer.transfer.sheets.cells import GridCell, boxes_in, is_blank, is_number, short_fold
from scorer.transfer.sheets.headings import is_own_id
from scorer.transfer.sheets.meanings import OF_A_GAME, Heading, Meaning

_Drafted = TypeVar("_Drafted", bound="_Draft")


class _Draft:
    cells: list[GridCell]

    def having(self, meanings: Container[Meaning | None]) -> list[GridCell]:
        return [cell for cell in self.cells if cell.meaning in meanings and cell.text]

    def cell(self, meaning: Meaning) -> GridCell | None:
        return next((c for c in self.cells if c.meaning is meaning and not is_blank(c.text)), None)

    def text(self, meaning: Meaning) -> str:
        return cell.text if (cell := self.cell(meaning)) else ""


class DraftSeat(_Draft):
    def __init__(self, name: GridCell, cells: list[GridCell]) -> None:
        self.name, self.cells, self.after_gap = name, cells, False
        self.who = name_key(name.text)  # equal for all the spellings of its name
        # What `read_figures` makes of the cells.
        self.player = ""
        self.points: dict[Category, int] = {}
        self.piles: dict[Meaning, int] = {}  # nectar by habitat, in either unit
        self.total: int | None = None


class DraftGame(_Draft):
    """Its own cells hold its date, boxes and so on. They may also stand in any player's row."""

    def __init__(self, seats: list[DraftSeat], own: Iterable[GridCell] = (), row: str = "") -> None:
        self.seats, self.cells = seats, [*(c for s in seats for c in s.having(OF_A_GAME)), *own]
        title, row = self.text(Heading.GAME), row or seats[0].name.row
        self.place = f"{row} (game {quote(title)})" if title else row
        self.exported = is_own_id(title)


def of_wingspan(drafts: list[_Drafted], reading: Reading) -> list[_Drafted]:
    """In a log of every board game played, "Game" holds titles, and tells no plays apart."""
    titles = [short_fold(draft.text(Heading.GAME)).removeprefix("game") for draft in drafts]
    if not any(t[:8] == "wingspan" and t.isalpha() for t in titles) or any(map(is_number, titles)):
        return drafts
    kept, is_ours = [], True
    for draft, title in zip(drafts, titles, strict=True):
        if is_ours := title.startswith("wingspan") or bool(boxes_in(title)) if title else is_ours:
            draft.cells = [cell for cell in draft.cells if cell.meaning is not Heading.GAME]
            kept.append(draft)
        elif named := draft.cell(Heading.GAME):
            reading.warn(named.place, f"every game of {quote(named.text)} is left out", once=True)
    return kept
