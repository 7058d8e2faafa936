"""One bird of a mat: its counts and its place, replacing it, and one that the tables lack."""

from dataclasses import replace
from functools import partial

from flask import Blueprint, abort, flash, request

from engine.cards.shown_names import shown_name
from engine.cards.terms import Habitat
from engine.powers.catalogue import copies_yellow
from engine.table import Mat, PlayedBird, mats
from engine.table.tally import PIECES
from engine.translation import _
from scorer.mats.forms import PrintedBirdForm, printed_form_values
from scorer.mats.remembering import remember
from scorer.mats.views.nectar import notes_nectar, tell_of_nectar_left
from scorer.web.card_offers import named_bird, offer_birds
from scorer.web.duet_map import shows_map
from scorer.web.form_pages import Page, posted, sent, show
from scorer.web.forms import id_from, whole_number
from scorer.web.phone_cells import form_of, say_what_is_gone
from scorer.web.piece_cells import piece_cell
from scorer.web.seats import PREFIX, SeatedPlayer, find_seated_player, query

blueprint = Blueprint("birds", __name__, url_prefix=PREFIX)


def _find_bird(seated_player: SeatedPlayer, bird_id: str) -> PlayedBird:
    bird = next((bird for bird in seated_player.mat if bird.id == bird_id), None)
    if bird is None:
        flash(_("That bird is no longer on the mat."), "warn")
        say_what_is_gone(seated_player.game)
        abort(seated_player.go("mats.mat"))
    return bird


@blueprint.route("/birds/<bird_id>", methods=["GET", "POST"])
def bird(game_id: str, key: str, bird_id: str) -> Page:
    seated_player = find_seated_player(game_id, key)
    bird = _find_bird(seated_player, bird_id)
    cells = [piece_cell(key, bird, kind, blank=None, placeholder="?") for kind in PIECES]
    form = form_of(seated_player.game, cells)
    habitat, index = mats.find(seated_player.mat, bird_id) or abort(404)
    # What was left alone follows the mat, which another phone may have changed.
    lies = {"place": f"{habitat} {index}", "sideways": "yes" * bird.sideways}
    if bird.double_for_bonus or copies_yellow(bird.card):
        lies["double"] = "yes" * bird.double_for_bonus
    asked = {name: request.form.get(name, "") for name in lies} if posted() else lies
    now = {n: lies[n] if asked[n] == request.form.get(f"was-{n}", "") else asked[n] for n in lies}
    place, sideways = now["place"], bool(now["sideways"])
    double = bool(now.get("double"))
    error = ""
    if posted() and form.check():
        try:
            moved = partial(_moved, bird_id=bird_id, place=place, sideways=sideways, double=double)
            seated_player.change_mat(moved, form.entries(), form.sent_by)
        except mats.RowFullError as full:
            error = str(full)
        else:
            _tell_of_rows_left(seated_player, moved(seated_player.mat))
            return seated_player.go("mats.mat")
    context = {"bird": bird, "cells": cells, "place": place, "sideways": sideways, "error": error}
    return show(
        "mats/bird.html",
        game=seated_player.game,
        seated_player=seated_player,
        form=form,
        lies=lies,
        double=double,
        **context,
    )


def _tell_of_rows_left(seated_player: SeatedPlayer, now: Mat) -> None:
    for row in Habitat:
        for bird in seated_player.mat.row(row):
            if bird.id not in {other.id for other in now.row(row)}:
                tell_of_nectar_left(seated_player.game, seated_player.key, bird)


def _moved(mat: Mat, bird_id: str, place: str, sideways: bool, double: bool) -> Mat:
    lying = partial(replace, sideways=sideways, double_for_bonus=double)
    row, _gap, number = place.partition(" ")
    if row == "swap":
        birds = {bird.id: bird for bird in mat}
        if not {bird_id, number} <= birds.keys():
            abort(400, _("One of those birds is no longer on the mat, so nothing was moved."))
        return mats.trade_places(mat, lying(birds[bird_id]), birds[number])
    if row not in list(Habitat) or (index := whole_number(number)) is None:
        abort(400, _("Choose a space on the mat."))
    for bird in mat:
        if bird.id == bird_id:
            return mats.put(mat, lying(bird), Habitat(row), index)
    return mat


@blueprint.post("/birds/<bird_id>/remove")
def remove(game_id: str, key: str, bird_id: str) -> Page:
    seated_player = find_seated_player(game_id, key)
    bird = _find_bird(seated_player, bird_id)
    seated_player.change_mat(lambda mat: mats.remove(mat, bird_id))
    flash(_("Removed {card}.", card=shown_name(bird.card)))
    tell_of_nectar_left(seated_player.game, key, bird)
    return seated_player.go("mats.mat")


@blueprint.route("/birds/<bird_id>/replace", methods=["GET", "POST"])
def swap(game_id: str, key: str, bird_id: str) -> Page:
    seated_player = find_seated_player(game_id, key)
    bird = _find_bird(seated_player, bird_id)
    if posted():
        card = named_bird(request.form.get("card", "")) or abort(
            400, _("Choose a bird from the list.")
        )
        seated_player.change_mat(lambda mat: mats.swap_card(mat, bird_id, card))
        return seated_player.go(".bird", bird_id=bird_id)
    offers = offer_birds(seated_player.game.table, seated_player.seat, seated_player.mat, query())
    return seated_player.search_page(
        "mats/replace.html", "mats/parts/offers_to_pick.html", bird=bird, offers=offers
    )


@blueprint.route("/printed", methods=["GET", "POST"])
@blueprint.route("/birds/<bird_id>/printed", methods=["GET", "POST"])
def printed(game_id: str, key: str, bird_id: str | None = None) -> Page:
    seated_player = find_seated_player(game_id, key)
    bird = _find_bird(seated_player, bird_id) if bird_id else None
    same_card = bird and "another" not in request.args
    values = printed_form_values(bird.card) if bird and same_card else {"name": query()}
    form = PrintedBirdForm(sent(), data=values)
    if posted() and form.check(needs_row=bird is None):
        card = form.card
        habitat = Habitat(form.row.data or card.habitats[0])
        new_id = id_from(card.name, str(form.token.data))
        try:
            seated_player.change_mat(
                lambda mat: (
                    mats.swap_card(mat, bird.id, card)
                    if bird
                    else mats.play(mat, card, habitat, new_id)
                )
            )
        except mats.RowFullError as error:
            form.row.errors = [str(error)]
        else:
            remember(card)
            asks = shows_map(seated_player.game.table) or notes_nectar(seated_player.game)
            return seated_player.go("mats.mat", **({"added": new_id} if asks and not bird else {}))
    return show(
        "mats/printed.html",
        game=seated_player.game,
        seated_player=seated_player,
        form=form,
        bird=bird,
        for_turn=False,
    )
