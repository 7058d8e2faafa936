"""What each phone has been told about a game, and how its last post there was answered."""

import json
from typing import NamedTuple

from sqlite_utils import Database

from scorer.store.database import writing


class SavedResponse(NamedTuple):
    location: str
    messages: list[tuple[str, str]]  # the kind of each, and its text


class Told(NamedTuple):
    step: int  # the last one that the phone had on its screen when it came or last posted
    note: str  # something that is not in the log, such as a refused seat


def answer_to(db: Database, game_id: str, phone: str, request: str) -> SavedResponse | None:
    """The response to this post, if it repeats the phone's last one. Only the last is kept."""
    query = "SELECT answer FROM phones WHERE game = ? AND phone = ? AND request = ?"
    row = db.execute(query, [game_id, phone, request]).fetchone()
    return SavedResponse(*json.loads(row[0])) if row else None


def keep_answer(
    db: Database, game_id: str, phone: str, request: str, answer: SavedResponse, seen: int
) -> None:
    db.execute(
        """INSERT INTO phones VALUES (?, ?, ?, '', ?, ?) ON CONFLICT DO UPDATE SET note = '',
        told = max(told, excluded.told), request = excluded.request, answer = excluded.answer""",
        [game_id, phone, seen, request, json.dumps(answer)],
    )


def told(db: Database, game_id: str, phone: str) -> Told | None:
    query = "SELECT told, note FROM phones WHERE game = ? AND phone = ?"
    row = db.execute(query, [game_id, phone]).fetchone()
    return Told(*row) if row else None


def arrive(db: Database, game_id: str, phone: str, step: int) -> None:
    """A phone's news begins after this step, unless it has been at the game before."""
    if told(db, game_id, phone) is None:
        with writing(db):
            query = "INSERT OR IGNORE INTO phones (game, phone, told) VALUES (?, ?, ?)"
            db.execute(query, [game_id, phone, step])


def leave_note(db: Database, game_id: str, phone: str, note: str) -> None:
    db.execute(
        """INSERT INTO phones (game, phone, note) VALUES (?, ?, ?)
        ON CONFLICT DO UPDATE SET note = excluded.note""",
        [game_id, phone, note],
    )
