"""The form at a round's end. Its page, its preview and its save share these entries."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

from werkzeug.datastructures import MultiDict

from engine.cards.goals import NO_GOAL
from engine.modes import mode_of
from engine.scoring.rounds import can_name_no_goal
from engine.scoring.sheet import Sheet
from engine.translation import _
from scorer.log.blanks import Blanks, blanks_in_goal, zeros_for
from scorer.log.entries import Entry, Fact
from scorer.log.finishing import confirming, is_confirmed
from scorer.log.from_table import fewest_entries
from scorer.pad.automa_cells import nectar_to_move
from scorer.pad.cells import goal_cells
from scorer.web.cells import Cell, CellsForm
from scorer.web.visitor import GameView


class RoundEnd:
    def __init__(
        self,
        game: GameView,
        index: int,
        form_of: Callable[[Iterable[Cell], bool], CellsForm],
        sent: "MultiDict[str, str] | None",
        in_final_scoring: bool = False,
    ) -> None:
        self.game, self.index, self.in_final_scoring = game, index, in_final_scoring
        self.round = game.table.rounds[index]
        self.out_of_date = self._out_of_date(sent) if sent else ""
        marked = "no_goal" in (sent or ()) and not self.out_of_date
        self.no_goal = self.round.is_no_goal or marked
        # A box that was left alone, or not shown, follows the game, which may have changed since.
        left_alone = sent is None or sent.get("fewest", "") == sent.get("was-fewest", "")
        follows = left_alone or self.no_goal or not self.asks_fewest
        self.fewest = self.round.fewest if follows else "fewest" in (sent or ())
        self.her_nectar = nectar_to_move(game, index)
        counts = [] if self.no_goal else goal_cells(game, index)
        self.form = form_of([*counts, *self.her_nectar], self.no_goal)
        self.counts = self.form.cells[: len(counts)]  # in seat order
        self.blanks: dict[int, Blanks] = {}  # by seat, for the mats that are asked about
        self.rest_have_none: set[int] = set()
        for seat, field in enumerate(self.counts):
            if not field.cell.theirs and (found := blanks_in_goal(game, index, seat)):
                self.blanks[seat] = found
                if sent is None or game.seats[seat].key in sent.getlist("rest_have_none"):
                    self.rest_have_none.add(seat)
                else:
                    self.form.require(field, _("Give this count, or tick that the rest have none."))

    @property
    def may_be_no_goal(self) -> bool:
        return can_name_no_goal(self.game.table) and not (self.round.goal or self.round.closed)

    @property
    def asks_fewest(self) -> bool:
        """Whether players say if the fewest wins. Named Duet tiles can settle that."""
        table, goal = self.game.table, self.round.goal
        elsewhere = any(r.goal and r.goal.fewest for r in table.rounds) and not self.round.fewest
        return mode_of(table).has_fewest_goal and not (elsewhere or (goal and goal.on_map))

    def _out_of_date(self, sent: "MultiDict[str, str]") -> str:
        """Why the form no longer fits the round, as to whether that has a goal."""
        number, was = self.index + 1, sent.get("was-no-goal")
        if self.round.is_no_goal:
            counts = was == "" and "no_goal" not in sent
            return (
                _(
                    "Round {round} was marked as No Goal meanwhile, so it takes no counts.",
                    round=number,
                )
                if counts
                else ""
            )
        if was:
            return _("Round {round} was given a goal meanwhile. Enter its counts.", round=number)
        if "no_goal" in sent and not self.may_be_no_goal:
            return _(
                "The goals have changed, so round {round} was not marked as No Goal.", round=number
            )
        return ""

    @property
    def fewest_error(self) -> str:
        """The error for marking a second Duet goal as won by the fewest, or an empty string."""
        scored = (n for n, r in enumerate(self.game.table.rounds) if r.closed and not r.is_no_goal)
        other = next((n for n in scored if self.game.table.rounds[n].fewest), None)
        if other is None or not self.fewest or self.round.fewest:
            return ""
        return _(
            "The fewest won round {round}, and only one goal is like that. Change it first.",
            round=other + 1,
        )

    def check(self) -> bool:
        return self.form.check() and not (self.fewest_error or self.out_of_date)

    def outcome(self) -> Sheet | None:
        """What the main button would save, or None while it would be refused."""
        saves = self.form.readable() and not self.fewest_error
        return self.game.after(self.entries()).sheet if saves else None

    @cached_property
    def awaited(self) -> list[int]:
        """The seats on other phones whose counts the round still waits for."""
        if self.no_goal or self.round.closed or not self.game.theirs:
            return []
        race = self.game.after(self.form.entries()).sheet.rounds[self.index]
        return sorted(s for s in race.unknown if self.game.seats[s].key in self.game.theirs)

    def entries(self) -> list[Entry]:
        closing = [] if self.awaited else [Entry(Fact.CLOSED, (self.index,), True)]
        if self.no_goal:
            closing.append(Entry(Fact.GOAL, (self.index,), NO_GOAL.key))
        entries = [*closing, *self._counts(), *self._fewest(), *self._zeros()]
        return [*entries, *self._still_confirmed(entries)]

    def _counts(self) -> Iterator[Entry]:
        """Until the round is scored, another phone's mat goes on counting for itself."""
        left_alone = {f.cell.where for f in self.form.cells if f.cell.theirs and not f.changed}
        return (e for e in self.form.entries() if not (self.awaited and e.where in left_alone))

    def _fewest(self) -> Iterator[Entry]:
        if self.fewest != self.round.fewest:
            yield from fewest_entries(self.index if self.fewest else None)

    def _zeros(self) -> Iterator[Entry]:
        for seat in self.rest_have_none:
            key, found = self.game.seats[seat].key, self.blanks[seat]
            if self.counts[seat].number in (None, found.count):
                yield from zeros_for(key, self.game.mats[key], found.kind)

    def _still_confirmed(self, entries: list[Entry]) -> Iterator[Entry]:
        """A round that is scored late does not make the final figures old."""
        game, after = self.game, self.game.after(entries)
        for seat in game.seats if self.in_final_scoring else ():
            rows = [c for c in game.sheet.categories if is_confirmed(game, seat.key, c)]
            yield from confirming(after, seat.key, rows)
