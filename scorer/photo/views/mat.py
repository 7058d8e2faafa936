"""A photo of a mat, or of one row: taking it, reading it, and accepting what it shows."""

from flask import Blueprint, flash, redirect, request, url_for

from engine.cards.terms import Habitat
from engine.table import Mat
from engine.translation import _, ngettext
from scorer.log.replay import mat_of
from scorer.photo import limits
from scorer.photo.hummingbird_review import unpack_hummingbirds
from scorer.photo.merging import match
from scorer.photo.reading.mat import SeenMat, read_mat
from scorer.photo.reading.naming import InPlay
from scorer.photo.resending import is_outdated
from scorer.photo.review import Review, unpack
from scorer.photo.views import exchange
from scorer.web.card_offers import owners
from scorer.web.duet_map import map_is_kept
from scorer.web.form_pages import Page, posted, show
from scorer.web.forms import new_token
from scorer.web.phone_cells import say_what_is_gone
from scorer.web.seats import PREFIX, SeatedPlayer, find_seated_player

blueprint = Blueprint("photo", __name__, url_prefix=PREFIX)
blueprint.url_value_preprocessor(exchange.allow_photos)
blueprint.after_request(exchange.allow_threads)
blueprint.add_app_template_global(exchange.can_read, "can_read_photos")


def _row() -> Habitat | None:
    return next((habitat for habitat in Habitat if habitat == request.args.get("row")), None)


def _back(seated: SeatedPlayer) -> str | None:
    """The page of this game that the photo is taken for."""
    back, game = request.args.get("back", ""), url_for("table.overview", game_id=seated.game.id)
    is_plain = back.isascii() and back.removeprefix(game).replace("/", "").isalnum()
    return back if back.startswith(game) and is_plain else None


@blueprint.route("/photo", methods=["GET", "POST"])
def take(game_id: str, key: str) -> Page:
    seated = find_seated_player(game_id, key)
    row, back, review = _row(), _back(seated), None
    if posted():
        cards = unpack(request.form.get("found", ""))
        hummingbirds = unpack_hummingbirds(request.form.get("found_hummingbirds", ""))
        review = Review(seated, [row] if row else [*Habitat], cards, hummingbirds, sent=True)
        if is_outdated(seated.game.whole, review.form.sent_by, lambda facts: mat_of(facts, key)):
            say_what_is_gone(seated.game)
            return seated.go("mats.mat")
        if outcome := review.outcome():
            # A post holds the write lock from its start, so the mat is still as it was read.
            mat, entries = outcome
            seated.change_mat(lambda _old: mat, entries, review.form.sent_by)
            flash(_what_changed(seated, mat))
            if mat.hummingbirds != seated.mat.hummingbirds:
                flash(_("The hummingbirds were saved."))
            if map_is_kept(seated.game.table) and _added(seated, mat):
                flash(_("A photo does not read the Duet map. Place the new birds’ tokens."), "warn")
            if row and row is not Habitat.WETLAND:
                below = [*Habitat][[*Habitat].index(row) + 1]
                return redirect(
                    url_for(".take", game_id=game_id, key=key, row=below, back=back), 303
                )
            return redirect(back, 303) if back else seated.go("mats.mat")
    context = {"row": row, "back": back, "review": review, "warnings": (), "limits": limits}
    return show("photo/mat.html", game=seated.game, seated_player=seated, **context)


def _added(seated: SeatedPlayer, mat: Mat) -> int:
    return len({bird.id for bird in mat} - {bird.id for bird in seated.mat})


def _what_changed(seated: SeatedPlayer, mat: Mat) -> str:
    added, name = _added(seated, mat), seated.player.name
    if not added:
        return _("{name}’s mat has no new birds.", name=name)
    return ngettext(
        "Added {count} bird to {name}’s mat.",
        "Added {count} birds to {name}’s mat.",
        added,
        name=name,
    )


@blueprint.post("/photo/read")
def read(game_id: str, key: str) -> exchange.Json:
    seated = find_seated_player(game_id, key)
    table, row = seated.game.table, _row()
    in_play = InPlay(table.boxes, owners(table, seated.seat, Mat()))

    def reviewed(seen: SeenMat) -> str:
        cards = match(seen, seated.mat, new_token())
        review = Review(seated, [*seen.rows], cards, seen.hummingbirds)
        context = {"row": row, "back": _back(seated), "warnings": seen.warnings}
        return seated.render("photo/mat_review.html", review=review, **context)

    return exchange.read_photo(lambda size: read_mat(size, in_play, row), reviewed)
