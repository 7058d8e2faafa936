"""A form of cells as one phone has it, leaving the other phones' seats to them."""

from collections.abc import Iterable
from dataclasses import replace

from flask import flash, request

from engine.translation import _
from scorer.log.entries import Fact
from scorer.log.facts import FACTS
from scorer.web.cells import Cell, CellsForm, cells_form
from scorer.web.form_pages import posted, previewing, sent
from scorer.web.visitor import GameView

# What every player is asked on one screen.
_ASKED_OF_ALL = (Fact.GOAL_COUNT, Fact.SPENT_NECTAR, Fact.TYPED, Fact.UNUSED_FOOD, Fact.TRACK)
_MOST_SAID = 80  # letters, since a message travels in the cookie


def form_of(game: GameView, cells: Iterable[Cell], explained: bool = False) -> CellsForm:
    """A form of cells as this phone has it. `explained` is for a page that says why cells went."""

    def here(cell: Cell) -> Cell:
        if cell.fact not in _ASKED_OF_ALL or not set(cell.where) & set(game.theirs):
            if not game.withholds((cell.fact, *cell.where)):
                return cell
            # A seat that was left is the host's to enter, but its cards are still hidden.
            return replace(cell, unseen=True, value=None, implied=False, placeholder="")
        # Its empty cell stores nothing, so it must not show a number that it would stand for.
        follows = cell.blank is None and cell.taken_for is None
        cell = replace(cell, placeholder=cell.placeholder * follows, blank=None, taken_for=None)
        secret = game.withholds((cell.fact, *cell.where))
        return replace(cell, theirs=True, secret=secret, required="")

    form = cells_form(game, map(here, cells), sent(), game.visitor.phone)
    if posted() and not (previewing() or explained):
        _say_what_is_gone(form)
    return form


def _say_what_is_gone(form: CellsForm) -> None:
    """An old page can send a number for a round, seat or bird that is no longer asked about."""
    cell_names = tuple(f"{fact}-" for fact in FACTS)
    typed = [
        text.strip()
        for name, text in request.form.items()
        if name.startswith(cell_names) and name not in form
        if text.strip() not in ("", request.form.get(f"was-{name}", text.strip()))
    ]
    if typed:
        said = _(
            "The game has changed, and no longer asks for what you typed. This was not saved:"
            " {typed}",
            typed="; ".join(typed)[:_MOST_SAID],
        )
        flash(said, "warn")
