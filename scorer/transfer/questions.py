"""What a reading of a file is told and tells, and what stops it: a fault, or an open question."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from scorer.transfer.sheets.grid import Grid
    from scorer.transfer.storing.incoming import Incoming

LAYOUTS = {
    "players": "a row for each player",
    "games": "a column of totals for each player",
    "turned": "a column of totals for each game",
    "pads": "score pads",
}
OPPONENTS = {"automa": "The Automa", "guest": "A guest"}
OPTIONS = {  # the topics that have a few fixed answers
    "dates": ("day-first", "month-first", "year-first"),
    "nectar": ("tokens", "points"),
    "split": ("late", "early"),
    "anonymous": tuple(OPPONENTS),
    "layout": tuple(LAYOUTS),
}


class StoppedError(Exception):
    so_far: "Reading | None" = None  # with the sheets as far as they were read


class UnreadableError(StoppedError, ValueError):
    def __init__(self, cause: str, place: str = "") -> None:
        super().__init__(f"{place}: {cause}" if place else cause)


class ImportQuestion(NamedTuple):
    topic: str  # the name of the option that answers it
    place: str
    cause: str
    choices: Mapping[str, str]  # each answer, and what it means
    heading: str = ""  # the column that it is about

    @property
    def field(self) -> str:
        return f"{self.topic}:{self.heading}" if self.heading else self.topic


class UnsettledError(StoppedError):
    def __init__(self, *questions: ImportQuestion) -> None:
        super().__init__("; ".join(f"{q.place}: {q.cause}" for q in questions))
        self.questions = questions


def unsettled(topic: str, place: str, cause: str, choices: Mapping[str, str]) -> UnsettledError:
    return UnsettledError(ImportQuestion(topic, place, cause, choices))


class Answers(dict[str, str]):
    """What the user has settled, by a form's field: `dates`, `column:HEADING` or `skip:ROW`."""

    def each(self, topic: str) -> dict[str, str]:
        fields = ((*field.partition(":"), answer) for field, answer in self.items())
        return {about: answer for own, _, about, answer in fields if own == topic}


@dataclass(slots=True)
class Reading:
    answers: Answers = field(default_factory=Answers)
    games: "Sequence[Incoming]" = ()
    warnings: list[str] = field(default_factory=list)  # figures to check, and data left out
    notes: list[str] = field(default_factory=list)  # how the file was read
    guesses: list[ImportQuestion] = field(default_factory=list)  # which can be put right
    unreadable: list[str] = field(default_factory=list)  # why, for each game that is left out
    faulty_rows: set[str] = field(default_factory=set)
    sheets: "list[Grid]" = field(default_factory=list)
    _causes: set[str] = field(default_factory=set)

    def warn(self, place: str, cause: str, once: bool = False) -> None:
        if not (once and cause in self._causes):
            self.warnings.append(f"{place}: {cause}")
            self._causes.add(cause)

    def note(self, place: str, cause: str) -> None:
        self.notes.append(f"{place}: {cause}" if place else cause)
