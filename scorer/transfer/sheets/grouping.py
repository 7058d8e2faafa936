"""Which players' rows make one game: by the game's number, or else by date."""

from collections.abc import Callable, Hashable, Iterable
from itertools import accumulate, groupby, pairwise
from operator import or_

from engine.table import MAX_PLAYERS, name_key
from engine.words import listed, quote
from scorer.transfer.questions import Reading, unsettled
from scorer.transfer.sheets.cells import figure_in, is_blank, place_in, plain
from scorer.transfer.sheets.dates import readings
from scorer.transfer.sheets.drafts import DraftGame, DraftSeat
from scorer.transfer.sheets.meanings import Heading

Lines = list[DraftSeat]


def group(lines: Lines, reading: Reading) -> list[DraftGame]:
    numbered = any(line.text(Heading.GAME) for line in lines)
    drafts = _by_number(lines, reading) if numbered else _by_date(lines, reading)
    solo_log = len(drafts) == len(lines) and len({line.who for line in lines}) == 1
    for draft in drafts:
        if len(draft.seats) == 1 and not (draft.exported or solo_log):
            reading.warn(draft.place, "no other row belongs with this one: it is a solo game")
    return drafts


def _repeats(lines: Lines) -> bool:
    return len({line.who for line in lines}) < len(lines)


def _none_alone(parts: list[Lines]) -> bool:
    return min(map(len, parts), default=0) > 1


def _day(line: DraftSeat) -> Hashable:
    """Equal for the spellings of one date. A time tells a day's games apart."""
    text = line.text(Heading.DATE)
    return text if ":" in text else tuple(readings(text).items()) or text


def _under(lines: Lines, keys: Iterable[Hashable]) -> list[Lines]:
    """The rows under each key. A blank says the same as the one above, as a merged cell does."""
    groups: dict[Hashable, Lines] = {}
    above = None
    for line, key in zip(lines, keys, strict=True):
        groups.setdefault(above := key or above, []).append(line)
    return list(groups.values())


def _runs(lines: Lines, key: Callable[[DraftSeat], object]) -> list[Lines]:
    return [list(run) for _, run in groupby(lines, key)]


def _by_number(lines: Lines, reading: Reading) -> list[DraftGame]:
    numbers = [plain(line.text(Heading.GAME)) for line in lines]
    # A session may have a number too. But a second number that parts most rows is a seat's.
    told = (line.having([Heading.GAME]) for line in lines)
    own = ({c.column: plain(c.text) for c in cells if not is_blank(c.text)} for cells in told)
    by_both = _under(lines, (tuple(held.values()) for held in accumulate(own, or_)))
    numbered = by_both if 3 * len(by_both) < 2 * len(lines) else _under(lines, numbers)
    if not numbers[0] and numbers[1]:  # the other games' numbers may be on their second rows too
        raised = _under(lines, (own or below for own, below in pairwise([*numbers, ""])))
        if not any(_repeats(rows) or len(set(map(_day, rows)) - {""}) > 1 for rows in raised):
            numbered = raised
    position = {line: n for n, line in enumerate(lines)}
    games = [game for rows in numbered for game in _numbered_games(rows, position, reading)]
    return [DraftGame(game) for game in sorted(games, key=lambda game: position[game[0]])]


def _numbered_games(lines: Lines, position: dict[DraftSeat, int], reading: Reading) -> list[Lines]:
    """Numbers can start again each evening or each year. But one player twice is a slip."""
    days = _under(lines, map(_day, lines))
    if not (_repeats(lines) or _none_alone(days)):
        if len({line.text(Heading.DATE).split(" ")[0] for line in lines} - {""}) > 1:
            reading.warn(DraftGame(lines).place, "its rows have different dates; the first is kept")
        return [lines]
    games = []
    for day in days:
        others_above = {line: position[line] - n for n, line in enumerate(day)}
        for part in _runs(day, others_above.get) if _repeats(day) else [day]:
            if several := _repeats(part) and _none_alone(_until_repeat(part)):
                reading.warn(DraftGame(part).place, "names repeat, so it is read as several games")
            games += _split(part, reading) if several else [part]
    return games


def _by_date(lines: Lines, reading: Reading) -> list[DraftGame]:
    # Where a date is written once for several rows, writing it again starts a game.
    dates = list(map(_day, lines))
    sparse = 3 * dates.count("") > len(dates) and not any(a and a == b for a, b in pairwise(dates))
    keys = (_day(line) and line for line in lines) if sparse else dates
    days = _under(lines, keys) if sparse or all(dates) else _days(lines)
    # Blank rows part games in a file that has one before each new date, and not in others.
    by_gaps = all(day[0].after_gap for day in days[1:])
    drafts: list[DraftGame] = []
    for day in days:
        blocks = _under(day, (line.after_gap and line for line in day))
        # A stray blank row is believed only where it settles something.
        believed = by_gaps or (_repeats(day) and not any(map(_repeats, blocks)))
        for block in blocks if believed and _none_alone(blocks) else [day]:
            for game in map(DraftGame, _split(block, reading)):
                if sparse and not game.having([Heading.DATE]):
                    game.cells += day[0].having([Heading.DATE])
                drafts.append(game)
    return drafts


