"""A player's cells into points and a total, with a warning where the two do not agree."""

from collections.abc import Iterator

from engine.table import MAX_COUNT, Category, name_problem, tidy_name
from engine.words import listed, quote
from scorer.log.recorded import IN_EVERY_GAME
from scorer.transfer.questions import Reading
from scorer.transfer.sheets.cells import NOT_KNOWN, is_uncalculated, plain, read_number
from scorer.transfer.sheets.drafts import DraftGame, DraftSeat
from scorer.transfer.sheets.meanings import PILES, SCORES, Heading, Meaning

_UNHEARD_OF = 300


def read_figures(seat: DraftSeat, name: str, exported: bool) -> None:
    found: dict[Meaning | None, int] = {}
    # Rounds add up, and so do the columns that the user has given one meaning.
    adding = {cell.meaning for cell in seat.cells if cell.said} - {Heading.TOTAL} | {Heading.ROUND}
    for cell in seat.having(SCORES):
        meaning = cell.meaning
        if meaning is Heading.TOTAL and is_uncalculated(cell.text) and seat.cell(Category.BIRDS):
            continue  # a formula that cannot be worked out here leaves it to the categories
        if (number := read_number(cell, exported)) is not None:
            found[meaning] = number + (found.get(meaning, 0) if meaning in adding else 0)
            if found[meaning] > MAX_COUNT and not exported:
                cell.fail(f"these points add up to more than {MAX_COUNT}")
    if Heading.ROUND in found:
        found.setdefault(Category.GOALS, found[Heading.ROUND])
    seat.points = {category: found[category] for category in Category if category in found}
    seat.piles = {pile: found[pile] for pile in PILES if pile in found}
    seat.player, seat.total = tidy_name(name), found.get(Heading.TOTAL)
    if problem := name_problem(seat.player) if name else "these scores have no name":
        seat.name.fail(problem)


def settle_totals(draft: DraftGame, kept: set[Category], reading: Reading) -> None:
    """`kept` has the categories that the file has figures for."""
    played = {*IN_EVERY_GAME, *(c for seat in draft.seats for c, n in seat.points.items() if n)}
    for seat in draft.seats:
        empty = (cell for cell in seat.cells if cell.meaning not in seat.points)
        blanks = {c.meaning: plain(c.text) for c in empty if isinstance(c.meaning, Category)}
        for cause in _oddities(seat, blanks, kept):
            first = seat.cell(Heading.TOTAL) or seat.cells[0]
            reading.warn(first.row if first.row == seat.name.row else first.place, cause)
        written, added = seat.total, sum(seat.points.values())
        if seat.points and written in (None, added):
            seat.total = added
            # A blank is 0 where the other categories make up the total.
            for category, text in blanks.items():
                sure = written is not None or (category in kept and text not in NOT_KNOWN)
                if sure and category in played and not draft.exported:
                    seat.points[category] = 0


def _oddities(seat: DraftSeat, blanks: dict[Category, str], kept: set[Category]) -> Iterator[str]:
    total, added, who = seat.total, sum(seat.points.values()), quote(seat.player)
    if (most := max(total or 0, added)) > _UNHEARD_OF:
        yield f"{who} has {most} points, which is unusual"
    if total == 0 and not seat.points:
        yield f"{who} has a total of 0, and is counted as having played"
    elif total is None:
        # A blank among the small categories is how people write 0.
        lost = [c for c, t in blanks.items() if t in NOT_KNOWN or c in kept & {Category.BIRDS}]
        if seat.points and (names := listed((c.label.lower() for c in lost), "or")):
            yield f"{who} has no total and no {names}, taken as 0"
    elif seat.points and (added > total or (added < total and kept >= set(IN_EVERY_GAME))):
        yield f"the total of {who} is {total}, which is kept, but the categories add up to {added}"
