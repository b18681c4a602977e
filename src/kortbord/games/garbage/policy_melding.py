"""Choosing a way to go down, and when."""

import math

from kortbord.core.bits import has, lowest, popcount, rest
from kortbord.core.kernel import kernel
from kortbord.core.policy import Shortlist, draft, propose
from kortbord.core.weights import Weights
from kortbord.games.garbage import policy_weights as w
from kortbord.games.garbage.actions import LAY
from kortbord.games.garbage.cards import JOKER, NATURALS, POSITIONS, card_at, rank_mask
from kortbord.games.garbage.contracts import MAX_PARTS, SET
from kortbord.games.garbage.hands import Cards, count_in, minus, plus, size_of, without
from kortbord.games.garbage.needs import Need, Needs, needs_of, replaced
from kortbord.games.garbage.policy_signs import Signs, point_scale
from kortbord.games.garbage.scoring import points_in
from kortbord.games.garbage.solver import Plan, best_plan, places_within
from kortbord.games.garbage.state import Public

_CARD_LEFT = 0.3  # the merit lost for each card that stays in the hand
_POINT_LEFT = 0.02
_JOKER_LEFT = 0.1  # a joker that is not laid can go where it does most good
_USUAL_HAND = 80  # points


@kernel
def consider_melds(public: Public, hand: Cards, needs: Needs, fits: int, shortlist: Shortlist) -> Cards:
    """For each place of the contract's last meld, the way that takes the fewest jokers.

    Returns what the best way leaves: the cards that cannot be added anywhere, and the spare jokers.
    """
    best, best_left = -math.inf, hand
    last = (needs[1].size > 0) + (needs[2].size > 0)
    need = needs[last]
    places = places_within(hand, need, min(need.jokers, hand.jokers))
    while places:
        pinned = replaced(needs, last, Need(need.kind, need.size, need.jokers, 1 << lowest(places)))
        places = rest(places)
        for jokers in range(hand.jokers + 1):
            short, plan = best_plan(Cards(hand.once, hand.twice, hand.thrice, jokers), pinned, 0)
            if not short:
                left = propose_plan(public, hand, needs, plan, fits, shortlist)
                if shortlist.moves[0].merit > best:
                    best, best_left = shortlist.moves[0].merit, left
                break
    return best_left


@kernel
def waiting(public: Public, weights: Weights, hand: Cards, left: Cards, signs: Signs) -> float:
    """The merit of holding back a contract that leaves cards in the hand: nobody can add to it, or is warned."""
    merit = weights[w.WAIT + signs.urgency] + weights[w.WAIT_CROWD] * signs.others_down
    merit += weights[w.WAIT_LEFT] * (count_in(left, NATURALS) - 3) + weights[w.WAIT_LEFT + 1] * left.jokers
    merit += weights[w.WAIT_SIZE] * (public.house.contracts[public.round].size - 7)
    merit += weights[w.WAIT_LATE] * min(20, public.turns // public.players)
    merit += weights[w.WAIT_PLAYERS] * (public.players - 4)
    return merit + weights[w.WAIT_POINTS] * (points_in(hand, public.house.points) * point_scale(public) - _USUAL_HAND)


@kernel
def can_get_rid_of(public: Public, hand: Cards, card: int, fits: int, empty: Shortlist) -> bool:
    """Whether a hand that has its contract would have no more cards left over with another."""
    needs = needs_of(public.house.contracts[public.round])
    before = consider_melds(public, hand, needs, fits, empty)
    empty.count = 0
    after = consider_melds(public, plus(hand, card), needs, fits, empty)
    empty.count = 0
    return count_in(after, NATURALS) <= count_in(before, NATURALS)


@kernel
def propose_plan(public: Public, hand: Cards, needs: Needs, plan: Plan, fits: int, shortlist: Shortlist) -> Cards:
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
            return hand
    move.count -= 1
    propose(shortlist, merit, move.actions[move.count] + 0)
    return Cards(stuck.once, stuck.twice, stuck.thrice, jokers)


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