def _days(lines: Lines) -> list[Lines]:
    """Where rows have their own dates, those without are undated, unless one was only forgotten."""
    days: list[Lines] = []
    for first, *rest in _runs(lines, _day):
        alone = days and not (rest or _day(first) or any(ln.who == first.who for ln in days[-1]))
        if not (alone or (days and _day(first) == _day(days[-1][0]))):
            days.append([])
        days[-1] += [first, *rest]
    return days


def _split(lines: Lines, reading: Reading) -> list[Lines]:
    """One day's rows into games, by the first sign that accounts for them all."""
    placed = _runs(lines, lambda line: not _place(line))
    if len(placed) > 1 and _none_alone(placed) and _outscored(placed):
        return [game for run in placed for game in _split(run, reading)]
    if counted := _cut(lines, lambda game: figure_in(game[0].text(Heading.SEATS)) == len(game)):
        return counted
    if _place(lines[0]) and _none_alone(ranked := _cut(lines, _is_ranked)):
        backwards = _cut(lines[::-1], lambda game: _is_ranked(game, by_totals=True))
        return _agreed(ranked, backwards if any(_place(g[0]) > 1 for g in ranked) else [], reading)
    # Where every row names its game's winner, a new name is a new game.
    winners = {line: name_key(line.text(Heading.WINNER)) for line in lines}
    won = _runs(lines, winners.get) if {*winners.values()} <= {ln.who for ln in lines} else []
    if _none_alone(won) and not any(map(_repeats, won)):
        return won
    # In a sheet that is sorted by player, each one's rows for a day come together.
    each = _runs(lines, lambda line: line.who)
    if len(set(map(len, each))) == 1 and not _repeats([run[0] for run in each]):
        return [list(game) for game in zip(*each, strict=True)]
    return _agreed(_until_repeat(lines), _until_repeat(lines[::-1]), reading)


def _cut(lines: Lines, is_game: Callable[[Lines], bool]) -> list[Lines]:
    """Games that each take as many rows as they can, or none if that leaves rows over."""
    games, at = [], 0
    while at < len(lines):
        tried = (lines[at : at + size] for size in range(min(MAX_PLAYERS, len(lines) - at), 0, -1))
        if not (game := next((g for g in tried if is_game(g) and not _repeats(g)), None)):
            return []
        games.append(game)
        at += len(game)
    return games


def _is_ranked(game: Lines, by_totals: bool = False) -> bool:
    """Whether its places are a whole ranking, in which those who share one have one total."""
    ranks = [(_place(line), -(figure_in(line.text(Heading.TOTAL)) or 0)) for line in game]
    order = sorted(ranks, key=lambda rank: rank[::-1] if by_totals else rank)
    return all(place == 1 + order.index((place, total)) for place, total in ranks)


def _place(line: DraftSeat) -> int:
    return place_in(line.text(Heading.PLACE)) or 0


def _outscored(runs: list[Lines]) -> bool:
    """Whether rows without places are other games, as they beat rows that have one."""
    totals = [[figure_in(line.text(Heading.TOTAL)) or 0 for line in run] for run in runs]
    pairs = zip(runs, pairwise(totals), strict=False)
    return all(max(b) > min(a) if _place(run[0]) else max(a) > min(b) for run, (a, b) in pairs)


def _until_repeat(lines: Lines) -> list[Lines]:
    games: list[dict[str, DraftSeat]] = [{}]
    for line in lines:
        if line.who in games[-1]:
            games.append({})
        games[-1][line.who] = line
    return [list(game.values()) for game in games]


def _agreed(late: list[Lines], backwards: list[Lines], reading: Reading) -> list[Lines]:
    """Read from the top and from the bottom, a row between two games can fall to either."""
    early = [game[::-1] for game in reversed(backwards)] or late
    if "split" in reading.answers or late == early:
        return early if reading.answers.get("split") == "early" else late
    if _none_alone(late) != _none_alone(early):
        return max(late, early, key=_none_alone)
    first = next(n for n, game in enumerate(late) if game != early[n])
    choices = {
        name: "; then ".join(listed(quote(ln.name.text) for ln in g) for g in games[first:][:2])
        for name, games in {"late": late, "early": early}.items()
    }
    cause = "several games follow each other, and nothing shows where one ends"
    raise unsettled("split", late[first][0].name.row, cause, choices)
