"""A hand's prospects, as facts for the network."""

import math

from kortbord.core.bits import has, lowest, popcount, rest
from kortbord.core.kernel import kernel
from kortbord.core.layout import Array
from kortbord.core.network import Facts, note
from kortbord.core.policy import Shortlist
from kortbord.core.weights import Weights
from kortbord.games.garbage.cards import JOKER, NATURALS
from kortbord.games.garbage.contracts import MAX_CONTRACT_CARDS
from kortbord.games.garbage.hands import Cards, count_in, held, without
from kortbord.games.garbage.needs import needs_of
from kortbord.games.garbage.policy_melding import consider_melds
from kortbord.games.garbage.policy_plans import WANTED, weigh_plans
from kortbord.games.garbage.policy_signs import Signs, beside, contested, point_scale, same_rank, same_suits
from kortbord.games.garbage.policy_traces import Traces, traces_of
from kortbord.games.garbage.scoring import points_in
from kortbord.games.garbage.solver import missing
from kortbord.games.garbage.state import Public, State

OUTLOOK_FACTS = 40
_PLAN_FACTS = 20  # these stay 0 for a hand that has its contract
_LOOSE = 0.35  # the largest share of the plans that a card can have and be spared
_HOPELESS = 1e-9


@kernel
def note_outlook(
    state: State, seat: int, signs: Signs, weights: Weights, scratch: Shortlist, facts: Facts
) -> tuple[int, int]:
    """Returns masks of the cards that would bring the hand a step on, and of those that it can spare."""
    public, shares = state.public, scratch.notes
    hand, down = held(state.hands[seat]), public.seats[seat].down
    needs = needs_of(public.house.contracts[public.round])
    short = 0 if down else missing(hand, needs, MAX_CONTRACT_CARDS)
    for count in (int(down), short, int(short == 0), int(short <= 1), int(short <= 2), hand.jokers):
        note(facts, count)
    note(facts, points_in(hand, public.house.points) * point_scale(public))
    note(facts, count_in(signs.unseen, signs.fits))
    if short:
        note(facts, math.log(_HOPELESS + weigh_plans(hand, needs, short, signs, weights, shares, True)))
        outs = note_outs(signs, shares, facts)
        note(facts, math.log(_HOPELESS + weigh_plans(hand, needs, short + 1, signs, weights, shares, True)))
        note_holes(signs, traces_of(public, ~(1 << seat)), shares, facts)
        loose = note_needed(public, hand, signs, shares, facts)
    else:
        facts.count += _PLAN_FACTS
        scratch.room, scratch.count = 1, 0
        outs, loose = signs.fits, hand if down else consider_melds(public, hand, needs, signs.fits, scratch)
    note_loose(public, loose, signs, facts)
    return outs, loose.once


@kernel
def note_outs(signs: Signs, shares: Array[float], facts: Facts) -> int:
    outs = 0
    for card in range(JOKER):
        outs |= (shares[WANTED + card] > 0) << card
    note(facts, math.log(1 + count_in(signs.unseen, outs) + signs.unseen.jokers))
    for mask in (outs, outs & signs.previous_spurned, outs & contested(signs)):
        note(facts, count_in(signs.unseen, mask))
    return outs


@kernel
def note_holes(signs: Signs, others: Traces, shares: Array[float], facts: Facts) -> None:
    """Where the cards that the plans lack may be, each counted by its share of the plans."""
    unseen = gone = buried = taken = fought_for = collected = spurned = neglected = offered = fitting = 0.0
    for card in range(JOKER):
        share = shares[WANTED + card]
        if share:
            bit = 1 << card
            kin = same_rank(bit) & signs.sets | same_suits(bit) & signs.runs
            near = same_rank(bit) & signs.sets | (beside(bit) | bit) & signs.runs
            live = share * count_in(signs.unseen, bit)
            unseen += live
            gone += share * (live == 0)
            buried += share * has(others.pile, card)
            taken += share * count_in(others.known, bit)
            fought_for += live * count_in(others.known, near)
            collected += live * count_in(others.known, kin)
            spurned += live * popcount((others.thrown | others.declined) & near)
            neglected += live * popcount(others.thrown & kin)
            offered += live * popcount(signs.previous_spurned & near)
            fitting += live * has(signs.fits, card)
    for value in (unseen, gone, buried, taken, fought_for, collected, spurned, neglected, offered, fitting):
        note(facts, value)


@kernel
def note_needed(public: Public, hand: Cards, signs: Signs, shares: Array[float], facts: Facts) -> Cards:
    """What the plans are made of. Returns the cards that they can spare."""
    points = of_rank = neighbours = spare_fits = 0.0
    needed, cards = 0, hand.once
    while cards:
        card = lowest(cards)
        cards = rest(cards)
        share = shares[card]
        points += share * public.house.points[card]
        of_rank += share * count_in(signs.unseen, same_rank(1 << card) & signs.sets)
        neighbours += share * count_in(signs.unseen, beside(1 << card) & signs.runs)
        spare_fits += (1 - min(1.0, share)) * has(signs.fits, card)
        needed |= (share > _LOOSE) << card
    for value in (points * point_scale(public), of_rank, neighbours, spare_fits):
        note(facts, value)
    return without(Cards(hand.once, hand.twice, hand.thrice, 0), needed)


@kernel
def note_loose(public: Public, loose: Cards, signs: Signs, facts: Facts) -> None:
    """The cards that have to be added or discarded: how soon they may fit, and how safely they can go."""
    mates, cards = 0, loose.once
    while cards:
        bit = 1 << lowest(cards)
        cards = rest(cards)
        mates += count_in(loose, same_rank(bit) & signs.sets | (beside(bit) | bit) & signs.runs) > 1
    note(facts, mates)
    note(facts, points_in(loose, public.house.points) * point_scale(public))
    for mask in (beside(loose.once) & signs.run_ends, same_rank(loose.once) & signs.sets):
        note(facts, count_in(signs.unseen, mask))
    near, wanted_next = beside(signs.run_ends), signs.next_sets | signs.next_runs
    safe_rank = same_rank(signs.next_spurned) & signs.sets
    safe_place = signs.next_spurned | beside(signs.next_spurned) & signs.runs
    for mask in (NATURALS, signs.fits, near, beside(near), wanted_next, signs.others_want, safe_rank, safe_place):
        note(facts, count_in(loose, mask))
