"""Which rows of a table hold results, and which are titles, sums or formulas waiting for a game."""

from collections import Counter

from scorer.transfer.sheets.cells import figure_in, is_blank, is_number
from scorer.transfer.sheets.dates import is_date
from scorer.transfer.sheets.grid import GridRow
from scorer.transfer.sheets.headings import is_own_id, is_statistic
from scorer.transfer.sheets.meanings import KEYS, OF_A_GAME, SCORES, Heading
from scorer.transfer.sheets.tables import GridTable

_SUMMARY, _TITLE, _NO_FIGURES = "a summary", "a title or comment", "a row without figures"


class ResultRows:
    """`name` is the column of names, if a row is one player's and not a whole game."""

    def __init__(self, table: GridTable, name: int | None = None) -> None:
        self._table, self._name = table, name
        self._keys = [c.at for c in table.having(*KEYS)]
        self._places = [c.at for c in table.having(Heading.PLACE, Heading.WINNER)]
        kept = [c for c in table.columns if not c.dropped]
        self._words = [c.at for c in kept if c.meaning is not Heading.WINNER]
        self._scores = [c.at for c in table.having(*SCORES)]
        if name is None:  # any column may yet turn out to be a player's
            self._scores = [c.at for c in kept if not (c.meaning in OF_A_GAME or c.numbers_rows)]

    def find(self) -> list[GridRow]:
        results, summing, grid = [], False, self._table.grid
        sums, counts = Counter[int](), Counter[int]()  # since the last summary
        for row in self._table.rows:
            figures = {n: f for n in self._scores if (f := figure_in(row.texts.get(n, "")))}
            sums_up = figures.items() <= sums.items() and any(counts[n] > 1 for n in figures)
            if not (why := self._why_not(row, summing, sums_up)):
                if summing:
                    sums, counts = Counter(), Counter()
                sums.update(figures)
                counts.update(figures.keys())
                results.append(row)
            else:
                grid.pass_over(row, why, warn=why == _NO_FIGURES)
            summing = why == _SUMMARY or (summing and bool(why))
        return results

    def _why_not(self, row: GridRow, summing: bool, sums_up: bool) -> str | None:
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
            names = {text for text in scores if not is_blank(text)}
            same = scores == self._table.header.under(self._scores)
            return _NO_FIGURES if len(names) > 1 and not same else _TITLE
        # Max is somebody's name, unless it follows a summary or stands in a row without a name.
        surely = not summing and bool(name or whole_game)
        labels = row.under(self._words) if not keyed and (summing or not name) else []
        labelled = is_statistic(name, True) or any(is_statistic(text, surely) for text in labels)
        if labelled or any(map(is_statistic, keys)):
            return _SUMMARY
        if not name and all(text == "0" or is_blank(text) for text in scores):
            return "an unused row" if scored or whole_game else _TITLE
        if scored or whole_game:
            return _SUMMARY if sums_up and is_blank(name) and not keyed else None
        words = [text for text in scores if not is_blank(text)]
        if name and (keyed or ((keys or row.under(self._places)) and full and not words)):
            return None
        units = len(words) > 1 and len(set(words)) == 1
        return _NO_FIGURES if name and words and not units else _TITLE
