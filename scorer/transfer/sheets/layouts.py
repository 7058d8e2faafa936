"""Which layout a sheet has, and which sheets of a workbook hold the games."""

import re
from itertools import combinations, pairwise, takewhile

from engine.table import name_key
from engine.words import counted, listed, quote
from scorer.transfer.limits import MAX_COLUMNS
from scorer.transfer.questions import LAYOUTS, Reading, UnreadableError, unsettled
from scorer.transfer.sheets.cells import is_number, short_fold
from scorer.transfer.sheets.dates import is_date
from scorer.transfer.sheets.drafts import DraftGame
from scorer.transfer.sheets.game_rows import SEAT, read_game_rows
from scorer.transfer.sheets.grid import Grid, GridRow, SheetLines, turned
from scorer.transfer.sheets.headings import is_game_title, is_statistic
from scorer.transfer.sheets.meanings import KEYS, SCORES, Heading
from scorer.transfer.sheets.pads import Pads, label_column
from scorer.transfer.sheets.player_rows import read_player_rows
from scorer.transfer.sheets.tables import GridTable

_EVERY_SHEET = "*"
_NO_GAMES = (
    "no games were found. A sheet needs a row of headings such as Player and Total, score pads"
    " with rows such as Birds and Eggs, or a row of names over their totals"
)
_UNIT = re.compile(r"[(\[].*[)\]]|pts|points|vp")


def read_sheets(sheets: dict[str, SheetLines], reading: Reading) -> list[DraftGame]:
    reading.sheets = [Grid(name, lines, reading) for name, lines in sheets.items() if any(lines)]
    for grid in reading.sheets:
        if rows := _without_stamps(grid, _not_left_out(grid)):
            grid.layout, grid.titles, grid.body = _layout(grid, rows)
    names = list(reading.answers.each("sheet").values()) if any(sheets) else []
    chosen, drafts = _chosen([grid for grid in reading.sheets if grid.layout], names), []
    for grid in reading.sheets:
        how = f"Read as {LAYOUTS[grid.layout]}" if grid in chosen else "no games are taken from it"
        reading.note(f"sheet {quote(grid.name)}" if grid.name else "", how)
        if grid in chosen:
            for row in grid.titles:
                grid.pass_over(row)
            read = read_player_rows if grid.layout == "players" else read_game_rows
            drafts += Pads(grid).read() if grid.layout == "pads" else read(grid)
    if not drafts:
        raise UnreadableError(_NO_GAMES)
    return drafts


def _layout(grid: Grid, rows: list[GridRow]) -> tuple[str, list[GridRow], list[GridRow]]:
    """The layout if it has one, the titles and the body."""
    asked, headings = map(grid.reading.answers.get, ("layout", "headings"))
    header = next((n for n, row in enumerate(rows[:60]) if grid.is_header(row)), None)
    # Far down, a row such as "Player, Total" heads the standings under some pads.
    may_be_pads = header is None or len(grid.meanings(rows[header]) & SCORES) < 2 < header
    if asked == "pads" or (not asked and may_be_pads and label_column(grid, rows) is not None):
        return "pads", [], rows
    starts = range(min(len(rows), 10 if header is None else header + 1))
    side = next((n for n in starts if not asked and _is_on_its_side(rows[n:])), None)
    if (asked == "turned" or side is not None) and len(rows) <= MAX_COLUMNS:
        names, *games = turned(rows[side:], {}).values()
        if side is not None:  # the corner heads the names, and not the games' titles beside it
            names.texts.pop(rows[side].number - 1, None)
        return "turned", rows[: side or 0], [names, *games]
    if headings is not None:
        header = next((n for n, row in enumerate(rows) if str(row.number) == headings), None)
    elif header is None:
        header = _names_at(rows)
    start = next((n for n, r in enumerate(rows) if r.numbers), None) if header is None else header
    if start is None:
        return "", [], []
    body = rows[start:] if header is not None else [GridRow({}, rows[start].place), *rows[start:]]
    by_player = not asked and _is_by_player(GridTable(grid, body[0], body[1:100]))
    return "players" if by_player or asked == "players" else "games", rows[:start], body


def _not_left_out(grid: Grid) -> list[GridRow]:
    """A row that is left out may start a game, whose other rows rely on its number or date."""
    skip = grid.reading.answers.each("skip")
    header = next((row.texts for row in grid.rows[:60] if grid.is_header(row)), {})
    keys = {n for n, text in header.items() if grid.meaning(text) in KEYS}
    rows, handed_on, gap = [], dict[int, str](), False
    for row in grid.rows:
        takes_on = handed_on and not row.after_gap
        texts = dict(sorted((handed_on | row.texts).items())) if takes_on else row.texts
        handed_on, gap = {}, gap or row.after_gap
        if grid.key(row) not in skip and str(row.number) not in skip:
            rows.append(row._replace(texts=texts, after_gap=gap))
            gap = False
        elif row.numbers - keys:
            telling = {n: text for n, text in texts.items() if n in keys or is_date(text)}
            handed_on = {n: text for n, text in telling.items() if not is_statistic(text)}
    return rows


