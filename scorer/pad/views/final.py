"""Final scoring: a category a screen, or the whole sheet at once, and then any tiebreak."""

from dataclasses import replace
from itertools import chain

from flask import Blueprint, abort, flash, render_template, request
from werkzeug import Response

from engine.cards.goals import NO_GOAL
from engine.cards.terms import Habitat
from engine.scoring.rounds import can_name_no_goal, current_round
from engine.table import Category
from engine.translation import _, lazy, pgettext
from scorer.log.entries import Entry, Fact
from scorer.log.finishing import confirming, rounds_to_ask, rows_to_ask, unscored_rounds
from scorer.log.game import Sender
from scorer.pad.automa_cells import automa_cells
from scorer.pad.cells import (
    category_cells,
    confirmations,
    counted_sheet,
    food_cells,
    goal_cells,
    nectar_cells,
    none_on_the_rest,
    track_cells,
)
from scorer.pad.views.hummingbirds import hummingbird_page
from scorer.pad.views.table import nectar_page
from scorer.store.games import StoredGame
from scorer.store.stored import ReadOnlyStoredGame
from scorer.web.cells import Cell, CellsForm
from scorer.web.current_game import find_game
from scorer.web.form_pages import Page, posted, refreshing, show
from scorer.web.forms import whole_number
from scorer.web.phone_cells import form_of, say_what_is_gone
from scorer.web.redirects import go, go_on
from scorer.web.saving import save
from scorer.web.visitor import GameView

blueprint = Blueprint("final", __name__, url_prefix="/games/<game:game_id>")

_LEFT_WITH_CARDS = lazy(
    "A player has left their seat, and its bonus cards are still hidden."
    " Take that seat to count them."
)


@blueprint.get("/final")
def start(game_id: str) -> Page:
    game = find_game(game_id)
    return render_template("pad/final_start.html", game=game, screens=_screens(game))


@blueprint.route("/final/<name>", methods=["GET", "POST"])
def category(game_id: str, name: str) -> Page:
    game = find_game(game_id)
    if name not in game.sheet.categories:
        abort(404, _("This game’s sheet has no such row."))
    category = Category(name)
    screens = _screens(game, category)
    following = next(iter(screens[screens.index(category) + 1 :]), None)
    if "then" in request.args:  # sent back for this one category
        following = None
    ahead = _("Next: {category}", category=following) if following else _("See the result")
    context: dict[str, object] = {
        "category": category,
        "screens": screens,
        "onward": _("Save") if game.result else ahead,
    }

    def accept(game: GameView, form: CellsForm) -> Page:
        entries = _accepting(game, form, form.entries())
        if game.result is None and following:
            return go(".category", save(game, entries, form.sent_by), name=following)
        return _finish(game, entries, form.sent_by)

    if category is Category.NECTAR:
        return nectar_page(game, accept, **context)
    if category is Category.HUMMINGBIRDS:
        return hummingbird_page(game, accept, **context)
    computed = counted_sheet(game)
    cells = category_cells(game, category, computed)
    if "then" in request.args and category is Category.BONUS:
        why = _("The app cannot count all these cards. Type the points, or give the counts below.")
        for seat in game.sheet.waiting(category):
            if game.table.players[seat].bonus_cards:
                cells[seat] = replace(cells[seat], required=why)
    pieces = automa_cells(game, category)
    form = form_of(game, chain(cells, *pieces.values()))
    if posted() and form.check():
        return accept(game, form)
    context["pieces"] = pieces
    return show(
        "pad/category.html", game=game, form=form, cells=cells, computed=computed, **context
    )


