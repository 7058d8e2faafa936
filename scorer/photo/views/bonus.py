"""A photo of held bonus cards. It only adds cards, and is as secret as their own page."""

from flask import Blueprint, flash, request

from engine.cards.bonus import BONUS_CARDS
from engine.table import HeldBonus
from engine.translation import _
from scorer.log.entries import Fact
from scorer.log.from_table import bonus_entries
from scorer.log.game import Sender
from scorer.photo import limits
from scorer.photo.reading.bonus_cards import SeenBonus, read_bonus_cards
from scorer.photo.resending import is_outdated
from scorer.photo.views import exchange
from scorer.store.games import StoredGame
from scorer.web.form_pages import Page, posted
from scorer.web.forms import id_from, new_token
from scorer.web.saving import change
from scorer.web.seats import PREFIX, find_seated_player

blueprint = Blueprint("bonus_photo", __name__, url_prefix=PREFIX)
blueprint.url_value_preprocessor(exchange.allow_photos)
blueprint.after_request(exchange.allow_threads)


@blueprint.route("/bonus/photo", methods=["GET", "POST"])
def take(game_id: str, key: str) -> Page:
    seated = find_seated_player(game_id, key)
    seated.keep_secrets()
    if not posted():
        return seated.render("photo/bonus.html", limits=limits)
    ticked, token = request.form.getlist("card"), request.form.get("token", "")
    cards = [BONUS_CARDS[name] for name in dict.fromkeys(ticked) if name in BONUS_CARDS]
    sender = Sender(token[:32])
    if not cards:
        flash(_("No card was ticked, so none was added."), "warn")
        return seated.go("bonus.cards")

    def with_cards(now: StoredGame) -> StoredGame:
        held = now.table.players[seated.seat].bonus_cards
        new = [card for card in cards if all(card is not one.card for one in held)]
        added = (HeldBonus(card, id=id_from(card.key, token)) for card in new)
        return now.submit(bonus_entries(key, (*held, *added)), sender)

    if not is_outdated(seated.game.whole, sender, lambda facts: facts.get((Fact.BONUS_CARDS, key))):
        change(seated.game, with_cards)
    return seated.go("bonus.cards")


@blueprint.post("/bonus/photo/read")
def read(game_id: str, key: str) -> exchange.Json:
    seated = find_seated_player(game_id, key)
    seated.keep_secrets()

    def reviewed(cards: list[SeenBonus]) -> str:
        return seated.render("photo/bonus_review.html", cards=cards, token=new_token())

    return exchange.read_photo(read_bonus_cards, reviewed)
