"""Uploaded files, kept from their questions and preview until they are added."""

import logging
import secrets
import shutil
import sys
import time
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from threading import Event, Lock, Thread
from typing import IO

from scorer.store import database
from scorer.transfer.questions import Answers, Reading, StoppedError
from scorer.transfer.reading import read_games
from scorer.transfer.storing import imports

_KEPT_SECONDS = 24 * 60 * 60
_MOST_KEPT = 10


@dataclass(slots=True)
class Job:
    """An upload being added. It goes on if the browser leaves."""

    added: int = 0
    of: int = 0  # 0 until the games have been compared with those that are stored
    done: imports.Import | None = None
    problem: str = ""
    ended: Event = field(default_factory=Event)

    def advance(self, added: int, of: int) -> None:
        self.added, self.of = added, of


class Uploads:
    def __init__(self, data: Path) -> None:
        self._data, self._folder = data, data / "uploads"
        self.jobs: dict[str, Job] = {}
        self._lock = Lock()
        self._latest: tuple[str, Answers, Reading] | None = None

    def keep(self, stream: IO[bytes], name: str) -> str:
        """Store an upload, and return the key that finds it again."""
        self._sweep()
        key = secrets.token_hex(16)
        (folder := self._folder / key).mkdir(parents=True)
        try:
            with (folder / "file").open("wb") as file:
                shutil.copyfileobj(stream, file)
            (folder / "name").write_text(name[: imports.MAX_FILE_NAME], "utf-8", "replace")
        except OSError:
            self.discard(key)  # or half a file would keep the disk full
            raise
        return key

    def name(self, key: str) -> str | None:
        """An upload's file name, or None if it is gone."""
        with suppress(OSError):
            return (self._folder / key / "name").read_text("utf-8")
        return None

    def read(self, key: str, answers: Answers) -> Reading:
        if not (latest := self._latest) or latest[:2] != (key, answers):
            data = (self._folder / key / "file").read_bytes()
            latest = self._latest = key, answers, read_games(data, answers)
        return latest[2]

    def discard(self, key: str) -> None:
        self._latest = None
        shutil.rmtree(self._folder / key, ignore_errors=True)

    def _sweep(self) -> None:
        with suppress(OSError):
            ages = sorted((time.time() - f.stat().st_mtime, f.name) for f in self._folder.iterdir())
            for count, (age, key) in enumerate(ages, 1):
                if count >= _MOST_KEPT or age > _KEPT_SECONDS:
                    self.discard(key)

    def add(self, key: str, answers: Answers, keep: imports.Kept) -> Job:
        """Starts adding it, unless that has been done already."""
        with self._lock:
            if not (job := self.jobs.get(key)) or job.problem:
                job = self.jobs[key] = Job()
                thread = Thread(target=self._run, args=(job, key, answers, keep), daemon=True)
                if sys.platform == "emscripten":  # a browser's Python has no threads
                    thread.run()
                else:
                    thread.start()
        return job

    def _run(self, job: Job, key: str, answers: Answers, keep: imports.Kept) -> None:
        try:
            games = self.read(key, answers).games
            with closing(database.connect(self._data)) as db:
                job.done = imports.add(db, games, self.name(key) or "", job.advance, keep)
            self.discard(key)
        except (StoppedError, imports.BadGameError, imports.ForkedError) as error:
            job.problem = str(error)
        except database.FAULTS as error:
            job.problem = f"the database cannot be used just now: {database.cause(error)}"
        except Exception:
            logging.getLogger(__name__).exception("An import failed")
            job.problem = "something went wrong in the app"
        finally:
            job.ended.set()
