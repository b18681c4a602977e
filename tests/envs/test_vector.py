import copy
import multiprocessing
import pickle
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

import kortbord
from kortbord.envs import observe, vector_env
from kortbord.envs.crew import Crew
from tests.envs.playing import EDGES, HOUSE_RULES, QUICK, expected_returns


def started(name="reco", players=3, num_envs=8, **options):
    env = vector_env(name, players, num_envs, **QUICK[name] | options)
    env.reset(seed=5)
    return env


def story(env, steps):
    """All that some random steps show."""
    shown = []
    for _ in range(steps):
        observations, rewards, ended, _, info = env.step(env.sample_actions())
        shown += [observations, rewards, ended, info["action_mask"], info["seat"], info["rewards"]]
    return b"".join(array.tobytes() for array in shown)


@pytest.mark.parametrize(("name", "players"), EDGES)
@pytest.mark.parametrize("reward", ["score", "lead", "win"])
def test_each_row_is_the_engines_game(name, players, reward):
    env = vector_env(name, players, 3, reward=reward, **HOUSE_RULES[name])
    observations, info = env.reset(seed=40)
    games = {row: kortbord.new_game(name, players, seed=40 + row, **HOUSE_RULES[name]) for row in range(3)}
    paid = np.zeros((3, players))
    while games:
        for row, game in games.items():
            observation, mask = observe(game.view(game.turn))
            assert info["seat"][row] == game.turn
            assert np.array_equal(observations[row], observation)
            assert np.array_equal(info["action_mask"][row], mask)
        actions, movers = env.sample_actions(), info["seat"]
        observations, rewards, ended, truncated, info = env.step(actions)
        paid += info["rewards"]
        assert np.array_equal(rewards, info["rewards"][range(3), movers])
        assert not truncated.any()
        for row, game in list(games.items()):
            game.step(actions[row])
            assert ended[row] == (game.turn is None)
            if ended[row]:
                assert paid[row] == pytest.approx(expected_returns(game, reward))
                assert np.array_equal(info["final_obs"][row], observe(game.view(movers[row]))[0])
                del games[row]
    assert observations in env.observation_space


def test_a_finished_game_gives_way_to_a_new_deal_in_the_same_step():
    env, openings = started(players=4, num_envs=16), []
    assert env.metadata["autoreset_mode"] == AutoresetMode.SAME_STEP
    for _ in range(600):
        observations, _, ended, _, info = env.step(env.sample_actions())
        assert info["action_mask"].any(axis=1).all()
        assert np.array_equal(info.get("_final_obs", np.zeros(16, bool)), ended)
        openings += map(bytes, observations[ended])
    assert len(set(openings)) > 0.9 * len(openings) > 30


def test_the_next_step_mode_ignores_a_finished_games_action():
    env = started(num_envs=1, autoreset_mode=AutoresetMode.NEXT_STEP, reward="win")
    while not (last := env.step(env.sample_actions()))[2][0]:
        pass
    assert (last[4]["rewards"].sum(), last[4]["action_mask"].all(), "final_obs" in last[4]) == (1, True, False)
    with pytest.raises(kortbord.IllegalMove):
        env.step([76])
    observations, _, ended, _, info = env.step([75])
    assert (ended[0], info["rewards"].any(), info["seat"][0]) == (False, False, 0)
    assert observations[0, kortbord.envs.feature_slices("reco", 3)["table.hand"]].sum() == 3


def test_without_autoreset_the_caller_resets_the_finished_rows():
    env = started(autoreset_mode="Disabled")
    while not (last := env.step(env.sample_actions()))[2].any():
        pass
    before, _, ended, _, _ = last
    with pytest.raises(kortbord.IllegalMove, match=f"Row {ended.argmax()}: The game is over"):
        env.step(env.sample_actions())
    after, info = env.reset(options={"reset_mask": ended})
    assert np.array_equal((after != before).any(axis=1), ended)
    assert info["action_mask"].any(axis=1).all()


@pytest.mark.parametrize("mode", [AutoresetMode.SAME_STEP, AutoresetMode.NEXT_STEP])
def test_gymnasiums_wrappers_count_the_episodes_right(mode):
    inner = vector_env("reco", 2, 4, opponents="random", reward="win", autoreset_mode=mode)
    scaled = wrappers.NormalizeObservation(inner) if mode == AutoresetMode.NEXT_STEP else inner
    env, wins = wrappers.DictInfoToList(counted := wrappers.RecordEpisodeStatistics(scaled)), []
    env.reset(seed=0)
    for _ in range(150):
        _, rewards, ended, _, infos = env.step(inner.sample_actions())
        assert ["episode" in info for info in infos] == ended.tolist()
        wins += rewards[ended].tolist()
    assert list(counted.return_queue) == wins
    assert {0, 1} <= set(wins)


