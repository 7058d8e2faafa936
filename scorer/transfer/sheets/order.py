"""A file's games in the order in which they were played."""

import re
from collections.abc import Sequence
from datetime import date

from scorer.log.recorded_game import RecordedGame
from scorer.transfer.sheets.drafts import DraftGame
from scorer.transfer.sheets.headings import Heading


def in_order(read: Sequence[tuple[DraftGame, RecordedGame]]) -> list[RecordedGame]:
    """By the games' numbers or times if all have one, and otherwise as listed."""
    if any(game.id for _, game in read):  # this app's export
        return [game for _, game in read]
    days = [game.date for _, game in read if game.date]
    if len(set(days)) > 1 and days == sorted(days, reverse=True):
        read = read[::-1]
    for key in (_number, _time):
        keys = [(game.date or date.min, key(draft)) for draft, game in read]
        # Numbers that come again, as in a new season, say nothing of the order.
        if all(found for _, found in keys) and (key is _time or len(set(keys)) == len(keys)):
            return [read[n][1] for n in sorted(range(len(read)), key=keys.__getitem__)]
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
