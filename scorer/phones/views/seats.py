"""The phones at one game: taking a seat, getting it back, and hearing of changes."""

from flask import Blueprint, Response, abort, flash, g, render_template, request

from engine.scoring.rounds import current_round
from engine.translation import _
from scorer.log.phone_undo import phone_of
from scorer.phones import next_game
from scorer.phones.news import names_behind, news
from scorer.store import claims, phones
from scorer.store.claims import Claim
from scorer.web.connection import db
from scorer.web.current_game import find_claims, find_game, last_step
from scorer.web.form_pages import Page
from scorer.web.redirects import go, go_back, go_on
from scorer.web.rights import why_not_enter
from scorer.web.switch import network
from scorer.web.visitor import GameView, version

blueprint = Blueprint("phones", __name__, url_prefix="/games/<game:game_id>")
blueprint.add_app_template_filter(phone_of)
blueprint.add_app_template_global(names_behind)
blueprint.add_app_template_global(why_not_enter)
blueprint.add_app_template_global(next_game.live_version)
blueprint.add_app_template_global(next_game.to_offer, "next_game")

_GIVEN, _REFUSED = "given", "refused"


@blueprint.app_template_global()
def may_enter(game: GameView) -> bool:
    return not why_not_enter(find_game(game.id))


@blueprint.app_template_global()
def news_for(game: GameView) -> list[str]:
    """A phone's news, kept until it posts from a page that showed it."""
    if not game.claims:
        return []
    told = phones.told(db(), game.id, game.visitor.phone) or phones.Told(game.last_step - 1, "")
    return [*news(game, told.step), *filter(None, [_note(game, told.note)])]


def _note(game: GameView, note: str) -> str:
    """The answer to a request for a seat, in the language of the phone that asked."""
    answer, _gap, key = note.partition(" ")
    name = next((game.names[seat.player] for seat in game.seats if seat.key == key), None)
    if name is None:
        return ""
    if answer == _GIVEN:
        return _("This phone has {name}’s seat.", name=name)
    return _("You were refused {name}’s seat.", name=name)


@blueprint.post("/news")
def dismiss(game_id: str) -> Page:
    return go_back(find_game(game_id))


@blueprint.app_template_global()
def has_hidden_cards(game: GameView, key: str) -> bool:
    """Whether a seat has cards that the other phones may not see yet."""
    playing = game.result is None and (game.refereed or current_round(game.table) is not None)
    return playing and (game.refereed or game.has_cards(key))


@blueprint.app_template_global()
def free_seats(game: GameView) -> list[int]:
    seats = enumerate(zip(game.seats, game.table.players, strict=True))
    return [n for n, (seat, player) in seats if seat.key not in game.claims and not player.automa]


@blueprint.app_template_global()
def seats_to_offer(game: GameView, key: str | None) -> list[int]:
    """The free seats that the host is asked to take, before a guest does."""
    if not g.visitor.is_host or game.result or current_round(game.table) is None:
        return []
    if key is not None:
        return [n for n in free_seats(game) if game.seats[n].key == key and network().shared]
    return free_seats(game) if game.claims and not game.mine else []


@blueprint.get("/poll")
def poll(game_id: str) -> Page:
    """The game's version. Phones ask once a second, so this replays nothing."""
    now = version(last_step(game_id), find_claims(game_id))
    return Response(status=204, headers={"X-Version": next_game.live_version(game_id, now)})


@blueprint.get("/phones")
def seats(game_id: str) -> Page:
    game = find_game(game_id)
    if "following" in request.args:  # from a page that may have slept through several games
        return next_game.arrive(next_game.current(game_id))
    if "joining" in request.args:
        phones.arrive(db(), game_id, g.visitor.phone, game.last_step)
        if game.mine:
            return go_on(game)
    return render_template("phones/seats.html", game=game)


@blueprint.post("/phones/<key>/take")
def take(game_id: str, key: str) -> Page:
    game, phone = find_game(game_id), g.visitor.phone
    names = {seat.key: game.names[seat.player] for seat in game.seats}
    name = names.get(key) or abort(404, _("That player is not in this game."))
    claim = game.claims.get(key)
    if claim and not claim.phone and (g.visitor.is_host or claim.moved_from == phone):
        claim = None  # whoever left it comes back to it
    if claim and claim.phone != phone and "back" not in request.form:
        flash(_("Another phone has just taken {name}’s seat.", name=name), "warn")
        return go(".seats", game)
    if claim and claim.phone != phone and not g.visitor.is_host:
        claims.put(db(), game_id, key, claim._replace(asked_by=phone))
        return go(".seats", game, joining=1)
    if not claim or claim.phone != phone:
        claims.put(db(), game_id, key, Claim(phone, moved_from=claim and claim.phone))
    flash(_("This phone has {name}’s seat.", name=name))
    return go("bonus.cards", game, key=key) if "cards" in request.form else go_on(game)


@blueprint.post("/phones/<key>/leave")
def leave(game_id: str, key: str) -> Page:
    game = find_game(game_id)
    if key in game.mine:
        left = Claim("", moved_from=g.visitor.phone) if has_hidden_cards(game, key) else None
        claims.put(db(), game_id, key, left)
        name = next(game.names[seat.player] for seat in game.seats if seat.key == key)
        said = _("You have left {name}’s seat.", name=name)
        flash(" ".join([said, _("Its cards stay hidden.")]) if left else said, "warn")
    return go(".seats", game)


@blueprint.post("/phones/<key>/answer")
def answer(game_id: str, key: str) -> Page:
    """Answers a request for a seat. Other guests cannot, or two could read anyone's cards."""
    game = find_game(game_id)
    claim = game.claims.get(key)
    if not claim or not claim.asked_by or claim.asked_by != request.form.get("asker"):
        return go_on(game)
    if key not in game.mine and not g.visitor.is_host:
        abort(403, _("Only the host, or the phone that has the seat, can allow that."))
    moved = Claim(claim.asked_by, moved_from=claim.phone)
    allowed = "allow" in request.form
    phones.leave_note(db(), game_id, claim.asked_by, f"{_GIVEN if allowed else _REFUSED} {key}")
    claims.put(db(), game_id, key, moved if allowed else claim._replace(asked_by=None))
    return go_on(game)
