"""How many made-up sheets are read as they were meant, asked about, refused or misread."""

from collections import Counter

from scorer.transfer.questions import UnreadableError, UnsettledError
from scorer.transfer.reading import read_games
from scorer.transfer.storing.records import result_of
from tests.benchmarks.made_up_sheets import Keeper

SHEETS = 6000


def outcome(seed):
    keeper = Keeper(seed)
    try:
        reading = read_games(keeper.saved(keeper.rows()))
    except UnsettledError:
        return "asked about"
    except UnreadableError:
        return "refused"
    if reading.unreadable:
        return "refused"
    meant = [(g.day if keeper.dated else None, g.totals, g.winners) for g in keeper.games]
    if list(map(as_read, reading.games)) == meant:
        return "read as meant"
    warned = any("Weather" not in warning for warning in reading.warnings)
    return "misread with a warning" if warned else "misread silently"


def as_read(game):
    places = zip(game.players, result_of(game).rows, strict=True)
    winners = [player.name for player, row in places if row.place == 1]
    return game.date, {player.name: player.total for player in game.players}, winners


def measure():
    outcomes = Counter(map(outcome, range(SHEETS)))
    for what in ("read as meant", "asked about", "refused", "misread with a warning"):
        yield f"Made-up sheets {what}", outcomes[what], "", None
    yield "Made-up sheets misread silently", outcomes["misread silently"], "", (0, 0)
