"""A setup page that is sent after another page has changed the setup."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import combinations

from engine.cards.goals import same_tile
from engine.modes import STANDARD, mode_on
from engine.table import Round, Table
from engine.translation import lazy, listed
from scorer.log.entries import Entry, Fact, facts_of
from scorer.log.from_table import fewest_entries, setup_entries
from scorer.log.replay import Seat
from scorer.setup.forms import SetupForm
from scorer.store.games import StoredGame

_CAN_CLASH: dict[str, str] = {
    Fact.BOXES: lazy("the boxes"),
    Fact.NECTAR_MAJORITIES: lazy("the boxes"),
    Fact.PRINTING: lazy("the cards’ language"),
    Fact.BOARD: lazy("the goal board"),
    Fact.GOAL_POINTS: lazy("the goal board"),
    Fact.GOAL: lazy("the goal tiles"),
    Fact.FEWEST: lazy("the goal tiles"),
}
# These must suit each other and the players, so a mix of two pages' choices may be no game at all.
_GOALS = (Fact.BOARD, Fact.GOAL_POINTS, Fact.GOAL, Fact.FEWEST)


def clash(game: StoredGame, table: Table, form: SetupForm) -> str:
    """The settings in which this form would overwrite another's, unless that has been said once."""
    if not game.steps or form.warned_at.data == str(game.last_step):
        return ""
    form.warned_at.data = str(game.last_step)
    both_changed = game.clashes(_choices(game, table, form), form.sent_by)
    return listed(
        dict.fromkeys(_CAN_CLASH[e.fact] for e in (*both_changed, *_misfits(game, table, form)))
    )


def keeping_newer_choices(
    game: StoredGame, table: Table, seats: Sequence[Seat], form: SetupForm
) -> Table:
    """The table with what other pages have chosen since, where this one left it alone."""
    levels = (
        Entry(Fact.AUTOMA, (seat.key,), player.automa)
        for seat, player in zip(seats, table.players, strict=True)
        if player.automa
    )
    own = game.changes([*setup_entries(table, seats), *levels], form.sent_by)
    now = game.after([*own, *_misfits(game, table, form)]).table
    pairs = zip(table.players, now.players, strict=True)
    players = (replace(player, automa=player.automa and newer.automa) for player, newer in pairs)
    return replace(now, players=tuple(players), rounds=tuple(Round(r.goal) for r in now.rounds))


def fewest_changes(game: StoredGame, table: Table, form: SetupForm) -> list[Entry]:
    """The entries that move the mark of the goal that the fewest wins. `table` is the form's."""
    misfits = (entry for entry in _misfits(game, table, form) if entry.fact is Fact.FEWEST)
    return [*game.changes(_fewest(form), form.sent_by), *misfits]


def _fewest(form: SetupForm) -> Iterable[Entry]:
    asked = form.chosen_mode.has_fewest_goal and form.fewest.data != form.fewest.object_data
    return fewest_entries(form.fewest_round) if asked else ()


def _choices(game: StoredGame, table: Table, form: SetupForm) -> list[Entry]:
    entries = (*setup_entries(replace(table, first_player=0), game.seats), *_fewest(form))
    return [entry for entry in entries if entry.fact in _CAN_CLASH]


def _misfits(game: StoredGame, table: Table, form: SetupForm) -> list[Entry]:
    """The goal settings that the form left alone and must still set, to make a whole setup."""
    if not game.steps:
        return []
    choices = _choices(game, table, form)
    mixed = game.after(game.changes(choices, form.sent_by))
    newer = [e for e in choices if e.fact in _GOALS and e.value != mixed.facts.get_any(e.subject)]
    if not _is_playable(mixed.table, form):
        return newer
    # One choice is a mark for each round, so it is kept or replaced whole.
    marks, shown = list(_fewest(form)), facts_of(game.steps[: form.sent_by.seen])
    moved = any(entry.value != shown.get_any(entry.subject) for entry in marks)
    return [entry for entry in newer if moved and entry in marks]


def _is_playable(table: Table, form: SetupForm) -> bool:
    mode = mode_on(table.board, with_automa=bool(form.chosen_automa))
    tiles = [round.goal for round in table.rounds if round.goal]
    return not (
        mode.people_problem(len(form.players))
        or mode.board_problem()
        or table.goal_points != STANDARD.house_prizes(table)
        or any(tile.on_map and not mode.has_map for tile in tiles)
        or any(same_tile(*pair) for pair in combinations(tiles, 2))
        or sum(round.won_by_fewest for round in table.rounds) > 1
    )
