"""What follows from changing the setup. Players are told, and one Undo takes it all back."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from flask import flash

from engine.cards.terms import Habitat
from engine.modes import categories_of
from engine.table import Category, Table
from engine.table.rulesets import ruleset_of
from engine.translation import _, lazy
from scorer.log.entries import Entry, Fact
from scorer.log.no_goal import ended_without_goal, giving_a_goal
from scorer.log.replay import Seat
from scorer.referee.run import Run
from scorer.referee.starting import last_state
from scorer.store.games import StoredGame

_WITHOUT_OCEANIA = lazy("Without Oceania, nectar no longer scores. It comes back with the box.")
_NOT_CHOSEN = lazy("Nectar no longer scores. It comes back if you choose to score it again.")
_PILES_FILLED = lazy("Nectar now scores, with the piles as the referee counted them.")
_PILES_UNKNOWN = lazy(
    "Nectar now scores. The referee did not see all that was spent, so enter the piles."
)


def keeping_no_goal(game: StoredGame, table: Table) -> Table:
    """The table with its No Goal round kept, although the tiles are now unnamed."""
    rounds = list(table.rounds)
    for index, was in enumerate(game.table.rounds):
        if was.is_no_goal and ended_without_goal(game, index):
            rounds[index] = replace(rounds[index], goal=was.goal)
            flash(_("Round {round} stays No Goal, since it was ended that way.", round=index + 1))
    return replace(table, rounds=tuple(rounds))


def keeping_counted_tiles(game: StoredGame, table: Table) -> Table:
    """The table with the tiles that the referee counted kept, so their counts stay."""
    if not game.referee_is_on:
        return table
    rounds, before_it = list(table.rounds), Run(game).start.table.rounds
    for index, was in enumerate(game.table.rounds):
        if was.closed and was.goal and not (before_it[index].closed or rounds[index].goal):
            rounds[index] = replace(rounds[index], goal=was.goal)
            flash(
                _(
                    "Round {round} keeps its tile, since the referee counted that goal.",
                    round=index + 1,
                )
            )
    return replace(table, rounds=tuple(rounds))


def consequences(game: StoredGame, table: Table, seats: Sequence[Seat]) -> Iterator[Entry]:
    _tell_of_seats(game, table, seats)
    _tell_of_rows(game, table)
    for index, (was, now) in enumerate(zip(game.table.rounds, table.rounds, strict=True)):
        if was.is_no_goal and not now.is_no_goal and ended_without_goal(game, index):
            flash(_has_a_goal(game, index + 1), "warn")
            yield from giving_a_goal(game, index)
        elif was.closed and now.is_no_goal and not was.is_no_goal:
            flash(
                _(
                    "Round {round} is now No Goal. Its counts are kept, and score nothing.",
                    round=index + 1,
                )
            )
    had_nectar, has_nectar = (ruleset_of(t).scores_nectar for t in (game.table, table))
    if had_nectar and not has_nectar:
        if any(player.lines[Category.NECTAR].points for player in game.sheet.players):
            flash(str(_NOT_CHOSEN if game.table.nectar_majorities else _WITHOUT_OCEANIA), "warn")
        yield from _nectar(game)
    elif has_nectar and not had_nectar:
        yield from _nectar_that_was_put_away(game)
        yield from _nectar_that_the_referee_saw(game)


def _has_a_goal(game: StoredGame, number: int) -> str:
    if game.refereed:  # it keeps a past round closed, and the pad's page for that is shut
        return _(
            "Round {round} now has a goal. Check each player’s count for it under “Set a count”.",
            round=number,
        )
    return _("Round {round} now has a goal, so it is open again. Score it.", round=number)


def _tell_of_rows(game: StoredGame, table: Table) -> None:
    """Typed points go on scoring in a row that the setup no longer has."""
    had, has = (set(categories_of(t)) for t in (game.table, table))
    for row in sorted(had - has - {Category.NECTAR}):
        tracks = row is Category.HUMMINGBIRDS and any(
            p.lines[row].points for p in game.sheet.players
        )
        if tracks or any(player.typed.get(row) for player in game.table.players):
            flash(
                _(
                    "The points typed under “{category:capital}” still score until you empty them.",
                    category=row,
                ),
                "warn",
            )
    if Category.DUET in had - has and any(player.duet_tokens for player in game.table.players):
        flash(_("The tokens on the Duet map still score until you empty the map."), "warn")


def _tell_of_seats(game: StoredGame, table: Table, seats: Sequence[Seat]) -> None:
    now = {seat.key: (seat, name) for seat, name in zip(seats, table.names, strict=True)}
    entered = {part for subject, v in game.facts.items() if v is not None for part in subject}
    for seat, name in zip(game.seats, game.table.names, strict=True):
        if seat.key not in now:
            flash(
                _(
                    "{name} is out of this game, with their scores. Undo brings them back.",
                    name=name,
                ),
                "warn",
            )
        elif now[seat.key][0].player != seat.player and seat.key in entered:
            flash(
                _(
                    "{name} takes over {other}’s seat, with its scores.",
                    name=now[seat.key][1],
                    other=name,
                ),
                "warn",
            )
    for key in (now.keys() - {seat.key for seat in game.seats}) & entered:
        flash(_("{name} is back in this game, with their earlier scores.", name=now[key][1]))


def _nectar(game: StoredGame) -> Iterator[Entry]:
    """Every nectar figure, emptied. A player who is out of the game can come back with theirs."""
    entered = (s[1] for s in game.facts if s[0] in (Fact.TYPED, Fact.SPENT_NECTAR))
    for key in dict.fromkeys([*(seat.key for seat in game.seats), *map(str, entered)]):
        yield Entry(Fact.TYPED, (key, Category.NECTAR), None)
        yield from (Entry(Fact.SPENT_NECTAR, (key, row), None) for row in Habitat)


def _nectar_that_was_put_away(game: StoredGame) -> Iterator[Entry]:
    for entry in _nectar(game):
        number = game.origins.when(entry.subject)
        step = game.steps[number - 1]
        with_the_box = any(
            other.fact in (Fact.BOXES, Fact.NECTAR_MAJORITIES) for other in step.entries
        )
        if number and with_the_box and game.facts.get_any(entry.subject) is None:
            yield replace(entry, value=game.origins.before(step, entry.fact, entry.where))


def _nectar_that_the_referee_saw(game: StoredGame) -> Iterator[Entry]:
    """While nectar did not score, the referee wrote 0 for each pile, whatever was spent."""
    zeros = [
        (number, seat.key, row)
        for number, seat in enumerate(game.seats)
        for row in Habitat
        if game.facts.get((Fact.SPENT_NECTAR, seat.key, row)) == 0
    ]
    referee = game.facts.get((Fact.REFEREE,))
    if not (zeros and referee and ruleset_of(game.table).has_nectar):
        return
    state = last_state(game)
    if Run(game).midway or (state and state.asking and game.result):
        state = None
    flash(str(_PILES_FILLED if state else _PILES_UNKNOWN), "warn")
    for number, key, row in zeros:
        spent = state.seats[number].spent[row] if state else None
        yield Entry(Fact.SPENT_NECTAR, (key, row), spent)
