"""Fit the weights by which Garbage's expert imagines the other hands: `python -m benchmarks.infer`.

`normal` plays itself, and at each turn the other hands are imagined. The weights move until the imagined hands have
each trait as often as the true ones. The result goes into `policy_weights.json`.
"""

import math

import numpy as np

from benchmarks.tune import FIRST_SEED, TABLES, opening
from kortbord.bots.mind import Mind, first_thought, new_mind
from kortbord.core.chance import roll
from kortbord.core.kernel import native
from kortbord.core.layout import clone
from kortbord.core.policy import Policy
from kortbord.core.rules import CHANCE, OVER, S
from kortbord.games.garbage import policy
from kortbord.games.garbage.hands import held, size_of
from kortbord.games.garbage.policy_signs import read_signs
from kortbord.games.garbage.policy_traces import traces_of
from kortbord.games.garbage.policy_worlds import note_traits
from kortbord.games.garbage.state import DRAWING

STEPS, GAMES_A_STEP, MOST_HANDS = 80, 28, 20_000
RIDGE = 20.0  # holds still the weight of a trait that is seldom seen
LONGEST_STEP = 0.5

Gaps = np.ndarray[tuple[int, int], np.dtype[np.float64]]


def compare(policy: Policy[S], state: S, view: S, world: S, mind: Mind, gaps: Gaps) -> int:
    """Play a game, and fill a row of `gaps` for each hand: its true traits less its imagined. Returns how many."""
    game, public, traits, hands = policy.kernels, state.public, mind.search.sight.situation, 0
    while public.turn != OVER:
        if public.turn == CHANCE:
            game.resolve(state, roll(mind.dice, game.chance_slots(state)))
            continue
        if public.phase == DRAWING and public.turn == 0 and not size_of(held(public.reshuffled)):
            game.observe(state, 0, view)
            policy.imagine(view, mind.weights, traits, world, mind.dice)
            for seat in range(1, public.players):
                if public.seats[seat].thrown and hands < len(gaps):
                    signs, traces = read_signs(state, seat), traces_of(public, 1 << seat)
                    for hand, sign in ((held(state.hands[seat]), 1), (held(world.hands[seat]), -1)):
                        first = note_traits(public, seat, hand, signs, traces, traits)
                        for trait in range(traits.count):
                            gaps[hands, first + trait] += sign * traits.units.values[trait]
                    hands += 1
        first_thought(policy, state, mind)
        for step in range(mind.move.count):
            game.apply(state, mind.move.actions[step] + 0)
    return hands


def main() -> None:
    tables = [opening("garbage", players, options) for players, options in TABLES["garbage"]]
    mind, view, world = new_mind(policy, "normal", FIRST_SEED), policy.State(), policy.State()
    weights = np.ctypeslib.as_array(mind.weights)[: len(policy.WEIGHTS.steps)]
    fitted = np.flatnonzero(np.array(policy.WEIGHTS.steps) == 0)
    for step in range(STEPS):
        gaps, hands = np.zeros((MOST_HANDS, len(weights))), 0
        for game in range(GAMES_A_STEP):
            hands += native(compare, policy)(clone(tables[game % len(tables)]), view, world, mind, gaps[hands:])
        gaps = gaps[:hands, fitted]
        change = np.linalg.solve(gaps.T @ gaps / 2 + RIDGE * np.eye(len(fitted)), gaps.sum(0))  # Newton's method
        weights[fitted] += min(1, 4 * (1 - step / STEPS) ** 2) * change.clip(-LONGEST_STEP, LONGEST_STEP)
        if step % 10 == 0:
            print(f"Step {step}: imagined hands are {math.sqrt(change @ gaps.mean(0)):.2f} standard deviations off")
    policy.WEIGHTS.save(weights)


if __name__ == "__main__":
    main()