def _without_stamps(grid: Grid, rows: list[GridRow]) -> list[GridRow]:
    """A line such as "Last updated, 1 June 2025", apart from the rest, has no game's date."""
    top = [row for row, below in pairwise(rows[:4]) if below.after_gap and len(row.texts) == 2]
    for row in top + [row for row in rows[2:][-1:] if row.after_gap and not row.numbers]:
        dates = list(map(is_date, row.texts.values()))
        if dates in ([False], [False, True]) and not grid.meaning(row.first):
            grid.pass_over(row)
            rows.remove(row)
    return rows


def _is_on_its_side(rows: list[GridRow]) -> bool:
    """Whether it has a row for each player, and a column for each game."""
    header, first = rows[0], next((row for row in rows[1:9] if len(row.texts) > 1), None)
    games = {n for n, text in header.texts.items() if is_game_title(text) or is_date(text)}
    if len(games) < len(header.texts) - 3 or not first or header.numbers:
        return False
    return bool(games & first.numbers) and min(first.texts) not in games | first.numbers


def _names_at(rows: list[GridRow]) -> int | None:
    """The row of names that the first row of figures stands under."""
    for at, row in enumerate(rows[:60]):
        figures = set() if row.is_comment else row.numbers
        for above in reversed(range(at if figures else 0)):
            covered = figures & (rows[above].texts.keys() - rows[above].numbers)
            if len(covered) >= max(1, len(figures) - 1) and _may_be_names(*rows[above:][:12]):
                return above
    return None


def _may_be_names(row: GridRow, *below: GridRow) -> bool:
    """Not a row of units, nor a line such as "Exported by, Ann" above a wider table."""
    texts = row.texts.values()
    if row.is_comment or len(set(texts)) < 2 or all(map(_UNIT.fullmatch, texts)):
        return False
    under = takewhile(lambda other: len({*texts} & {*other.texts.values()}) < 2, below)
    return all(len(other.texts) <= len(texts) + bool(other.numbers) for other in under)


def _is_by_player(table: GridTable) -> bool:
    """Whether a row is one player's, and not a whole game."""
    names, scores = table.judge().having(Heading.PLAYER), table.having(*SCORES)
    if len(names) > 1 and len(table.having(Heading.TOTAL)) > 1:
        return False
    if not table.header.texts:
        wordy = names or any(not column.mostly(is_number) for column in table.having(None))
        return bool(wordy) and not table.having(Heading.SCORES)
    said = [c for c in names if c.said and not SEAT.fullmatch(short_fold(c.text))]
    results = scores or said or table.having(Heading.PLACE, Heading.WINNER)
    return len({column.meaning for column in scores}) > 1 or bool(names and results)


def _chosen(found: list[Grid], names: list[str]) -> list[Grid]:
    known = {name_key(grid.name): grid for grid in found}
    if missing := [quote(name) for name in names if name_key(name) not in (*known, _EVERY_SHEET)]:
        others = listed(quote(grid.name) for grid in found) or "none"
        raise UnreadableError(f"no sheet called {missing[0]} holds games. Those that do: {others}")
    if names:
        return found if _EVERY_SHEET in names else [known[name_key(name)] for name in names]
    found = [grid for grid in found if grid.body[0].texts] or found
    # A backup or a sorted copy of a sheet would bring its games in twice.
    contents = [{frozenset(row.texts.values()) for row in grid.body[1:]} for grid in found]
    copied = any(2 * len(a & b) > min(len(a), len(b)) for a, b in combinations(contents, 2))
    if not copied and len(set(map(_shape, found))) <= 1:
        return found
    choices = {g.name: f"{quote(g.name)}: {counted(len(g.rows), 'row')}" for g in found}
    why = "one seems to be a copy" if copied else "they are laid out differently"
    place, cause = f"sheets {listed(map(quote, choices))}", f"they all look like games, and {why}"
    raise unsettled("sheet", place, cause, choices | {_EVERY_SHEET: "All of them"})


def _shape(grid: Grid) -> object:
    """Nectar comes and goes with the boxes, but a table of standings has other headings."""
    meanings = set() if grid.layout == "pads" else grid.meanings(grid.body[0])
    scores = len(meanings & SCORES) if grid.layout == "players" else 0
    return grid.layout, scores > 2, scores > 0, bool(meanings & KEYS)
