"""The request's connection to the database."""

import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from flask import Flask, current_app, g
from sqlite_utils import Database

from scorer.store import database

_IDLE = "IDLE_CONNECTIONS"


@dataclass(frozen=True)
class _Opened:
    db: Database
    file: tuple[int, ...] | None  # as it was just before


def keep_connections(app: Flask) -> None:
    """Lets a request leave its connection to the next, since opening one is a sixth of a page."""
    app.config[_IDLE] = []


def close_connections(app: Flask) -> None:
    """The latest saves stay in the write-ahead log until the last connection is closed."""
    for idle in app.config.pop(_IDLE, ()):
        idle.db.close()


def db() -> Database:
    opened: _Opened | None = getattr(g, "opened", None)
    if opened is None:
        g.opened = opened = _idle_or_new(current_app.config["DATA"])
    return opened.db


def drop_db() -> None:
    """After a fault. A connection that found the file read-only would never write to it."""
    if opened := g.pop("opened", None):
        opened.db.close()


def release_db(error: BaseException | None) -> None:
    idle = current_app.config.get(_IDLE)
    if "opened" in g and not error and idle == [] and database.is_at_rest(db()):
        idle.append(g.pop("opened"))
    else:
        drop_db()


def _idle_or_new(folder: Path) -> _Opened:
    """Nothing may be written to a file that has been moved, replaced, emptied or made read-only."""
    file = _identity(folder / database.FILE_NAME)
    with suppress(KeyError, IndexError):
        idle: _Opened = current_app.config[_IDLE].pop()
        if idle.file == file:
            return idle
        idle.db.close()
    return _Opened(database.connect(folder), file)


def _identity(file: Path) -> tuple[int, ...] | None:
    try:
        found = file.stat()
    except OSError:
        return None
    # On a phone each save writes to the file itself, and no other program can.
    written = 0 if sys.platform == "emscripten" else found.st_mtime_ns
    return found.st_ino, found.st_mode, found.st_size, written
