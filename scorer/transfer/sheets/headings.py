"""What a column, or a row of a score pad, holds, going by its heading."""

import re
from enum import StrEnum
from functools import lru_cache

from engine.cards.names import fold, name_words
from engine.cards.terms import Box, Habitat
from engine.table import Category
from scorer.store.games import ID_PATTERN


class Heading(StrEnum):
    """What a column can hold, beside a category's points."""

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
    SCORES = "scores", "The totals of a player with this name"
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
OF_A_GAME: frozenset[Meaning] = frozenset(
    {Heading.GAME, Heading.DATE, Heading.SEATS, Heading.BOXES, Heading.NOTE, *Box}
    | {Heading.LOCATION, Heading.MINUTES}
)

# What someone can say that a column holds.
BY_NAME: dict[str, Heading | Category] = {
    one.value: one for one in (Heading.IGNORE, *Category, *Heading)
}
CHOICES = {name: one.label for name, one in BY_NAME.items()}
CHOICES |= {category.value: f"Points: {category.label.lower()}" for category in Category}

ID_MARK = "g"  # before a game's id, which a spreadsheet could otherwise take for a number

_SPELLINGS: dict[Meaning, str] = {
    Category.BIRDS: "bird, bird card, bird value, bird face value, vogel, oiseaux, aves",
    Category.BONUS: "bonus, bonuses, bonus card, bonuskarten, cartes bonus",
    Category.GOALS: "goal, round goal, end round, end round goal, round end, round end goal, eor,"
    " eor goal, round, round bonus, end round bonus, round end bonus, objective, round objective,"
    " rundenziele, objectifs, objetivos",
    Category.EGGS: "egg, egg card, egg bird, egg laid, eier, oeufs, œufs, huevos",
    Category.CACHED: "cached, cache, cached food, food cached, food cache, food, food card,"
    " food bird, cached food card, food token, stored food, futter, gelagertes futter, nourriture",
    Category.TUCKED: "tucked, tuck, tucked card, card tucked, tucked bird, karten unter vogeln",
    Category.NECTAR: "nectar, nectar bonus, nectar majority, nectar spent, spent nectar, nektar",
    Category.DUET: "duet, duet token, duet map, duet token largest contiguous group",
    Category.HUMMINGBIRDS: "hummingbird, hummingbird track",
    Heading.TOTAL: "final, grand, sum, overall, end, player final, gesamt, summe, punkte, puntos",
    Heading.PLAYER: "player, name, player name, who, person, nickname, username, spieler, joueur,"
    " nom, jugador, nombre, speler, naam",
    Heading.PLACE: "place, placement, placing, rank, ranking, position, pos, finish, final place,"
    " final rank, finishing position, standing, platz, rang",
    Heading.WINNER: "winner, won, win, is winner, winner name, won by, who won, w l, victory,"
    " sieger, gewinner, gagnant, ganador",
    Heading.TIEBREAK: "tiebreak, tiebreaker, won tiebreak, won tiebreaker, tiebreak winner,"
    " tiebreak won, tiebreaker winner",
    Heading.FOOD: "unused food, leftover food, food left, food left over, remaining food,"
    " food remaining, spare food, unused food token, unspent food",
    Heading.GAME: "game, game id, game no, game nr, game num, game number, game name, id, no, nr,"
    " index,"
    " match, match id, play, play id, session, session id, spiel, partie, partida",
    Heading.DATE: "date, day, played, played at, date played, play date, game date, date game,"
    " when, timestamp, date time, datum, fecha",
    Heading.SEATS: "player game, player count, number player, num player, no player, n player",
    Heading.BOXES: "expansion, expansion used, box, boxes, edition, version, set, erweiterung",
    Heading.NOTE: "note, comment, remark, notiz, notizen, kommentar",
    Heading.LOCATION: "location, venue, where, ort, lieu, lugar",
    Heading.MINUTES: "duration, minutes, mins, length, play time, minutes played, duration minutes,"
    " duration min, game length, dauer, duree, duracion",
    Heading.IGNORE: "time, colour, color, seat, turn order, seat order, first player,"
    " start player, starting player,"
    " margin, difference, diff, winning, high, highest, low, lowest, average, avg, mean, year,"
    " month, week, weekday, season, rating, elo, player id, host",
}
_POINT_WORDS = {"point", "points", "pts", "pt", "vp", "vps", "score", "scores", "total", "totals"}
_TOKEN_WORDS = {"token", "tokens", "count", "spent"}
_NOT_A_SCORE = {
    *("minutes", "mins", "duration", "rating", "elo", "average", "avg", "margin", "difference"),
    *("diff", "streak", "wins", "running", "cumulative", "percent", "combined"),
}
_SMALL_WORDS = {"of", "on", "in", "the", "from", "for", "each"}
_SUMMARY = re.compile(
    r"(grand|sub|overall)?(totals?|sums?|averages?|avg|mean|median|summe|gesamt)"
    r"(scores?|points|wins|games)?|wins|gamesplayed|gameswon"
)
_STATISTIC = re.compile(
    r"(max|min)(imum)?|(best|top|worst|high(est)?|low(est)?)(score)?|count|stdev"
)
_TITLE = re.compile(r"(wingspan )?(game|match|play|spiel|partie)( no| nr| number)? ?\d+( .*)?")


