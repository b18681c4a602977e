"""The ways to go down, one at a time: a hand can have hundreds of thousands."""

from collections.abc import Iterator
from itertools import islice
from typing import Annotated

from kortbord.core.bits import lowest, rest
from kortbord.core.kernel import kernel, native
from kortbord.core.layout import Array, Struct, overwrite, struct
from kortbord.games.garbage.actions import LAY
from kortbord.games.garbage.adding import next_addition
from kortbord.games.garbage.cards import NO_CARD
from kortbord.games.garbage.contracts import MAX_CONTRACT_CARDS, SET
from kortbord.games.garbage.hands import NO_CARDS, Cards, Hand, held, less, size_of, store
from kortbord.games.garbage.needs import Contract, next_part, part_way
from kortbord.games.garbage.rules import use_table
from kortbord.games.garbage.scoring import points_in
from kortbord.games.garbage.solver import layable
from kortbord.games.garbage.state import State

MOST_RANKED = 5000


@struct
class Search(Struct):
    """A depth-first walk through the cards that can be laid, which can be stopped and taken up again."""

    pool: Hand  # every way uses all of its jokers
    required: Hand
    depth: int  # -1 before the first way
    way: Annotated[Array[int], MAX_CONTRACT_CARDS]
    untried: Annotated[Array[int], MAX_CONTRACT_CARDS]
    scratch: State


def best_ways(view: State, pool: Cards, required: Cards = NO_CARDS) -> list[list[int]]:
    """The ways to go down from `pool`, as cards in the order laid.

    The best leaves the fewest points once all that fits is added, and then uses the fewest jokers. Where there are
    more than `MOST_RANKED` ways, only those with the fewest jokers are ranked.
    """
    return [way for _, way in sorted(islice(_ways(view, pool, required), MOST_RANKED), key=lambda ranked: ranked[0])]


def _ways(view: State, pool: Cards, required: Cards) -> Iterator[tuple[int, list[int]]]:
    size = view.public.house.contracts[view.public.round].size
    search, find = Search(), native(next_way)
    store(search.required, required)
    for jokers in range(pool.jokers + 1):
        store(search.pool, pool._replace(jokers=jokers))
        search.depth = -1
        while (cost := find(view, search)) >= 0:
            yield cost, search.way[:size]


def next_way(view: State, search: Search) -> int:
    """Move on to the next way and return its cost, or -1 if there is none."""
    contract = view.public.house.contracts[view.public.round]
    grown = search.depth < 0
    search.depth = max(0, search.depth)
    while search.depth >= 0:
        depth = search.depth
        if grown:
            search.untried[depth] = _branches(search, contract)
        untried = search.untried[depth]
        grown = untried != 0 and depth + 1 < contract.size
        if not untried:
            search.depth -= 1
            continue
        search.way[depth], search.untried[depth] = lowest(untried), rest(untried)
        if grown:
            search.depth += 1
        elif _is_wanted(search, contract, depth + 1):
            return _cost(view, search, contract)
    return -1


@kernel
def _branches(search: Search, contract: Contract) -> int:
    """The cards that can come next. To find each way once, a set's cards and a pair of equal melds keep sorted."""
    depth = search.depth
    if not _is_wanted(search, contract, depth):
        return 0
    cards, needs = part_way(held(search.pool), contract, search.way, depth)
    part = next_part(needs)
    size = contract.sizes[part]
    laid = size - needs[part].size
    least = search.way[depth - 1] if contract.kinds[part] == SET and laid else 0
    tied = part > 0 and contract.kinds[part - 1] == contract.kinds[part] and contract.sizes[part - 1] == size
    for index in range(depth - laid, depth):
        tied = tied and search.way[index] == search.way[index - size]
    if tied:
        least = max(least, search.way[depth - size])
    return layable(cards, needs) >> least << least


@kernel
def _is_wanted(search: Search, contract: Contract, depth: int) -> bool:
    """Whether the cards that must be used still have room."""
    left, _ = part_way(held(search.pool), contract, search.way, depth)
    used = less(held(search.pool), left)
    return max(left.jokers, size_of(less(held(search.required), used))) <= contract.size - depth


@kernel
def _cost(view: State, search: Search, contract: Contract) -> int:
    state = search.scratch
    overwrite(state, view)
    for index in range(contract.size):
        use_table(state, LAY + search.way[index])
    while True:
        card, target = next_addition(state)
        if card == NO_CARD:
            break
        use_table(state, LAY + card)
        use_table(state, target)
    left = held(state.hands[view.public.active])
    return points_in(left, view.public.house.points) + size_of(left)  # a card may count 0 and still be in the way
