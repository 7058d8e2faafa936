"""Playing a bird, in three small questions: which, where, and how it is paid."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.cards.birds import BIRDS, Bird
from engine.cards.corrected import listed_key
from engine.cards.keys import key_of
from engine.cards.spelled_keys import spelled_bird
from engine.cards.terms import TOKENS, Food, Habitat, PowerColour
from engine.core.activation import PINK_POWERS, OfferPowers
from engine.core.larder import Purpose
from engine.core.payment import Payment, payable_from
from engine.core.piles import Pile
from engine.core.power import PLAYS_IN, Power, Trigger
from engine.core.problems import FINE, Problem, Problems, problem
from engine.core.prompt_kinds import PromptKind
from engine.core.seat import SeatState
from engine.core.state import Context, Frame, Note, State
from engine.core.steps import REQUIRED, SKIP, Question, Step, Value, Verb
from engine.powers.cards import Tuck
from engine.powers.combinators import neighbours
from engine.powers.duet_tokens import ask_for_tokens, note_payment
from engine.powers.eggs import DiscardEgg
from engine.powers.places import HAND, SHOWN, Place, missing, note_tuck, pile_of
from engine.powers.placing import FREE, Placement, Price, Spot, egg_cost, row_problems
from engine.powers.shortfall import Shortfall
from engine.powers.spending import spend, spend_cached
from engine.table import ROW_SPACES, name_problem
from engine.table.rulesets import CARD, HABITATS, NECTAR

PLAYED, PAID_WITH = "played", "paid-with"  # notes, whose source is the power that played the bird
_UPRIGHT = {habitat: Spot(habitat) for habitat in HABITATS}
_BY_ANSWER = {spot.answer: spot for spot in _UPRIGHT.values()}


def _listed(key: str) -> Bird:
    return BIRDS.get(key) or spelled_bird(key) or BIRDS[key]


def _card(state: State, key: str) -> Bird:
    """The card as this game's edition has it, or the one that the key spells out."""
    return state.edition.cards.get(key) or _listed(key)


def _in_piles(state: State, key: str) -> str:
    """A corrected bird is the same card as the app's, in a hand or in the tray."""
    return key if key in BIRDS else state.in_piles(_listed(key)) or key


def _placing_powers(state: State, seat: int, card: Bird) -> list[Power]:
    """The powers that act as this card is played: its own, or those that it can copy."""
    power = state.power_of(card)
    if power and power.copies_placing:
        birds = (bird for n in neighbours(state, seat) for bird in state.seats[n].birds.values())
        return [bird.power for bird in birds if bird.power and bird.power.places]
    return [power] if power and power.places else []


def _stand_ins(seat: SeatState) -> int:
    """The cached tokens that can pay for a bird as any food but nectar."""
    return sum([sum(bird.cached.values()) for bird in seat.larders(Purpose.BIRD, True)])


def _lacking(tokens: Payment, supply: Mapping[str, int]) -> list[str]:
    return [*(Counter(tokens) - Counter(supply)).elements()]


def _slots(seat: SeatState, spot: Spot) -> list[tuple[Habitat, int]]:
    """The spaces that a bird played there would cover."""
    first = seat.filled(spot.row)
    columns = range(first, first + 1 + (spot.how is Placement.SIDEWAYS))
    under = seat.birds.get(spot.bird)
    return [(spot.row, column) for column in (seat.columns(under) if under else columns)]