def test_an_illegal_action_names_its_row_and_changes_no_game():
    env = started(threads=2)
    story(env, 5)
    untouched = copy.deepcopy(env)
    legal = copy.deepcopy(env).sample_actions()
    for action in (75, 76, -1, -2, 65536 + legal[6], 2**63 - 1):
        with pytest.raises(kortbord.IllegalMove, match=f"Row 6: .*{action}.* not legal now"):
            env.step(np.where(np.arange(8) == 6, action, legal))
    for actions in (legal[:7], legal[:, None], legal * 1.0, legal > 0, 3, None, ["0"] * 8, [[0], 1], [2**70] * 8):
        with pytest.raises(kortbord.IllegalMove, match=r"whole numbers with the shape \(8,\)"):
            env.step(actions)
    assert story(env, 20) == story(untouched, 20)


def test_actions_may_have_any_integer_type_and_layout():
    env = started()
    actions = env.sample_actions()
    forms = [actions.tolist(), actions.astype(np.uint8), actions.astype(">i4"), np.repeat(actions, 2)[::2]]
    assert len({copy.deepcopy(env).step(form)[0].tobytes() for form in forms}) == 1


def test_the_caller_owns_what_a_step_returns():
    env = started()
    twin = copy.deepcopy(env)
    twin.step(twin.sample_actions())
    observations, *_, info = env.step(env.sample_actions())
    kept = observations.copy()
    info["action_mask"][:] = info["seat"][:] = 1
    assert story(env, 5) == story(twin, 5)
    assert np.array_equal(observations, kept)


@pytest.mark.parametrize("opponents", [None, "easy"])
@pytest.mark.parametrize("name", kortbord.GAMES)
def test_threads_and_pickling_change_nothing(name, opponents):
    alone, shared = (started(name, threads=threads, opponents=opponents, episode="round") for threads in (1, 3))
    assert story(alone, 60) == story(shared, 60)
    assert story(pickle.loads(pickle.dumps(shared)), 60) == story(alone, 60)


def test_threads_end_with_the_environment():
    before = set(threading.enumerate())
    env = started(threads=3)
    hired = set(threading.enumerate()) - before
    env.close()
    for thread in hired:
        thread.join(10)
    assert [thread.is_alive() for thread in hired] == [False, False]


@pytest.mark.filterwarnings("ignore:.*multi-threaded:DeprecationWarning")
def test_threads_come_back_after_a_fork():
    env = started(threads=2)
    child = multiprocessing.get_context("fork").Process(target=story, args=(env, 3), daemon=True)
    child.start()
    child.join(30)
    assert child.exitcode == 0


def test_an_error_on_another_thread_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        Crew().run([lambda: None, lambda: 1 / 0])


@pytest.mark.parametrize("name", kortbord.GAMES)
def test_opponents_sit_where_they_are_named(name):
    env = started(name, 3, 64, opponents=["normal", "random"], seat=2, reward="win")
    wins = np.zeros(3)
    for _ in range(100):
        *_, info = env.step(env.sample_actions())
        assert (info["seat"] == 2).all()
        wins += info["rewards"].sum(axis=0)
    assert wins[0] > 3 * max(wins[1:])


def test_the_learner_gets_every_seat_and_always_a_turn():
    env = vector_env("garbage", 4, 2000, opponents="normal", contracts=["set3"], cut_bonus=0, turn_limit=1)
    _, info = env.reset(seed=0)
    assert set(info["seat"]) == {0, 1, 2, 3}
    assert info["action_mask"].any(axis=1).all()


@pytest.mark.parametrize(
    "bad",
    [
        {"num_envs": 0},
        {"num_envs": 10**9},
        {"num_envs": 2.0},
        {"players": 6},
        {"threads": 0},
        {"autoreset_mode": "soon"},
        {"opponents": "expert"},
        {"opponents": ["easy"]},
        {"opponents": "easy", "seat": 3},
        {"seat": 0},
    ],
)
def test_a_bad_setting_is_refused(bad):
    with pytest.raises(kortbord.BadSetup):
        started(**bad)


def test_reset_comes_first_and_checks_its_arguments():
    env = vector_env("reco", 2, 2)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step([0, 0])
    env.reset()
    for bad in ({"seed": -1}, {"seed": "7"}, {"options": {"reset_mask": [1, 0]}}, {"options": {"reset_mask": [True]}}):
        with pytest.raises(kortbord.BadSetup):
            env.reset(**bad)
