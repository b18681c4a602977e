"""The engine beside OpenSpiel's C++ card games, on one core, with uniformly random play.

The peers play other games than ours. Of our steps only those with more than one choice count, and dealing never does.
"""

import json
import random
import statistics
import subprocess
import sys
from collections.abc import Callable
from functools import partial

import pyspiel

import kortbord
from benchmarks.report import ROUNDS, figure, heading, rates, ratio, use_one_core

PEERS = ("crazy_eights", "hearts", "gin_rummy")
PLAYERS = 4
IN_ENGINE_TARGETS = {"reco": 8, "garbage": 4}
STEPPING_TARGET = 1.5
RANDOM_GAMES = {"reco": 200_000, "garbage": 3000}
NORMAL_GAMES = {"reco": 20_000, "garbage": 300}

uniform = random.random


def arena(name: str, level: str, games: int) -> dict[str, float]:
    command = [sys.executable, "-m", "kortbord", "arena", name, "--seats", ",".join([level] * PLAYERS)]
    done = subprocess.run([*command, "--games", str(games), "--jobs", "1", "--json"], capture_output=True, check=True)
    return json.loads(done.stdout)


def peer_in_engine(name: str) -> Callable[[], int]:
    """Whole games in C++. Every action counts: forced ones and dealing too."""
    game = pyspiel.load_game(name)
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]

    def batch() -> int:
        actions = 0
        for _ in range(100):
            state = game.new_initial_state()
            pyspiel.evaluate_bots(state, bots, random.getrandbits(30))
            actions += state.move_number()
        return actions

    return batch


def stepped(name: str) -> int:
    steps = 0
    while steps < 5000:
        game = kortbord.new_game(name, PLAYERS, seed=random.getrandbits(30))
        while game.turn is not None:
            actions = game.legal_actions()
            steps += len(actions) > 1
            game.step(actions[int(uniform() * len(actions))])
    return steps


def peer_stepped(game: pyspiel.Game) -> int:
    """The loop of OpenSpiel's own examples, with chance drawn from `chance_outcomes`. Every step counts."""
    steps = 0
    while steps < 5000:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes = state.chance_outcomes()
                state.apply_action(outcomes[int(uniform() * len(outcomes))][0])
            else:
                actions = state.legal_actions()
                state.apply_action(actions[int(uniform() * len(actions))])
        steps += state.move_number()
    return steps


def peer_stepped_bare(game: pyspiel.Game) -> int:
    """The quickest loop that we know: it treats each card dealt as a move, which holds where all are equally likely."""
    steps = 0
    while steps < 5000:
        state = game.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()
            state.apply_action(actions[int(uniform() * len(actions))])
        steps += state.move_number()
    return steps


def player_share(game: pyspiel.Game) -> float:
    """How many of a peer's steps are players' steps, and not dealing."""
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(game.num_players())]
    steps = []
    for seed in range(200):
        pyspiel.evaluate_bots(state := game.new_initial_state(), bots, seed)
        steps += [step.player >= 0 for step in state.full_history()]
    return statistics.mean(steps)


def fastest(measured: dict[str, float]) -> tuple[str, float]:
    return max(((peer, measured[peer]) for peer in PEERS), key=lambda pair: pair[1])


def in_engine() -> None:
    heading("Inside the engine: `kortbord arena`, four seats, one core")
    ours: dict[str, list[float]] = {name: [] for name in kortbord.GAMES}
    peer, theirs = fastest(rates({peer: peer_in_engine(peer) for peer in PEERS}))
    for _ in range(ROUNDS):
        for name, samples in ours.items():
            result = arena(name, "random", RANDOM_GAMES[name])
            samples.append(result["actions"] / result["seconds"])
    for name, samples in ours.items():
        ratio(f"{name}, random seats", statistics.median(samples), peer, theirs, "actions/s", IN_ENGINE_TARGETS[name])
    for name, games in NORMAL_GAMES.items():
        figure(f"{name}, normal seats", games / arena(name, "normal", games)["seconds"], "games/s")


def from_python() -> None:
    games = {peer: pyspiel.load_game(peer) for peer in PEERS}
    work = {name: partial(stepped, name) for name in kortbord.GAMES}
    for peer, game in games.items():
        work |= {peer: partial(peer_stepped, game), f"{peer} bare": partial(peer_stepped_bare, game)}
    measured = rates(work, seconds=0.4)
    bare = {peer: measured[f"{peer} bare"] for peer in PEERS}
    baselines = {
        "its usual loop, all steps": measured,
        "its barest loop, players' steps": {peer: bare[peer] * player_share(games[peer]) for peer in PEERS},
        "its barest loop, all steps": bare,
    }
    for title, baseline in baselines.items():
        heading(f"Stepped from Python, checked and recorded, against OpenSpiel in {title}")
        for name in kortbord.GAMES:
            ratio(name, measured[name], *fastest(baseline), "steps/s", STEPPING_TARGET)


def main() -> None:
    use_one_core()
    print(__doc__)
    in_engine()
    from_python()


if __name__ == "__main__":
    main()
