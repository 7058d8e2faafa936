"""Which cards a search offers in a game, and why it leaves one out."""

from dataclasses import dataclass, replace

from engine.cards.birds import BIRDS, Bird
from engine.cards.bonus import BONUS_CARDS, BonusCard
from engine.cards.hummingbirds import HUMMINGBIRDS
from engine.cards.keys import bird_of
from engine.cards.names import fold
from engine.cards.printed import printed_values
from engine.cards.shown_names import shown_name
from engine.cards.terms import PROMO_PACKS, Trait
from engine.table import Mat, Player, Table, name_problem
from engine.translation import _
from scorer.store.own_birds import remembered, same_name
from scorer.web.card_search import is_called, search
from scorer.web.connection import db

SHOWN = 12

_SAME_NAMES = {key: same_name(bird.name) for key, bird in BIRDS.items()}


@dataclass(frozen=True, slots=True)
class CardOffers:
    cards: list[Bird] | list[BonusCard]
    hidden: int  # further matches
    left_out: str = ""


def named_bird(key: str) -> Bird | None:
    """The bird that a form or an address names: one of the app's, or one that is spelled out."""
    card = bird_of(key)
    return card if card and not name_problem(card.name) else None


def every_bird() -> list[Bird]:
    """The app's birds and the remembered ones. A corrected card takes the place of the app's."""
    own = remembered(db())
    names = {same_name(card.name) for card in own}
    return [*(b for b in BIRDS.values() if not (own and _SAME_NAMES[b.key] in names)), *own]


def as_corrected(card: Bird) -> Bird:
    """One of the app's cards, with whatever a table has corrected on it."""
    for own in remembered(db()):
        if same_name(own.name) == _SAME_NAMES[card.key]:
            given = (name for name in printed_values(own) if name != "not_given")
            return replace(card, **{name: getattr(own, name) for name in given})
    return card


def hummingbird_note(query: str, found: list[Bird]) -> str:
    """Says why a hummingbird is not offered, if the query seems to mean one."""
    meant = search(query, HUMMINGBIRDS.values())
    begun = [
        cards[0]
        for cards in (found, meant)
        if cards and fold(cards[0].name).startswith(fold(query))
    ]
    if not meant or (found and (len(query) <= 4 or begun != meant[:1])):
        return ""
    return _(
        "{card} is a hummingbird, which is not played as a bird."
        " On a mat, enter it under “Hummingbirds and their tracks”.",
        card=meant[0].name,
    )


def owners(table: Table, seat: int, own: Mat) -> dict[str, str]:
    """Who has each bird, by name. `own` is that seat's mat, which counts even when put away."""
    mats = [own if n == seat else player.mat for n, player in enumerate(table.players)]
    return {
        b.card.name: name for name, mat in zip(table.names, mats, strict=True) for b in mat or ()
    }


def offer_birds(
    table: Table, seat: int, own: Mat, query: str, only_listed: bool = False
) -> CardOffers:
    """`only_listed` leaves the remembered birds out, for a page that needs a whole card."""
    if not query:
        return CardOffers([], 0)
    taken = owners(table, seat, own)
    birds = [*BIRDS.values()] if only_listed else every_bird()

    def playable(cards: list[Bird]) -> list[Bird]:
        return [b for b in cards if b.box in (None, *table.boxes) and b.name not in taken]

    # Searched over every box, so that a near miss in play does not hide the card that was meant.
    anywhere = search(query, birds)
    found = anywhere and (playable(anywhere) or search(query, playable(birds)))
    meant = next(iter(anywhere), None)
    left_out = ""
    if meant and meant not in found and (len(query) > 4 or not found or is_called(meant, query)):
        if meant.name in taken:
            left_out = _(
                "{card} is on {name}’s mat.", card=shown_name(meant), name=taken[meant.name]
            )
        elif meant.box:
            left_out = other_box(meant)
    left_out = hummingbird_note(query, [meant] if meant else []) or left_out
    return CardOffers(found[:SHOWN], len(found[SHOWN:]), left_out)


def offer_bonus_cards(table: Table, player: Player, query: str) -> CardOffers:
    """The cards to offer. Leaving out other players' cards would give them away."""
    copies = any(Trait.COPIES_BONUS in bird.card.traits for bird in player.mat or ())
    held = [] if copies else [held.card for held in player.bonus_cards]
    in_play = [
        card for card in BONUS_CARDS.values() if card.box in table.boxes and card not in held
    ]
    if not query.strip() and not player.bonus_cards:
        return CardOffers(sorted(in_play, key=lambda card: shown_name(card)), 0)
    found = search(query, in_play)
    meant = next(iter(search(query, BONUS_CARDS.values())), None)
    left_out = ""
    if meant and not found:
        left_out = (
            _("{card} is already here.", card=shown_name(meant))
            if meant in held
            else other_box(meant)
        )
    return CardOffers(found[:SHOWN], len(found[SHOWN:]), left_out)


def other_box(card: Bird | BonusCard) -> str:
    name = shown_name(card)
    if card.box in PROMO_PACKS:
        return _(
            "{card} is from the {pack}, which is not in this game’s setup.",
            card=name,
            pack=card.box,
        )
    return _(
        "{card} is from the {box} box, which is not in this game’s setup.", card=name, box=card.box
    )
