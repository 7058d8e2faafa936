"""Games in the shape of a BG Stats export."""

import json
import uuid
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from engine.cards.terms import Box
from engine.table import name_key
from scorer.log.recorded_game import RecordedGame
from scorer.transfer.formats.bgstats import OURS, WINGSPAN
from scorer.transfer.sheets.cells import boxes_text
from scorer.transfer.sheets.headings import ID_MARK

_UUIDS = uuid.UUID("6f0f4b0e-5d0c-4a53-9a55-0c6a3f7e21d4")
_RULES = {"cooperative": False, "highestWins": True, "noPoints": False, "usesTeams": False}
_BASE = {"name": "Wingspan", "bggName": "Wingspan", "bggId": WINGSPAN, "bggYear": 2019, **_RULES}
# Names and numbers at BoardGameGeek. A game may go without a number.
_EXPANSIONS = {
    Box.EUROPEAN: {"name": "Wingspan: European Expansion", "bggId": 290448, **_RULES},
    Box.OCEANIA: {"name": "Wingspan: Oceania Expansion", "bggId": 300580, **_RULES},
    Box.ASIA: {"name": "Wingspan Asia", "bggId": 366161, **_RULES},
    Box.AMERICAS: {"name": "Wingspan: Americas Expansion", "bggId": 0, **_RULES},
}


class _Lists:
    """The players, locations and games that plays refer to by number."""

    def __init__(self, stamp: str) -> None:
        self.stamp = stamp
        self.entries: dict[str, dict[str, Any]] = {"player": {}, "location": {}, "game": {}}

    def number(self, kind: str, key: str, **fields: object) -> object:
        """It is listed when it is first referred to."""
        if key not in (known := self.entries[kind]):
            own = {"uuid": _uuid(kind, key), "id": len(known) + 1, "modificationDate": self.stamp}
            known[key] = own | fields
        return known[key]["id"]


def write_bgstats(games: Iterable[RecordedGame], now: datetime) -> bytes:
    lists = _Lists(f"{now:%Y-%m-%d %H:%M:%S}")
    lists.number("game", "wingspan", **_BASE, isBaseGame=1, isExpansion=0)
    plays = [_play(game, lists) for game in games]
    document = {
        "about": "Plays of Wingspan for the BG Stats app, written by Wingspan Scorer.",
        **{f"{kind}s": list(entries.values()) for kind, entries in lists.entries.items()},
        "plays": plays,
        "userInfo": {"meRefId": 1},
    }
    return json.dumps(document, ensure_ascii=False).encode()


def _play(game: RecordedGame, lists: _Lists) -> dict[str, object]:
    best = max(player.total or 0 for player in game.players)
    boxes, stamp, where = boxes_text(game.boxes), lists.stamp, game.location
    ours = {"game": game.id and ID_MARK + game.id, "undated": not game.date, "boxes": boxes}
    expansions = [
        lists.number("game", box, **_EXPANSIONS[box], isBaseGame=0, isExpansion=1)
        for box in game.boxes or ()
        if box in _EXPANSIONS
    ]
    return {
        "uuid": _uuid("play", game.id or repr(game)),
        "modificationDate": stamp,
        "entryDate": stamp,
        "playDate": f"{game.date} 12:00:00" if game.date else stamp,  # a play must have one
        "usesTeams": False,
        "durationMin": game.minutes or 0,
        "ignored": False,
        "manualWinner": any((p.place == 1) != (p.total == best) for p in game.players),
        "rounds": 0,
        "gameRefId": 1,
        "expansionPlays": [{"gameRefId": number, "bggId": 0} for number in expansions],
        **({"locationRefId": lists.number("location", where, name=where)} if where else {}),
        "board": boxes,
        "comments": game.note,
        "scoringSetting": 0,
        "metaData": json.dumps({OURS: ours}),
        "playerScores": [
            {
                "score": "" if p.total is None else str(p.total),
                "winner": p.place == 1,
                "newPlayer": False,
                "startPlayer": False,
                "playerRefId": lists.number(
                    "player", name_key(p.name), name=p.name, isAnonymous=False
                ),
                "rank": p.place or 0,
                "seatOrder": seat,
            }
            for seat, p in enumerate(game.players, 1)
        ],
    }


def _uuid(kind: str, name: str) -> str:
    """The same in every export, so that the other app can tell what it has already."""
    return str(uuid.uuid5(_UUIDS, f"{kind} {name}"))
