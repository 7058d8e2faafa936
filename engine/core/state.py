"""Everything about a game in play. It is plain data, and steps change it in place."""

from collections.abc import Callable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any, NamedTuple

from engine.cards.birds import BIRDS, Bird
from engine.cards.bonus import BONUS_CARDS
from engine.cards.corrected import listed_key, power_key
from engine.cards.terms import Box, Habitat
from engine.core.duet import DuetPieces
from engine.core.editions import Edition
from engine.core.ledger import GENERAL, SUPPLY, Transfer
from engine.core.piles import UNKNOWN, Pile, Stock
from engine.core.seat import BirdInPlay, SeatState, new_id
from engine.table import AutomaSupply, Table
from engine.table.rulesets import NECTAR, ruleset_of

if TYPE_CHECKING:
    from engine.core.power import Power
    from engine.core.steps import Step


class Context(NamedTuple):
    """Which player, bird and power a step runs for."""

    seat: int  # who acts, which need not be whose turn it is
    why: str
    row: Habitat | None = None  # the activated row, where nectar is spent
    bird: str = ""  # "this bird", which after a copy is not the one whose power it is
    chain: tuple[str, ...] = ()  # the powers that led here, the present one last
    done: int = 0  # how much the cost before an "if you do" came to
    other: int = -1  # the chosen player


@dataclass(slots=True)
class Frame:
    """Never changed, since copies of a state share it. A frozen class is too slow to make."""

    step: "Step"
    at: Context
    left: int | None = None  # how many more times; None before the step has begun
    memo: Any = ()  # whatever else the step must remember


class AutomaSeat(NamedTuple):
    """The Automa's seat, and the steps that stand in for her part in a power."""

    seat: int
    share: "Step"  # runs in place of steps that a power asks of her, which are its memo
    gifts: "Step"  # follows each power


class Note(NamedTuple):
    """Something that a player did this turn, for the powers that ask."""

    seat: int
    did: str
    what: str
    source: str = ""


class Cue(NamedTuple):
    """An event for the pink powers that listen for it, and the card or food that it is about."""

    trigger: str
    seat: int
    subject: object


@cache
def _birds_in(boxes: tuple[Box, ...]) -> tuple[str, ...]:
    return tuple(key for key, card in BIRDS.items() if card.box in boxes)


