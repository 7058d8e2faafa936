"""Turning draft games into recorded games, with a warning for each figure that looks wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.cards.names import fold
from engine.cards.terms import Box
from engine.table import Category, name_key
from engine.words import counted, listed, quote
from scorer.log.recorded import IN_EVERY_GAME
from scorer.log.recorded_game import (
    MAX_LOCATION,
    MAX_MINUTES,
    MAX_NOTE,
    RecordedGame,
    RecordedPlayer,
)
from scorer.transfer.questions import Reading, UnreadableError
from scorer.transfer.sheets import cells
from scorer.transfer.sheets.dates import date_order, read_date
from scorer.transfer.sheets.drafts import DraftGame, DraftSeat
from scorer.transfer.sheets.figures import read_figures, settle_totals
from scorer.transfer.sheets.headings import Heading
from scorer.transfer.sheets.nectar import check_nectar, score_nectar
from scorer.transfer.sheets.order import in_order
from scorer.transfer.sheets.winners import read_places
from scorer.transfer.storing.incoming import recorded_problem


def record(drafts: Sequence[DraftGame], reading: Reading) -> list[RecordedGame]:
    read = []
    names = {name_key(old): new for old, new in reading.answers.names.items()}
    for draft in drafts:
        with _left_out_if_unreadable(draft, reading):
            for seat in draft.seats:
                read_figures(seat, names.get(seat.who, seat.name.text), draft.exported)
            read.append(draft)
    seats = [seat for draft in read for seat in draft.seats]
    _respell(seats, reading)
    order = date_order(filter(None, (draft.about.get(Heading.DATE) for draft in drafts)), reading)
    score_nectar(read, reading)
    kept = {category for seat in seats for category in seat.points}
    missing = [category.label.lower() for category in IN_EVERY_GAME if category not in kept]
    if missing and (first := next((s for s in seats if s.points and s.total is None), None)):
        cause = f"the file has no {listed(missing, 'or')}, so totals are added up without"
        reading.warn(first.name.row, cause)
    recorded = []
    for draft in read:
        with _left_out_if_unreadable(draft, reading):
            recorded.append((draft, _game(draft, order, kept, reading)))
    if not recorded:
        raise UnreadableError(reading.unreadable[0])
    if (games := in_order(recorded)) != [game for _, game in recorded]:
        reading.note("", "The games are put in the order of their dates, times or numbers")
    return games


@contextmanager
def _left_out_if_unreadable(draft: DraftGame, reading: Reading) -> Iterator[None]:
    """The whole game, since without one player's row it could have another winner."""
    try:
        yield
    except UnreadableError as error:
        reading.unreadable.append(str(error))
        reading.faulty_rows |= {seat.name.row for seat in draft.seats}


def _respell(seats: list[DraftSeat], reading: Reading) -> None:
    """ANN and Ann are one player, under the usual spelling. "Ann." may be another."""
    usual: dict[str, str] = {}
    spellings = Counter(seat.player for seat in seats).most_common()
    spelled = {name: usual.setdefault(name_key(name), name) for name, _ in spellings}
    places = {seat.player: seat.name.place for seat in reversed(seats)}
    alike: dict[str, str] = {}
    for name in usual.values():
        if (other := alike.setdefault(fold(name) or name, name)) != name:
            reading.warn(places[name], f"{quote(name)} and {quote(other)} are taken as two players")
    for seat in seats:
        seat.player = spelled[seat.player]


def _game(draft: DraftGame, order: str, kept: set[Category], reading: Reading) -> RecordedGame:
    _check_seats(draft, reading)
    settle_totals(draft, kept, reading)
    check_nectar(draft, reading)
    players = []
    for seat, place in zip(draft.seats, read_places(draft, reading), strict=True):
        food = (
            cells.read_number(cell, draft.exported) if (cell := seat.cell(Heading.FOOD)) else None
        )
        players.append(RecordedPlayer(seat.player, seat.total, seat.points, place, food))
    if len(draft.text(Heading.NOTE)) > MAX_NOTE:
        reading.warn(draft.place, f"its note is cut to {MAX_NOTE:,} characters")
    game = RecordedGame(
        players=tuple(players),
        date=read_date(day, order, reading) if (day := draft.about.get(Heading.DATE)) else None,
        boxes=_boxes(draft, reading),
        note=draft.text(Heading.NOTE)[:MAX_NOTE],
        id=draft.text(Heading.GAME)[1:] if draft.exported else "",
        location=" ".join(draft.text(Heading.LOCATION).split())[:MAX_LOCATION],
        minutes=_minutes(draft, reading),
    )
    if problem := recorded_problem(game):
        raise UnreadableError(problem, draft.place)
    return game


def _minutes(draft: DraftGame, reading: Reading) -> int | None:
    if not (cell := draft.about.get(Heading.MINUTES)) or cells.is_blank(cell.text):
        return None
    if (minutes := cells.minutes_in(cell.text)) is None or minutes > MAX_MINUTES:
        reading.warn(cell.place, f"{quote(cell.text)} is not a game's length, and is left out")
        return None
    return minutes or None


def _check_seats(draft: DraftGame, reading: Reading) -> None:
    seen: dict[str, DraftSeat] = {}
    for seat in draft.seats:
        if (first := seen.setdefault(seat.player, seat)) is not seat:
            seat.name.fail(f"{quote(seat.player)} is already in this game, at {first.name.place}")
    if cells.figure_in(stated := draft.text(Heading.SEATS)) not in (None, len(seen)):
        found = counted(len(seen), "player")
        reading.warn(draft.place, f"it has {found}, and says that it has {stated}")


def _boxes(draft: DraftGame, reading: Reading) -> tuple[Box, ...] | None:
    boxes: set[Box] = set()
    if not cells.is_blank(text := draft.text(Heading.BOXES)):
        boxes |= cells.boxes_in(text)
        if not boxes:
            reading.warn(
                draft.about[Heading.BOXES].place, f"{quote(text)} names no box, and is left out"
            )
    for box in Box:
        if box in draft.about and (flag := cells.flag_in(draft.text(box))) is not None:
            boxes |= {Box.BASE, box} if flag else {Box.BASE}
    return tuple(box for box in Box if box in boxes) or None
