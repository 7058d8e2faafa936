"""A file's games in the order in which they were played."""

import re
from datetime import date

from scorer.log.recorded_game import RecordedGame
from scorer.transfer.sheets.drafts import DraftGame
from scorer.transfer.sheets.meanings import Heading


def in_order(games: dict[DraftGame, RecordedGame]) -> list[RecordedGame]:
    """By the games' times or numbers if all have one, and otherwise as listed."""
    days, drafts = [game.date for game in games.values() if game.date], list(games)
    numbers = [(game.date or date.min, _number(draft)) for draft, game in games.items()]
    # Numbers that come again, as in a new season, say nothing of the order.
    numbered = all(number for _, number in numbers) and len(set(numbers)) == len(numbers)
    if len(set(days)) > 1 and days == sorted(days, reverse=True):
        # Numbers that count up as the dates go back only number the rows.
        numbered &= list(map(_number, drafts)) != sorted(set(map(_number, drafts)))
        drafts.reverse()
    for sign in [_number] * numbered + [_time] * all(map(_time, drafts)):
        drafts.sort(key=lambda draft: (games[draft].date or date.min, sign(draft)))
    return [games[draft] for draft in (games if any(d.exported for d in drafts) else drafts)]


def _time(draft: DraftGame) -> tuple[int, ...]:
    text = draft.text(Heading.DATE)[:80].lower()
    if not (found := re.search(r"(\d\d?):(\d\d)(?::(\d\d))?\s*([ap]\.?m)?", text)):
        return ()
    hour = int(found[1]) % 12 + 12 * (found[4][0] == "p") if found[4] else int(found[1])
    return hour, int(found[2]), int(found[3] or 0)


def _number(draft: DraftGame) -> tuple[int, ...]:
    found = re.fullmatch(r"(?:#|game ?)?([0-9]{1,6})(?:[.,]0+)?", draft.text(Heading.GAME).lower())
    return (int(found[1]),) if found else ()