@dataclass(frozen=True)
class PlayBird(Verb):
    kind = PromptKind.BIRD
    row: Habitat | None = None
    in_this_row: bool = False
    egg_discount: int = 0
    ignores: Food | None = None
    must: bool = False
    source: Place = HAND
    free: bool = False  # of food and eggs
    in_this_column: bool = False

    def required(self, frame: Frame) -> bool:
        return self.must

    def items(self, state: State, frame: Frame) -> Sequence[str]:
        return state.birds.possible(pile_of(state, frame.at, self.source))

    def is_item(self, state: State, frame: Frame, item: str) -> bool:
        return item in BIRDS or bool((own := spelled_bird(item)) and not name_problem(own.name))

    def problems(self, state: State, frame: Frame, value: Value) -> Problems:
        if value == SKIP and self.must and self.any_playable(state, frame):
            return REQUIRED
        return super().problems(state, frame, value)

    def any_playable(self, state: State, frame: Frame) -> bool:
        own = state.seats[frame.at.seat]
        # Most cards fail on their plain cost, which is far quicker to find than all the obstacles.
        plain = not (own.has_larder or self.free or self.ignores)
        can_pay = payable_from(own.food)
        for key in self.items(state, frame):
            card = _card(state, key)
            unpaid = plain and not can_pay(card)
            if unpaid and not _placing_powers(state, frame.at.seat, card):
                continue
            if not self._obstacles(state, frame.at, card):
                return True
        return False

    def check(self, state: State, frame: Frame, item: str) -> Problems:
        held = _in_piles(state, item)
        found = [
            *missing(state, frame.at, self.source, held),
            *self._obstacles(state, frame.at, _card(state, item)),
        ]
        known = held in pile_of(state, frame.at, self.source).known
        return found or (FINE if known else problem("cards-unknown", self.source))

    def apply(self, state: State, frame: Frame, item: str) -> None:
        source, hand = pile_of(state, frame.at, self.source), state.seats[frame.at.seat].hand
        state.move_card(state.birds, _in_piles(state, item), source, hand)  # known from now on
        if self.source is SHOWN:  # now, since the bird's own power may draw more
            source.empty_into(state.birds.discard)
        state.stack.append(Frame(_Where(self), frame.at, None, item))

    def only_row(self, state: State, at: Context) -> Habitat | None:
        this = state.this_bird(at) if self.in_this_row else None
        return this.row if this else self.row

    def price(self, state: State, seat: int, card: Bird) -> Price:
        powers = _placing_powers(state, seat, card)
        cards_for = next((p.cards_for for p in powers if p.cards_for), None) if powers else None
        return Price(card, cards_for, self.ignores)

    def other_cards(self, seat: SeatState, card: Bird) -> int:
        held = seat.hand.known
        in_hand = self.source is HAND or key_of(card) in held or listed_key(card) in held
        return max(0, len(seat.hand) - in_hand)

    def payments(self, state: State, seat: int, card: Bird) -> tuple[Payment, ...]:
        own = state.seats[seat]
        price, supply = self.price(state, seat, card), own.spendable(Purpose.BIRD)
        return self._ways(own, price, supply)

    def _ways(self, own: SeatState, price: Price, supply: Mapping[str, int]) -> tuple[Payment, ...]:
        cards = self.other_cards(own, price.card) if price.cards_for else 0
        if not (spare := own.has_larder and _stand_ins(own)):
            return price.payments(supply, cards)
        most = {food: count + spare * (food != NECTAR) for food, count in supply.items()}
        held = {**supply, CARD: cards}
        return tuple(w for w in price.payments(most, cards) if len(_lacking(w, held)) <= spare)

    def food_problems(self, state: State, seat: int, card: Bird) -> Problems:
        own = state.seats[seat]
        price, supply = self.price(state, seat, card), own.spendable(Purpose.BIRD)
        if self.free or self._ways(own, price, supply):
            return FINE
        shortfall = Shortfall(price, {**supply}, self.other_cards(own, card))
        return (Problem("not-enough-food", (key_of(card), key_of(card)), shortfall),)

    def discount(self, seat: SeatState, spot: Spot) -> int:
        if self.free or not seat.slot_eggs:
            return FREE if self.free else self.egg_discount
        return self.egg_discount + sum(slot in _slots(seat, spot) for slot in seat.slot_eggs)

    def _in_column(self, state: State, at: Context, spot: Spot) -> bool:
        seat, this = state.seats[at.seat], state.this_bird(at)
        columns = seat.columns(this) if this and spot.bird != this.id else ()
        return any(column in columns for _, column in _slots(seat, spot))

    def other_spots(self, state: State, at: Context, card: Bird) -> list[Spot]:
        spots = []
        for power in _placing_powers(state, at.seat, card):
            only = self.only_row(state, at)
            for row in (row for row in card.habitats if only in (None, row)):
                spots += [Spot(row, Placement.SIDEWAYS, "", power)] * (power.sideways is row)
                if power.on_top or power.replaces is row:
                    how = Placement.ON_TOP if power.on_top else Placement.REPLACING
                    spots += [Spot(row, how, b.id, power) for b in state.seats[at.seat].rows[row]]
        return [s for s in spots if self._in_column(state, at, s)] if self.in_this_column else spots

    def spot_problems(self, state: State, at: Context, card: Bird, spot: Spot) -> Problems:
        if spot.bird:
            return FINE
        seat, only = state.seats[at.seat], self.only_row(state, at)
        spaces = 1 + (spot.how is Placement.SIDEWAYS)
        found = row_problems(
            card, spot.row, seat.filled(spot.row), seat.eggs(), self.discount(seat, spot), spaces
        )
        if self.in_this_column and not self._in_column(state, at, spot):
            found.append(Problem("wrong-column", (spot.row,)))
        return [*found, Problem("wrong-row", (only,))] if only and spot.row is not only else found

    def _obstacles(self, state: State, at: Context, card: Bird) -> Problems:
        """The problems of the nearest row, unless some spot has none; then the food's."""
        others = self.other_spots(state, at, card)
        if others and any(spot.how is Placement.ON_TOP for spot in others):
            return FINE
        only = self.only_row(state, at)
        nearest: Problems | None = None
        for spot in [_UPRIGHT[row] for row in ((only,) if only else card.habitats)] + others:
            found = self.spot_problems(state, at, card, spot)
            if nearest is None or not found or not all(p.acceptable for p in nearest):
                nearest = found
            if not found:
                break
        return [*(nearest or FINE), *self.food_problems(state, at.seat, card)]


