"""How much a hand needs each of its cards.

Every plan for the contract that is at most one card worse than the best gets a weight: the product of the odds of
filling each of its holes. A card is needed in proportion to the weight of the plans that cannot do without it.
"""

from collections.abc import Callable
from typing import NamedTuple

from kortbord.core.bits import has, lowest, popcount, rest
from kortbord.core.kernel import kernel
from kortbord.core.layout import Array
from kortbord.core.weights import Weights
from kortbord.games.garbage import policy_weights as w
from kortbord.games.garbage.cards import KINDS, rank_mask
from kortbord.games.garbage.contracts import SET
from kortbord.games.garbage.hands import Cards, count_in
from kortbord.games.garbage.needs import Need, Needs
from kortbord.games.garbage.policy_signs import Signs, contested
from kortbord.games.garbage.solver import RUN_CARDS, fewest_holes, naturals_at, places_within, spend

WANTED = KINDS  # where the notes on the holes begin

_LEAST_ODDS = 0.005


class Supply(NamedTuple):
    """What bears on the odds of getting a card."""

    unseen: Cards
    contested: int
    spurned: int
    tally_holes: bool


@kernel
def holes_at(need: Need, place: int, naturals: int) -> int:
    """A mask of the cards that would fill one of a meld's holes."""
    if need.kind == SET:
        return rank_mask(place) if popcount(naturals) < need.size else 0
    return int(RUN_CARDS[need.size, place]) & ~naturals


@kernel
def hole_odds(weights: Weights, supply: Supply, need: Need, place: int, naturals: int) -> float:
    """The odds of filling all of a meld's holes."""
    odds = 1.0
    if need.kind == SET:
        mask = rank_mask(place)
        factor = weights[w.CONTESTED] if supply.contested & mask == mask else 1.0
        factor *= weights[w.SPURNED] if supply.spurned & mask else 1.0
        copies = count_in(supply.unseen, mask)
        for filled in range(need.size - popcount(naturals)):
            odds *= max(_LEAST_ODDS, factor * (weights[w.SET_HOLE] + weights[w.SET_HOLE + 1] * max(0, copies - filled)))
        return odds
    holes = holes_at(need, place, naturals)
    while holes:
        card = lowest(holes)
        holes = rest(holes)
        factor = weights[w.CONTESTED + 1] if has(supply.contested, card) else 1.0
        factor *= weights[w.SPURNED + 1] if has(supply.spurned, card) else 1.0
        odds *= max(_LEAST_ODDS, factor * weights[w.RUN_HOLE + count_in(supply.unseen, 1 << card)])
    return odds


Floors = tuple[int, int, int]
Weigh = Callable[[Cards, Needs, Floors, int, int, float, Supply, Weights, Array[float]], float]


def _weighing(part: int, weigh_rest: Weigh) -> Weigh:
    """As in the solver, each of a contract's three melds gets its own copy."""

    def weigh(
        cards: Cards,
        needs: Needs,
        floors: Floors,
        slack: int,
        allowed: int,
        odds: float,
        supply: Supply,
        weights: Weights,
        needed: Array[float],
    ) -> float:
        """The weight of the plans that go on from melds with these `odds`."""
        need = needs[part]
        twin = needs[part - 1].kind == need.kind and needs[part - 1].size == need.size and need.size > 0
        places = places_within(cards, need, min(floors[part] + slack, need.size - 1)) & allowed
        total = 0.0
        while places:
            place = lowest(places)
            places = rest(places)
            naturals = naturals_at(cards, need, place)
            left = spend(cards, need, place, naturals)
            weight = weigh_rest(
                left,
                needs,
                floors,
                slack + floors[part] - need.size + popcount(naturals),
                -1 << place if twin else -1,  # two melds of a kind are tried in one order only
                odds * hole_odds(weights, supply, need, place, naturals),
                supply,
                weights,
                needed,
            )
            total += weight
            used_up = cards.once & ~left.once
            while used_up:
                needed[lowest(used_up)] += weight
                used_up = rest(used_up)
            holes = holes_at(need, place, naturals) if supply.tally_holes else 0
            while holes:
                needed[WANTED + lowest(holes)] += weight
                holes = rest(holes)
        return total

    weigh.__qualname__ = f"weigh_part_{part}"
    return kernel(weigh)


@kernel
def _whole(
    cards: Cards,
    needs: Needs,
    floors: Floors,
    slack: int,
    allowed: int,
    odds: float,
    supply: Supply,
    weights: Weights,
    needed: Array[float],
) -> float:
    return odds


_weigh = _weighing(2, _weighing(1, _weighing(0, _whole)))


@kernel
def weigh_plans(
    cards: Cards, needs: Needs, most_short: int, signs: Signs, weights: Weights, needed: Array[float], tally_holes: bool
) -> float:
    """The weight of the plans that lack at most so many cards. Fills in each card's share of them.

    With `tally_holes`, the share that each card would help follows, from `WANTED` on.
    """
    notes = WANTED + KINDS * tally_holes
    for card in range(notes):
        needed[card] = 0.0
    floors = fewest_holes(cards, needs[0]), fewest_holes(cards, needs[1]), fewest_holes(cards, needs[2])
    slack = most_short + cards.jokers - floors[0] - floors[1] - floors[2]
    supply = Supply(signs.unseen, contested(signs), signs.previous_spurned, tally_holes)
    total = _weigh(cards, needs, floors, slack, -1, 1.0, supply, weights, needed)
    scale = 1 / total if total else 0.0
    for card in range(notes):
        needed[card] *= scale
    return total
