"""What the critic is told: a position with all hands open. It serves only in training, to cut the trials short."""

import math
from typing import Annotated

from kortbord.core.bits import popcount
from kortbord.core.kernel import kernel
from kortbord.core.layout import Array, Float32, Struct, overwrite, struct, wipe
from kortbord.core.network import Facts, note
from kortbord.core.policy import Sight
from kortbord.core.weights import Weights
from kortbord.games.garbage.cards import JOKER
from kortbord.games.garbage.hands import NO_CARDS, Cards, count_in, plus
from kortbord.games.garbage.policy_outlook import note_outlook
from kortbord.games.garbage.policy_plans import WANTED
from kortbord.games.garbage.policy_sight import look_around
from kortbord.games.garbage.policy_signs import Signs, beside, read_signs, same_rank
from kortbord.games.garbage.state import State

LEARNER = 0
RIVALS = 3  # the next two seats and the last
SECRET_FACTS = 5 + 7 * RIVALS


@struct
class Position(Struct):
    """Either the learner is about to choose a card to play, or the round has `ended`."""

    situation: Facts
    secrets: Facts
    rivals: Annotated[Array[Facts], RIVALS]
    ended: bool
    reward: Float32


@kernel
def lay_open(state: State, weights: Weights, sight: Sight, position: Position) -> None:
    public, hand, stock = state.public, state.hands[LEARNER].once, NO_CARDS
    for slot in range(public.stock):
        stock = plus(stock, state.stock[slot] + 0)
    wipe(position)
    wipe(sight.scratch)
    outs, loose = look_around(state, weights, sight)
    overwrite(position.situation, sight.situation)
    note_supply(stock, outs, sight.scratch.notes, position.secrets)
    for place in range(RIVALS):
        seat = public.players - 1 if place == RIVALS - 1 else min(place + 1, public.players - 1)
        signs = Signs(stock, *read_signs(state, seat)[1:])
        their_outs, their_loose = note_outlook(state, seat, signs, weights, sight.scratch, position.rivals[place])
        their_core = state.hands[seat].once & ~their_loose
        for mask in (
            hand & their_outs,
            loose & their_outs,
            loose & same_rank(their_core) & signs.sets,
            loose & beside(their_core) & ~their_core & signs.runs,
            outs & their_outs,
            outs & their_loose,
            their_loose & same_rank(hand & ~loose) & signs.sets,
        ):
            note(position.secrets, popcount(mask))


@kernel
def note_supply(stock: Cards, outs: int, shares: Array[float], facts: Facts) -> None:
    """How much of what the learner lacks is really in the stock."""
    live = dead = 0.0
    for card in range(JOKER):
        copies = count_in(stock, 1 << card)
        live += shares[WANTED + card] * copies
        dead += shares[WANTED + card] * (copies == 0)
    note(facts, live)
    note(facts, dead)
    note(facts, count_in(stock, outs))
    note(facts, math.log(1 + count_in(stock, outs) + stock.jokers))
    note(facts, stock.jokers)
