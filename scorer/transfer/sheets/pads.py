"""Score pads, one under another: a column for each player, and a row for each category."""

import re
from collections import defaultdict
from itertools import pairwise

from engine.table import Category, name_key
from engine.words import quote
from scorer.transfer.limits import MAX_COLUMNS
from scorer.transfer.questions import UnreadableError
from scorer.transfer.sheets.cells import GridCell, is_blank, is_number
from scorer.transfer.sheets.dates import date_within, is_date
from scorer.transfer.sheets.drafts import DraftGame, DraftSeat
from scorer.transfer.sheets.grid import Grid, GridRow, turned
from scorer.transfer.sheets.headings import is_game_title, is_statistic
from scorer.transfer.sheets.meanings import KEYS, OF_A_GAME, RESULTS, SCORES, Heading
from scorer.transfer.sheets.tables import GridTable, doubt_unknown

_RESULTS = RESULTS | {Heading.TIEBREAK, Heading.FOOD}
_OF_MANY = re.compile(r"\A(averages?|avg|mean|overall|all games|all.time)\b", re.IGNORECASE)


def label_column(grid: Grid, rows: list[GridRow]) -> int | None:
    """The column that names categories, one under another."""
    found: dict[int, list[object]] = defaultdict(list)
    for row in (row for row in rows[:300] if row.numbers):
        for column, text in row.texts.items():
            found[column] += [meaning] if (meaning := grid.meaning(text)) in SCORES else []
    # One "Total" is the foot of some other table.
    often = [n for n in found if len(found[n]) > max(1, len(rows[:300]) / 8)]
    likely = [n for n in often if len(set(found[n])) > 1 or Heading.TOTAL in found[n]]
    return max(likely, key=lambda n: len(found[n]), default=None)


class _Pad:
    def __init__(self, place: str, names: dict[int, GridCell]) -> None:
        self.place, self.names = place, names
        self.about: list[GridCell] = []  # the nearest to its scores first, but notes in their order
        self.lines: list[tuple[GridCell, GridRow]] = []  # with their labels
        self.summary: GridRow | None = None  # its title, if it is about many games

    def has(self, meaning: object, text: str = "") -> bool:
        return any(had.meaning is meaning and text in ("", had.text) for had, _ in self.lines)


