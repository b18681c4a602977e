"""`expert` against three of OpenSpiel's Python ISMCTS bots, with equal thinking time, on one core.

ISMCTS gets the time in CPU-seconds for each step of a move, and always finishes its last playout. `expert` gets it once
a move, by the wall clock. Garbage is played a round at a time, through the eleven contracts in turn, without the cut.
"""

import argparse
import math
import statistics
import time
from dataclasses import dataclass

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

import kortbord
import kortbord.envs.openspiel
from benchmarks.report import figure, heading, use_one_core
from kortbord.bots import prepare
from kortbord.games.garbage.contracts import STANDARD

PLAYERS = 4
TARGET = 60  # percent of R-Eco games
EXPLORATION = {"reco": 6, "garbage": 40}  # in points: about the spread of a lead
TABLES = {"reco": [{}], "garbage": [{"contracts": contract, "cut_bonus": 0} for contract in STANDARD]}


@dataclass
class Clock:
    """What one side used for the decisions that had more than one choice."""

    decisions: int = 0
    seconds: float = 0.0
    playouts: int = 0


class TimeIsUp(Exception):
    pass


class TimedISMCTS(ISMCTSBot):
    """OpenSpiel's bot, stopped by a clock instead of a count."""

    def __init__(self, game, exploration: float, seconds: float, random: np.random.RandomState, clock: Clock) -> None:
        super().__init__(game, RandomRolloutEvaluator(1, random), exploration, 10**9, random_state=random)
        self._seconds, self._clock = seconds, clock

    def run_search(self, state):
        self._deadline = time.process_time() + self._seconds
        try:
            return super().run_search(state)
        except TimeIsUp:
            return self.get_final_policy(state, self._root_node)

    def sample_root_state(self, state):
        if time.process_time() > self._deadline and self._root_node.total_visits > 0:
            raise TimeIsUp
        self._clock.playouts += 1
        return super().sample_root_state(state)


def play(name: str, number: int, seconds: float, ours: Clock, theirs: Clock) -> tuple[float, float]:
    """The expert's share of the win, and its lead over the others' mean."""
    table = TABLES[name][number % len(TABLES[name])]
    game = pyspiel.load_game(f"kortbord_{name}", {"players": PLAYERS, "reward": "lead", **table})
    cards, seat = np.random.RandomState(number), number % PLAYERS
    expert = kortbord.bot("expert", seed=number, seconds=seconds)
    peer = TimedISMCTS(game, EXPLORATION[name], seconds, np.random.RandomState([number, 1]), theirs)
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, probabilities = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(cards.choice(outcomes, p=probabilities))
            continue
        clock, start = ours if state.current_player() == seat else theirs, time.process_time()
        actions = expert.actions(state.view(seat)) if clock is ours else [peer.step(state)]
        clock.seconds += time.process_time() - start
        clock.decisions += len(state.legal_actions()) > 1
        for action in actions:
            state.apply_action(action)
    leads = state.returns()
    return (leads[seat] == max(leads)) / leads.count(max(leads)), leads[seat]


def match(name: str, games: int, seconds: float) -> None:
    prepare(kortbord.GAMES[name])
    play(name, games, 1e-4, Clock(), Clock())  # loads the adapter's kernels
    ours, theirs = Clock(), Clock()
    wins, leads = zip(*(play(name, number, seconds, ours, theirs) for number in range(games)), strict=True)
    share = 100 * statistics.mean(wins)
    verdict = f"; target {TARGET} {'met' if share >= TARGET else 'MISSED'}" if name == "reco" else ""
    heading(f"{name}: expert against three ISMCTS bots, {games} games, {seconds:g} s a move")
    figure("expert's wins", share, f"%, against {(100 - share) / (PLAYERS - 1):.1f} for each ISMCTS{verdict}")
    figure("expert's lead", statistics.mean(leads), f"points ± {2 * statistics.stdev(leads) / math.sqrt(games):.1f}")
    figure("expert's time", 1000 * ours.seconds / ours.decisions, "ms a decision")
    figure("ISMCTS's time", 1000 * theirs.seconds / theirs.decisions, "ms a decision")
    figure("ISMCTS's playouts", theirs.playouts / theirs.decisions, "a decision")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.05, help="thinking time a move")
    parser.add_argument("--reco", type=int, default=40, help="games of R-Eco")
    parser.add_argument("--garbage", type=int, default=22, help="rounds of Garbage")
    given = parser.parse_args()
    use_one_core()
    for name in kortbord.GAMES:
        if (games := getattr(given, name)) > 1:
            match(name, games, given.seconds)


if __name__ == "__main__":
    main()
