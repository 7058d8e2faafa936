"""What people write in one cell: a number, a yes, a place, a length or the boxes."""

import re
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple, NoReturn

from engine.cards.names import name_words
from engine.cards.terms import PROMO_PACKS, Box
from engine.table import Category, normalized
from engine.words import quote
from scorer.log.recorded_game import MAX_MINUTES
from scorer.transfer.questions import UnreadableError
from scorer.transfer.sheets.meanings import Meaning
from scorer.web.sums import read_sum

_WITHOUT_BASE = "without base"
_MOST_FOLDED = 600

_DASHES = re.compile(r"[\s:/_.−–—-]*")
NOT_KNOWN = {"?", "??", "???", "n/a", "na", "nan", "null", "none", "unknown", "dnp", "absent"}
_WHOLE = re.compile(r"-?\d{1,9}[.,]0+|-?\d{1,9}(\.\d{1,20})?e[+-]?\d{1,2}")
_NUMERIC = re.compile(r"(?!\d+([-.])\d+\1\d)[=+−–-]{0,2}\s*\d[\d\s+−–.,e-]*")  # and no date
_UNIT = re.compile(r"(?<=\d)\s*(points?|pts?\.?|vps?)\Z")
_YES = {"yes", "y", "true", "t", "1", "x", "w", "win", "won", "winner", "ja", "oui", "si", "wahr"}
_NO = {"no", "n", "false", "f", "0", "l", "loss", "lost", "lose", "loser", "nein", "non", "falsch"}
_YES |= {"vrai", "verdadero", "vero", "waar", "verdadeiro", "sant", "sand", "tosi", "prawda"}
_NO |= {"faux", "falso", "onwaar", "falskt", "falsk", "usann", "epatosi"}
_TICKS = set("*✓✔✅☑★⭐🏆👑🥇")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_PLACES = {"0": 0} | {w: n for words in (_ORDINALS, "🥇🥈🥉") for n, w in enumerate(words, 1)}
_TIED = r"(?:[=t#-]|tied?|joint|\(tied?\)|place|\s)*"
_PLACE = re.compile(rf"{_TIED}([1-9])(?:st|nd|rd|th|\.)?{_TIED}(?:(?:_|/|(?:out )?of)\s*[1-9])?")
_BOXES = {
    Box.BASE: ("base", "core", "original", "none", "no", "standard", "vanilla", "basis"),
    Box.OCEANIA: ("oceania", "oe", "oceanie", "ozeanien"),
    Box.EUROPEAN: ("european", "europe", "europa", "euro", "ee", "eu"),
    Box.ASIA: ("asia", "asian", "asie", "asien", "duet", "flock"),
    Box.AMERICAS: ("americas",),
}
_PACKS = re.compile("|".join(PROMO_PACKS))


class GridCell(NamedTuple):
    text: str
    row: str  # as a message names it
    column: str
    meaning: Meaning | None = None  # None: not known
    heading: str = ""  # what an answer calls its column, or its row in a score pad
    said: bool = False  # whether the user gave its meaning

    @property
    def place(self) -> str:
        return f"{self.row}, {self.column}"

    def fail(self, cause: str) -> NoReturn:
        raise UnreadableError(cause, self.place)


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Equal for all the ways of writing one number or word."""
    text = _UNIT.sub("", normalized("NFKC", text).strip().lower())
    if _WHOLE.fullmatch(text) and (value := float(text.replace(",", "."))).is_integer():
        return str(int(value))
    return text


def short_fold(text: str) -> str:
    """As `fold`, but quick for text of any length."""
    return "".join(name_words(text[:_MOST_FOLDED]))


@lru_cache(maxsize=4096)
def is_blank(text: str) -> bool:
    return bool(_DASHES.fullmatch(text)) or plain(text) in NOT_KNOWN


def is_absent(text: str) -> bool:
    """The cross for someone who did not play."""
    return text in ("x", "X", "✗")


@lru_cache(maxsize=4096)
def figure_in(text: str) -> int | None:
    """Roughly the number that a cell holds, for telling what kind of column it is in."""
    with suppress(ValueError):
        return number_in(text, -999)
    return int(found[1]) if (found := re.fullmatch(r"([0-9]{1,9})([.,][0-9]+)?", text)) else None


def minutes_in(text: str) -> int | None:
    """A game's length, from 75, 75 min, 1:15, 1h 15m or 1.25 hours."""
    hours = r"(?:(\d{1,2}(?:[.,]\d+)?)\s*(?::|h(?:ou)?r?s?))?"
    found = re.fullmatch(rf"{hours}\s*(\d{{1,4}})?(?::\d\d)?\s*(?:m[a-z.]*)?", plain(text[:40]))
    minutes = found and 60 * float((found[1] or "0").replace(",", ".")) + int(found[2] or 0)
    return None if minutes is None or minutes > MAX_MINUTES else round(minutes)


@lru_cache(maxsize=4096)
def is_number(text: str) -> bool:
    """Whether the text is meant as a number, even if no score could be that number."""
    return bool(_NUMERIC.fullmatch(plain(text)))


@lru_cache(maxsize=4096)
def number_in(text: str, lowest: int = 0) -> int | None:
    return None if is_blank(text) else read_sum(plain(text).removeprefix("="), lowest)


def read_number(cell: GridCell | None, exported: bool = False) -> int | None:
    """This app's own export may hold sums beyond what anyone may type."""
    if not cell or (exported and re.fullmatch("-?[0-9]{1,9}", plain(cell.text))):
        return cell and int(plain(cell.text))
    lowest, text = cell.meaning.lowest if isinstance(cell.meaning, Category) else 0, cell.text
    try:
        return number_in(text, lowest)
    except ValueError as error:
        if text.startswith("=") and not is_number(text):
            cell.fail(f"{quote(text)} was saved without its value. Save it again in a spreadsheet")
        cell.fail(f"{quote(text)} cannot be a score. {error}")


def flag_in(text: str) -> bool | None:
    """True for a yes, False for a no, and otherwise None."""
    word = short_fold(plain(text))
    if word in _YES or (not word and _TICKS.intersection(text)):
        return True
    return False if word in _NO or is_blank(text) or text in "✗✘❌☐" else None


def is_uncalculated(text: str) -> bool:
    """Whether it is a formula that was saved without its value."""
    return bool(re.match(r"=.*\(.*\)", text))


@lru_cache(maxsize=256)
def place_in(text: str) -> int | None:
    return int(found[1]) if (found := _PLACE.fullmatch(plain(text))) else _PLACES.get(plain(text))


@lru_cache(maxsize=256)
def boxes_in(text: str) -> frozenset[Box]:
    """The boxes that a text names. An expansion implies the base game, unless it says not."""
    text = text[:_MOST_FOLDED]
    # Taken out first, since "Promo-Asia" does not name the Asia box.
    packs = {Box(pack) for pack in _PACKS.findall(text.lower())}
    words = set(name_words(_PACKS.sub(" ", text.lower())))
    named = packs | {box for box, spellings in _BOXES.items() if words.intersection(spellings)}
    if _WITHOUT_BASE in text.lower():
        return frozenset(named - {Box.BASE})
    return frozenset(named and named | {Box.BASE})


def boxes_text(boxes: tuple[Box, ...] | None) -> str:
    """What `boxes_in` reads back."""
    names = ", ".join(box.title() for box in boxes or ())
    return f"{names} {_WITHOUT_BASE}" if boxes and Box.BASE not in boxes else names
