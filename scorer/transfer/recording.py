"""Turning draft games into recorded games, with a warning for each figure that looks wrong."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from engine.cards.names import fold
from engine.cards.terms import Box
from engine.table import Category, name_key
from engine.words import counted, listed, quote
from scorer.log.recorded import IN_EVERY_GAME
from scorer.log.recorded_game import MAX_LOCATION, MAX_NOTE, RecordedGame, RecordedPlayer
from scorer.transfer.questions import Reading, UnreadableError
from scorer.transfer.sheets import cells
from scorer.transfer.sheets.dates import date_order, read_date
from scorer.transfer.sheets.drafts import DraftGame, DraftSeat
from scorer.transfer.sheets.figures import read_figures, settle_totals
from scorer.transfer.sheets.meanings import Heading
from scorer.transfer.sheets.nectar import check_nectar, score_nectar
from scorer.transfer.sheets.order import in_order
from scorer.transfer.sheets.winners import read_places
from scorer.transfer.storing.incoming import recorded_problem


def record(drafts: Sequence[DraftGame], reading: Reading) -> list[RecordedGame]:
    read, games = [], {}
    names = {name_key(old): new for old, new in reading.answers.each("name").items()}
    for draft in drafts:
        with _left_out_if_unreadable(draft, reading):
            for seat in draft.seats:
                read_figures(seat, names.get(seat.who, seat.name.text), draft.exported)
            read.append(draft)
    _respell(seats := [seat for draft in read for seat in draft.seats], reading)
    order = date_order(filter(None, (draft.cell(Heading.DATE) for draft in drafts)), reading)
    score_nectar(read, reading)
    kept = {category for seat in seats for category in seat.points}
    missing = [category.label.lower() for category in IN_EVERY_GAME if category not in kept]
    if missing and (first := next((s for s in seats if s.points and s.total is None), None)):
        cause = f"the file has no {listed(missing, 'or')}, so totals are added up without"
        reading.warn(first.name.row, cause)
    for draft in read:
        with _left_out_if_unreadable(draft, reading):
            games[draft] = _game(draft, order, kept, reading)
    if not games:
        raise UnreadableError(reading.unreadable[0])
    if (ordered := in_order(games)) != list(games.values()):
        reading.note("", "The games are put in the order of their dates, times or numbers")
    return ordered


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
    usual, alike = dict[str, str](), dict[str, str]()
    spellings = Counter(seat.player for seat in seats).most_common()
    spelled = {name: usual.setdefault(name_key(name), name) for name, _ in spellings}
    for seat in seats:
        name = seat.player = spelled[seat.player]
        if (other := alike.setdefault(fold(name) or name, name)) != name:
            cause = f"{quote(name)} and {quote(other)} are taken as two players"
            reading.warn(seat.name.place, cause, once=True)


def _game(draft: DraftGame, order: str, kept: set[Category], reading: Reading) -> RecordedGame:
    _check_seats(draft, reading)
    settle_totals(draft, kept, reading)
    check_nectar(draft, reading)
    players = []
    for seat, place in zip(draft.seats, read_places(draft, reading), strict=True):
        food = cells.read_number(seat.cell(Heading.FOOD), draft.exported)
        players.append(RecordedPlayer(seat.player, seat.total, seat.points, place, food))
    if not draft.exported:
        draft.cells = [cell for cell in draft.cells if not cells.is_blank(cell.text)]
    note = "\n".join(dict.fromkeys(cell.text for cell in draft.having([Heading.NOTE])))
    if len(note) > MAX_NOTE:
        reading.warn(draft.place, f"its note is cut to {MAX_NOTE:,} characters")
    minutes = cells.minutes_in(draft.text(Heading.MINUTES))
    if minutes is None and (cell := draft.cell(Heading.MINUTES)):
        reading.warn(cell.place, f"{quote(cell.text)} is not a game's length, and is left out")
    where = next((" ".join(cell.text.split()) for cell in draft.having([Heading.LOCATION])), "")
    game = RecordedGame(
        players=tuple(players),
        date=read_date(day, order, reading) if (day := draft.cell(Heading.DATE)) else None,
        boxes=_boxes(draft, reading),
        note=note[:MAX_NOTE],
        id=draft.text(Heading.GAME)[1:] if draft.exported else "",
        location=where[:MAX_LOCATION],
        minutes=minutes or None,
    )
    if problem := recorded_problem(game):
        raise UnreadableError(problem, draft.place)
    return game


def _check_seats(draft: DraftGame, reading: Reading) -> None:
    seen: dict[str, DraftSeat] = {}
    for seat in draft.seats:
        if (first := seen.setdefault(seat.player, seat)) is not seat:
            seat.name.fail(f"{quote(seat.player)} is already in this game, at {first.name.place}")
    if cells.figure_in(stated := draft.text(Heading.SEATS)) not in (None, len(seen)):
        reading.warn(draft.place, f"it has {counted(len(seen), 'player')}, and says {stated}")


def _boxes(draft: DraftGame, reading: Reading) -> tuple[Box, ...] | None:
    boxes: set[object] = set(cells.boxes_in(draft.text(Heading.BOXES)))
    if not boxes and (named := draft.cell(Heading.BOXES)):
        reading.warn(named.place, f"{quote(named.text)} names no box, and is left out")
    for cell in draft.having(tuple(Box)):
        if (flag := cells.flag_in(cell.text)) is not None:
            boxes |= {Box.BASE, cell.meaning} if flag else {Box.BASE}
    return tuple(box for box in Box if box in boxes) or None
