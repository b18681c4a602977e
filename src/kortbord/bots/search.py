"""The expert's search, for any game.

Each candidate move is played out in the same imagined worlds with the same cards to come, so that luck cancels when
two are compared. The policy's opinion is the prior, and a candidate drops out once it is unlikely to be the best.
"""

import math
from typing import Annotated

from kortbord.bots.rollout import roll_out, win_chance
from kortbord.core.bits import has, lowest, rest
from kortbord.core.chance import Dice, scramble
from kortbord.core.kernel import kernel
from kortbord.core.layout import Array, Struct, overwrite, struct, wipe
from kortbord.core.policy import MOST_MOVES, Policy, Shortlist, Sight, draft, propose
from kortbord.core.rules import S
from kortbord.core.weights import Weights

_WORLDS_A_CHECK = 8
_FIRST_CHECK = 24
_EARLY_PROOF, _LATE_PROOF = 2.5, 1.0  # standard errors behind the leader at which a candidate drops out
_TINY = 1e-30


@struct
class Results(Struct):
    """The candidates still in the running have all been played out in every world so far."""

    worlds: int
    rollouts: int
    running: int  # a mask
    latest: Annotated[Array[float], MOST_MOVES]
    sums: Annotated[Array[float], MOST_MOVES]
    products: Annotated[Array[float], MOST_MOVES * MOST_MOVES]


@struct
class Search(Struct):
    budget: int  # rollouts
    exhaustive: bool  # whether every candidate stays in the running
    blur: float
    trust: float
    doubt: float
    dice: Dice
    candidates: Shortlist
    results: Results
    sight: Sight


@kernel
def open_search(search: Search) -> None:
    """Start afresh on the candidates."""
    wipe(search.results)
    search.results.running = (1 << search.candidates.count) - 1


@kernel
def is_settled(search: Search) -> bool:
    return not rest(search.results.running) or search.results.rollouts >= search.budget


@kernel
def size_up(policy: Policy[S], view: S, sight: Sight) -> None:
    for seat in range(view.public.players):
        sight.chances[seat] = win_chance(policy, view, seat, 0.0)


@kernel
def reopen_search(search: Search, reach: float) -> None:
    """Put the candidates in the order of their new merits, and forget those that are out of reach of the best."""
    candidates, ranked = search.candidates, search.sight.scratch
    ranked.room, ranked.count = candidates.count, 0
    for index in range(candidates.count):
        move = candidates.moves[index]
        for step in range(move.count - 1):
            draft(ranked, move.actions[step] + 0)
        propose(ranked, move.merit, move.actions[move.count - 1] + 0)
    while ranked.moves[0].merit - ranked.moves[ranked.count - 1].merit > reach:
        ranked.count -= 1
    overwrite(candidates, ranked)
    open_search(search)


@kernel
def deepen(policy: Policy[S], view: S, weights: Weights, search: Search, world: S, trial: S, rollouts: int) -> None:
    """Go on for about that many rollouts. How a search is cut into calls does not change it."""
    results, sight = search.results, search.sight
    pause = results.rollouts + rollouts
    while results.rollouts < pause and not is_settled(search):
        policy.imagine(view, weights, sight.situation, world, search.dice)
        search.dice.rolls += 1
        seed = scramble(search.dice.seed, search.dice.rolls)
        for index in range(search.candidates.count):
            if has(results.running, index):
                overwrite(trial, world)
                roll_out(policy, trial, search.candidates.moves[index], weights, sight.scratch, seed)
                results.latest[index] = win_chance(policy, trial, view.public.turn, search.blur)
                results.rollouts += 1
        count_world(search)
        if results.worlds >= _FIRST_CHECK and results.worlds % _WORLDS_A_CHECK == 0 and not search.exhaustive:
            drop_losers(search)


@kernel
def count_world(search: Search) -> None:
    results = search.results
    results.worlds += 1
    for one in range(search.candidates.count):
        results.sums[one] += results.latest[one]
        for other in range(search.candidates.count):
            results.products[one * MOST_MOVES + other] += results.latest[one] * results.latest[other]


@kernel
def covariance(results: Results, one: int, other: int) -> float:
    worlds = results.worlds
    return (results.products[one * MOST_MOVES + other] - results.sums[one] * results.sums[other] / worlds) / worlds


@kernel
def measured_lead(results: Results, one: int, other: int) -> tuple[float, float]:
    """By how much one candidate has done better than another, and the variance of that mean."""
    variance = covariance(results, one, one) + covariance(results, other, other) - 2 * covariance(results, one, other)
    return (results.sums[one] - results.sums[other]) / results.worlds, max(0.0, variance) / results.worlds


@kernel
def believed_lead(search: Search, one: int, other: int) -> tuple[float, float]:
    """The measured lead weighed against the policy's, and its standard error."""
    results, moves = search.results, search.candidates.moves
    lead, variance = measured_lead(results, one, other)
    scale = math.sqrt(max(0.0, covariance(results, one, one) + covariance(results, other, other)) / 2)
    variance += (scale / results.worlds) ** 2  # two moves that have agreed so far may yet differ
    prior, prior_variance = (moves[one].merit - moves[other].merit) * search.trust * scale, (search.doubt * scale) ** 2
    evidence = (prior_variance + _TINY) / (prior_variance + variance + _TINY)
    return prior + evidence * (lead - prior), math.sqrt(evidence * variance)


@kernel
def leader(search: Search) -> int:
    best = lowest(search.results.running)
    for index in range(best + 1, search.candidates.count if search.results.worlds > 1 else 0):
        if has(search.results.running, index) and believed_lead(search, index, best)[0] > 0:
            best = index
    return best


@kernel
def drop_losers(search: Search) -> None:
    """The less of the budget is left, the less proof it takes."""
    results, best = search.results, leader(search)
    proof = _EARLY_PROOF + (_LATE_PROOF - _EARLY_PROOF) * results.rollouts / search.budget
    for index in range(search.candidates.count):
        if index != best and has(results.running, index):
            lead, error = believed_lead(search, best, index)
            if lead >= proof * error:
                results.running &= ~(1 << index)
