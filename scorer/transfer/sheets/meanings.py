"""What a column, or a row of a score pad, can hold."""

from enum import StrEnum

from engine.cards.terms import Box, Habitat
from engine.table import Category


class Heading(StrEnum):
    """Anything but a category's points."""

    label: str  # as it is offered

    def __new__(cls, value: str, label: str) -> "Heading":
        heading = str.__new__(cls, value)
        heading._value_, heading.label = value, label
        return heading

    IGNORE = "ignore", "Leave it out"  # first, as the commonest answer
    ROUND = "round", "Points: one round's goal"
    FOREST = "nectar-forest", "Nectar in the forest"
    GRASSLAND = "nectar-grassland", "Nectar in the grassland"
    WETLAND = "nectar-wetland", "Nectar in the wetland"
    TOTAL = "total", "The total"
    PLAYER = "player", "Players' names"
    SCORES = "scores", "This player’s totals"
    PLACE = "place", "Places"
    WINNER = "winner", "The winner"
    TIEBREAK = "tiebreak", "Who won a tiebreak"
    FOOD = "unused-food", "Unused food"
    GAME = "game", "The game's number or name"
    DATE = "date", "The date"
    SEATS = "players", "The number of players"
    BOXES = "boxes", "Expansions"
    NOTE = "note", "A note"
    LOCATION = "location", "Where it was played"
    MINUTES = "length", "How long it took"


Meaning = Heading | Category | Box  # a Box: whether that box was in the game

PILES = {Heading[habitat.name]: habitat for habitat in Habitat}
POINTS: frozenset[Meaning] = frozenset({*Category, *PILES, Heading.ROUND})
SCORES = POINTS | {Heading.TOTAL}
RESULTS = SCORES | {Heading.PLACE, Heading.WINNER}
KEYS = frozenset({Heading.GAME, Heading.DATE})  # which tell games apart
_DETAILS = (Heading.SEATS, Heading.BOXES, Heading.NOTE, Heading.LOCATION, Heading.MINUTES)
OF_A_GAME: frozenset[Meaning] = frozenset({*KEYS, *_DETAILS, *Box})

# What someone can say that a column holds.
BY_NAME: dict[str, Heading | Category] = {m.value: m for m in (Heading.IGNORE, *Category, *Heading)}
CHOICES = {name: one.label for name, one in BY_NAME.items()}
CHOICES |= {category.value: f"Points: {category.label.lower()}" for category in Category}
