"""Choosing a way to go down."""

from kortbord.core.bits import has, lowest, popcount, rest
from kortbord.core.kernel import kernel
from kortbord.core.policy import Shortlist, draft, propose
from kortbord.games.garbage.actions import LAY
from kortbord.games.garbage.cards import JOKER, NATURALS, POSITIONS, card_at, rank_mask
from kortbord.games.garbage.contracts import MAX_PARTS, SET
from kortbord.games.garbage.hands import Cards, minus, size_of, without
from kortbord.games.garbage.needs import Need, Needs, replaced
from kortbord.games.garbage.scoring import points_in
from kortbord.games.garbage.solver import Plan, best_plan, places_within
from kortbord.games.garbage.state import Public

_CARD_LEFT = 0.3  # the merit lost for each card that stays in the hand
_POINT_LEFT = 0.02
_JOKER_LEFT = 0.1  # a joker that is not laid can go where it does most good


@kernel
def consider_melds(public: Public, hand: Cards, needs: Needs, fits: int, shortlist: Shortlist) -> None:
    """For each place of the contract's last meld, the way that takes the fewest jokers."""
    last = (needs[1].size > 0) + (needs[2].size > 0)
    need = needs[last]
    places = places_within(hand, need, min(need.jokers, hand.jokers))
    while places:
        pinned = replaced(needs, last, Need(need.kind, need.size, need.jokers, 1 << lowest(places)))
        places = rest(places)
        for jokers in range(hand.jokers + 1):
            short, plan = best_plan(Cards(hand.once, hand.twice, hand.thrice, jokers), pinned, 0)
            if not short:
                propose_plan(public, hand, needs, plan, fits, shortlist)
                break


@kernel
def propose_plan(public: Public, hand: Cards, needs: Needs, plan: Plan, fits: int, shortlist: Shortlist) -> None:
    left = hand
    for part in range(MAX_PARTS):  # runs choose first, as in the solver
        if needs[part].kind != SET:
            left = without(left, plan[part] & NATURALS)
    jokers = hand.jokers
    for part in range(MAX_PARTS):
        need, place, naturals = needs[part], plan[part] >> JOKER, plan[part] & NATURALS
        for index in range(need.size):
            card = JOKER
            if need.kind != SET and has(naturals, card_at(place + index)):
                card = card_at(place + index)
            elif need.kind == SET and index < popcount(naturals):
                card = lowest(left.once & rank_mask(place))
                left = minus(left, card)
            jokers -= card == JOKER
            draft(shortlist, LAY + card)
    for part in range(MAX_PARTS):
        if needs[part].size:
            fits |= extensions(left.once, needs[part], plan[part] >> JOKER)
    stuck = Cards(left.once & ~fits, left.twice & ~fits, left.thrice & ~fits, 0)
    merit = _JOKER_LEFT * jokers - _CARD_LEFT * size_of(stuck) - _POINT_LEFT * points_in(stuck, public.house.points)
    move = shortlist.draft
    for index in range(shortlist.count):
        if shortlist.moves[index].merit == merit:  # most likely the same melds in another order
            move.count = 0
            return
    move.count -= 1
    propose(shortlist, merit, move.actions[move.count] + 0)


@kernel
def extensions(cards: int, need: Need, place: int) -> int:
    """Those of `cards` that can be added to a new meld, one after another."""
    if need.kind == SET:
        return cards & rank_mask(place)
    added, low, high = 0, place, place + need.size
    while low % POSITIONS and has(cards, card_at(low - 1)):
        low -= 1
        added |= 1 << card_at(low)
    while high % POSITIONS and has(cards, card_at(high)):
        added |= 1 << card_at(high)
        high += 1
    return added
