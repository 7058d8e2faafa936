"""The hummingbirds' part of a photo's review: one choice for each row that has or shows one."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from flask import abort

from engine.cards.hummingbirds import ON_A_MAT, UNNAMED
from engine.cards.terms import Habitat
from engine.table import Mat, mats
from engine.translation import _
from scorer.photo.reading.hummingbirds import SeenHummingbird

Seen = Mapping[Habitat, SeenHummingbird]


class HummingbirdReview:
    offered = (UNNAMED, *sorted(set(ON_A_MAT.values()) - {UNNAMED}, key=lambda card: card.name))

    def __init__(
        self, mat: Mat, rows: Sequence[Habitat], seen: Seen, sent: Mapping[str, str]
    ) -> None:
        self.mat, self.seen, self._sent = mat, seen, sent
        self.rows = [
            row
            for row in rows
            if row in seen or row in mat.hummingbirds or f"hummingbird-{row}" in sent
        ]
        if {*map(self.chosen, self.rows)} - {"", *ON_A_MAT}:
            abort(400, _("Choose a hummingbird from the list."))

    def lies(self, row: Habitat) -> str:
        return card.key if (card := self.mat.hummingbirds.get(row)) else ""

    def chosen(self, row: Habitat) -> str:
        """A card's key, or an empty string. What was left alone follows the mat."""
        if self._sent:  # a row that the page never showed was left alone too
            sent, was = (self._sent.get(f"{part}hummingbird-{row}") for part in ("", "was-"))
            return self.lies(row) if sent is None or sent == was else sent
        old, seen = self.mat.hummingbirds.get(row), self.seen.get(row)
        if seen and (seen.sure or old in (None, UNNAMED)):
            return seen.card.key
        has_moved = any(other.sure and other.card is old for other in self.seen.values())
        return "" if has_moved else self.lies(row)

    @property
    def repeated(self) -> list[Habitat]:
        """The rows that would be given a card which another row has too."""
        keys = [key for key in map(self.chosen, self.rows) if key not in ("", UNNAMED.key)]
        return [row for row in self._changed if keys.count(self.chosen(row)) > 1]

    @property
    def _changed(self) -> list[Habitat]:
        return [row for row in self.rows if self.chosen(row) != self.lies(row)]

    def onto(self, mat: Mat) -> Mat:
        for row in self._changed:
            card = ON_A_MAT.get(self.chosen(row))
            for other, held in mat.hummingbirds.items():
                if held is card and card is not UNNAMED:  # there is one card of each
                    mat = mats.set_hummingbird(mat, other, None)
            mat = mats.set_hummingbird(mat, row, card)
        return mat

    @property
    def packed(self) -> str:
        return json.dumps({row: [s.card.key, s.sure, s.outline] for row, s in self.seen.items()})


def unpack_hummingbirds(text: str) -> Seen:
    def seen(key: Any, sure: Any, outline: Any) -> SeenHummingbird:
        return SeenHummingbird(ON_A_MAT[key], bool(sure), [*map(float, outline[:8])])

    try:
        return {Habitat(row): seen(*values) for row, values in json.loads(text or "{}").items()}
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError, OverflowError):
        abort(400, _("Nothing was saved, because this review is damaged. Take the photo again."))
