"""Likely hands for the other players.

Cards dealt at random would make them all beginners. A real hand has been improved by every draw, and holds nothing that
its owner would have put on the table.
"""

from kortbord.core.bits import has, lowest, rest
from kortbord.core.chance import Dice, roll
from kortbord.core.kernel import kernel
from kortbord.core.layout import Array
from kortbord.core.policy import Shortlist
from kortbord.core.weights import Weights
from kortbord.games.garbage.cards import JOKER_BIT
from kortbord.games.garbage.contracts import MAX_CONTRACT_CARDS
from kortbord.games.garbage.hands import held, kinds_in, less, minus, plus, size_of, store
from kortbord.games.garbage.knowledge import random_card, sample
from kortbord.games.garbage.needs import needs_of
from kortbord.games.garbage.policy_plans import weigh_plans
from kortbord.games.garbage.policy_signs import Signs, read_signs
from kortbord.games.garbage.solver import missing
from kortbord.games.garbage.state import State

_MOST_DRAWS = 12
_MOST_TRIES = 12
_POINT_COST = 0.005  # beside the share of the plans that need a card


@kernel
def imagine(view: State, weights: Weights, shortlist: Shortlist, world: State, dice: Dice) -> None:
    """Cards are only exchanged with the stock, and so not after a reshuffle, which shows what the stock can hold."""
    public = world.public
    sample(view, view.public.turn, world, dice)
    if size_of(held(public.reshuffled)) or not public.stock:
        return
    for seat in range(public.players):
        if seat != public.turn and public.seats[seat].thrown:
            signs = read_signs(world, seat)
            hide_playable(world, seat, signs, dice)
            for _ in range(min(_MOST_DRAWS, public.seats[seat].blind_draws)):
                draw_again(world, seat, signs, weights, shortlist.notes, dice)


@kernel
def hide_playable(world: State, seat: int, signs: Signs, dice: Dice) -> None:
    """Exchange unseen cards until the hand has nothing to lay."""
    public = world.public
    player, needs = public.seats[seat], needs_of(public.house.contracts[public.round])
    for _ in range(_MOST_TRIES):
        hand = held(world.hands[seat])
        hidden = less(hand, held(player.known))
        playable = kinds_in(hidden) & (signs.fits | JOKER_BIT)
        if not size_of(hidden) or (not playable if player.down else missing(hand, needs, 0) > 0):
            return
        exchange(world, seat, lowest(playable) if player.down else random_card(hidden, dice), roll(dice, public.stock))


@kernel
def draw_again(world: State, seat: int, signs: Signs, weights: Weights, needed: Array[float], dice: Dice) -> None:
    """As if the seat drew a card that it could not lay, and put its worst unseen one back."""
    public = world.public
    player, slot = public.seats[seat], roll(dice, public.stock)
    card = world.stock[slot] + 0
    cards = plus(held(world.hands[seat]), card)
    if not player.down:
        needs = needs_of(public.house.contracts[public.round])
        short = missing(cards, needs, MAX_CONTRACT_CARDS)
        if not short:
            return
        weigh_plans(cards, needs, short + 1, signs, weights, needed, False)
    elif has(signs.fits | JOKER_BIT, card):
        return
    worst, least = card, 2.0
    hidden = less(cards, held(player.known)).once
    while hidden:
        other = lowest(hidden)
        hidden = rest(hidden)
        worth = (0.0 if player.down else needed[other]) - _POINT_COST * public.house.points[other]
        if worth < least:
            worst, least = other, worth
    exchange(world, seat, worst, slot)


@kernel
def exchange(world: State, seat: int, card: int, slot: int) -> None:
    cards = plus(held(world.hands[seat]), world.stock[slot] + 0)
    store(world.hands[seat], minus(cards, card))
    world.stock[slot] = card