class Pads:
    def __init__(self, grid: Grid) -> None:
        column = label_column(grid, grid.body)
        self._column = min(grid.body[-1].texts) if column is None else column
        self._grid, self._pads = grid, [_Pad(grid.body[0].place, {})]

    def read(self) -> list[DraftGame]:
        drafts = []
        for row, below in pairwise([*self._grid.body, GridRow({}, "", after_gap=True)]):
            self._take(row, below)
        for pad in (pad for pad in self._pads if pad.lines):
            if pad.summary:
                self._grid.pass_over(pad.summary, "the start of a summary")
            elif seats := self._seats(pad):
                drafts.append(DraftGame(seats, pad.about, pad.place))
        return drafts

    def _label(self, row: GridRow) -> GridCell:
        return row.cell(self._column, self._grid.meaning(row.texts.get(self._column, "")))

    def _next_pad(self, row: GridRow) -> _Pad:
        """The pad that has no scores yet. Names carry on to it, until a row gives others."""
        if self._pads[-1].lines:
            self._pads.append(_Pad(row.place, self._pads[-1].names))
        return self._pads[-1]

    def _take(self, row: GridRow, below: GridRow) -> None:
        pad, label, lone = self._pads[-1], self._label(row), len(row.texts) == 1
        values = {n: v for n, v in row.texts.items() if n != self._column and not is_blank(v)}
        numeric = bool(row.numbers - {self._column})
        filled = numeric or (pad.names and any(map(is_date, values.values())))
        # Above the first pad there is nothing to sum up, so there such a row is only a title.
        if _OF_MANY.match(label.text) and not numeric and self._pads[0].lines:
            self._next_pad(row).summary = row
        if label.meaning is Heading.IGNORE:
            return
        if row.is_comment and not is_game_title(f"game {row.first}"):
            self._grid.pass_over(row, "a comment")
        elif self._is_names(label, list(values.values()), self._label(below)):
            pad, given = self._entitle(row, label), set(map(name_key, values.values()))
            kept = {n: name for n, name in pad.names.items() if name_key(name.text) not in given}
            pad.names = kept | {n: row.cell(n) for n in values}
        elif label.meaning in OF_A_GAME:
            self._tell(row, row.cell(min(values, default=-1), label.meaning))
        elif label.meaning in _RESULTS or (filled and label.text and not is_statistic(label.text)):
            self._score(row, label)
        elif lone and pad.lines and below.after_gap and is_date(row.first):
            self._tell(row, row.cell(min(row.texts), Heading.DATE))
        elif lone and (is_game_title(row.first) or date_within(row.first)):
            self._entitle(row, row.cell(min(row.texts)))
        elif lone and pad.lines and not row.after_gap:
            pad.about.append(row.cell(min(row.texts), Heading.NOTE))
        elif numeric and not any(map(is_statistic, row.texts.values())):
            self._grid.pass_over(row, "figures without a heading", warn=True)
        else:
            self._grid.pass_over(row, "a summary" if numeric else "a title or comment")

    def _is_names(self, label: GridCell, texts: list[str], following: GridCell) -> bool:
        words = [t for t in texts if not (is_number(t) or is_date(t) or t[0] in "=#")]
        if label.meaning in (Heading.PLAYER, Heading.SEATS):
            return bool(words)
        if 2 * len(words) <= len(texts) or len(set(map(name_key, words))) < len(words):
            return False
        if label.meaning in KEYS:
            return len(texts) > 1
        pad, meaning = self._pads[-1], following.meaning
        if label.meaning is Heading.TOTAL:  # the corner may say "Points"
            return not pad.names or (meaning is Category.BIRDS and len(words) == len(texts) > 1)
        # A remark can stand in a player's column too, but no new pad follows it.
        opens = meaning in (Category.BIRDS, *OF_A_GAME) or (meaning in SCORES and pad.has(meaning))
        titled = is_game_title(label.text) or date_within(label.text)
        nearer = not (pad.lines or label.text)  # than a row such as "Column1, Column2"
        return not label.meaning and bool(not pad.names or opens or titled or nearer)

    def _entitle(self, row: GridRow, title: GridCell) -> _Pad:
        pad, day = self._next_pad(row), date_within(title.text)
        told = {Heading.DATE: day, Heading.GAME: is_game_title(title.text) and title.text}
        for cell in (title._replace(text=t, meaning=meaning) for meaning, t in told.items() if t):
            pad.summary, pad.about = None, [cell, *pad.about]
        return pad

    def _tell(self, row: GridRow, cell: GridCell) -> None:
        """A date may stand above its pad or below it."""
        pad = self._pads[-1]
        if cell.meaning is Heading.NOTE:
            pad.about.append(cell)
        elif cell.text:
            again = any(told.meaning is cell.meaning for told in pad.about)
            (self._next_pad(row) if row.after_gap or again else pad).about.insert(0, cell)

    def _score(self, row: GridRow, label: GridCell) -> None:
        """A row that the pad has already starts the next one."""
        pad, meaning = self._pads[-1], label.meaning
        ended = pad.has(Heading.TOTAL) and pad.lines[0][0].meaning is not Heading.TOTAL
        if meaning is Heading.TOTAL and ended and pad.has(Category.BIRDS):
            self._grid.pass_over(row, "a second total under one pad", warn=True)
            return
        several = meaning in (None, Heading.ROUND) or self._grid.said(label.text)
        after_totals = row.after_gap and meaning is Category.BIRDS and pad.has(Heading.TOTAL)
        if after_totals or pad.has(meaning, label.text if several else ""):
            pad = self._next_pad(row)
        elif len(pad.lines) == MAX_COLUMNS:
            raise UnreadableError(f"a score pad may have {MAX_COLUMNS} rows", row.place)
        pad.lines.append((label, row))

    def _seats(self, pad: _Pad) -> list[DraftSeat]:
        """On its side, a pad is a table with a row for each player."""
        lines = [row for _, row in pad.lines]
        columns = turned(lines, {n: name.text for n, name in pad.names.items()})
        header = columns.pop(self._column)
        names = {n: pad.names.get(n) or lines[0].cell(n)._replace(text="") for n in columns}
        players = {names[n]: row for n, row in columns.items() if self._plays(pad, n, names[n])}
        table = GridTable(self._grid, header, list(players.values()))
        doubt_unknown(table, grouped=True)
        table.settle()
        return [DraftSeat(n, [c.cell(row) for c in table.columns]) for n, row in players.items()]

    def _plays(self, pad: _Pad, at: int, name: GridCell) -> bool:
        """Whether a column is a player's. One that is about the game is told to the pad."""
        cells = [row.cell(at, label.meaning) for label, row in pad.lines]
        cells, meaning = [c for c in cells if not is_blank(c.text)], self._grid.meaning(name.text)
        scores = {cell.text for cell in cells if cell.meaning in SCORES}
        # A game's number or length would be the same in every row.
        varies = sum(map(is_number, scores)) > 1 and not self._grid.said(name.text)
        wordy = scores and not any(is_number(text) or text[0] in "=#" for text in scores)
        if meaning in OF_A_GAME and cells and not varies:
            pad.about.append(cells[0]._replace(meaning=meaning))
        elif wordy or meaning in (Heading.IGNORE, Heading.TOTAL) or is_statistic(name.text, True):
            cause = f"{quote(name.text or name.column)} holds no player's figures, and is left out"
            self._grid.reading.warn([*cells, name][0].place, cause, once=True)
        else:  # formulas give an empty column a total of 0, and a place
            return scores != {"0"} if scores else Heading.PLACE in (cell.meaning for cell in cells)
        return False