@blueprint.route("/sheet", methods=["GET", "POST"])
def whole_sheet(game_id: str) -> Page:
    game = find_game(game_id)
    computed = counted_sheet(game)
    totals = {c: category_cells(game, c, computed) for c in game.sheet.categories}
    if game.result is None and current_round(game.table) is not None:  # the cards are still secret
        totals[Category.BONUS] = [
            replace(cell, placeholder=pgettext("in a narrow cell", "cards"))
            if player.bonus_cards
            else cell
            for cell, player in zip(totals[Category.BONUS], game.table.players, strict=True)
        ]
    piles = {h: nectar_cells(game, h) for h in Habitat} if Category.NECTAR in totals else {}
    rounds = {
        index: _round_row(game, index)
        for index, round in enumerate(game.table.rounds)
        if not round.is_no_goal
    }
    if not all(round.closed or round.is_no_goal for round in game.table.rounds):
        # An empty cell follows the counts on this same page, so no number can stand in it.
        totals[Category.GOALS] = [replace(c, placeholder="") for c in totals[Category.GOALS]]
    pieces = {c: [*chain(*automa_cells(game, c, optional=True).values())] for c in totals}
    tracks = [*zip(*track_cells(game), strict=True)] if Category.HUMMINGBIRDS in totals else []
    rows = (*totals.values(), *pieces.values(), *piles.values(), *rounds.values(), *tracks)
    form = form_of(game, (cell for row in rows for cell in row))
    if posted() and form.check():
        entries = _with_rounds_closed(game, form.entries())
        if (index := whole_number(request.form.get("no_goal"))) in _may_have_no_goal(game):
            assert index is not None
            entries += [Entry(Fact.CLOSED, (index,), True), Entry(Fact.GOAL, (index,), NO_GOAL.key)]
        return _finish(game, _accepting(game, form, entries), form.sent_by)
    context = {"totals": totals, "pieces": pieces, "piles": piles, "rounds": rounds}
    no_goal = _may_have_no_goal(game)
    return show("pad/sheet.html", game=game, form=form, no_goal=no_goal, tracks=tracks, **context)


def _round_row(game: GameView, index: int) -> list[Cell]:
    """The final mats cannot say how a round ended, so they fill in only one that has counts."""
    cells = [replace(cell, group=f"round-{index}") for cell in goal_cells(game, index)]
    if any(count is not None for count in game.table.rounds[index].counts):
        return cells
    return [replace(cell, value=None, blank=0, placeholder="", required="") for cell in cells]


def _may_have_no_goal(game: GameView) -> list[int]:
    rounds = game.table.rounds
    if not can_name_no_goal(game.table):
        return []
    return [index for index, round in enumerate(rounds) if not (round.goal or any(round.counts))]


def _accepting(game: GameView, form: CellsForm, entries: list[Entry]) -> list[Entry]:
    """A form's numbers, with what it means to accept its rows as they stand."""
    zeros = list(none_on_the_rest(game, entries))
    return [*entries, *confirmations(game.whole.after([*entries, *zeros]), form), *zeros]


@blueprint.route("/waiting", methods=["GET", "POST"])
def waiting(game_id: str) -> Page:
    """The page for a phone that has entered its part while others are still counting."""
    game = find_game(game_id)
    if game.result is not None:
        return _past_others_ties(game) or go_on(game)
    rows, rounds = rows_to_ask(game.whole, game.theirs), rounds_to_ask(game.whole)
    if posted():
        theirs = [key for key in rows if key in game.theirs and "without" in request.form]
        entered = {key: _entered(game.whole, key) for key in theirs}
        confirmed = (confirming(game, key, categories) for key, categories in entered.items())
        return _finish(game, list(chain(*confirmed)), Sender())
    blank = any(set(left) - set(_entered(game.whole, key)) for key, left in rows.items())
    can_go_on = not (rounds or blank) and all(key in game.theirs for key in rows)
    return render_template(
        "phones/waiting.html", game=game, rows=rows, rounds=rounds, can_go_on=can_go_on
    )


def _entered(game: StoredGame, key: str) -> list[Category]:
    seat = [seat.key for seat in game.seats].index(key)
    return [c for c in game.sheet.categories if seat not in game.sheet.waiting(c)]


