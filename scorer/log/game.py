"""A game: its log, what follows from it, and the step that a submit adds."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.scoring.result import Result
from engine.scoring.sheet import Sheet, score
from engine.scoring.standings import RunningTotals, running_totals
from engine.table import Category, Mat, Table
from scorer.log import phone_undo
from scorer.log.entries import Entry, Fact, Facts, LogStep, Subject, facts_of
from scorer.log.facts import FACTS
from scorer.log.from_table import result_entry
from scorer.log.origins import Origins, by_referee, rounds_scored
from scorer.log.replay import Seat, mats_of, result_of, seats_of, table_of

_CAN_BE_SECRET = {Fact.BONUS_CARDS, Fact.BONUS_COUNT, Fact.BONUS_POINTS, Fact.TYPED}


def is_about_bonus_cards(subject: Subject) -> bool:
    fact = subject[0]
    return fact in _CAN_BE_SECRET and (fact is not Fact.TYPED or subject[2] == Category.BONUS)


@dataclass(frozen=True, slots=True)
class Sender:
    """One copy of a form, and the last step that there was when it was shown."""

    token: str = ""
    seen: int | None = None


@dataclass(frozen=True)
class ReadOnlyGame:
    """What can be read of a game. It may lack cards, so nothing that is saved comes from it."""

    steps: tuple[LogStep, ...]
    names: Mapping[int, str]  # by player id

    @cached_property
    def facts(self) -> Facts:
        return facts_of(self.steps)

    @cached_property
    def seats(self) -> tuple[Seat, ...]:
        return seats_of(self.facts)

    @cached_property
    def mats(self) -> Mapping[str, Mat]:
        return mats_of(self.facts)

    @cached_property
    def table(self) -> Table:
        return self._table_of(self.facts)

    def _table_of(self, facts: Facts) -> Table:
        facts = facts.updated(dict.fromkeys(self._lapsed)) if self._lapsed else facts
        return table_of(facts, self.names, self.mats)

    @cached_property
    def origins(self) -> Origins:
        return Origins(self.steps)

    @cached_property
    def _lapsed(self) -> list[Subject]:
        """Hands and supplies change every turn, so they last only while someone keeps them."""
        if self.result is not None or self.refereed:
            return []
        held = ((fact, seat.key) for fact in (Fact.HAND, Fact.UNUSED_FOOD) for seat in self.seats)
        last_scored = (Fact.CLOSED, rounds_scored(self.facts) - 1)
        return [
            subject
            for subject in held
            if self.facts.get_any(subject) is not None
            and (
                self.origins.is_referees(subject)
                or self.origins.when(subject) < self.origins.when(last_scored)
            )
        ]

    @cached_property
    def sheet(self) -> Sheet:
        return score(self.table)

    @cached_property
    def running(self) -> RunningTotals:
        return running_totals(self.table)

    @cached_property
    def result(self) -> Result | None:
        """The stored result, as the players saw it, even if the rules have been corrected since."""
        return result_of(self.facts)

    @property
    def has_new_tie(self) -> bool:
        """Whether the last step made a tie, whose players have not been asked for their food."""
        last = self.steps[-1]
        # The referee knows everyone's food.
        if self.result is None or last.number == 1 or last.is_undo or by_referee(last):
            return False
        before = result_of(facts_of(self.steps[:-1]))
        return any(not before or tie not in before.ties for tie in self.result.ties)

    @property
    def refereed(self) -> bool:
        """Whether the referee is keeping the game. Once it has a result, the pad can correct it."""
        return self.referee_is_on and self.result is None

    @property
    def referee_is_on(self) -> bool:
        """Whether the referee was started and not stopped, even if the game is over."""
        options = self.facts.get((Fact.REFEREE,))
        return options is not None and options["active"]

    @property
    def set_aside(self) -> bool:
        return bool(self.facts.get((Fact.SET_ASIDE,)))

    @property
    def last_step(self) -> int:
        return len(self.steps)

    @property
    def undoable(self) -> LogStep | None:
        return phone_undo.undoable(self.steps, self.facts)

    @property
    def redoable(self) -> LogStep | None:
        return phone_undo.redoable(self.steps, self.facts)

    def after(self, entries: Iterable[Entry], sender: str = "") -> Self:
        """The game with one more step, as a preview shows it."""
        step = LogStep(self.last_step + 1, tuple(entries), sender)
        if not step.entries:
            return self
        return self.followed_by((step,))

    def followed_by(self, steps: tuple[LogStep, ...]) -> Self:
        """The game with these steps too. What they leave alone is not worked out again."""
        game = replace(self, steps=self.steps + steps)
        if not any(step.is_undo for step in steps):
            entries = [entry for step in steps for entry in step.entries]
            game.__dict__["facts"] = self.facts.updated({e.subject: e.value for e in entries})
            if self.refereed and all(entry.fact is Fact.DRAFT for entry in entries):
                game.__dict__.update(mats=self.mats, table=self.table)
        return game


@dataclass(frozen=True)
class Game(ReadOnlyGame):
    """A whole game, with every player's cards. Only this can work out a step to save."""

    @cached_property
    def bonus_facts(self) -> list[Subject]:
        """The facts that a seat's phone may keep from the others."""
        return [s for s in self.facts if s[0] in _CAN_BE_SECRET and is_about_bonus_cards(s)]

    @cached_property
    def face_down(self) -> Table:
        """The table as it is to someone who may see nobody's bonus cards."""
        return self._table_of(self.facts.without(self.bonus_facts))

    def signed(self, since: int, phone: str) -> Self:
        """The game with the steps after `since` marked as this phone's."""
        new = (phone_undo.signed(step, phone) for step in self.steps[since:])
        game = replace(self, steps=(*self.steps[:since], *new))
        game.__dict__["facts"] = self.facts
        return game

    def submit(self, entries: Iterable[Entry], sender: Sender, finish: bool = False) -> Self:
        """The game after a form's entries. A repeated submit adds no step."""
        entries = list(entries)
        changes = self.changes(entries, sender)
        if changes and not by_referee(LogStep(0, tuple(changes))):
            # Changed or not, this entry marks the figures beside it as the referee's.
            changes += [entry for entry in entries if entry.fact is Fact.OVERRULED]
        if finish or self.result is not None:
            changes += self.after(changes)._left_out_of_the_result()
            result = self.after(changes).sheet.result
            if self.result is None or result != self.sheet.result:
                changes.append(result_entry(result))
        return self.after(changes, sender.token)

    def _left_out_of_the_result(self) -> Iterator[Entry]:
        """A result rests on no lapsed figure, and final mats cannot say how a round ended."""
        yield from (Entry(FACTS[str(fact)], tuple(where), None) for fact, *where in self._lapsed)
        for index, (round, race) in enumerate(
            zip(self.table.rounds, self.sheet.rounds, strict=True)
        ):
            untyped = all(count is None for count in round.counts)
            if not round.closed and untyped and any(race.counts):
                yield Entry(Fact.CLOSED, (index,), True)

    def rescore(self) -> Self:
        stale = self.result is not None and self.result != self.sheet.result
        return self.after([result_entry(self.sheet.result)] if stale else [])

    def undo(self, number: int) -> Self:
        """The game with a step undone: the latest, or a phone's latest if nothing builds on it."""
        if not 1 <= number <= self.last_step:
            return self
        phone = phone_undo.phone_of(self.steps[number - 1])
        return self._mark(phone_undo.undoable(self.steps, self.facts, phone), number, undone=True)

    def redo(self, number: int, phone: str | None = None) -> Self:
        return self._mark(phone_undo.redoable(self.steps, self.facts, phone), number, undone=False)

    def _mark(self, step: LogStep | None, number: int, undone: bool) -> Self:
        # Naming the step makes a double tap undo one step and not two.
        if step is None or step.number != number:
            return self
        return self.after([Entry(Fact.UNDONE, (number,), undone)])

    def changed_elsewhere(self, subject: Subject, sender: Sender) -> bool:
        """Whether another form has changed this since the sender's was shown."""
        shown = self.steps[: sender.seen]
        return (
            len(shown) < self.last_step
            and not self.last_set_by(subject, sender)
            and facts_of(shown).get_any(subject) != self.facts.get_any(subject)
        )

    def clashes(self, entries: Iterable[Entry], sender: Sender) -> list[Entry]:
        """The entries that would overwrite another form's newer, different value."""
        changes = self.changes(entries, sender)
        return [entry for entry in changes if self.changed_elsewhere(entry.subject, sender)]

    def last_set_by(self, subject: Subject, sender: Sender) -> bool:
        """Whether this very form set it last, as when it is sent again."""
        for step in reversed(self.steps[sender.seen or 0 :]):
            if any(entry.subject == subject for entry in step.entries):
                return phone_undo.token_of(step) == sender.token
        return False

    def changes(self, entries: Iterable[Entry], sender: Sender) -> list[Entry]:
        """The entries of a form that are news to the game."""
        shown = self.facts if sender.seen is None else facts_of(self.steps[: sender.seen])
        changes = []
        for subject, entry in {entry.subject: entry for entry in entries}.items():
            was = shown.get_any(subject)
            left_alone = entry.value == was or (was is None and entry.value == 0)
            # A cell left alone on an old page must not wipe what was entered elsewhere since.
            if entry.value != self.facts.get_any(subject) and not (
                left_alone and self.changed_elsewhere(subject, sender)
            ):
                changes.append(entry)
        return changes
