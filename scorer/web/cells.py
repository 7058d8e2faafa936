"""A form of numbers. Each cell sets one fact of the game."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Any

from werkzeug.datastructures import MultiDict
from wtforms import HiddenField, StringField

from engine.table import Player
from engine.translation import _
from scorer.log.entries import Entry, Fact, LogStep, Subject, Where
from scorer.log.facts import NumberFact
from scorer.log.game import ReadOnlyGame, Sender
from scorer.log.phone_undo import phone_of, token_of
from scorer.web.forms import GameForm, whole_number
from scorer.web.sums import read_sum


def cell_name(subject: Subject) -> str:
    return "-".join(map(str, subject))


@dataclass(frozen=True, slots=True)
class Cell:
    fact: NumberFact
    where: Where
    label: str  # for a screen reader: whose, and what
    unit: str  # for a query: "300 eggs?"
    likely: range
    value: int | None
    blank: int | None = 0  # what an empty cell stores
    placeholder: str = "0"
    lowest: int = 0
    required: str = ""  # why it cannot be left empty, if it cannot
    group: str = ""  # cells of a group that is left wholly empty store nothing
    theirs: bool = False  # another phone enters it, so empty is not zero
    secret: bool = False  # another phone has entered it, and this one may not see it
    unseen: bool = False  # it may hold a number that this phone lacks, so empty must not clear it
    implied: bool = False  # its value is the 0 that an empty cell was taken for, and is not typed
    taken_for: int | None = None  # what an empty cell scores, where it stores nothing

    @property
    def name(self) -> str:
        return cell_name((self.fact, *self.where))

    @property
    def subjects(self) -> tuple[Subject, ...]:
        """The facts that decide what it shows."""
        confirmed = [(Fact.CONFIRMED, *self.where)] if self.fact is Fact.TYPED else []
        return ((self.fact, *self.where), *confirmed)


class CellField(StringField):
    """A cell's field. The page also sends its first value, to show whether it was changed."""

    def __init__(self, cell: Cell, **options: Any) -> None:
        self.stored = "" if cell.value is None else str(cell.value)
        super().__init__(cell.label, default=self.stored, **options)
        self.cell = cell
        self.number = cell.value
        self.query = ""
        self.clash = ""  # who else has changed it, while that is unsettled

    @property
    def changed(self) -> bool:
        return self.number != self.cell.value

    def catch_up(self, shown: str, by: str) -> None:
        """Handle a stored value newer than `shown`. `by` is empty if this phone undid it."""
        if str(self.data or "").strip() == shown:
            self.data = self.stored
        else:
            self.clash = by
            self.cell = replace(self.cell, implied=False)  # even a 0 was typed on this page

    def pre_validate(self, form: object) -> None:
        try:
            self.number = read_sum(
                str(self.data if self.data is not None else ""), self.cell.lowest
            )
        except ValueError as error:
            self.errors = [str(error)]
        else:
            if self.number is None and self.cell.required and self.raw_data:
                self.errors = [str(self.cell.required)]


class CellsForm(GameForm):
    queried = HiddenField()
    was_sent = False

    @property
    def cells(self) -> list[CellField]:
        return [field for field in self if isinstance(field, CellField)]

    @property
    def asking(self) -> bool:
        return any(field.query for field in self.cells)

    @property
    def sent_by(self) -> Sender:
        """The sender, without the last step seen, since each cell checks for changes itself."""
        return Sender(super().sent_by.token)

    @property
    def clashes(self) -> list[CellField]:
        return [field for field in self.cells if field.clash]

    def readable(self) -> bool:
        """Whether every cell holds a number or may be empty, as sent or as first shown."""
        if self.was_sent:
            return self.validate()
        return not any(field.number is None and field.cell.required for field in self.cells)

    def require(self, field: CellField, why: str) -> None:
        field.cell = replace(field.cell, required=why)

    def check(self) -> bool:
        """Whether the form is valid, with every unlikely number and clash confirmed by a resend."""
        valid = self.validate()
        confirmed = str(self.queried.data or "").split()
        unlikely = {
            f"{field.name}={value}": (field, value)
            for field, stored in self._values()
            for value in [field.cell.taken_for if stored is None else stored]
            if value not in (None, field.cell.value, *field.cell.likely) and not field.errors
        }
        for mark, (field, value) in unlikely.items():
            if mark not in confirmed:
                # Translators: the unit is a plural, such as "eggs".
                field.query = _(
                    "{number} {unit}? That is unusual. Change it, or keep it.",
                    number=value,
                    unit=field.cell.unit,
                )
        for field in self.clashes:
            if field.changed and not field.errors:
                field.query = _clash_query(field.clash, field.stored)
            else:
                field.clash = ""
        self.queried.data = " ".join(unlikely)
        return valid and not self.asking

    def entries(self) -> list[Entry]:
        return [Entry(field.cell.fact, field.cell.where, value) for field, value in self._values()]

    def _values(self) -> Iterator[tuple[CellField, int | None]]:
        filled = {""} | {field.cell.group for field in self.cells if field.number is not None}
        for field in self.cells:
            # A cell that was not sent was not on the page: its player has joined since.
            empty = field.number is None and field.cell.value is None
            left_to_them = empty and (field.cell.theirs or field.cell.unseen)
            if (field.raw_data or not self.was_sent) and not (field.cell.secret or left_to_them):
                number = None if field.cell.implied and not field.changed else field.number
                blank = field.cell.blank if field.cell.group in filled else None
                yield field, blank if number is None else number


def cells_form(
    game: ReadOnlyGame, cells: Iterable[Cell], sent: "MultiDict[str, str] | None", phone: str = ""
) -> CellsForm:
    fields = {cell.name: CellField(cell) for cell in cells}
    form: CellsForm = type("Cells", (CellsForm,), fields)(sent, seen=game.last_step)
    form.was_sent = sent is not None
    sender = replace(form.sent_by, seen=whole_number(form.seen.data))
    for field in form.cells:
        shown = sent.get(f"was-{field.name}") if sent and field.raw_data else None
        if shown in (None, field.stored):
            continue
        step = game.origins.last_touch(*field.cell.subjects)
        setter = max(map(game.origins.when, field.cell.subjects))
        if step and step.is_undo and phone_of(step) == phone and setter > (sender.seen or 0):
            step = game.steps[setter - 1]  # it brought back a number that this page never showed
        resent = step and step.number > (sender.seen or 0) and token_of(step) == sender.token
        if not resent:
            field.catch_up(str(shown), _changed_by(step, phone))
    return form


def _clash_query(who: str, saved: str) -> str:
    if not saved:
        return _("{who} has emptied this in the meantime. Choose which to keep.", who=who)
    # Translators: {who} is such as "Another phone".
    return _(
        "{who} has saved {number} here in the meantime. Choose which to keep.",
        who=who,
        number=saved,
    )


def _changed_by(step: LogStep | None, phone: str) -> str:
    if step is None:  # the cell shows what a mat or the referee counts
        return _("Another page")
    if phone_of(step) != phone:
        return _("Another phone")
    return "" if step.is_undo else _("Another page on this phone")


def seated(game: ReadOnlyGame) -> Iterator[tuple[str, Player]]:
    return zip((seat.key for seat in game.seats), game.table.players, strict=True)
