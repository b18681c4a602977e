"""Playing a round out with the heuristic, and what its result means for winning the game."""

import math

from kortbord.core.chance import scramble
from kortbord.core.kernel import kernel
from kortbord.core.policy import Move, Policy, Shortlist
from kortbord.core.rules import CHANCE, OVER, S
from kortbord.core.weights import Weights

_NO_DOUBT = 0.01  # points: with this spread the winners share all of the chance


@kernel
def list_best(policy: Policy[S], state: S, weights: Weights, shortlist: Shortlist, room: int) -> None:
    shortlist.room, shortlist.count = room, 0
    policy.consider(state, weights, shortlist)


@kernel
def steady_slot(word: int, slots: int) -> int:
    """A uniform slot that a word mostly keeps when the number of slots differs a little.

    With a word for each turn, two lines of play then go on getting the same cards, even if one has drawn a card more.
    """
    mask = slots - 1
    for shift in (1, 2, 4):
        mask |= mask >> shift
    while word & mask >= slots:
        word = scramble(word, 1)
    return word & mask


@kernel
def roll_out(policy: Policy[S], state: S, first: Move, weights: Weights, shortlist: Shortlist, seed: int) -> None:
    """Make the `first` move, which may be empty, and play on to the end of the round.

    The heuristic reads only what the seat to move may know, so it can be given the whole state.
    """
    game, public = policy.kernels, state.public
    this_round, move, mover, turns, dealt = public.round, first, public.turn, 0, 0
    while True:
        for step in range(move.count):
            game.apply(state, move.actions[step] + 0)
        while public.turn == CHANCE and public.round == this_round:
            dealt += 1
            game.resolve(state, steady_slot(scramble(seed, turns << 8 | dealt), game.chance_slots(state)))
        if public.turn == OVER or public.round != this_round:
            return
        if public.turn != mover:
            mover, turns, dealt = public.turn, turns + 1, 0
        list_best(policy, state, weights, shortlist, 1)
        move = shortlist.moves[0]


@kernel
def win_chance(policy: Policy[S], state: S, seat: int, blur: float) -> float:
    """Between rounds, a seat's chance of winning the game: a softmax of the scores, as sharp as the end is near."""
    game = policy.kernels
    spread = math.hypot(policy.spread(state), blur) + _NO_DOUBT
    mine, odds = game.score(state, seat), 0.0
    for other in range(state.public.players):
        odds += math.exp(min(50.0, game.SCORE_SIGN * (game.score(state, other) - mine) / spread))
    return 1 / odds
