"""What a row or a column is about: one game, or many games together."""

import re
from functools import lru_cache

from engine.cards.names import fold, name_words
from scorer.store.games import ID_PATTERN

ID_MARK = "g"  # before a game's id, which a spreadsheet could otherwise take for a number

_SUMMARY = (
    r"(grand|sub|overall)?(totals?|sums?|averages?|avg|mean|median|summe|gesamt)"
    r"(scores?|points|wins|games)?|wins|gamesplayed|gameswon"
)
_OR_A_NAME = r"(max|min)(imum)?|(best|top|worst|high(est)?|low(est)?)(score)?|count|stdev"
_TITLE = re.compile(r"(wingspan )?(game|match|play|spiel|partie)( no| nr| number)? ?\d+( .*)?")


@lru_cache(maxsize=4096)
def is_statistic(text: str, surely: bool = False) -> bool:
    """Whether it labels figures about many games. `surely` leaves out names such as Max."""
    return bool(re.fullmatch(_SUMMARY if surely else f"{_SUMMARY}|{_OR_A_NAME}", fold(text[:40])))


@lru_cache(maxsize=4096)
def is_game_title(text: str) -> bool:
    return bool(_TITLE.fullmatch(" ".join(name_words(text[:100]))))


def is_own_id(text: str) -> bool:
    return bool(re.fullmatch(ID_MARK + ID_PATTERN, text))
