"""The ways to pay a bird's food cost."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from itertools import combinations_with_replacement

from engine.cards.birds import Bird
from engine.cards.terms import TOKENS
from engine.table.rulesets import NECTAR, WILD

Payment = tuple[str, ...]  # tokens, sorted

# Counts of the six foods are packed four bits each, the top bit a guard, so that one
# subtraction says whether a supply holds a payment. No payment needs more than 7 of a food.
_SHIFTS = {str(food): 4 * n for n, food in enumerate(TOKENS)}
_GUARDS = sum(8 << shift for shift in _SHIFTS.values())


def pays(tokens: Payment, cost: tuple[str, ...], is_choice: bool) -> bool:
    """Whether exactly these tokens pay the cost, with none left over."""
    symbols = 1 if is_choice else len(cost)
    singles = 2 * symbols - len(tokens)  # the other symbols are paid two for one
    nectar = tokens.count(NECTAR)
    if not nectar <= singles <= symbols:  # nectar is never one of a pair
        return False
    matched = sum(min(cost.count(f), tokens.count(f)) for f in set(tokens) if f != NECTAR)
    return singles - nectar <= matched + cost.count(WILD)


def payments(card: Bird, supply: Mapping[str, int]) -> tuple[Payment, ...]:
    return payments_for(card.cost, card.cost_is_choice, supply)


def payments_for(
    cost: tuple[str, ...], is_choice: bool, supply: Mapping[str, int]
) -> tuple[Payment, ...]:
    """Every way that this supply can pay the cost, those with the fewest tokens first."""
    return _affordable(cost, is_choice, _packed_supply(supply))


def payable_from(supply: Mapping[str, int]) -> Callable[[Bird], bool]:
    """Whether this supply can pay for a card, for asking about many."""
    packed, tokens = _packed_supply(supply), sum(supply.values())

    def can_pay(card: Bird) -> bool:
        too_few = not card.cost_is_choice and tokens < len(card.cost)
        return not too_few and bool(_affordable(card.cost, card.cost_is_choice, packed))

    return can_pay


def _packed_supply(supply: Mapping[str, int]) -> int:
    packed = _GUARDS
    for food, count in supply.items():
        packed += (count if count < 7 else 7) << _SHIFTS[food]
    return packed


@lru_cache(maxsize=4096)
def _affordable(cost: tuple[str, ...], is_choice: bool, supply: int) -> tuple[Payment, ...]:
    ways = _ways(cost, is_choice)
    return tuple([tokens for need, tokens in ways if (supply - need) & _GUARDS == _GUARDS])


@cache
def _ways(cost: tuple[str, ...], is_choice: bool) -> list[tuple[int, Payment]]:
    symbols = 1 if is_choice else len(cost)
    return [
        (_packed(tokens), tokens)
        for size in range(symbols, 2 * symbols + 1)
        for tokens in combinations_with_replacement(sorted(_SHIFTS), size)
        if pays(tokens, cost, is_choice)
    ]


def _packed(tokens: Iterable[str]) -> int:
    return sum(1 << _SHIFTS[food] for food in tokens)
