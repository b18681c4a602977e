import pickle
import random
import subprocess
import sys
from collections import Counter

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts

import kortbord
import kortbord.envs.openspiel
from tests.envs.playing import EDGES, HOUSE_RULES, QUICK, expected_returns, positions


def load(name, players, **options):
    written = {key: ";".join(value) if isinstance(value, list) else value for key, value in options.items()}
    return pyspiel.load_game(f"kortbord_{name}", {"players": players, **written})


def states(game, seed):
    """A random game at each of its steps, the end too."""
    state, choice = game.new_initial_state(), random.Random(seed)
    while not state.is_terminal():
        yield state
        state.apply_action(choice.choice(state.legal_actions()))
    yield state


def follow(game, names):
    state = game.new_initial_state()
    for name in names:
        state.apply_action(state.string_to_action(name))
    return state


@pytest.mark.parametrize(("name", "players"), EDGES)
def test_openspiels_own_test(name, players):
    for reward, options in {"score": QUICK, "lead": HOUSE_RULES}.items():
        pyspiel.random_sim_test(load(name, players, reward=reward, **options[name]), 1, serialize=True, verbose=False)


def test_a_shared_win_has_a_constant_sum():
    game = load("garbage", 3, reward="win", contracts="run11", turn_limit=1)
    assert game.get_type().utility == pyspiel.GameType.Utility.CONSTANT_SUM
    pyspiel.random_sim_test(game, 3, serialize=True, verbose=False)


@pytest.mark.parametrize("reward", ["score", "lead", "win"])
@pytest.mark.parametrize("name", kortbord.GAMES)
def test_it_is_the_engines_game(name, reward):
    *_, played = positions(name, 3, 1, **HOUSE_RULES[name])
    outcomes, state = iter(played.chance), load(name, 3, reward=reward, **HOUSE_RULES[name]).new_initial_state()
    twin = kortbord.new_game(name, 3, seed=1, **HOUSE_RULES[name])
    for move in played.moves:
        while state.is_chance_node():
            state.apply_action(state.string_to_action(next(outcomes)))
        view = twin.view(twin.turn)
        assert state.view(state.current_player()) == view
        assert state.legal_actions() == twin.legal_actions()
        assert state.observation_tensor() == kortbord.envs.observe(view)[0].tolist()
        for action in view.info.rules.read_move(view.state, move):
            state.apply_action(action)
        twin.play(move)
    assert state.returns() == pytest.approx(expected_returns(played, reward))


def test_chance_has_the_stocks_odds():
    state = follow(load("reco", 2), ["glass2"] * 3 + ["paper"])
    odds = {state.action_to_string(outcome): chance * 96 for outcome, chance in state.chance_outcomes()}
    singles, doubles = {"plastic": 22, "glass": 22, "metal": 22, "paper": 21}, ("plastic2", "metal2", "paper2")
    assert odds == pytest.approx(singles | dict.fromkeys(doubles, 3))


@pytest.mark.parametrize("name", kortbord.GAMES)
def test_a_resampled_state_is_the_same_to_its_seat_and_can_be_played(name):
    sampler, different = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0), 0
    for number, state in enumerate(states(load(name, 4, **HOUSE_RULES[name]), 0)):
        seat = number % 4
        other = state.resample_from_infostate(seat, sampler)
        assert other.information_state_string(seat) == state.information_state_string(seat)
        assert other.observation_string(seat) == state.observation_string(seat)
        assert other.current_player() == state.current_player()
        if seat == state.current_player():
            assert other.legal_actions() == state.legal_actions()
        different += str(other) != str(state)
        while number % 20 == 0 and not other.is_terminal():
            other.apply_action(other.legal_actions()[-1])
    assert different > number / 2


@pytest.mark.parametrize(
    ("name", "options", "mine", "theirs", "after"),
    [
        ("reco", {}, "glass", ("paper", "metal2"), ["plastic"] * 4 + ["play glass", "metal", "metal"]),
        ("garbage", {"cut_bonus": 0}, None, None, ["Kc", "discard Kc", "draw", "SECRET"]),
    ],
)
def test_a_resampled_state_holds_nothing_of_the_true_deal(name, options, mine, theirs, after):
    """Two deals that seat 0 cannot tell apart give the same state, byte for byte."""
    resampled, truths = set(), set()
    for world in range(2):
        own = [mine] * 3 if mine else [f"{rank}s" for rank in (*range(2, 11), "J")]
        other = [theirs[world]] * 3 if theirs else [f"{rank}{'hd'[world]}" for rank in (*range(2, 11), "J")]
        deal = [card for pair in zip(own, other, strict=True) for card in pair]
        steps = [("Ah", "joker")[world] if step == "SECRET" else step for step in after]
        state = follow(load(name, 2, **options), deal + steps)
        truths.add(state.information_state_string(1))
        twin = state.resample_from_infostate(0, lambda: 0.5)
        assert twin.history() == []
        resampled.add(twin.serialize())
    assert (len(truths), len(resampled)) == (2, 1)


def test_an_information_state_recalls_what_an_observation_forgets():
    deal = ["glass", "paper"] * 3 + ["plastic"] * 4
    game = load("reco", 2)
    turns = [["play glass", "metal", "metal", "play paper paper", *["metal"] * 3]]
    turns.append(["play glass", "metal", "metal2", "play paper paper", *["metal"] * 3])
    first, second = (follow(game, deal + turn).information_state_string(0) for turn in turns)
    assert first != second
    recalled = Counter()
    for state in states(load("garbage", 2, contracts="run11"), 0):
        lines = state.information_state_string(0).splitlines()[1:]
        assert not recalled - Counter(lines)
        recalled = Counter(lines)
    assert recalled.total() > 200


@pytest.mark.parametrize("name", kortbord.GAMES)
def test_ismcts_plays(name):
    game = load(name, 2, **({"contracts": "set3", "turn_limit": 3} if name == "garbage" else {}))
    chance = np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, chance), 5, 6, random_state=chance)
    bot.restart_at = lambda state: None  # OpenSpiel's bot lacks it
    returns = evaluate_bots.evaluate_bots(game.new_initial_state(), [bot, bot], chance)
    assert all(game.min_utility() <= each <= game.max_utility() for each in returns)


def test_openspiels_learning_environment_takes_it():
    env = rl_environment.Environment("kortbord_reco", players=3)
    step = env.reset()
    while not step.last():
        step = env.step([step.observations["legal_actions"][step.current_player()][0]])
    assert step.rewards == env.get_state.returns()


def test_an_illegal_step_changes_nothing():
    for state in states(load("garbage", 2, contracts="set3", turn_limit=1), 0):
        before = str(state), state.history()
        for action in (-2, 344, 2**40, min(set(range(344)) - set(state.legal_actions()))):
            with pytest.raises(kortbord.IllegalMove):
                state.apply_action(action)
        assert (str(state), state.history()) == before


def test_a_pickle_opens_in_a_new_process_which_ends_cleanly():
    game = load("reco", 5, refill="value")
    state = next(state for state in states(game, 0) if state.move_number() == 40)
    script = "import pickle, sys; game, state = pickle.load(sys.stdin.buffer); print(game, state.history(), state)"
    done = subprocess.run([sys.executable, "-c", script], input=pickle.dumps((game, state)), capture_output=True)
    assert (done.returncode, done.stdout.decode()) == (0, f"{game} {state.history()} {state}\n")


@pytest.mark.parametrize("name", ["kortbord_reco(players=6)", "kortbord_garbage(contracts=set2)"])
def test_bad_parameters_are_refused(name):
    with pytest.raises(kortbord.BadSetup):
        pyspiel.load_game(name)
