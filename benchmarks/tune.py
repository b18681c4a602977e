"""Tune a game's heuristic by self-play: `python -m benchmarks.tune GAME [--seconds N] [--fresh]`.

An evolution strategy. Every seat plays with its own random change to the weights, then the same deals are played with
the opposite changes, and the weights move toward whichever did better. The result replaces `policy_weights.json`.
"""

import argparse
import time
from itertools import count, cycle

import numpy as np

from kortbord.bots.entries import Lineup, play_games
from kortbord.bots.mind import new_mind
from kortbord.core.kernel import native
from kortbord.core.session import begin
from kortbord.games import GAMES

FIRST_SEED = 1_000_000  # the matches in `strength` use seeds far below
TRIALS_A_STEP = 120
RATE = 0.3  # steps moved for each standard error of evidence, at first
PULL = 0.004  # toward the first guess, so that a weight that seldom matters does not wander

BUYING = {"buys": 3, "joker_swap": "all"}
# Tables as (players, options), in the proportions in which they are played
TABLES = {
    "reco": [(4, {}), (2, {}), (4, {}), (3, {}), (4, {"refill": "value"}), (5, {}), (4, {})],
    "garbage": [
        (4, {}),
        (4, BUYING),
        (2, {}),
        (4, {}),
        (3, {"face_values": True, "lay_off": "later"}),
        (4, {}),
        (6, {"buys": 2, "joker_limit": "half"}),
    ],
}
DEALS_A_TRIAL = {"reco": 12, "garbage": 1}
BLUR = {"reco": 2.0, "garbage": 400.0}  # Garbage is tuned on points, which say far more about a round than who won


def opening(name, players, options):
    info = GAMES[name]
    state = info.rules.setup(players, info.resolve(options), None)
    native(begin, info.rules.kernels)(state)
    return state


class Tuner:
    def __init__(self, name: str) -> None:
        self.name, self.policy = name, GAMES[name].module("policy")
        self.steps = np.array(self.policy.WEIGHTS.steps)
        self.openings = cycle([opening(name, players, options) for players, options in TABLES[name]])
        self.scratch = [self.policy.State() for _ in range(2)]
        self.lineup = Lineup()
        for seat in range(len(self.lineup.minds)):
            self.lineup.minds[seat] = new_mind(self.policy, "normal")
        self.seeds = count(FIRST_SEED + time.time_ns() % 2**40)
        self.random = np.random.default_rng(next(self.seeds))

    def results(self, table, weights):
        """How well each entrant does with its row of `weights`."""
        for mind, row in zip(self.lineup.minds, weights, strict=False):
            np.ctypeslib.as_array(mind.weights)[: len(row)] = row
        scores = np.empty((DEALS_A_TRIAL[self.name] * len(weights), len(weights)), np.int64)
        native(play_games, self.policy, nogil=True)(table, self.lineup, 0, scores, *self.scratch)
        odds = np.exp(self.policy.kernels.SCORE_SIGN * (scores - scores.mean(1, keepdims=True)) / BLUR[self.name])
        return (odds / odds.sum(1, keepdims=True)).mean(0) * len(weights)

    def evidence(self, weights):
        """For each weight, by how many standard errors more of it did better than less."""
        terms = []
        for _ in range(TRIALS_A_STEP):
            table = next(self.openings)
            self.lineup.seed = next(self.seeds)
            signs = self.random.choice([-1.0, 1.0], (table.public.players, len(weights)))
            change = signs * self.steps / 2
            gain = self.results(table, weights + change) - self.results(table, weights - change)
            terms.append(gain[:, None] * signs)
        terms = np.concatenate(terms)
        return terms.sum(0) / np.sqrt((terms**2).sum(0))

    def tune(self, weights, seconds):
        """The mean over the last third of the walk."""
        guesses, late, start = np.array(self.policy.WEIGHTS.guesses), [], time.process_time()
        while (done := (time.process_time() - start) / seconds) < 1 or not late:
            weights = weights + (1 - 0.8 * min(done, 1)) * (
                RATE * self.steps * self.evidence(weights) + PULL * (guesses - weights) * (self.steps > 0)
            )
            if done > 2 / 3:
                late.append(weights)
        return np.mean(late, axis=0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=TABLES)
    parser.add_argument("--seconds", type=float, default=300, help="of processor time")
    parser.add_argument("--fresh", action="store_true", help="start from the first guesses")
    arguments = parser.parse_args()
    tuner = Tuner(arguments.game)
    weights = tuner.policy.WEIGHTS
    before = np.array(weights.guesses if arguments.fresh else weights.tuned)
    after = tuner.tune(before, arguments.seconds)
    weights.save(after)
    table, trials = opening(arguments.game, 4, {}), []
    for tuner.lineup.seed in range(500):
        trials.append(tuner.results(table, [after, before, before, before])[0])
    print(f"New weights against three of the old, where 1 is even: {np.mean(trials):.3f} ± {np.std(trials) / 11.4:.3f}")


if __name__ == "__main__":
    main()
