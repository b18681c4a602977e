import copy
import pickle
import random
from collections import Counter

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test

import kortbord
from kortbord.envs import aec_env
from tests.envs.playing import EDGES, HOUSE_RULES, QUICK, expected_returns


def finish(env, seed=0, steps=2**63):
    """Play at random, and return what each agent was paid."""
    choice, paid = random.Random(seed), Counter()
    for agent in env.agent_iter(steps):
        observation, reward, ended, _, _ = env.last()
        paid[agent] += reward
        env.step(None if ended else choice.choice(observation["action_mask"].nonzero()[0]))
    return [paid[agent] for agent in env.possible_agents]


@pytest.mark.filterwarnings("error::UserWarning", "ignore:Action mask numpy array is all zeros")  # at a game's end
@pytest.mark.parametrize(("name", "players"), EDGES)
def test_pettingzoos_own_tests(name, players):
    api_test(aec_env(name, players, **QUICK[name]), num_cycles=300)
    api_test(aec_env(name, players), num_cycles=20)
    seed_test(lambda: aec_env(name, players), num_cycles=30)


@pytest.mark.parametrize("reward", ["score", "lead", "win"])
@pytest.mark.parametrize("name", kortbord.GAMES)
def test_rewards_add_up_to_the_result(name, reward):
    env = aec_env(name, 3, reward=reward, **HOUSE_RULES[name])
    env.reset(seed=3)
    paid = finish(env)
    assert paid == pytest.approx(expected_returns(env.game, reward))
    assert np.argmax(paid) in env.game.winners


def test_a_seed_gives_the_engines_game_and_the_games_after_it():
    first, second = aec_env("reco", 4), aec_env("reco", 4)
    for env in (first, second):
        env.reset(seed=7)
        assert env.game.to_json() == kortbord.new_game("reco", env.possible_agents, seed=7).to_json()
        env.reset()
    assert first.game.chance == second.game.chance != kortbord.new_game("reco", 4, seed=7).chance


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
@pytest.mark.parametrize("name", kortbord.GAMES)
def test_a_copy_has_the_same_future_and_is_independent(name, twin_of):
    env = aec_env(name, 3, **QUICK[name])
    env.reset()
    finish(env, steps=9)
    twin, before = twin_of(env), env.game.to_json()
    paid = finish(twin)
    assert env.game.to_json() == before
    assert (finish(env), env.game.to_json()) == (paid, twin.game.to_json())


def test_an_illegal_action_changes_nothing():
    env = aec_env("reco", 2)
    env.reset(seed=0)
    finish(env, steps=12)
    before = pickle.dumps((env.game.to_json(), env.agent_selection, env.rewards, env.last()))
    legal = env.game.legal_actions()[0]
    for action in (env.last()[0]["action_mask"].argmin(), -1, 76, 2**70, float(legal), [legal], None, "0", True):
        with pytest.raises(kortbord.IllegalMove):
            env.step(action)
    assert pickle.dumps((env.game.to_json(), env.agent_selection, env.rewards, env.last())) == before


def test_a_round_at_a_time():
    env, contracts = aec_env("garbage", 2, episode="round", turn_limit=2), set()
    for seed in range(60):
        env.reset(seed=seed)
        contracts.add(env.game.options["contracts"])
    assert contracts == {(contract,) for contract in kortbord.GAMES["garbage"].option("contracts").default}


@pytest.mark.parametrize("name", kortbord.GAMES)
def test_rendering(name, capsys):
    render_test(lambda render_mode: aec_env(name, 2, render_mode=render_mode))
    assert "Your hand" in capsys.readouterr().out
    env = aec_env(name, 2, render_mode="ansi", **QUICK[name])
    env.reset(seed=0)
    finish(env)
    assert "player_1" in env.render()
    assert not capsys.readouterr().out


@pytest.mark.parametrize(
    "bad", [{"reward": "points"}, {"episode": 1}, {"render_mode": "rgb_array"}, {"singles": 5}, {"colour": "red"}]
)
def test_a_bad_setting_lists_the_choices(bad):
    with pytest.raises(kortbord.BadSetup, match="The choices"):
        aec_env("reco", 2, **bad)
