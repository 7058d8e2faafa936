"""What every layout comes to: cells that have been sorted by game and player, but not read."""

from collections.abc import Container
from dataclasses import dataclass, field

from engine.table import Category, name_key
from engine.words import quote
from scorer.transfer.sheets.cells import GridCell, is_blank
from scorer.transfer.sheets.headings import OF_A_GAME, Heading, Meaning, is_own_id


class DraftSeat:
    def __init__(self, name: GridCell, cells: list[GridCell], after_gap: bool = False) -> None:
        self.name, self.cells, self.after_gap = name, cells, after_gap
        self.who = name_key(name.text)  # equal for all the spellings of its name
        # What `read_figures` makes of the cells.
        self.player = ""
        self.points: dict[Category, int] = {}
        self.piles: dict[Meaning, int] = {}  # nectar by habitat, in either unit
        self.total: int | None = None

    def having(self, meanings: Container[Meaning | None]) -> list[GridCell]:
        return [cell for cell in self.cells if cell.meaning in meanings and cell.text]

    def cell(self, meaning: Meaning) -> GridCell | None:
        for cell in self.cells:
            if cell.meaning is meaning and not is_blank(cell.text):
                return cell
        return None

    def text(self, meaning: Meaning) -> str:
        return cell.text if (cell := self.cell(meaning)) else ""


@dataclass(slots=True)
class DraftGame:
    row: str  # where it starts
    seats: list[DraftSeat] = field(default_factory=list)
    about: dict[Meaning | None, GridCell] = field(default_factory=dict)  # its date, boxes and so on

    @classmethod
    def of(cls, seats: list[DraftSeat]) -> "DraftGame":
        """A game from its players' rows. What is true of the game may stand in any of them."""
        draft = cls(seats[0].name.row, seats)
        draft.tell(*(cell for seat in seats for cell in seat.having(OF_A_GAME)))
        return draft

    def tell(self, *cells: GridCell) -> None:
        """The first cell of each meaning counts, except that notes are joined."""
        for cell in (cell for cell in cells if cell.text):
            had = self.about.setdefault(cell.meaning, cell)
            if cell.meaning is Heading.NOTE and cell.text not in had.text:
                self.about[Heading.NOTE] = had._replace(text=f"{had.text}\n{cell.text}")

    def text(self, meaning: Meaning) -> str:
        return self.about[meaning].text if meaning in self.about else ""

    @property
    def exported(self) -> bool:
        return is_own_id(self.text(Heading.GAME))

    @property
    def place(self) -> str:
        title = self.text(Heading.GAME)
        return f"{self.row} (game {quote(title)})" if title else self.row
