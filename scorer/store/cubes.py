"""The colour that each player is known by, outside any one game."""

import json
from collections import Counter

from sqlite_utils import Database

from engine.table import Cube
from scorer.log.entries import Fact
from scorer.store import players

_RECENT = 20  # games


def usual_cubes(db: Database) -> dict[int, str]:
    """Each player's latest cubes. The rest get the least used colours, most games first."""
    cubes = _latest_cubes(db)
    used = Counter(cubes.values())
    query = "SELECT player FROM scores GROUP BY player ORDER BY count(*) DESC, player"
    for (player,) in db.execute(query):
        if player not in cubes:
            cubes[player] = min((cube.value for cube in Cube), key=used.__getitem__)
            used[cubes[player]] += 1
    return cubes


def _latest_cubes(db: Database) -> dict[int, str]:
    """Those of the recent games that were played here. An imported game may not say."""
    query = """SELECT (SELECT value FROM entries WHERE entries.game = summaries.id AND fact = ?
        ORDER BY seq DESC LIMIT 1) FROM summaries WHERE NOT imported AND NOT deleted
        ORDER BY game DESC LIMIT ?"""
    games = db.execute(query, [str(Fact.SEATS), _RECENT]).fetchall()
    seats = (seat for (value,) in reversed(games) for seat in json.loads(value or "[]"))
    merged = players.names(db).merged
    return {merged.get(seat["player"], seat["player"]): seat["cube"] for seat in seats}