@dataclass(frozen=True)
class _Where(Verb):
    """Asks where to play the card in the memo."""

    kind = PromptKind.PLACE
    play: PlayBird

    def required(self, frame: Frame) -> bool:
        return True

    def _spots(self, state: State, frame: Frame) -> dict[str, Spot]:
        others = self.play.other_spots(state, frame.at, _card(state, frame.memo))
        return _BY_ANSWER | {spot.answer: spot for spot in others} if others else _BY_ANSWER

    def items(self, state: State, frame: Frame) -> Sequence[str]:
        return list(self._spots(state, frame))

    def check(self, state: State, frame: Frame, item: str) -> Problems:
        spots, card = self._spots(state, frame), _card(state, frame.memo)
        found = self.play.spot_problems(state, frame.at, card, spots[item])
        # The card was let through unpaid only because it can go on top of another.
        free = [answer for answer, spot in spots.items() if spot.how is Placement.ON_TOP]
        if free and item not in free:
            return [*found, *self.play.food_problems(state, frame.at.seat, card)]
        return found

    def apply(self, state: State, frame: Frame, item: str) -> None:
        spot, seat = self._spots(state, frame)[item], state.seats[frame.at.seat]
        at = Context(frame.at.seat, "bird", spot.row, frame.memo, frame.at.chain)
        if spot.how is Placement.ON_TOP or self.play.free:
            state.stack.append(Frame(_LAND, at, 0, spot))
            return
        state.stack.append(Frame(_PayFood(self.play), at, None, spot))
        discount = self.play.discount(seat, spot)
        if eggs := 0 if spot.bird else egg_cost(seat.filled(spot.row), discount):
            state.stack.append(Frame(_PAY_EGGS, at, eggs))


