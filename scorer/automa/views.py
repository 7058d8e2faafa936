"""The Automa's pages: her turn, the tray's birds against her bonus card, and her counts."""

from flask import Blueprint, abort, flash, render_template, request

from engine.cards.birds import BIRDS
from engine.modes.automa_turn import (
    BIRD_POINTS,
    HOARD_RULE,
    MOST_EGGS,
    AutomaAction,
    after_turn,
    gaining,
)
from engine.table import AutomaPiece, Mat
from engine.table.rulesets import TRAY_SIZE
from engine.translation import _
from scorer.automa.forms import round_cells, supply_cells, turn_from
from scorer.automa.seat import HerSeat, find_her
from scorer.log.automa import supply_entries, turn_entry
from scorer.log.entries import Entry, Fact
from scorer.log.game import Sender
from scorer.web.card_offers import as_corrected, offer_birds
from scorer.web.form_pages import Page, posted, show
from scorer.web.phone_cells import form_of
from scorer.web.redirects import go
from scorer.web.saving import save
from scorer.web.seats import query

blueprint = Blueprint("automa", __name__, url_prefix="/games/<game:game_id>/automa")

_HOARD_TAPS = {"1": 1, "2": 2, "4": 4, "-1": -1}
_CONTEXT = {
    "AutomaAction": AutomaAction,
    "BIRD_POINTS": BIRD_POINTS,
    "HOARD_RULE": HOARD_RULE,
    "HOARD_TAPS": _HOARD_TAPS,
    "MOST_EGGS": MOST_EGGS,
}


@blueprint.get("")
def turn(game_id: str) -> Page:
    her = find_her(game_id)
    return render_template("automa/turn.html", game=her.game, her=her, **_CONTEXT)


@blueprint.post("")
def take_turn(game_id: str) -> Page:
    her = find_her(game_id)
    if "ask_tray" in request.form:
        return go(".tray", her.game, **_turn_in_hand())
    try:
        taken = turn_from(request.form)
    except ValueError as error:
        abort(400, _("Nothing was saved. {reason}", reason=error))
    if her.index is None or not her.next_turn or request.form.get("turn") != her.next_turn:
        return _out_of_date(her)
    supply = after_turn(her.supply, her.index, taken)
    told = turn_entry(her.index, supply.turns[her.index], taken)
    return go(".turn", save(her.game, [told, *supply_entries(her.key, supply)], Sender()))


def _turn_in_hand() -> dict[str, str]:
    """Which turn it is, and the side icons that are ticked. They go along to the tray's page."""
    names = ("turn", "cube", "pink")
    return {name: value[:4] for name in names if (value := request.values.get(name))}


@blueprint.post("/hoard")
def hoard(game_id: str) -> Page:
    her = find_her(game_id)
    if (more := _HOARD_TAPS.get(request.form.get("more", ""))) is None:
        abort(400, _("Nothing was saved. Tap how many tokens she hoards."))
    count = gaining(her.supply, AutomaPiece.HOARD, more).pieces[AutomaPiece.HOARD]
    entry = Entry(Fact.AUTOMA_KEPT, (her.key, AutomaPiece.HOARD), count)
    return go(".turn", save(her.game, [entry], Sender()))


def _out_of_date(her: HerSeat) -> Page:
    flash(_("The game had moved on, so that tap changed nothing. This is how it stands."), "warn")
    return go(".turn", her.game)


@blueprint.post("/bonus-card")
def name_bonus_card(game_id: str) -> Page:
    her, key = find_her(game_id), request.form.get("card") or None
    if key and key not in (picker.key for picker in her.pickers):
        abort(400, _("Nothing was saved. Choose her bonus card from the list."))
    saved = save(her.game, [Entry(Fact.AUTOMA_BONUS, (her.key,), key)], Sender())
    return (
        go(".tray", saved, **_turn_in_hand()) if "for_tray" in request.form else go(".turn", saved)
    )


@blueprint.get("/tray")
def tray(game_id: str) -> Page:
    """The birds are named in the address, since the tray changes before it is asked again."""
    her = find_her(game_id)
    # Back, once the turn is saved, must not offer the same birds as her next turn.
    if not her.next_turn or request.args.get("turn", her.next_turn) != her.next_turn:
        return go(".turn", her.game)
    keys = [*dict.fromkeys(key for key in request.args.get("named", "").split() if key in BIRDS)]
    birds = [as_corrected(BIRDS[key]) for key in keys[:TRAY_SIZE]]
    answers = {
        card: answer
        for card in birds
        if (answer := request.args.get(f"fits-{card.key}")) in ("yes", "no")
    }
    told = {card: answer == "yes" for card, answer in answers.items()}
    return render_template(
        "automa/offers.html" if "HX-Request" in request.headers else "automa/tray.html",
        game=her.game,
        her=her,
        birds=birds,
        icons=_turn_in_hand(),
        carried=_turn_in_hand() | {f"fits-{card.key}": answer for card, answer in answers.items()},
        told=told,
        choice=her.picker and her.picker.choice(birds, told),
        offers=offer_birds(her.game.table, her.seat, Mat(), query(), only_listed=True),
        **_CONTEXT,
    )


@blueprint.route("/counts", methods=["GET", "POST"])
def counts(game_id: str) -> Page:
    her = find_her(game_id)
    kept, of_round = list(supply_cells(her)), list(round_cells(her))
    ended = posted() and request.form.get("round") != str(her.index)
    form = form_of(her.game, [*kept, *of_round], explained=ended)
    # Said at once, since a page that comes back with a question shows the new round's cells.
    if ended:
        flash(_("That round has ended, so its turns, cubes and base value were not saved."), "warn")
    if posted() and form.check():
        return go(".turn", save(her.game, form.entries(), form.sent_by))
    return show(
        "automa/counts.html", game=her.game, her=her, form=form, kept=kept, of_round=of_round
    )