@blueprint.route("/tiebreak", methods=["GET", "POST"])
def tiebreak(game_id: str) -> Page:
    game = find_game(game_id)
    result = game.result
    if result is None or not result.ties:
        say_what_is_gone(game)
        return go_on(game)
    if refreshing() and (onward := _past_others_ties(game)):
        return onward
    ties = [(tie, food_cells(game, tie, tie == result.leaders)) for tie in result.ties]
    form = form_of(game, (cell for _tie, cells in ties for cell in cells))
    for _tie, cells in ties if posted() and form.validate() else ():
        _require_all_or_none(form, cells)
    if posted() and form.check():
        return go("result.sheet", save(game, form.entries(), form.sent_by))
    return show("pad/tiebreak.html", game=game, form=form, ties=ties)


def _past_others_ties(game: GameView) -> Response | None:
    """To the result, if that names a winner and every tie is for other phones to break."""
    if game.result is None or not game.result.decided or unscored_rounds(game):
        return None
    tied = {game.seats[seat].key for tie in game.result.ties for seat in tie}
    return go("result.sheet", game) if tied <= set(game.theirs) else None


def _require_all_or_none(form: CellsForm, tie: list[Cell]) -> None:
    fields = [field for field in form.cells if field.cell.name in {cell.name for cell in tie}]
    if any(field.number is not None for field in fields):
        for field in fields:
            if not (field.cell.theirs or field.cell.placeholder or field.cell.required):
                form.require(field, _("This decides the place: enter it, even if it is 0."))


def _screens(game: ReadOnlyStoredGame, visiting: Category | None = None) -> list[Category]:
    """Goals need no screen once every round is scored."""
    scored = all(round.closed or round.is_no_goal for round in game.table.rounds)
    typed = any(player.typed.get(Category.GOALS) is not None for player in game.table.players)
    skip_goals = scored and not typed and visiting is not Category.GOALS
    return [c for c in game.sheet.categories if not (c is Category.GOALS and skip_goals)]


def _finish(game: GameView, entries: list[Entry], sender: Sender) -> Response:
    """Saves, and goes to the result or to the first thing that it waits for."""
    if game.result is not None:
        return go_on(save(game, entries, sender))
    after = game.whole.submit(entries, sender)
    rows, rounds = rows_to_ask(after, game.theirs), rounds_to_ask(after)
    own = [(key, c) for key, left in rows.items() if key not in game.theirs for c in left]
    if own:
        key, first = min(own, key=lambda row: game.sheet.categories.index(row[1]))
        if first is Category.BONUS and key in game.hidden:
            flash(str(_LEFT_WITH_CARDS), "warn")
            return go("phones.seats", save(game, entries, sender), _anchor="seats")
        if first in _entered(after, key):
            flash(
                _("Check the {category}: they were entered before the game ended.", category=first)
            )
        else:
            flash(_("Still to enter before the result: {category}.", category=first))
        return go(".category", save(game, entries, sender), name=first, then="result")
    for seat in game.seats if game.theirs else ():  # the other phones wait for this one's word
        if seat.key not in game.theirs:
            entries = [*entries, *confirming(after, seat.key, _entered(after, seat.key))]
    saved = save(game, entries, sender, finish=not (rows or rounds))
    for index, lacking in rounds.items():
        if not lacking or set(lacking) - set(game.theirs):
            flash(
                _(
                    "Round {round} has some counts, but is not settled. Score it first.",
                    round=index + 1,
                )
            )
            return go("table.end_round", saved, number=index + 1, then="result")
    return go_on(saved) if saved.result else go(".waiting", saved)


def _with_rounds_closed(game: ReadOnlyStoredGame, entries: list[Entry]) -> list[Entry]:
    """A row of counts closes its round, and an emptied row opens it again."""
    counts = [entry for entry in entries if entry.fact is Fact.GOAL_COUNT]
    kept = [entry for entry in entries if entry.fact is not Fact.GOAL_COUNT]
    for index, round in enumerate(game.table.rounds):
        row = [entry for entry in counts if entry.where[0] == index]
        filled = any(entry.value is not None for entry in row)
        if row and (filled or (round.closed and any(count is not None for count in round.counts))):
            kept += [*row, Entry(Fact.CLOSED, (index,), filled or None)]
    return kept
