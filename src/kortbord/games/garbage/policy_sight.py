"""The expert's second look at a shortlist: the network rates each move in points, by where it leads.

The network knows its facts only by their places, so it must be trained anew when they change, or the heuristic does.
"""

from kortbord.core.bits import has
from kortbord.core.kernel import kernel
from kortbord.core.layout import overwrite, wipe
from kortbord.core.network import Facts, Network, note, rate, take_in
from kortbord.core.policy import Move, Shortlist, Sight
from kortbord.core.rules import OVER
from kortbord.core.weights import Weights
from kortbord.games.garbage.actions import ADD, BUY, DRAW, PASS, TAKE
from kortbord.games.garbage.cards import JOKER, RANKS, rank_of
from kortbord.games.garbage.hands import count_in, held
from kortbord.games.garbage.policy_outlook import OUTLOOK_FACTS, note_outlook
from kortbord.games.garbage.policy_signs import Signs, beside, point_scale, read_signs, same_rank
from kortbord.games.garbage.policy_table import note_table
from kortbord.games.garbage.policy_traces import note_interest, traces_of
from kortbord.games.garbage.policy_turns import consider
from kortbord.games.garbage.rounds import next_seat
from kortbord.games.garbage.rules import apply, top_discard
from kortbord.games.garbage.state import PLAYING, State

_WORST_MERIT = -2.0


@kernel
def reconsider(
    view: State, weights: Weights, network: Network, shortlist: Shortlist, sight: Sight, trial: State
) -> None:
    look_around(view, weights, sight)
    take_in(network, sight.situation, sight.gist)
    best = shortlist.moves[0].merit
    for index in range(shortlist.count):
        move, facts = shortlist.moves[index], sight.moves[index]
        wipe(facts)
        note(facts, max(_WORST_MERIT, move.merit - best))
        action = move.actions[0] + 0
        declines = action in (DRAW, PASS)
        for flag in (declines, action in (TAKE, BUY), move.count == 2 and move.actions[1] >= ADD):
            note(facts, flag)
        if not declines:
            overwrite(trial, view)
            ended = finish_turn(trial, move, weights, sight.scratch)
            note(facts, ended)
            if not ended:
                card = top_discard(view.public if action == BUY else trial.public)
                note_result(trial, view.public.turn, card, weights, sight, facts)
        move.merit = rate(network, sight.gist, facts)


@kernel
def look_around(view: State, weights: Weights, sight: Sight) -> tuple[int, int]:
    """Describe the situation of the seat to move. Returns what `note_outlook` does."""
    public = view.public
    signs = read_signs(view, public.turn)
    wipe(sight.situation)
    masks = note_outlook(view, public.turn, signs, weights, sight.scratch, sight.situation)
    note_table(public, signs, sight.chances, sight.situation)
    return masks


@kernel
def finish_turn(state: State, move: Move, weights: Weights, scratch: Shortlist) -> bool:
    """Make a move, and let the heuristic make the rest of the turn's. True if that ends the round."""
    public = state.public
    this_round = public.round
    while True:
        for step in range(move.count):
            apply(state, move.actions[step] + 0)
        if public.phase != PLAYING:
            return public.turn == OVER or public.round != this_round
        scratch.room, scratch.count = 1, 0
        consider(state, weights, scratch)
        move = scratch.moves[0]


@kernel
def note_result(state: State, seat: int, card: int, weights: Weights, sight: Sight, facts: Facts) -> None:
    """How the hand has changed by the end of the turn, and the card that was discarded or bought."""
    public, signs, first = state.public, read_signs(state, seat), facts.count
    note_outlook(state, seat, signs, weights, sight.scratch, facts)
    for fact in range(OUTLOOK_FACTS):
        facts.units.values[first + fact] -= sight.situation.units.values[fact]
    follower = next_seat(public, seat)
    note_card(state, seat, signs, card, facts)
    note_interest(traces_of(public, 1 << follower), card, facts)
    note_interest(traces_of(public, ~(1 << seat | 1 << follower)), card, facts)


@kernel
def note_card(state: State, seat: int, signs: Signs, card: int, facts: Facts) -> None:
    public, bit = state.public, 1 << card
    rank, near = same_rank(bit), beside(bit)
    note(facts, public.house.points[card] * point_scale(public))
    note(facts, card == JOKER)
    note(facts, min(rank_of(card), RANKS - rank_of(card)))
    for mask in (signs.fits, signs.run_ends, beside(signs.run_ends), signs.next_runs):
        note(facts, has(mask, card))
    for mask in (rank, near | bit):
        note(facts, count_in(held(state.hands[seat]), mask))
    for mask in (bit, rank, near, beside(near) & ~bit):
        note(facts, count_in(signs.unseen, mask))