def _words(heading: str) -> list[str]:
    return name_words(re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", heading[:100]))


def _key(words: list[str]) -> str:
    meant = (word for word in words if word not in _POINT_WORDS | _SMALL_WORDS)
    return "".join(word.removesuffix("s") for word in meant)


_KNOWN = {
    _key(name_words(spelling)): meaning
    for meaning, spellings in _SPELLINGS.items()
    for spelling in spellings.split(",")
}
# For a heading in one case and without spaces, such as BIRDPOINTS or endofroundgoals.
_RUN_TOGETHER = re.compile(r"points?|pts|score|total|(?<=end)of|(?<=food)on|(?<=s)in(?=game)|s")
_KNOWN_RUN_TOGETHER = {_RUN_TOGETHER.sub("", key): meaning for key, meaning in _KNOWN.items()}


@lru_cache(maxsize=4096)
def meaning_of(heading: str) -> Meaning | None:
    if heading in ("#", "№"):
        return Heading.GAME
    bare = re.sub(r"\(.*\)|\[.*\]", "", heading[:100])
    return _meaning(_words(heading)) or _meaning(_words(bare))


def _meaning(words: list[str]) -> Meaning | None:
    key, whole = _key(words), "".join(words)
    if not key:
        return Heading.TOTAL if _POINT_WORDS.intersection(words) else None
    if whole == "players":
        return Heading.SEATS
    if whole == "min":  # a name, the lowest score or the minutes
        return None
    if key == "player" and _POINT_WORDS.intersection(words):
        return Heading.TOTAL
    if key in _KNOWN:
        return _KNOWN[key]
    for pile, habitat in PILES.items():
        if habitat in whole and "nectar" in whole:
            return pile
    if re.fullmatch(r"(endround|round|r|goal|eor|roundgoal|endroundgoal)[1-4](goal)?", key):
        return Heading.ROUND
    for box in Box:
        if re.fullmatch(f"(includes?d?|with|uses?|has)?{box}(expansion|included|used)?", whole):
            return box if whole != "asia" else None  # also a first name
    if _NOT_A_SCORE.intersection(words):
        return Heading.IGNORE
    squeezed = _RUN_TOGETHER.sub("", whole)
    if len(words) > 1 or len(whole) < 8:
        return None
    return _KNOWN_RUN_TOGETHER.get(squeezed) if squeezed else Heading.TOTAL


def nectar_unit(heading: str) -> str | None:
    words = set(_words(heading))
    if words & _POINT_WORDS - {"total", "totals"}:
        return "points"
    return "tokens" if words & _TOKEN_WORDS else None


@lru_cache(maxsize=4096)
def is_summary(text: str) -> bool:
    """Whether it labels figures about many games."""
    return bool(_SUMMARY.fullmatch(fold(text[:40])))


@lru_cache(maxsize=4096)
def is_statistic(text: str) -> bool:
    """As `is_summary`, with words such as Max that could also be a name."""
    return is_summary(text) or bool(_STATISTIC.fullmatch(fold(text[:40])))


@lru_cache(maxsize=4096)
def is_game_title(text: str) -> bool:
    return bool(_TITLE.fullmatch(" ".join(name_words(text[:100]))))


@lru_cache(maxsize=4096)
def is_own_id(text: str) -> bool:
    return bool(re.fullmatch(ID_MARK + ID_PATTERN, text))
