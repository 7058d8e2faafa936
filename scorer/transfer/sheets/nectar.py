"""Nectar in a record: tokens into points, and points that no game could give."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from operator import le, sub

from engine.cards.terms import Habitat
from engine.modes import STANDARD, likely_mode
from engine.modes.contests import Majority
from engine.table import MAX_COUNT, Category
from engine.words import listed
from scorer.transfer.questions import OPTIONS, Reading, unsettled
from scorer.transfer.sheets.drafts import DraftGame, DraftSeat
from scorer.transfer.sheets.headings import nectar_unit
from scorer.transfer.sheets.meanings import PILES

Points = tuple[int, ...]


def _nectar(game: Sequence[DraftSeat], unit: str) -> dict[DraftSeat, int]:
    """Each player's points. Six or seven players are taken to play Flock."""
    piles = [[player.piles.get(pile, 0) for player in game] for pile in PILES]
    if unit == "tokens":
        contest = likely_mode(len(game)).nectar_contest
        piles = [[award.points for award in contest.awards(tokens)] for tokens in piles]
    return {seat: sum(points) for seat, *points in zip(game, *piles, strict=True)}


def score_nectar(drafts: Sequence[DraftGame], reading: Reading) -> None:
    """Give nectar points to the games that have it only by habitat."""
    games = [draft.seats for draft in drafts if any(any(s.piles.values()) for s in draft.seats)]
    games = [game for game in games if not any(Category.NECTAR in seat.points for seat in game)]
    # Points that the rules allow come out the same when they are ranked as tokens.
    differing = [game for game in games if _nectar(game, "tokens") != _nectar(game, "points")]
    if not (unit := reading.answers.get("nectar")) and differing:
        unit, why = _settle(differing, len(games))
        reading.note("", f"Nectar by habitat is read as {unit}: {why}")
    for game in games:
        for seat, points in _nectar(game, unit or "points").items():
            seat.points[Category.NECTAR] = min(points, MAX_COUNT)


def _settle(differing: Sequence[Sequence[DraftSeat]], of: int) -> tuple[str, str]:
    def agreeing(unit: str) -> int:
        paid = (pair for game in differing for pair in _nectar(game, unit).items())
        return sum(seat.total == sum(seat.points.values()) + points for seat, points in paid)

    if agreeing("tokens") != agreeing("points"):
        return max(OPTIONS["nectar"], key=agreeing), "the totals agree with that"
    seats = [seat for game in differing for seat in game]
    cells = [cell for seat in seats for cell in seat.having(PILES)]
    unit, *others = {nectar_unit(cell.heading) for cell in cells}
    if unit and not others:
        return unit, "the headings say so"
    prizes = {n for paid in _outcomes(STANDARD.most_people, STANDARD.nectar_contest) for n in paid}
    unpaid = [pile for seat in seats for pile in seat.piles.values() if pile not in prizes]
    if 2 * len(differing) > of and len(unpaid) > 1:
        return "tokens", "no habitat pays such figures as points"
    choices = {"tokens": "Tokens spent, to be scored: ", "points": "Points, as they stand: "}
    for unit in choices:
        choices[unit] += listed(f"{s.player} {n}" for s, n in _nectar(differing[0], unit).items())
    cause = "nectar by habitat could be tokens or points, and no total settles it"
    raise unsettled("nectar", cells[0].place, cause, choices)


def check_nectar(draft: DraftGame, reading: Reading) -> None:
    """A lone player has an opponent who is not written down, and so has a game with gaps."""
    points = [seat.points.get(Category.NECTAR, 0) for seat in draft.seats]
    whole = len(draft.seats) in range(2, 8) and all(seat.points for seat in draft.seats)
    if whole and any(points) and not is_possible(points):
        paid = listed(map(str, points))
        reading.warn(draft.place, f"no game could give nectar points of {paid}; they are kept")


@cache
def _outcomes(players: int, contest: Majority) -> frozenset[Points]:
    """All that one habitat can pay. Below the places that pay, counts make no difference."""
    counts = product(range(len(contest.prizes) + 1), repeat=players)
    return frozenset(tuple(a.points for a in contest.awards(each)) for each in counts)


def is_possible(points: Sequence[int]) -> bool:
    contests = dict.fromkeys(mode.nectar_contest for mode in (likely_mode(len(points)), STANDARD))
    return any(_paid(tuple(sorted(points)), len(Habitat), contest) for contest in contests)


@lru_cache(maxsize=50_000)
def _paid(points: Points, habitats: int, contest: Majority) -> bool:
    outcomes = _outcomes(len(points), contest)
    if habitats == 1 or points[-1] > habitats * contest.prizes[0]:
        return points in outcomes
    rests = {tuple(sorted(map(sub, points, o))) for o in outcomes if all(map(le, o, points))}
    return any(_paid(rest, habitats - 1, contest) for rest in rests)