@dataclass(frozen=True)
class _PayFood(Question):
    kind = PromptKind.PAY
    play: PlayBird

    def candidates(self, state: State, frame: Frame) -> Sequence[Value]:
        # With no way to pay, the play was accepted despite that, and goes on unpaid.
        return self.play.payments(state, frame.at.seat, _listed(frame.at.bird)) or (SKIP,)

    def admits(self, state: State, frame: Frame, value: Value) -> bool:
        tokens = isinstance(value, tuple) and all(t in TOKENS or t == CARD for t in value)
        return tokens or value == SKIP

    def problems(self, state: State, frame: Frame, value: Value) -> Problems:
        card, seat = _listed(frame.at.bird), state.seats[frame.at.seat]
        if not isinstance(value, tuple):
            return FINE if SKIP in self.candidates(state, frame) else REQUIRED
        supply = {**seat.spendable(Purpose.BIRD), CARD: self.play.other_cards(seat, card)}
        short = [
            token for token in dict.fromkeys(value) if value.count(token) > supply.get(token, 0)
        ]
        if short and len(_lacking(value, supply)) <= _stand_ins(seat):
            short = [token for token in short if token in (CARD, NECTAR)]
        found = [
            Problem("no-cards", (HAND,)) if t == CARD else Problem("no-food", (t,)) for t in short
        ]
        if not self.play.price(state, frame.at.seat, card).paid_by(value):
            said_as = "" if card.cost else "costs-no-food"
            found.append(Problem("wrong-payment", (key_of(card),), said_as=said_as))
        return found

    def answer(self, state: State, frame: Frame, value: Value) -> None:
        tokens = value if isinstance(value, tuple) else ()
        if state.duet:
            note_payment(
                state, self.play.price(state, frame.at.seat, _listed(frame.at.bird)), tokens
            )
        at, seat = frame.at, state.seats[frame.at.seat]
        state.stack.append(Frame(_LAND, at, tokens.count(CARD), frame.memo))
        foods = [token for token in tokens if token != CARD]
        if at.chain:
            state.notes.append(Note(at.seat, PAID_WITH, " ".join(foods), at.chain[-1]))
        # What only a stand-in can pay goes first, so that no later choice can leave it unpaid.
        for bird in seat.larders(Purpose.BIRD, as_any_food=True) if seat.has_larder else ():
            for food in _lacking(tuple(foods), seat.spendable(Purpose.BIRD)):
                if bird.offers(food, Purpose.BIRD):
                    spend_cached(state, at, bird, food, str(at.row))
                    foods.remove(food)
        for food in foods:
            spend(state, at, food, str(at.row))


@dataclass(frozen=True)
class _Land(Step):
    """Puts the bird on the spot in the memo. `left` is the number of cards paid as food."""

    def run(self, state: State, frame: Frame) -> None:
        at, spot, cards = frame.at, frame.memo, frame.left or 0
        seat, card = state.seats[at.seat], _listed(at.bird)
        under, index, tucked = seat.birds.get(spot.bird), None, Pile()
        sideways = under.sideways if under else spot.how is Placement.SIDEWAYS
        if under:
            index = seat.rows[under.row].index(under)
            state.remove_bird(seat, under, tucked if spot.how is Placement.ON_TOP else None)
        elif seat.filled(spot.row) + sideways >= ROW_SPACES:  # a correction has filled the row
            return
        if seat.slot_eggs:
            seat.slot_eggs = tuple(s for s in seat.slot_eggs if s not in _slots(seat, spot))
        state.move_card(state.birds, _in_piles(state, at.bird), seat.hand, None)
        bird = state.place_bird(seat, card, under.row if under else spot.row, index)
        bird.sideways, bird.tucked = sideways, tucked
        state.events.append((PLAYS_IN[bird.row], at.seat))
        state.tell(Trigger.PLAYS, at.seat, card)
        if at.chain:
            state.notes.append(Note(at.seat, PLAYED, bird.id, at.chain[-1]))
        if tucked:
            note_tuck(state, at._replace(bird=bird.id))
        if tucked or cards:
            state.events += [(Trigger.TUCKS, at.seat), (Trigger.HUNTS, at.seat)]
        here = Context(at.seat, "white", None, bird.id)
        acted = spot.power or cards or (bird.power and bird.power.places)
        if spot.how is Placement.REPLACING or (card.colour is PowerColour.WHITE and not acted):
            state.stack.append(
                Frame(
                    OfferPowers(nested=bool(at.chain), instead=spot.power), here, None, (bird.id,)
                )
            )
        elif spot.power or cards:
            state.powers_used.append(card.key)
        if not at.chain:
            state.stack.append(Frame(PINK_POWERS, at))
        if state.duet:  # a space's bonus comes before the bird's power
            ask_for_tokens(state, at, bird)
        if cards:
            state.push(at._replace(bird=bird.id), Tuck(cards, must=True))


_PAY_EGGS, _LAND = DiscardEgg(must=True), _Land()
