"""One stretch of refereeing in a game's log: replaying it, and the entries that add to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from engine import read_table
from engine.core.editions import FIRST_EDITION
from engine.core.piles import UNKNOWN
from engine.core.prompt_kinds import PromptKind
from engine.core.state import State
from engine.core.tables import table_of
from engine.modes import mode_on
from engine.play.corrections import Correction
from engine.play.referee import Start
from engine.play.replay import Answer, Move, Replay
from engine.scoring.rounds import current_round
from engine.scoring.rounds import turns as turns_in
from engine.table import Board, Round
from scorer.log.entries import Entry, Fact
from scorer.log.facts import RefereeOptions, StoredMove
from scorer.log.moves import moves_json, moves_of
from scorer.log.referee_position import referee_entries
from scorer.store.games import StoredGame

Turns = list[tuple[int, list[StoredMove]]]


_table = lru_cache(maxsize=128)(read_table)


@lru_cache(maxsize=128)
def _checkpoints(game_id: str) -> list[tuple[Start, Turns, Replay]]:
    """A slot for the game's latest replays, so that a step replays at most one turn."""
    return []


def turns_fit(played_on: Board, board: Board) -> bool:
    """Whether turns that were refereed on one goal board replay on another."""
    mode = mode_on(board)
    return not mode.why_not_refereed and mode.has_map == mode_on(played_on).has_map


def _as_named_now(was: Round, now: Round) -> Round:
    """Who lost a Duet goal before the referee joined settled the order of its turns, and stays."""
    if was.closed and was.won_by_fewest != now.won_by_fewest:
        return was
    return replace(was, goal=now.goal, fewest=now.fewest)


@dataclass(frozen=True)
class Run:
    game: StoredGame
    stopped: RefereeOptions | None = None  # the options of an earlier stretch

    @cached_property
    def options(self) -> RefereeOptions:
        return self.stopped or self.game.facts[Fact.REFEREE,]

    @property
    def number(self) -> int:
        return self.options["run"]

    @property
    def dealt(self) -> bool:
        return self.options["dealt"]

    @property
    def midway(self) -> bool:
        """Whether it joined a game in play. Its turn 0 then holds the facts that it began with."""
        return self.options["to_move"] is not None

    def opens_by_food(self, turn: int) -> bool:
        """Whether this is a setup in which no card is named."""
        return turn == 0 and not self.options["name_cards"]

    @cached_property
    def start(self) -> Start:
        """The table as refereeing began, with the goals as they are named now."""
        options, now = self.options, self.game.table
        then = _table(options["table"])
        pairs = zip(then.rounds, now.rounds, strict=True)
        rounds = (_as_named_now(was, named) for was, named in pairs)
        # A stopped game can move to a board that its turns do not fit. They keep the old one.
        board = now.board if turns_fit(then.board, now.board) else then.board
        table = replace(then, rounds=tuple(rounds), board=board, goal_points=now.goal_points)
        table = replace(table, nectar_majorities=now.nectar_majorities)
        known = tuple(m for m in self.moves(0) if isinstance(m, Correction)) if self.midway else ()
        left, index = options["turns_left"], current_round(table)
        if left and index is not None:  # a No Goal that is taken back takes its extra turn with it
            left = min(left, turns_in(table, index))
        where = self.midway, options["to_move"], left
        feeder, tray = options["track_feeder"], options["track_tray"]
        return Start(table, feeder, tray, *where, known, options.get("edition", FIRST_EDITION))

    @cached_property
    def turns(self) -> Turns:
        moves, facts, number = Fact.MOVES, self.game.facts, self.number
        turns = sorted(int(s[2]) for s in facts if s[0] is moves and s[1] == number)
        own = ((turn, facts[moves, number, turn]) for turn in turns if turn or not self.midway)
        return [(turn, stored) for turn, stored in own if stored]

    def moves(self, turn: int) -> list[Move]:
        return moves_of(turn, self.game.facts.get((Fact.MOVES, self.number, turn)) or ())

    def names_bonus_cards(self, turn: int) -> bool:
        answers = (move for move in self.moves(turn) if isinstance(move, Answer))
        return any(a.kind == PromptKind.BONUS_CARD and a.value != UNKNOWN for a in answers)

    @cached_property
    def now(self) -> Replay:
        if not self.turns:
            return self._replay([])
        done, replay = self._checkpoint(self.turns)
        if done < len(self.turns):
            # The last turn can still grow, so one checkpoint stops before it.
            before = self._replay(self.turns[:-1])
            replay = before.copy()
            replay.play_turn(self.turns[-1][0], self.moves(self.turns[-1][0]))
            kept = [(self.start, self.turns, replay), (self.start, self.turns[:-1], before)]
            _checkpoints(self.game.id)[:] = kept
        return replay.copy()

    @property
    def state(self) -> State:
        return self.now.state

    def before(self, turn: int) -> State:
        """The state at a turn's first prompt, with the facts that were set for that turn."""
        replay = self.replay_before(turn)
        replay.go_to(turn, self.moves(turn))
        replay.play_turn(turn, [m for m in self.moves(turn) if isinstance(m, Correction)])
        return replay.state

    def replay_before(self, turn: int) -> Replay:
        return self._replay([stored for stored in self.turns if stored[0] < turn])

    def _checkpoint(self, turns: Turns) -> tuple[int, Replay]:
        """The longest replay at hand of these turns, and how many it has. It must not change."""
        for start, kept, replay in _checkpoints(self.game.id)[:]:
            if start == self.start and kept == turns[: len(kept)]:
                return len(kept), replay
        return 0, Replay(self.start.state())

    def _replay(self, turns: Turns) -> Replay:
        done, checkpoint = self._checkpoint(turns)
        replay = checkpoint.copy()
        for turn, stored in turns[done:]:
            replay.play_turn(turn, moves_of(turn, stored))
        return replay

    def earlier(self) -> list["Run"]:
        """The stretches before this one as they were stopped, the latest first."""
        entries = (entry for step in self.game.steps for entry in step.entries)
        options = [value for entry in entries if (value := entry.value_of(Fact.REFEREE))]
        last = {each["run"]: each for each in options if each["run"] < self.number}
        return [Run(self.game, last[number]) for number in sorted(last, reverse=True)]

    def stop_entry(self) -> Entry:
        return Entry(Fact.REFEREE, (), self.options | {"active": False})

    def turn_entry(self, turn: int, moves: Sequence[Move]) -> Entry:
        return Entry(Fact.MOVES, (self.number, turn), moves_json(moves))

    def table_entries(self) -> list[Entry]:
        """The position as mats, piles and counts, which is all that the other pages read."""
        return referee_entries(self.game, table_of(self.state))