class State:
    def __init__(self, table: Table, powers: Mapping[str, "Power"], edition: Edition) -> None:
        self.table = table  # the names, boxes, board and goals; its players' pieces are not read
        self.rules = ruleset_of(table)
        self.edition = edition
        self.powers = powers
        self.seats = [SeatState(dict.fromkeys(self.rules.foods, 0)) for _ in table.players]
        self.birds = Stock(BIRDS, _birds_in(tuple(table.boxes)))
        self.bonus = Stock(BONUS_CARDS, (k for k, c in BONUS_CARDS.items() if c.box in table.boxes))
        self.tray = Pile()
        self.tray_slots = ("", "", "")  # the card last put in each, which may have left since
        self.feeder: tuple[str, ...] | None = None  # None: nobody has said what it shows
        self.opposite_faces: tuple[frozenset[str], ...] = ()  # as the table has read its dice
        self.tracks_tray = self.tracks_feeder = True
        self.round = 0
        self.turn = 0  # 0 is the setup; each turn and each round's end takes the next number
        self.active: int | None = None  # whose turn it is; None between turns
        self.goal_counts: dict[tuple[int, int], int | None] = {}  # by round and seat
        # What players said of the turns before the referee joined: by round, seat and action.
        self.earlier: dict[tuple[int, int, str], int] = {}
        self.automa: AutomaSeat | None = None
        self.automa_supply = AutomaSupply()
        self.stack: list[Frame] = []
        self.asking: Frame | None = None
        self.duet: DuetPieces | None = None
        self.interject: Callable[[State], None] | None = None  # may put a question before the next
        self.later: list[Frame] = []  # for the end of this turn
        self.events: list[tuple[str, int]] = []  # what pink powers have yet to hear, and by whom
        self.cues: tuple[Cue, ...] = ()  # the events that only some games listen for
        self.listened: frozenset[str] = frozenset()  # the triggers of the birds played so far
        self.cube: Habitat | None = None  # the row that this turn's action cube is on
        self.card = ""  # the last one that a step moved: "it", for the step that follows
        self.goals_taken: tuple[int, ...] = ()  # the rounds whose tile is cached on a bird
        self.done = 0  # counts all that steps achieve, so "if you do" is a difference
        self.foods: tuple[str, ...] = ()  # what was just paid, rolled or chosen
        self.notes: list[Note] = []
        self.ledger: list[Transfer] = []
        self.powers_used: list[str] = []

    def copy(self, only_seat: int | None = None) -> "State":
        """A copy of the state. With `only_seat`, the other seats are shared and must not change."""
        new = copy(self)
        new.seats = [s.copy() if only_seat in (None, n) else s for n, s in enumerate(self.seats)]
        new.birds, new.bonus, new.tray = self.birds.copy(), self.bonus.copy(), self.tray.copy()
        new.stack, new.later, new.events = self.stack[:], self.later[:], self.events[:]
        new.ledger, new.powers_used = self.ledger[:], self.powers_used[:]
        new.goal_counts, new.notes = self.goal_counts.copy(), self.notes[:]
        new.earlier = self.earlier.copy()
        return new

    def view(self, seat: int | None) -> "State":
        """The state as one seat may know it, or, for None, as an onlooker may."""
        new = self.copy()
        for stock in (new.birds, new.bonus):
            stock.blur(stock.deck)
            stock.top = ()
            if self.active != seat:
                stock.blur(stock.aside)
            if self.asking and self.asking.at.seat != seat:
                stock.blur(stock.shown)
        new.bonus.blur(new.bonus.discard)
        new.card = UNKNOWN
        for number, other in enumerate(new.seats):
            for bird in other.birds.values():
                new.birds.blur(bird.tucked)
            if number != seat:
                new.birds.blur(other.hand)
                new.bonus.blur(other.bonus)
        # Their order would tell which were in a hand.
        new.birds.unseen = dict.fromkeys(sorted(new.birds.unseen))
        new.bonus.unseen = dict.fromkeys(sorted(new.bonus.unseen))
        return new

    def push(self, at: Context, *steps: "Step") -> None:
        """Run these steps next, in this order."""
        if self.automa and at.chain and at.seat == self.automa.seat:
            self.stack.append(Frame(self.automa.share, at, None, steps))
            return
        for step in reversed(steps):
            self.stack.append(Frame(step, at))

    def tell(self, trigger: str, seat: int, subject: object = None) -> None:
        if trigger in self.listened:
            self.cues += (Cue(trigger, seat, subject),)

    def clockwise(self, first: int) -> list[int]:
        return [*range(first, len(self.seats)), *range(first)]

    def is_automa(self, seat: int) -> bool:
        return self.automa is not None and self.automa.seat == seat

    def this_bird(self, at: Context) -> BirdInPlay | None:
        return self.seats[at.seat].birds.get(at.bird)

    def power_of(self, card: Bird) -> "Power | None":
        corrected = not card.key and self.edition.knows_corrected_birds
        return self.powers.get(power_key(card) if corrected else card.key)

    def in_piles(self, card: Bird) -> str:
        """A card's key in the deck and the hands. It is empty if no box in play has it."""
        if card.key or not self.edition.knows_corrected_birds:
            return card.key
        key = listed_key(card)
        return key if key and BIRDS[key].box in self.table.boxes else ""

    def place_bird(
        self, seat: SeatState, card: Bird, habitat: Habitat, index: int | None = None
    ) -> BirdInPlay:
        bird_id = new_id(card, seat.birds)
        bird = seat.birds[bird_id] = BirdInPlay(bird_id, card, self.power_of(card), habitat)
        seat.rows[habitat].insert(len(seat.rows[habitat]) if index is None else index, bird)
        if bird.power and bird.power.larder:
            seat.has_larder = True
        if bird.power and bird.power.trigger:
            self.listened |= {bird.power.trigger}
        return bird

    def remove_bird(self, seat: SeatState, bird: BirdInPlay, to: Pile | None = None) -> None:
        """Take a bird off a mat. It and its tucked cards go to the discards, or to `to`."""
        del seat.birds[bird.id]
        seat.rows[bird.row].remove(bird)
        to = self.birds.discard if to is None else to
        bird.tucked.empty_into(to)
        if key := self.in_piles(bird.card):
            to.add(key)

    def piles(self, stock: Stock) -> Iterator[Pile]:
        yield from (stock.deck, stock.discard, stock.shown, stock.aside)
        if stock is self.bonus:
            yield from (seat.bonus for seat in self.seats)
            return
        yield self.tray
        for seat in self.seats:
            yield seat.hand
            yield from (bird.tucked for bird in seat.birds.values())

    def move_card(self, stock: Stock, card: str, source: Pile, to: Pile | None) -> None:
        """Move a card. If it cannot be in the source pile, the piles are adjusted to fit."""
        if card != UNKNOWN and not stock.could_hold(source, card):
            for pile in self.piles(stock):
                if card in pile.known:
                    pile.known.remove(card)
                    pile.unknown += 1
        if not source:
            stock.reshuffle_if_empty()
            source = stock.deck
        stock.take(source, card)
        if to is not None:
            to.add(card)

    def gain(self, at: Context, food: str, source: str, count: int = 1) -> None:
        supply = self.seats[at.seat].food
        supply[food] = supply.get(food, 0) + count
        if food == NECTAR:
            self.ledger.append(Transfer(self.turn, at.seat, count, source, SUPPLY, at.why, at.bird))

    def lose(self, at: Context, food: str, fate: str, count: int = 1) -> None:
        """Take food from a player. If `fate` is a habitat, nectar goes to its spent pile."""
        seat = self.seats[at.seat]
        if (short := count - seat.food.get(food, 0)) > 0:  # accepted despite a problem
            self.gain(at._replace(why="correction"), food, GENERAL, short)
        seat.food[food] -= count
        if food == NECTAR:
            self.ledger.append(Transfer(self.turn, at.seat, count, SUPPLY, fate, at.why, at.bird))
            if fate in seat.spent:
                seat.spent[fate] += count
