"""Checked access to JSON, where every refusal names its place."""

import json
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from typing import NoReturn, TypeVar

from engine.cards.names import UnknownCardError
from engine.table import MAX_COUNT, MAX_PILE, name_problem, tidy_name
from engine.words import listed, quote

MAX_BYTES = 1_000_000
MAX_CARD_NAME = 200

Term = TypeVar("Term", bound=StrEnum)
Found = TypeVar("Found")


class TableFileError(ValueError):
    """The file cannot be a table. `place` is a path such as `players[1].mat`, or a line."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
        self.place = place
        self.cause = cause


class _Object(dict[str, object]):
    """Remembers a repeated field, which `json` would silently let the last value win."""

    def __init__(self, pairs: list[tuple[str, object]]) -> None:
        super().__init__()
        self.repeated: str | None = None
        for name, value in pairs:
            if name in self:
                self.repeated = name
            self[name] = value


def parse(source: bytes | str) -> "Node":
    if len(source) > MAX_BYTES:
        raise TableFileError("", f"a table file is at most {MAX_BYTES // 1_000_000} MB")
    text = (source if isinstance(source, str) else _decode(source)).lstrip("\ufeff")
    if not text.strip():
        raise TableFileError("", "the file is empty")
    return Node(read_json(text.replace("\r\n", "\n"), _Object))


def read_json(text: str, objects: type[_Object] | None = None) -> object:
    try:
        return json.loads(text, object_pairs_hook=objects)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise TableFileError(place, f"this is not JSON ({error.msg})") from None
    except RecursionError:
        raise TableFileError("", "the file is nested far too deeply") from None
    except ValueError:
        raise TableFileError("", "the file holds a number far too long to be a count") from None


def _decode(data: bytes) -> str:
    encoding = json.detect_encoding(data)
    # Windows editors still save "ANSI" files, and their bytes are almost never valid UTF-8.
    for attempt in (encoding, "cp1252") if encoding == "utf-8" else (encoding,):
        try:
            return data.decode(attempt)
        except UnicodeDecodeError:
            continue
    raise TableFileError("", "this is not text in UTF-8 or UTF-16; save it as UTF-8")


@dataclass(frozen=True, slots=True)
class Node:
    value: object
    place: str = ""
    large: bool = False  # whether the file says that its counts above MAX_COUNT are meant

    def fail(self, cause: str) -> NoReturn:
        raise TableFileError(self.place, cause)

    def expected(self, what: str) -> NoReturn:
        self.fail(f"expected {what}, found {_describe(self.value)}")

    def fields(self, known: Iterable[str]) -> dict[str, "Node"]:
        if not isinstance(self.value, dict):
            self.expected("an object")
        if isinstance(self.value, _Object) and self.value.repeated is not None:
            self.fail(f"the field {quote(self.value.repeated)} is there twice")
        known = list(known)
        for name in self.value:
            if name not in known:
                self.fail(f"unknown field {quote(name)}. {_hint(name, known)}")
        prefix = f"{self.place}." if self.place else ""
        return {name: Node(value, prefix + name, self.large) for name, value in self.value.items()}

    def items(self, most: int | None = None) -> list["Node"]:
        if most is not None and isinstance(self.value, list) and len(self.value) > most:
            self.fail(f"this list has {len(self.value):,} items, and the limit is {most:,}")
        return list(self.each())

    def each(self) -> Iterator["Node"]:
        """The items one by one, so that a fault in the first of millions is found at once."""
        if not isinstance(self.value, list):
            self.expected("a list")
        return (Node(item, f"{self.place}[{n}]", self.large) for n, item in enumerate(self.value))

    def text(self) -> str:
        if not isinstance(self.value, str):
            self.expected("text in quotes")
        return self.value

    def name(self) -> str:
        name = tidy_name(self.text())
        if problem := name_problem(name):
            self.fail(problem)
        return name

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self.expected("true or false")
        return self.value

    def number(self, lowest: int = 0, large: int = MAX_COUNT) -> int:
        """The value as a whole number. `large` is the limit in a file that has large counts."""
        value, highest = self.value, large if self.large else MAX_COUNT
        if isinstance(value, bool) or not isinstance(value, int | float):
            self.expected("a whole number")
        if value < lowest:
            self.fail(f"{_describe(value)} is {f'below {lowest}' if lowest else 'negative'}")
        if value > highest:
            self.fail(f"{_describe(value)} is above {highest}")
        if value % 1 != 0:
            self.fail(f"{_describe(value)} is not a whole number")
        return int(value)

    def count(self, lowest: int = 0, large: int = MAX_PILE) -> int | None:
        return None if self.value is None else self.number(lowest, large)

    def term(self, terms: Iterable[Term]) -> Term:
        known = {term.value: term for term in terms}
        text = self.text().strip().lower()
        if text not in known:
            self.fail(f"unknown value {quote(self.text())}. {_hint(text, known)}")
        return known[text]

    def card(self, find: Callable[[str], Found]) -> Found:
        if len(self.text()) > MAX_CARD_NAME:
            self.fail(f"a card's name has at most {MAX_CARD_NAME} characters")
        try:
            return find(self.text())
        except UnknownCardError as error:
            self.fail(str(error))


def given(fields: dict[str, Node]) -> dict[str, Node]:
    """The fields that are not null. Except for counts, null is the same as no field."""
    return {name: node for name, node in fields.items() if node.value is not None}


def count_in(fields: dict[str, Node], name: str) -> int | None:
    return fields[name].count() if name in fields else 0


def _hint(text: str, known: Collection[str]) -> str:
    if close := get_close_matches(text[:60].lower(), known, n=1, cutoff=0.7):
        return f'Did you mean "{close[0]}"?'
    return f"Use {listed(known, 'or')}."


def _describe(value: object) -> str:
    if isinstance(value, str):
        return f"the text {quote(value)}"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return json.dumps(value)[:30]
