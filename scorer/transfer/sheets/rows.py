"""Which rows of a table hold results, and which are titles, sums or formulas waiting for a game."""

from collections import Counter
from collections.abc import Iterator

from engine.words import quote
from scorer.transfer.sheets.cells import figure_in, is_blank, is_number
from scorer.transfer.sheets.dates import is_date
from scorer.transfer.sheets.grid import GridRow
from scorer.transfer.sheets.headings import (
    KEYS,
    OF_A_GAME,
    SCORES,
    Heading,
    is_own_id,
    is_statistic,
    is_summary,
)
from scorer.transfer.sheets.tables import GridTable

_SUMMARY, _TITLE, _NO_FIGURES = "a summary", "a title or comment", "a row without figures"


class ResultRows:
    """`name` is the column of names, if a row is one player's and not a whole game."""

    def __init__(self, table: GridTable, name: int | None = None) -> None:
        self._table, self._name = table, name
        kept = [c for c in table.columns if not c.dropped]
        self._keys = [c.at for c in kept if c.meaning in KEYS]
        self._places = [c.at for c in table.having(Heading.PLACE, Heading.WINNER)]
        if name is None:  # any column may yet turn out to be a player's
            self._scores = [c.at for c in kept if not (c.meaning in OF_A_GAME or c.numbers_rows)]
            self._words = [c.at for c in kept if c.meaning is not Heading.WINNER]
        else:
            self._scores = [c.at for c in table.having(*SCORES)]
            self._words = [c.at for c in table.columns]
        self._sums, self._counts = Counter[int](), Counter[int]()  # since the last summary

    def __iter__(self) -> Iterator[GridRow]:
        summing = False
        for row in self._table.rows:
            why = self._why_not(row, summing)
            if summing and not why:
                self._sums, self._counts = Counter(), Counter()
            summing = why == _SUMMARY or (summing and bool(why))
            if not why:
                self._sums.update(figures := self._figures(row))
                self._counts.update(figures.keys())
                yield row
            elif why == _NO_FIGURES:
                texts = quote(", ".join(row.texts.values()))
                self._table.grid.reading.warn(row.place, f"{texts} has no figures, and is left out")
            else:
                self._table.grid.pass_over(row, why)

    def _why_not(self, row: GridRow, summing: bool) -> str | None:
        whole_game = self._name is None
        name = "" if self._name is None else row.texts.get(self._name, "")
        keys, scores = row.under(self._keys), row.under(self._scores)
        if name and any(map(is_own_id, keys)):
            return None
        keyed = any(is_number(key) or is_date(key) for key in keys)
        scored, full = any(map(is_number, scores)), len(row.texts) > 2
        if row.is_comment and not (scored and name and 2 * len(row.texts) > len(self._words)):
            return "a comment"
        if whole_game and not (scored or (keyed and full)):
            return _TITLE
        # Max is somebody's name, unless it follows a summary or stands in a row without a name.
        label = is_statistic if summing or not (name or whole_game) else is_summary
        labelled = not keyed and (summing or not name) and any(map(label, row.under(self._words)))
        if labelled or is_summary(name) or any(map(is_statistic, keys)):
            return _SUMMARY
        if not name and all(text == "0" or is_blank(text) for text in scores):
            return "unused" if scored or whole_game else _TITLE
        if scored or whole_game:
            return _SUMMARY if is_blank(name) and not keyed and self._sums_up(row) else None
        words = [text for text in scores if not is_blank(text)]
        if name and (keyed or ((keys or row.under(self._places)) and full and not words)):
            return None
        units = len(words) > 1 and len(set(words)) == 1
        return _NO_FIGURES if name and words and not units else _TITLE

    def _figures(self, row: GridRow) -> dict[int, int]:
        return {n: figure for n in self._scores if (figure := figure_in(row.texts.get(n, "")))}

    def _sums_up(self, row: GridRow) -> bool:
        """Whether it holds the sums of the results above it."""
        figures = self._figures(row)
        return figures.items() <= self._sums.items() and any(self._counts[n] > 1 for n in figures)
