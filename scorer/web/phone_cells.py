"""A form of cells as one phone has it, leaving the other phones' seats to them."""

from collections.abc import Container, Iterable
from dataclasses import replace

from flask import flash, request

from engine.table import MAX_COUNT
from engine.translation import _
from scorer.log.entries import Fact
from scorer.log.facts import FACTS
from scorer.log.phone_undo import token_of
from scorer.web.cells import Cell, CellsForm, cell_name, cells_form
from scorer.web.form_pages import posted, previewing, sent
from scorer.web.sums import read_sum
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
    if posted() and not explained:
        say_what_is_gone(game, {field.name for field in form})
    return form


def say_what_is_gone(game: GameView, asked: Container[str] = ()) -> None:
    """An old page can send a number for a round, seat or bird that is no longer asked about.

    A view that turns a post away before it has a form calls this itself.
    """
    if not posted() or previewing():
        return
    cell_names = tuple(f"{fact}-" for fact in FACTS)
    typed = [
        text.strip()
        for name, text in request.form.items()
        if name.startswith(cell_names) and name not in asked
        if text.strip() not in ("", request.form.get(f"was-{name}", text.strip()))
        if not _saved_before(game, name, text)
    ]
    if typed:
        said = _(
            "The game has changed, and no longer asks for what you typed. This was not saved:"
            " {typed}",
            typed="; ".join(typed)[:_MOST_SAID],
        )
        flash(said, "warn")


def _saved_before(game: GameView, name: str, text: str) -> bool:
    """Whether this form saved this number while its cell was there, and nothing has changed it."""
    token = request.form.get("sender")
    own = (step for step in game.steps if token and token_of(step) == token)
    entries = (e for step in own for e in step.entries if cell_name(e.subject) == name)
    saved = [e.value for e in entries if game.facts.get_any(e.subject) == e.value]
    try:
        return bool(saved) and read_sum(text, -MAX_COUNT) in saved
    except ValueError:
        return False
