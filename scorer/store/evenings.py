"""Which game followed which at a table. This is about phones, so it is not logged."""

from datetime import datetime

from sqlite_utils import Database

_LATER = """WITH RECURSIVE found (id) AS (
    SELECT later FROM follows WHERE earlier = :game
    UNION SELECT later FROM follows JOIN found ON earlier = id)"""
_EARLIER = """WITH RECURSIVE found (id) AS (
    SELECT earlier FROM follows WHERE later = :game
    UNION SELECT earlier FROM follows JOIN found ON later = id)"""


def add(db: Database, earlier: str, later: str) -> None:
    db.execute("INSERT OR IGNORE INTO follows VALUES (?, ?)", [earlier, later])


def before(db: Database, game_id: str) -> list[str]:
    """The games that led to this one, latest first."""
    query = f"{_EARLIER} SELECT id FROM found CROSS JOIN games USING (id) ORDER BY number DESC"
    return _ids(db, query, game_id)


def whole(db: Database, game_id: str) -> set[str]:
    """This game, and every other of its evening."""
    query = """WITH RECURSIVE found (id) AS (
        SELECT :game UNION SELECT CASE id WHEN earlier THEN later ELSE earlier END
        FROM follows JOIN found ON id IN (earlier, later)) SELECT id FROM found"""
    return set(_ids(db, query, game_id))


def next_game(db: Database, game_id: str) -> str | None:
    """The last game that followed this one, leaving out those that are deleted."""
    # Every page asks, and the search is ten times the work of seeing that there is none to make.
    if not _ids(db, "SELECT later FROM follows WHERE earlier = :game", game_id):
        return None
    query = f"""{_LATER} SELECT id FROM found CROSS JOIN games USING (id)
        WHERE EXISTS (SELECT 1 FROM summaries WHERE game = number AND NOT deleted)
        ORDER BY number DESC LIMIT 1"""
    return next(iter(_ids(db, query, game_id)), None)


def open_ends(db: Database, since: datetime, until_game: str) -> list[str]:
    """The games started between then and that game which have a link, and no next game."""
    query = """SELECT id FROM keys CROSS JOIN games ON id = opens
        WHERE started >= ? AND number < (SELECT number FROM games WHERE id = ?)"""
    shared = db.execute(query, [since.isoformat(), until_game]).fetchall()
    return [game_id for (game_id,) in shared if not next_game(db, game_id)]


def _ids(db: Database, query: str, game_id: str) -> list[str]:
    return [found for (found,) in db.execute(query, {"game": game_id}).fetchall()]
