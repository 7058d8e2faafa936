"""What a heading or a title says that its column or its row holds."""

import re
from functools import lru_cache

from engine.cards.names import fold, name_words
from engine.cards.terms import Box
from engine.table import Category
from scorer.store.games import ID_PATTERN
from scorer.transfer.sheets.meanings import PILES, Heading, Meaning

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
    " index, match, match id, play, play id, session, session id, spiel, partie, partida",
    Heading.DATE: "date, day, played, played at, date played, play date, game date, date game,"
    " when, timestamp, date time, datum, fecha",
    Heading.SEATS: "player game, player count, number player, num player, no player, n player",
    Heading.BOXES: "expansion, expansion used, box, boxes, edition, version, set, erweiterung",
    Heading.NOTE: "note, comment, remark, notiz, notizen, kommentar",
    Heading.LOCATION: "location, venue, where, ort, lieu, lugar",
    Heading.MINUTES: "duration, minutes, mins, length, play time, minutes played, duration minutes,"
    " duration min, time min, time minutes, game length, dauer, duree, duracion",
    Heading.IGNORE: "time, game time, time taken, colour, color, seat, turn order, seat order, gap,"
    " first player, start player, starting player, margin, difference, diff, winning, high, year,"
    " highest, low, lowest, average, avg, mean, month, week, weekday, season, player id, host",
}
_POINT_WORDS = {"point", "points", "pts", "pt", "vp", "vps", "score", "scores", "total", "totals"}
_TOKEN_WORDS = {"token", "tokens", "count", "spent"}
_NOT_A_SCORE = {
    *("minutes", "mins", "duration", "rating", "elo", "average", "avg", "margin", "difference"),
    *("diff", "streak", "wins", "running", "cumulative", "percent", "combined"),
}
_SMALL_WORDS = {"of", "on", "in", "the", "from", "for", "each"}
_SUMMARY = (
    r"(grand|sub|overall)?(totals?|sums?|averages?|avg|mean|median|summe|gesamt)"
    r"(scores?|points|wins|games)?|wins|gamesplayed|gameswon|(personal|alltime)(best|high)s?"
)
_OR_A_NAME = r"(max|min)(imum)?|(best|top|worst|high(est)?|low(est)?)(score)?|count|stdev|records?"
_TITLE = re.compile(r"(wingspan )?(game|match|play|spiel|partie)( no| nr| number)? ?\d+( .*)?")


def _words(heading: str) -> list[str]:
    return name_words(re.sub(r"(?<=[a-z])(?=[A-Z0-9])", " ", heading[:100]))


def _key(words: list[str]) -> str:
    return "".join(w.removesuffix("s") for w in words if w not in _POINT_WORDS | _SMALL_WORDS)


_KNOWN = {_key(name_words(one)): m for m, many in _SPELLINGS.items() for one in many.split(",")}
# For a heading in one case and without spaces, such as BIRDPOINTS or endofroundgoals.
_RUN_TOGETHER = re.compile(r"points?|pts|score|total|(?<=end)of|(?<=food)on|(?<=s)in(?=game)|s")
_KNOWN_RUN_TOGETHER = {_RUN_TOGETHER.sub("", key): meaning for key, meaning in _KNOWN.items()}


@lru_cache(maxsize=4096)
def meaning_of(heading: str) -> Meaning | None:
    bare = re.sub(r"\(.*\)|\[.*\]", "", "game" if heading in ("#", "№") else heading[:100])
    return _meaning(_words(heading)) or _meaning(_words(bare))


def _meaning(words: list[str]) -> Meaning | None:
    key, whole = _key(words), "".join(words)
    if key in ("", "player") and _POINT_WORDS.intersection(words):
        return Heading.TOTAL
    if not key or whole in ("min", "asia"):  # these are also names
        return None
    if whole == "players":
        return Heading.SEATS
    if key in _KNOWN:
        return _KNOWN[key]
    for pile, habitat in PILES.items():
        if habitat in whole and "nectar" in whole:
            return pile
    if re.fullmatch(r"(endround|round|r|goal|eor|roundgoal|endroundgoal)[1-4](goal)?", key):
        return Heading.ROUND
    for box in Box:
        if re.fullmatch(f"(includes?d?|with|uses?|has)?{box}(expansion|included|used)?", whole):
            return box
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
def is_statistic(text: str, surely: bool = False) -> bool:
    """Whether it labels figures about many games. `surely` leaves out names such as Max."""
    return bool(re.fullmatch(_SUMMARY if surely else f"{_SUMMARY}|{_OR_A_NAME}", fold(text[:40])))


@lru_cache(maxsize=4096)
def is_game_title(text: str) -> bool:
    return bool(_TITLE.fullmatch(" ".join(name_words(text[:100]))))


def is_own_id(text: str) -> bool:
    return bool(re.fullmatch(ID_MARK + ID_PATTERN, text))
