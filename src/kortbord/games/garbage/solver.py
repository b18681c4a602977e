"""The exact contract solver.

A plan gives each meld a place and some of the hand's naturals; the rest of the meld is holes. With `extra` further
cards to wish for, a plan works if its holes are at most the jokers plus `extra`, and the holes that a meld may not
fill with jokers are at most `extra`. The search tries places depth first, and drops any that cannot keep within that
even if every other meld got its best place.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from kortbord.core.bits import lowest, popcount, rest
from kortbord.core.kernel import kernel
from kortbord.games.garbage.cards import JOKER, PLACES, POSITIONS, RANKS, card_at, rank_mask
from kortbord.games.garbage.contracts import MAX_CONTRACT_CARDS, SET
from kortbord.games.garbage.hands import Cards, count_in, kinds_in, minus, without
from kortbord.games.garbage.needs import Need, Needs, after, next_part, replaced

# The cards of a run, by its size and the place of its lowest card
RUN_CARDS = np.array(
    [
        [
            sum(1 << card_at(place + step) for step in range(size)) if place % POSITIONS + size <= POSITIONS else 0
            for place in range(PLACES)
        ]
        for size in range(MAX_CONTRACT_CARDS + 1)
    ]
)

# For each meld, its place above bit 52 and its naturals below: a run's as cards, a set's as one bit each
Plan = tuple[int, int, int]
NO_PLAN = (-1, -1, -1)


class Budget(NamedTuple):
    floors: tuple[int, int, int]  # each meld's holes if it had the hand to itself
    slack: int  # holes allowed beyond the floors
    naturals: int  # holes allowed where no joker may stand
    share: bool  # whether a meld may have to leave a natural for another


@kernel
def fewest_holes(cards: Cards, need: Need) -> int:
    """These loops have a fixed length and no branch, so they become a few vector instructions."""
    if need.size == 0:
        return 0
    most = 0
    if need.kind == SET:
        for rank in range(RANKS):
            most = max(most, count_in(cards, rank_mask(rank) & -(need.places >> rank & 1)))
    else:
        for place in range(PLACES):
            most = max(most, popcount(cards.once & RUN_CARDS[need.size, place] & -(need.places >> place & 1)))
    return max(0, need.size - most)


@kernel
def places_within(cards: Cards, need: Need, holes: int) -> int:
    """A mask of the places at which the meld has at most that many holes."""
    if need.size == 0:
        return 1
    least = need.size - holes
    places = 0
    if need.kind == SET:
        for rank in range(RANKS):
            places |= (count_in(cards, rank_mask(rank)) >= least) << rank
    else:
        for place in range(PLACES):
            places |= (popcount(cards.once & RUN_CARDS[need.size, place]) >= least) << place
    return places & need.places


@kernel
def naturals_at(cards: Cards, need: Need, place: int) -> int:
    """All that the meld could take at a place, as a `Plan` has them."""
    if need.kind == SET:
        return (1 << min(need.size, count_in(cards, rank_mask(place)))) - 1
    return cards.once & int(RUN_CARDS[need.size, place])


@kernel
def spend(cards: Cards, need: Need, place: int, naturals: int) -> Cards:
    """Runs choose before sets, so it does not matter which suits a set takes."""
    if need.kind != SET:
        return without(cards, naturals)
    for _ in range(popcount(naturals)):
        cards = minus(cards, lowest(cards.once & rank_mask(place)))
    return cards


Search = Callable[[Cards, Needs, Budget], Plan]


def _searching(part: int, search_rest: Search) -> Search:
    """Numba cannot cache recursion, so each of a contract's three melds gets its own copy of this search."""

    def search(cards: Cards, needs: Needs, budget: Budget) -> Plan:
        need, floor = needs[part], budget.floors[part]
        most_holes = min(floor + budget.slack, need.jokers + budget.naturals)
        places = places_within(cards, need, most_holes)
        while places:
            place = lowest(places)
            places = rest(places)
            taken = available = naturals_at(cards, need, place)
            while True:
                holes = need.size - popcount(taken)
                if holes <= most_holes:
                    slack, naturals = budget.slack + floor - holes, budget.naturals - max(0, holes - need.jokers)
                    left = Budget(budget.floors, slack, naturals, budget.share)
                    plan = search_rest(spend(cards, need, place, taken), needs, left)
                    if plan[0] >= 0:
                        return replaced(plan, part, place << JOKER | taken)
                if not budget.share or not taken:
                    break
                taken = taken >> 1 if need.kind == SET else (taken - 1) & available
        return NO_PLAN

    search.__qualname__ = f"search_part_{part}"
    return kernel(search)


@kernel
def _found(cards: Cards, needs: Needs, budget: Budget) -> Plan:
    return 0, 0, 0


_search = _searching(2, _searching(1, _searching(0, _found)))


@kernel
def best_plan(cards: Cards, needs: Needs, most_missing: int) -> tuple[int, Plan]:
    """The fewest further cards that meet the needs, and how; or more than `most_missing`, and no plan."""
    floors = fewest_holes(cards, needs[0]), fewest_holes(cards, needs[1]), fewest_holes(cards, needs[2])
    short = floors[0] + floors[1] + floors[2] - cards.jokers
    for extra in range(max(0, short), most_missing + 1):
        # Taking all that a place offers is never wrong, unless there are more jokers than some meld can use.
        share = False
        for need in needs:
            share |= need.jokers < min(need.size, cards.jokers)
        plan = _search(cards, needs, Budget(floors, extra - short, extra, share))
        if plan[0] >= 0:
            return extra, plan
    return most_missing + 1, NO_PLAN


@kernel
def missing(cards: Cards, needs: Needs, most_missing: int) -> int:
    return best_plan(cards, needs, most_missing)[0]


@kernel
def layable(cards: Cards, needs: Needs) -> int:
    """A mask of the cards that can be laid next in some way to meet the needs."""
    if missing(cards, needs, 0):
        return 0
    part = next_part(needs)
    found = 0
    untried = kinds_in(cards)
    while untried:
        card = lowest(untried)
        untried = rest(untried)
        need = after(needs[part], card)
        if need.places and not missing(minus(cards, card), replaced(needs, part, need), 0):
            found |= 1 << card
    return found
