"""What a log holds: steps of entries, and the latest value that they give each fact."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar, cast, overload

from scorer.log.facts import AnyFact, ReadFact, TypedFact, ValueT, WhereT
from scorer.log.facts import Fact as Fact

VERSION = 2

Where = tuple[str | int, ...]
Subject = tuple[str | int, ...]  # the fact, then its where
_A = TypeVar("_A", bound=str | int)
_B = TypeVar("_B", bound=str | int)
# A subject whose place has no part, one or two.
_Subject0 = tuple[ReadFact[tuple[()], ValueT]]
_Subject1 = tuple[ReadFact[tuple[_A], ValueT], _A]
_Subject2 = tuple[ReadFact[tuple[_A, _B], ValueT], _A, _B]


class Facts(dict[Subject, object]):
    """Values by subject. Reading one gives its fact's type, and mypy refuses a wrong place."""

    if TYPE_CHECKING:  # replay reads thousands, so the methods that run are those of dict

        @overload  # type: ignore[override, no-overload-impl]
        def get(self, subject: _Subject0[ValueT | None], /) -> ValueT | None: ...
        @overload
        def get(self, subject: _Subject1[_A, ValueT | None], /) -> ValueT | None: ...
        @overload
        def get(self, subject: _Subject2[_A, _B, ValueT | None], /) -> ValueT | None: ...

        @overload  # type: ignore[override, no-overload-impl]
        def __getitem__(self, subject: _Subject0[ValueT], /) -> ValueT: ...
        @overload
        def __getitem__(self, subject: _Subject1[_A, ValueT], /) -> ValueT: ...
        @overload
        def __getitem__(self, subject: _Subject2[_A, _B, ValueT], /) -> ValueT: ...

    def get_any(self, subject: Subject) -> object:
        """As `get`, for code that treats every fact alike."""
        return super().get(subject)

    def updated(self, values: dict[Subject, object]) -> "Facts":
        """A copy that has these values too."""
        facts = Facts(cast(dict[Subject, object], self))
        facts.update(values)
        return facts

    def without(self, subjects: Iterable[Subject]) -> "Facts":
        facts = Facts(cast(dict[Subject, object], self))
        for subject in subjects:
            facts.pop(subject, None)
        return facts


@dataclass(frozen=True, slots=True, init=False)
class Entry:
    """Sets one value, so that a retry does no harm. The value is JSON; None clears it."""

    fact: AnyFact
    where: Where
    value: object
    subject: Subject = field(init=False, compare=False, repr=False)

    def __init__(self, fact: TypedFact[WhereT, ValueT], where: WhereT, value: ValueT) -> None:
        object.__setattr__(self, "fact", fact)
        object.__setattr__(self, "where", where)
        object.__setattr__(self, "value", value)
        object.__setattr__(self, "subject", (fact, *where))

    def value_of(self, fact: ReadFact[Any, ValueT | None]) -> ValueT | None:
        """The value with its type if the entry sets this fact, or else None."""
        return cast(ValueT, self.value) if self.fact is fact else None


@dataclass(frozen=True, slots=True)
class LogStep:
    """The entries of one submit, which are undone together."""

    number: int
    entries: tuple[Entry, ...]
    sender: str = ""  # the copy of a form that it came from

    @property
    def is_undo(self) -> bool:
        return self.entries[0].fact is Fact.UNDONE


def undone_steps(steps: Iterable[LogStep]) -> set[int]:
    undone, firsts = Fact.UNDONE, [step.entries[0] for step in steps]
    marks = {entry.where[0]: entry.value for entry in firsts if entry.fact is undone}
    return {int(number) for number, marked in marks.items() if marked}


def facts_of(steps: tuple[LogStep, ...]) -> Facts:
    """The latest value of everything, leaving out the steps that are undone."""
    undone = undone_steps(steps)
    return Facts({e.subject: e.value for s in steps if s.number not in undone for e in s.entries})
