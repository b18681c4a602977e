import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils import env_checker

import kortbord
from kortbord.envs import learner_env
from tests.envs.playing import HOUSE_RULES, QUICK, expected_returns


def finish(env):
    paid, ended = 0.0, False
    while not ended:
        observation, reward, ended, _, info = env.step(env.action_masks().argmax())
        paid += reward
        assert observation in env.observation_space
        assert np.array_equal(info["action_mask"], env.action_masks())
        assert env.game.turn in (env.seat, None)
    return paid


class FirstLegal(gymnasium.Wrapper):
    """Gymnasium's checker draws actions without the mask."""

    def step(self, action):
        return super().step(self.unwrapped.action_masks().argmax())


@pytest.mark.filterwarnings("ignore:.*(different from the unwrapped|not having a spec)")
@pytest.mark.parametrize("name", kortbord.GAMES)
def test_gymnasiums_own_checks(name):
    env_checker.check_env(FirstLegal(learner_env(name, 3, opponents="easy", render_mode="ansi")))


@pytest.mark.parametrize("reward", ["score", "lead", "win"])
@pytest.mark.parametrize("name", kortbord.GAMES)
def test_rewards_add_up_to_the_learners_result(name, reward):
    env, seats = learner_env(name, 3, reward=reward, **HOUSE_RULES[name]), set()
    for seed in range(8):
        env.reset(seed=seed)
        assert finish(env) == pytest.approx(expected_returns(env.game, reward)[env.seat])
        seats.add(env.seat)
    assert seats == {0, 1, 2}


def test_any_bot_can_be_an_opponent():
    class Witness:
        def __init__(self):
            self.seats = set()

        def choose(self, view):
            self.seats.add(view.seat)
            return view.legal_moves[0]

    witness = Witness()
    env = learner_env("reco", 4, opponents=["easy", witness, kortbord.bot("expert", rollouts=10)], seat=3)
    env.reset(seed=0)
    finish(env)
    assert witness.seats == {1}


@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_has_the_same_future(twin_of):
    env = learner_env("garbage", 2, opponents="easy", **QUICK["garbage"])
    env.reset()
    twin = twin_of(env)
    assert (finish(twin), twin.game.to_json()) == (finish(env), env.game.to_json())


def test_bad_input_changes_nothing():
    env = learner_env("reco", 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)
    env.reset(seed=0)
    before = env.game.to_json()
    with pytest.raises(kortbord.IllegalMove):
        env.step(env.action_masks().argmin())
    assert env.game.to_json() == before
    finish(env)
    with pytest.raises(kortbord.IllegalMove, match="over"):
        env.step(0)
    for bad in ({"opponents": "genius"}, {"opponents": None}, {"opponents": ["easy", "easy"]}, {"seat": 2}):
        with pytest.raises(kortbord.BadSetup):
            learner_env("reco", 2, **bad)
