"""Games in which the learner plays by the network against `normal`, and tries its likeliest moves side by side.

A trial runs in the true deal, so it needs no guess at the hidden cards, and the network learns what the others' play
gives away. The moves of one decision meet the same cards for two laps, which cancels most of the luck.
"""

import math
from typing import Annotated

from benchmarks.learn.critic import LEARNER, Position, lay_open
from kortbord.bots.rollout import list_best, steady_slot, win_chance
from kortbord.bots.search import size_up
from kortbord.core.bits import has, popcount
from kortbord.core.chance import Dice, roll, scramble
from kortbord.core.kernel import kernel
from kortbord.core.layout import Array, Struct, overwrite, struct
from kortbord.core.network import Facts, Network
from kortbord.core.policy import Move, Policy, Shortlist, Sight
from kortbord.core.rules import CHANCE, MOST_SEATS, OVER, S
from kortbord.core.weights import MOST_WEIGHTS
from kortbord.games.garbage.policy_signs import point_scale
from kortbord.games.garbage.policy_table import OPEN_GAME, rivalry
from kortbord.games.garbage.state import PLAYING

ROOM = 4000  # decisions
MOST_TRIED = 3
LAPS = 2
CURIOSITY, FAR_BEHIND = 0.7, 2.0  # points: the noise on a move's rating, and the gap at which it then goes untried
FOR_POINTS = 0.25  # the share of the reward, so that the learner plays on when the game is as good as decided
BLUR = 10.0


@struct
class Trial(Struct):
    move: Facts
    outcome: Position


@struct
class Diary(Struct):
    """For the critic, the `positions` as they came. For the network, decisions, with `tried` trials each."""

    position_count: int
    decision_count: int
    trial_count: int
    positions: Annotated[Array[Position], ROOM]
    situations: Annotated[Array[Facts], ROOM]
    tried: Annotated[Array[int], ROOM]
    trials: Annotated[Array[Trial], ROOM * MOST_TRIED]


@struct
class Desk(Struct):
    dice: Dice
    weights: Annotated[Array[float], MOST_WEIGHTS]
    network: Network
    candidates: Shortlist
    sight: Sight
    # As the round began:
    totals: Annotated[Array[int], MOST_SEATS]
    rivalries: Annotated[Array[float], MOST_SEATS]
    spread: float


def play_game(policy: Policy[S], state: S, trial: S, desk: Desk, diary: Diary) -> None:
    """Stops early if the diary gets full."""
    game, public, candidates = policy.kernels, state.public, desk.candidates
    while public.turn != OVER:
        this_round, decided = public.round, False
        while public.turn != OVER and public.round == this_round:
            if max(diary.position_count, diary.decision_count) >= ROOM - 1:
                return
            if public.turn == CHANCE:
                game.resolve(state, roll(desk.dice, game.chance_slots(state)))
                continue
            list_best(policy, state, desk.weights, candidates, policy.CANDIDATES if public.turn == LEARNER else 1)
            move = candidates.moves[0]
            if candidates.count > 1:
                if not decided:
                    note_stakes(policy, state, desk)
                move, decided = candidates.moves[decide(policy, state, trial, desk, diary)], True
            for step in range(move.count):
                game.apply(state, move.actions[step] + 0)
        if decided:
            settle(policy, state, desk, diary.positions[diary.position_count])
            diary.position_count += 1


@kernel
def note_stakes(policy: Policy[S], state: S, desk: Desk) -> None:
    public = state.public
    size_up(policy, state, desk.sight)
    desk.spread = policy.spread(state)
    for seat in range(public.players):
        desk.totals[seat] = public.seats[seat].total
        desk.rivalries[seat] = -1.0 if seat == LEARNER else rivalry(public, desk.sight.chances, seat)


@kernel
def settle(policy: Policy[S], state: S, desk: Desk, position: Position) -> None:
    """The reward is the chance of winning that the round brought, in the points that would bring as much."""
    public, chance = state.public, desk.sight.chances[LEARNER]
    slope = max(chance * (1 - chance), OPEN_GAME) / desk.spread
    gain, lead = (win_chance(policy, state, LEARNER, BLUR) - chance) / slope, 0.0
    for seat in range(public.players):
        lead += desk.rivalries[seat] * (public.seats[seat].total - desk.totals[seat])
    position.ended, position.reward = True, (gain + FOR_POINTS * (lead - gain)) * point_scale(public)


@kernel
def decide(policy: Policy[S], state: S, trial: S, desk: Desk, diary: Diary) -> int:
    candidates, sight = desk.candidates, desk.sight
    if state.public.phase == PLAYING:
        lay_open(state, desk.weights, sight, diary.positions[diary.position_count])
        diary.position_count += 1
    policy.reconsider(state, desk.weights, desk.network, candidates, sight, trial)
    best, tried = worth_trying(candidates, desk.dice)
    if popcount(tried) > 1:
        overwrite(diary.situations[diary.decision_count], sight.situation)
        diary.tried[diary.decision_count] = popcount(tried)
        diary.decision_count += 1
        seed = scramble(desk.dice.seed, desk.dice.rolls)
        for index in range(candidates.count):
            if has(tried, index):
                entry = diary.trials[diary.trial_count]
                diary.trial_count += 1
                overwrite(entry.move, sight.moves[index])
                overwrite(trial, state)
                try_out(policy, trial, candidates.moves[index], seed, desk, entry.outcome)
    return best


@kernel
def worth_trying(candidates: Shortlist, dice: Dice) -> tuple[int, int]:
    """The best move, and a mask of it and a few that are likely to be near it."""
    moves, best = candidates.moves, 0
    for index in range(candidates.count):
        best = index if moves[index].merit > moves[best].merit else best
    tried = 1 << best
    for _ in range(MOST_TRIED - 1):
        pick, most = best, moves[best].merit - FAR_BEHIND
        for index in range(candidates.count):
            gumbel = -math.log(-math.log((0.5 + roll(dice, 1 << 20)) / (1 << 20)))
            if moves[index].merit + CURIOSITY * gumbel > most and not has(tried, index):
                pick, most = index, moves[index].merit + CURIOSITY * gumbel
        tried |= 1 << pick
    return best, tried


@kernel
def try_out(policy: Policy[S], state: S, move: Move, seed: int, desk: Desk, outcome: Position) -> None:
    """Play on by the heuristic to the learner's first choice of a card after some laps."""
    game, public, scratch = policy.kernels, state.public, desk.sight.scratch
    this_round, horizon = public.round, public.turns + LAPS * public.players - public.active
    while True:
        for step in range(move.count):
            game.apply(state, move.actions[step] + 0)
        while public.turn == CHANCE and public.round == this_round:
            game.resolve(state, steady_slot(scramble(seed, public.turns * MOST_SEATS + public.receiver), public.stock))
        if public.turn == OVER or public.round != this_round:
            settle(policy, state, desk, outcome)
            return
        due = public.turn == LEARNER and public.phase == PLAYING and public.turns >= horizon
        list_best(policy, state, desk.weights, scratch, 1 + due)
        if scratch.count > 1:
            lay_open(state, desk.weights, desk.sight, outcome)
            return
        move = scratch.moves[0]
