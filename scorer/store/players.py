"""Players have ids, so a new name reaches every game and changes no score.

A merged player keeps a row that points to the other one, so a merge touches no log either.
"""

from collections import defaultdict
from itertools import chain, count

from sqlite_utils import Database

from engine.table import MAX_NAME, name_key
from scorer.store.database import writing

_renames = 0


class NameTakenError(ValueError):
    pass


class Names(dict[int, str]):
    """Names by player id. It lists current players, but can also look up a merged one."""

    def __init__(self) -> None:
        super().__init__()
        self.merged: dict[int, int] = {}

    def __missing__(self, player: int) -> str:
        return self[self.merged[player]]


def names(db: Database) -> Names:
    found = Names()
    query = "SELECT id, name, merged_into FROM players ORDER BY name_key"
    for player, name, merged_into in db.execute(query):
        if merged_into is None:
            found[player] = name
        else:
            found.merged[player] = merged_into
    return found


def renames() -> int:
    """How often this process has changed a name. A poll can ask this without reading anything."""
    return _renames


def _count_rename() -> None:
    global _renames
    _renames += 1


def find(db: Database, name: str) -> int | None:
    row = db.execute("SELECT id FROM players WHERE name_key = ?", [name_key(name)]).fetchone()
    return int(row[0]) if row else None


def find_or_add(db: Database, name: str) -> int:
    with writing(db):
        if (player := find(db, name)) is not None:
            return player
        query = "INSERT INTO players (name, name_key) VALUES (?, ?)"
        return int(db.execute(query, [name, name_key(name)]).lastrowid or 0)


def ever_called(db: Database) -> dict[str, list[int]]:
    """By name key: who has that name now, and then who had it before, latest first."""
    called = defaultdict(list)
    now = "SELECT name_key, id FROM players WHERE merged_into IS NULL"
    before = """SELECT former_names.name_key, coalesce(merged_into, id)
        FROM former_names JOIN players ON id = player ORDER BY former_names.rowid DESC"""
    for key, player in (*db.execute(now), *db.execute(before)):
        called[key].append(player)
    return dict(called)


def former_names(db: Database, player: int) -> set[str]:
    """The keys of a player's earlier names, and of those who were merged into them."""
    query = """SELECT former_names.name_key FROM former_names JOIN players ON id = player
        WHERE coalesce(merged_into, id) = ?"""
    return {key for (key,) in db.execute(query, [player])}


def remember(db: Database, player: int, key: str) -> None:
    """Note a name that a player had elsewhere, unless it is the one that they have now."""
    query = """INSERT OR IGNORE INTO former_names
        SELECT ?, id FROM players WHERE id = ? AND name_key != ?"""
    db.execute(query, [key, player, key])


def rename(db: Database, player: int, name: str) -> None:
    with writing(db):
        if find(db, name) not in (None, player):
            raise NameTakenError(name)
        _remember_name(db, player)
        db.table("players").update(player, {"name": name, "name_key": name_key(name)})
        _count_rename()


def retire(db: Database, player: int, into: int) -> None:
    """Point a player at another, and free the name: no name's key starts with a space."""
    _remember_name(db, player)
    db.execute("UPDATE players SET merged_into = ? WHERE ? IN (id, merged_into)", [into, player])
    db.execute("UPDATE players SET name_key = ' ' || id, joined = ? WHERE id = ?", [into, player])
    _count_rename()


def merged(db: Database) -> list[tuple[int, str, int]]:
    """Each merged player's id and name, and who has their games now."""
    query = "SELECT id, name, merged_into FROM players WHERE merged_into NOT NULL ORDER BY name"
    return list(db.execute(query))


def were_parted(db: Database, one: int, other: int) -> bool:
    """Whether a merge of these two has been undone."""
    query = """SELECT 1 FROM players WHERE merged_into IS NULL
        AND (id, joined) IN (VALUES (:one, :other), (:other, :one))"""
    return bool(db.execute(query, {"one": one, "other": other}).fetchone())


def bring_back(db: Database, player: int, name: str) -> str:
    """Undo `retire`, also for those who had been merged into this player. Returns their name."""
    query = """WITH RECURSIVE own (id) AS (SELECT :player UNION
            SELECT players.id FROM players JOIN own ON joined = own.id WHERE merged_into NOT NULL)
        UPDATE players SET merged_into = nullif(:player, id) WHERE id IN own"""
    db.execute(query, {"player": player})
    return call(db, player, name)


def numbered(name: str, number: int) -> str:
    return f"{name[: MAX_NAME - 5]} ({number})"


def call(db: Database, player: int, name: str, spare: bool = False) -> str:
    """Give a player this name, or one with a number if it is taken, without noting the old one."""
    options = chain([] if spare else [name], (numbered(name, n) for n in count(2)))
    name = next(option for option in options if find(db, option) is None)
    query = "UPDATE players SET name = ?, name_key = ? WHERE id = ?"
    db.execute(query, [name, name_key(name), player])
    db.execute(
        "DELETE FROM former_names WHERE (name_key, player) = (?, ?)", [name_key(name), player]
    )
    _count_rename()
    return name


def _remember_name(db: Database, player: int) -> None:
    query = "INSERT OR REPLACE INTO former_names SELECT name_key, id FROM players WHERE id = ?"
    db.execute(query, [player])
