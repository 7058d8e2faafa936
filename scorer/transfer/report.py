"""An import, or its preview, for a terminal and as JSON."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from engine.table import Category
from engine.words import counted, listed, quote
from scorer.log.recorded_game import RecordedGame, RecordedPlayer
from scorer.transfer import differences
from scorer.transfer.questions import Reading
from scorer.transfer.storing.imports import Import, Plan, Turned

_GAMES_SHOWN = 20
_NOTES_SHOWN = 20


def import_json(reading: Reading, plan: Plan, done: Import | None) -> dict[str, object]:
    counts = done or plan
    return {
        "games": [_game_json(plan, n) for n in range(len(plan.logs))],
        "added": counts.added,
        "duplicates": counts.duplicates,
        "updated": counts.updated,
        "player_changes": plan.roster.changes,
        "other_changes": plan.belongings.changes,
        "unreadable": reading.unreadable,
        "warnings": [*reading.warnings, *plan.warnings],
        "notes": reading.notes,
        "import": done and done.id,
    }


def _game_json(plan: Plan, n: int) -> dict[str, object]:
    game = plan.game(n)
    return {
        "date": game.date and game.date.isoformat(),
        "players": [_player_json(player) for player in game.players],
        "winners": [player.name for player in game.players if player.place == 1],
        "boxes": game.boxes,
        "note": game.note,
        "location": game.location,
        "minutes": game.minutes,
        "duplicate": bool(plan.duplicate_of[n]),
        "updated": n in plan.updates,
    }


def _player_json(player: RecordedPlayer) -> dict[str, object]:
    # Categories that make up the total leave nothing for the others.
    rest = 0 if player.points and sum(player.points.values()) == player.total else None
    return {
        "name": player.name,
        **{category.value: player.points.get(category, rest) for category in Category},
        "total": player.total,
        "place": player.place,
        "unused_food": player.unused_food,
    }


def import_text(reading: Reading, plan: Plan, done: Import | None) -> str:
    games = (
        _game_text(plan.game(n))
        + (" (updated)" if n in plan.updates else " (already here)" if plan.duplicate_of[n] else "")
        for n in range(len(plan.logs))
    )
    sections = [
        list(_some(reading.notes, _NOTES_SHOWN, len(reading.notes))),
        list(_some(games, _GAMES_SHOWN, len(plan.logs))),
        [f"Warning: {warning}" for warning in (*reading.warnings, *plan.warnings)],
        [f"Left out: {fault}" for fault in reading.unreadable],
        list(_outcome(plan, done)),
    ]
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _some(lines: Iterable[str], most: int, of: int) -> Iterator[str]:
    yield from islice(lines, most)
    if of > most:
        yield f"... and {of - most:,} more; --json lists them all"


def _game_text(game: RecordedGame) -> str:
    players = (
        f"{p.name} {'-' if p.total is None else p.total}{' (won)' * (p.place == 1)}"
        for p in game.players
    )
    return f"{game.date or 'no date'!s:10}  {', '.join(players)}"


def _outcome(plan: Plan, done: Import | None) -> Iterator[str]:
    if plan.new_players:
        yield f"New players: {listed(plan.new_players)}."
    for name, now in plan.known_as.items():
        yield f"{name} is {now} here."
    yield from plan.other_changes
    counts = done or plan
    already = f"; {counts.unchanged:,} already here" if counts.unchanged else ""
    added, updated = counted(counts.added, "game"), counts.updated
    if done is None:
        also = f" and update {updated:,}" if updated else ""
        yield f"Would add {added}{also}{already}. Nothing was written."
    else:
        also = f" and updated {updated:,}" if updated else ""
        how = "To take them out again" if counts.added and not updated else "To undo this"
        undo = f" {how}: wingspan import --undo {done.id}" if done.id else ""
        yield f"Added {added}{also}{already}.{undo}"


def forks_text(plan: Plan) -> str:
    """The games that were changed in both places, and the option that settles them."""
    corrected = all(pair.corrected for pair in plan.forks.values())
    how = "with what looks like a correction" if corrected else "changed in both places"
    lines = [f"{counted(len(plan.forks), 'game')} {how}. Nothing was imported."]
    for pair in plan.forks.values():
        here, there = differences.sides(pair)
        lines += [
            f"  Game {pair.there.game.id}",
            f"    Here: {' '.join(' '.join(here).split())}",
            f"    In the file: {' '.join(' '.join(there).split())}",
        ]
    lines += [
        "  Settle it with one of these, or for one game with --keep ID=here, ID=file or ID=both:",
        "    --keep here   Keep the copy that is here",
        "    --keep file   Take the file's copy",
        "    --keep both   Keep both, as two games",
    ]
    return "\n".join(lines)


def turned_text(turned: Turned, file_name: str, did: str) -> str:
    sentences = []
    if turned.games or not (turned.updates or turned.held):
        sentences.append(f"{did} {counted(turned.games, 'game')} from {file_name}.")
    if turned.updates:
        games = counted(turned.updates, "game")
        sentences.append(f"{did} the changes that {file_name} made to {games}.")
    if turned.left:
        sentences.append(f"That leaves alone {counted(turned.left, 'game')} with later changes.")
    if turned.held:
        games, stay = counted(turned.held, "game"), "stays" if turned.held == 1 else "stay"
        sentences.append(f"{games} from {file_name} also came in another import, and {stay}.")
    if turned.merged:
        games = counted(turned.merged, "game")
        sentences.append(f"That leaves out {games} between two players who are merged now.")
    return " ".join(sentences)


def past_json(past: Sequence[Import]) -> dict[str, object]:
    return {
        "imports": [
            {"import": done.id, "file": done.file_name, "at": done.at.isoformat()}
            | {"added": done.added, "updated": done.updated, "undone": done.undone}
            for done in past
        ]
    }


def past_text(past: Sequence[Import]) -> str:
    lines = (
        f"{done.id:>3}  {done.at.astimezone():%Y-%m-%d %H:%M}  {counted(done.added, 'game')}"
        f" from {quote(done.file_name)}{f', {done.updated:,} updated' * bool(done.updated)}"
        f"{' (undone)' * done.undone}"
        for done in past
    )
    return "\n".join(lines) or "Nothing has been imported."
