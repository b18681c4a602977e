"""Likely hands for the other players.

Cards dealt at random would make them all beginners. A real hand has been improved by every draw, goes with what its
owner took, and not with what they threw or passed over. Each such trait has a weight, and their sum is the logarithm of
the hand's odds. A random hand is walked toward likely ones by exchanges with the stock (Metropolis).
"""

import math

from kortbord.core.bits import popcount
from kortbord.core.chance import Dice, roll
from kortbord.core.kernel import kernel
from kortbord.core.network import Facts, note
from kortbord.core.weights import Weights
from kortbord.games.garbage import policy_weights as w
from kortbord.games.garbage.cards import SUITS
from kortbord.games.garbage.contracts import MAX_CONTRACT_CARDS
from kortbord.games.garbage.hands import Cards, count_in, held, less, minus, plus, size_of, store
from kortbord.games.garbage.knowledge import random_card, sample
from kortbord.games.garbage.needs import needs_of
from kortbord.games.garbage.policy_signs import (
    Signs,
    beside,
    point_scale,
    read_signs,
    same_rank,
    same_suits,
    wanted_for_runs,
)
from kortbord.games.garbage.policy_traces import Traces, traces_of
from kortbord.games.garbage.scoring import points_in
from kortbord.games.garbage.solver import missing
from kortbord.games.garbage.state import Public, State

_TRIES_A_CARD = 6
_SETTLED = 10  # draws, after which a hand gets little better
_LONG_RUN = 7
_FINE = 1 << 20


@kernel
def imagine(view: State, weights: Weights, scratch: Facts, world: State, dice: Dice) -> None:
    """Cards are only exchanged with the stock, and so not after a reshuffle, which shows what the stock can hold."""
    public = world.public
    sample(view, view.public.turn, world, dice)
    if size_of(held(public.reshuffled)) or not public.stock:
        return
    for seat in range(public.players):
        if seat != public.turn and public.seats[seat].thrown:
            walk(world, seat, weights, scratch, dice)


@kernel
def walk(world: State, seat: int, weights: Weights, traits: Facts, dice: Dice) -> None:
    public, hand = world.public, held(world.hands[seat])
    known, signs, traces = held(public.seats[seat].known), read_signs(world, seat), traces_of(public, 1 << seat)
    odds = log_odds(weights, note_traits(public, seat, hand, signs, traces, traits), traits)
    for _ in range(_TRIES_A_CARD * size_of(less(hand, known))):
        card, slot = random_card(less(hand, known), dice), roll(dice, public.stock)
        other = plus(minus(hand, card), world.stock[slot] + 0)
        other_odds = log_odds(weights, note_traits(public, seat, other, signs, traces, traits), traits)
        if other_odds >= odds or roll(dice, _FINE) < _FINE * math.exp(other_odds - odds):
            hand, odds, world.stock[slot] = other, other_odds, card
    store(world.hands[seat], hand)


@kernel
def log_odds(weights: Weights, first: int, traits: Facts) -> float:
    total = 0.0
    for trait in range(traits.count):
        total += weights[first + trait] * traits.units.values[trait]
    return total


@kernel
def note_traits(public: Public, seat: int, hand: Cards, signs: Signs, traces: Traces, traits: Facts) -> int:
    """Returns the place of the first trait's weight."""
    player, contract = public.seats[seat], public.house.contracts[public.round]
    hidden = less(hand, held(player.known))
    tens = points_in(hidden, public.house.points) * point_scale(public) / 10
    practice = min(player.blind_draws, _SETTLED) / _SETTLED
    traits.count = 0
    note(traits, count_in(hidden, signs.fits))
    note(traits, hidden.jokers * (1.0 if player.down else practice))
    note(traits, tens * practice)
    note(traits, tens * (signs.others_down > 0))
    note(traits, count_in(hidden, beside(signs.run_ends)))
    if player.down:
        return w.HAND_DOWN

    short = missing(hand, needs_of(contract), MAX_CONTRACT_CARDS)
    ranks = popcount(same_rank(hand.once) & signs.sets) / SUITS
    note(traits, short * practice)
    note(traits, short == 0)
    note(traits, short == 1)
    note(traits, ranks * practice)
    note(traits, ranks * min(player.blind_draws, 2))
    note(traits, popcount(hand.once & beside(hand.once) & signs.runs) * practice)
    note(traits, popcount(hand.twice & signs.runs) * practice)

    longest = max(contract.sizes[0], contract.sizes[1], contract.sizes[2]) + 0
    taken, spurned = traces.known.once, traces.thrown | traces.declined
    for cards in (taken, traces.thrown, traces.declined, traces.lately):
        note(traits, count_in(hidden, same_rank(cards) & signs.sets))
        note(traits, count_in(hidden, beside(cards) & ~cards & signs.runs))
        note(traits, count_in(hidden, cards & signs.runs))
        note(traits, count_in(hidden, same_suits(cards) & signs.runs) * (longest >= _LONG_RUN))
    note(traits, count_in(hidden, wanted_for_runs(taken, longest) & signs.runs))
    note(traits, count_in(hidden, beside(beside(spurned)) & ~spurned & signs.runs))
    return w.HAND_MIXED if signs.sets and signs.runs else w.HAND_PLAIN
