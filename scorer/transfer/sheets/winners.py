"""Places, from whatever a record says of them: ranks, a winner, or who won a tiebreak."""

import re

from engine.table import name_key
from engine.words import listed, quote
from scorer.transfer.questions import Reading
from scorer.transfer.sheets import cells
from scorer.transfer.sheets.drafts import DraftGame
from scorer.transfer.sheets.meanings import Heading

_SHARED = {"tie", "tied", "draw", "shared", "both", "all"}


def read_places(draft: DraftGame, reading: Reading) -> list[int | None]:
    """Each player's place, or None where the record leaves it to the totals."""
    seats = draft.seats
    for cell in filter(None, (seat.cell(Heading.PLACE) for seat in seats)):
        if cells.place_in(cell.text) is None and not cells.is_uncalculated(cell.text):
            cell.fail(f"{quote(cell.text)} cannot be a place. Use 1, 2, 3 or 1st, 2nd, 3rd.")
    places = [cells.place_in(seat.text(Heading.PLACE)) or None for seat in seats]
    if any(won := _marks(draft, Heading.WINNER, reading)):
        if 1 in places and any(w and place != 1 for w, place in zip(won, places, strict=True)):
            reading.warn(draft.place, "the winner is not the one placed first; the winner is kept")
        places = [1 if w else p if p != 1 else None for w, p in zip(won, places, strict=True)]
    if not any(places) and any(tiebreak := _marks(draft, Heading.TIEBREAK, reading)):
        ranks = [(seat.total or 0, mark) for seat, mark in zip(seats, tiebreak, strict=True)]
        places = [1 + sum(other > rank for other in ranks) for rank in ranks]
    best = max((seat.total for seat in seats if seat.total is not None), default=None)
    first = [seat for seat, place in zip(seats, places, strict=True) if place == 1]
    if behind := [quote(seat.player) for seat in first if seat.total not in (None, best)]:
        reading.warn(draft.place, f"{listed(behind)} won without the highest total; that is kept")
    return places


def _marks(draft: DraftGame, meaning: Heading, reading: Reading) -> list[int]:
    """Each seat's mark: a yes in its own cell, a figure there, or its name in any."""
    marks = [0] * len(draft.seats)
    own = {n: cell for n, seat in enumerate(draft.seats) if (cell := seat.cell(meaning))}
    naming = {cell.text: cell} if (cell := draft.cell(meaning)) else {}
    written, names = [s.who for s in draft.seats], [name_key(s.player) for s in draft.seats]
    for n, cell in own.items():
        if meaning is Heading.TIEBREAK and cells.is_number(cell.text):
            marks[n] = cells.read_number(cell) or 0
        elif name_key(cell.text) in written + names or (flag := cells.flag_in(cell.text)) is None:
            naming.setdefault(cell.text, cell)
        else:
            marks[n] = flag
    for text, cell in naming.items():
        if cells.is_uncalculated(text):
            continue
        for n in (named := _named(text, written) or _named(text, names)):
            marks[n] = 1
        if not named and cells.short_fold(text) not in _SHARED:
            reading.warn(cell.place, f"{quote(text)} is nobody in this game, so the totals decide")
    return marks


def _named(text: str, names: list[str]) -> list[int]:
    parts = [text] if name_key(text) in names else re.split(r"[,;/&+()]|\band\b", text)
    seats = []
    for part in filter(None, map(name_key, parts)):
        exact = [n for n, name in enumerate(names) if name == part]
        found = exact or [n for n, name in enumerate(names) if name.startswith(part.rstrip("."))]
        seats += found if len(found) == 1 else []
    return seats
