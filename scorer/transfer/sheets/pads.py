"""Score pads, one under another: a column for each player, and a row for each category."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from engine.table import Category, name_key
from engine.words import quote
from scorer.transfer.limits import MAX_COLUMNS
from scorer.transfer.questions import UnreadableError
from scorer.transfer.sheets.cells import GridCell, is_blank, is_number
from scorer.transfer.sheets.dates import date_within, is_date
from scorer.transfer.sheets.doubts import doubt_unknown
from scorer.transfer.sheets.drafts import DraftGame, DraftSeat
from scorer.transfer.sheets.grid import Grid, GridRow, turned
from scorer.transfer.sheets.headings import (
    KEYS,
    OF_A_GAME,
    RESULTS,
    SCORES,
    Heading,
    is_game_title,
    is_statistic,
    is_summary,
)
from scorer.transfer.sheets.tables import GridTable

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


@dataclass(slots=True)
class _Pad:
    draft: DraftGame
    names: dict[int, GridCell] = field(default_factory=dict)
    lines: list[tuple[GridCell, GridRow]] = field(default_factory=list)  # with their labels
    summary: GridRow | None = None  # its title, if it is about many games

    def has(self, meaning: object, text: str = "") -> bool:
        return any(had.meaning is meaning and text in ("", had.text) for had, _ in self.lines)


def read_pads(grid: Grid) -> list[DraftGame]:
    column = label_column(grid, grid.body)
    return _Pads(grid, min(grid.body[-1].texts) if column is None else column).read()


class _Pads:
    def __init__(self, grid: Grid, column: int) -> None:
        self._grid, self._column = grid, column
        self._pads = [_Pad(DraftGame(grid.body[0].place))]

    def read(self) -> list[DraftGame]:
        labels = pairwise(map(self._label, [*self._grid.body, GridRow({}, "")]))
        for row, (label, following) in zip(self._grid.body, labels, strict=True):
            self._take(row, label, following)
        for pad in self._pads:
            if pad.summary and pad.lines:
                self._grid.pass_over(pad.summary, "the start of a summary")
            elif pad.lines:
                self._seat(pad)
        return [pad.draft for pad in self._pads if pad.draft.seats]

    def _label(self, row: GridRow) -> GridCell:
        return row.cell(self._column, self._grid.meaning(row.texts.get(self._column, "")))

    def _next_pad(self, row: GridRow) -> _Pad:
        """The pad that has no scores yet. Names carry on to it, until a row gives others."""
        if self._pads[-1].lines:
            self._pads.append(_Pad(DraftGame(row.place), self._pads[-1].names))
        return self._pads[-1]

    def _take(self, row: GridRow, label: GridCell, following: GridCell) -> None:
        pad, lone = self._pads[-1], len(row.texts) == 1
        values = {n: v for n, v in row.texts.items() if n != self._column and not is_blank(v)}
        numeric = bool(row.numbers - {self._column})
        filled_in = numeric or (pad.names and any(map(is_date, values.values())))
        # Above the first pad there is nothing to sum up, so there such a row is only a title.
        if _OF_MANY.match(label.text) and not numeric and self._pads[0].lines:
            self._next_pad(row).summary = row
        if label.meaning is Heading.IGNORE:
            return
        if row.is_comment and not is_game_title(f"game {row.first}"):
            self._grid.pass_over(row, "a comment")
        elif self._is_names(label, list(values.values()), following):
            pad, given = self._entitle(row, label), set(map(name_key, values.values()))
            kept = {n: name for n, name in pad.names.items() if name_key(name.text) not in given}
            pad.names = kept | {n: row.cell(n) for n in values}
        elif label.meaning in OF_A_GAME:
            if values:
                self._tell(row, row.cell(min(values), label.meaning))
        elif label.meaning in _RESULTS or (
            filled_in and label.text and not is_statistic(label.text)
        ):
            self._score(row, label)
        elif lone and (is_game_title(row.first) or date_within(row.first)):
            self._entitle(row, row.cell(min(row.texts)))
        elif lone and pad.lines and not row.after_gap:
            pad.draft.tell(row.cell(min(row.texts), Heading.NOTE))
        elif numeric and not any(map(is_statistic, row.texts.values())):
            self._grid.reading.warn(
                row.place, "this row has figures and no heading, and is left out"
            )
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
        pad = self._next_pad(row)
        if day := date_within(title.text):
            pad.summary, pad.draft.about[Heading.DATE] = None, title._replace(text=day)
        if is_game_title(title.text):
            pad.summary, pad.draft.about[Heading.GAME] = None, title
        return pad

    def _tell(self, row: GridRow, cell: GridCell) -> None:
        """A date or a note may stand above its pad or below it."""
        draft = self._pads[-1].draft
        if cell.meaning is not Heading.NOTE and (row.after_gap or cell.meaning in draft.about):
            draft = self._next_pad(row).draft
            draft.about.pop(cell.meaning, None)  # the one that is nearest to the scores counts
        draft.tell(cell)

    def _score(self, row: GridRow, label: GridCell) -> None:
        """A row that the pad has already starts the next one."""
        pad, meaning = self._pads[-1], label.meaning
        ended = pad.has(Heading.TOTAL) and pad.lines[0][0].meaning is not Heading.TOTAL
        if meaning is Heading.TOTAL and ended and pad.has(Category.BIRDS):
            self._grid.reading.warn(row.place, "a second total under one pad is left out")
            return
        several = meaning in (None, Heading.ROUND) or self._grid.said(label.text)
        after_totals = row.after_gap and meaning is Category.BIRDS and pad.has(Heading.TOTAL)
        if after_totals or pad.has(meaning, label.text if several else ""):
            pad = self._next_pad(row)
        elif len(pad.lines) == MAX_COLUMNS:
            raise UnreadableError(f"a score pad may have {MAX_COLUMNS} rows", row.place)
        pad.lines.append((label, row))

    def _seat(self, pad: _Pad) -> None:
        """On its side, a pad is a table with a row for each player."""
        lines = [row for _, row in pad.lines]
        columns = turned(lines, {n: name.text for n, name in pad.names.items()})
        header, players = columns.pop(self._column), {}
        for n, column in columns.items():
            name = pad.names.get(n) or lines[0].cell(n)._replace(text="")
            cells = [row.cell(n, label.meaning) for label, row in pad.lines]
            if self._plays(name, [cell for cell in cells if not is_blank(cell.text)], pad.draft):
                players[name] = column
        table = GridTable(self._grid, header, list(players.values()))
        doubt_unknown(table, grouped=True)
        table.settle()
        for name, row in players.items():
            pad.draft.seats.append(DraftSeat(name, [column.cell(row) for column in table.columns]))

    def _plays(self, name: GridCell, cells: list[GridCell], draft: DraftGame) -> bool:
        """Whether a column is a player's. One that is about the game is told to `draft`."""
        scores = {cell.text for cell in cells if cell.meaning in SCORES}
        meaning, what = (
            self._grid.meaning(name.text),
            quote(name.text) if name.text else name.column,
        )
        # A game's number or length would be the same in every row.
        varies = sum(map(is_number, scores)) > 1 and not self._grid.said(name.text)
        wordy = scores and not any(is_number(text) or text[0] in "=#" for text in scores)
        if meaning in OF_A_GAME and cells and not varies:
            draft.tell(cells[0]._replace(meaning=meaning))
        elif wordy or meaning in (Heading.IGNORE, Heading.TOTAL) or is_summary(name.text):
            cause = f"{what} is left out, since it holds no player's figures"
            self._grid.reading.warn([*cells, name][0].place, cause, once=True)
        else:  # formulas give an empty column a total of 0, and a place
            return scores != {"0"} if scores else Heading.PLACE in (cell.meaning for cell in cells)
        return False
