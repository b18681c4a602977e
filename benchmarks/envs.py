"""The training environments beside Pgx's leduc_holdem and RLCard's gin-rummy, with uniformly random play.

Every contender chooses its actions inside the measured time, and builds an observation and the legal actions at every
step. The peers play other games than ours.
"""

import os
import random
import statistics
import time
from collections.abc import Callable

import kortbord
from benchmarks.report import ROUNDS, figure, heading, rates, ratio, use_one_core
from kortbord.core.machine import cores

PLAYERS = 4
GAMES = 1024
MANY_GAMES = 8192
WARM_UP = 200  # steps, after which the games are at all stages
VECTOR_TARGETS = {"reco": 2, "garbage": 1}
THREADS_TARGET = 1.7
AEC_TARGET = 5

Work = Callable[[], int]


def started(name: str, games: int, **options: object):
    env = kortbord.envs.vector_env(name, PLAYERS, games, **options)
    env.reset(seed=0)
    for _ in range(WARM_UP):
        env.step(env.sample_actions())
    return env


def vector(name: str, **options: object) -> Work:
    env = started(name, GAMES, **options)

    def step() -> int:
        env.step(env.sample_actions())
        return GAMES

    return step


def pgx_leduc() -> Work:
    """One jitted call a step, with Pgx's own automatic reset and random actions."""
    os.environ["JAX_PLATFORMS"] = "cpu"
    import jax
    import pgx
    from pgx.experimental import act_randomly, auto_reset

    env = pgx.make("leduc_holdem")
    step_all = jax.vmap(auto_reset(env.step, env.init))

    @jax.jit
    def advance(states, key):
        key, choice, chance = jax.random.split(key, 3)
        actions = act_randomly(choice, states.legal_action_mask)
        return step_all(states, actions, jax.random.split(chance, GAMES)), key

    carried = jax.vmap(env.init)(jax.random.split(jax.random.PRNGKey(0), GAMES)), jax.random.PRNGKey(1)

    def step() -> int:
        nonlocal carried
        for _ in range(20):
            carried = advance(*carried)
        jax.block_until_ready(carried)
        return 20 * GAMES

    return step


def aec(name: str) -> Work:
    env = kortbord.envs.aec_env(name, PLAYERS, episode="round")

    def game() -> int:
        env.reset()
        steps = 0
        for _ in env.agent_iter():
            observation, _, ended, _, _ = env.last()
            env.step(None if ended else random.choice(observation["action_mask"].nonzero()[0]))
            steps += not ended
        return steps

    return game


def rlcard_gin_rummy() -> Work:
    import rlcard

    env = rlcard.make("gin-rummy", config={"seed": 0})

    def game() -> int:
        state, _ = env.reset()
        steps = 0
        while not env.is_over():
            state, _ = env.step(random.choice(list(state["legal_actions"])))
            steps += 1
        return steps

    return game


def threads(name: str, games: int) -> None:
    """By the wall clock, around `step` alone."""
    envs = {count: started(name, games, threads=count) for count in (1, 2)}
    speeds: dict[int, list[float]] = {count: [] for count in envs}
    for _ in range(ROUNDS):
        for count, env in envs.items():
            steps, spent = 0, 0.0
            while spent < 0.3:
                actions, start = env.sample_actions(), time.perf_counter()
                env.step(actions)
                spent += time.perf_counter() - start
                steps += games
            speeds[count].append(steps / spent)
    one, two = map(statistics.median, speeds.values())
    ratio(f"{name}, {games:,} games", two, "one thread", one, "steps/s", THREADS_TARGET)
    for env in envs.values():
        env.close()


def main() -> None:
    heading("Vector environment, two threads")
    if cores() < 2:
        print("  This takes two cores.")
    else:
        for name in kortbord.GAMES:
            for games in (GAMES, MANY_GAMES):
                threads(name, games)

    use_one_core()
    heading(f"Vector environment, {GAMES:,} games of {PLAYERS} players, one core")
    speeds = rates({"pgx": pgx_leduc(), **{name: vector(name) for name in kortbord.GAMES}})
    for name, target in VECTOR_TARGETS.items():
        ratio(name, speeds[name], "Pgx leduc_holdem", speeds["pgx"], "steps/s", target)
    for name, speed in rates({name: vector(name, opponents="normal") for name in kortbord.GAMES}, 0.2).items():
        figure(f"{name}, one learner against normal", speed, "learner's steps/s")

    heading(f"PettingZoo environment, {PLAYERS} players, one core")
    speeds = rates({"rlcard": rlcard_gin_rummy(), **{name: aec(name) for name in kortbord.GAMES}})
    for name in kortbord.GAMES:
        ratio(name, speeds[name], "RLCard gin-rummy", speeds["rlcard"], "steps/s", AEC_TARGET)


if __name__ == "__main__":
    main()
