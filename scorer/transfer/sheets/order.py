"""A file's games in the order in which they were played."""

import re
from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from scorer.log.recorded_game import RecordedGame
from scorer.transfer.sheets.drafts import DraftGame
from scorer.transfer.sheets.headings import Heading


def in_order(read: Sequence[tuple[DraftGame, RecordedGame]]) -> list[RecordedGame]:
    """By the games' times or numbers if all have one, and otherwise as listed."""
    if any(game.id for _, game in read):  # this app's export
        return [game for _, game in read]
    days = [game.date for _, game in read if game.date]
    numbers = [(game.date or date.min, _number(draft)) for draft, game in read]
    # Numbers that come again, as in a new season, say nothing of the order.
    numbered = all(number for _, number in numbers) and len(set(numbers)) == len(numbers)
    if len(set(days)) > 1 and days == sorted(days, reverse=True):
        read = read[::-1]
        # Numbers that count up as the dates go back only number the rows.
        numbered &= any(a >= b for (_, a), (_, b) in pairwise(numbers))
    if numbered:
        read = sorted(read, key=lambda both: (both[1].date or date.min, _number(both[0])))
    if all(_time(draft) for draft, _ in read):
        read = sorted(read, key=lambda both: (both[1].date or date.min, _time(both[0])))
    return [game for _, game in read]


def _time(draft: DraftGame) -> tuple[int, ...]:
    text = draft.text(Heading.DATE)[:80].lower()
    if not (found := re.search(r"(\d\d?):(\d\d)(?::(\d\d))?\s*([ap]\.?m)?", text)):
        return ()
    hour = int(found[1]) % 12 + 12 * (found[4][0] == "p") if found[4] else int(found[1])
    return hour, int(found[2]), int(found[3] or 0)


def _number(draft: DraftGame) -> tuple[int, ...]:
    found = re.fullmatch(r"(?:#|game ?)?([0-9]{1,6})(?:[.,]0+)?", draft.text(Heading.GAME).lower())
    return (int(found[1]),) if found else ()
