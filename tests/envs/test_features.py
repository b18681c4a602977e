"""What an observation says, and what it must not."""

import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import pytest

import kortbord
from kortbord.core.chance import Dice
from kortbord.core.kernel import native
from kortbord.envs import feature_slices, move_of, observe
from kortbord.envs.observing import bounds, observe_state
from kortbord.envs.position import sample
from kortbord.envs.reference import reference
from kortbord.games.garbage.cards import NAMES
from tests.envs.playing import EDGES, HOUSE_RULES, QUICK, positions
from tests.games.tables import garbage, play, random_options, reco


def features(game, seat):
    observation, _ = observe(game.view(seat))
    slices = feature_slices(game.info.name, len(game.players))
    return {name: observation[where].tolist() for name, where in slices.items()}


def cards(counts):
    return " ".join(Counter(dict(zip(NAMES, counts, strict=True))).elements())


@pytest.mark.parametrize(("name", "players"), EDGES)
def test_unseen_cards_change_no_observation(name, players):
    """The vector environment reads whole states, so each is compared with its views and with other worlds."""
    info, dice, changed = kortbord.GAMES[name], Dice(seed=1), 0
    low, high = bounds(info, players)
    mixes = [HOUSE_RULES[name], random_options(info, random.Random(players)) | QUICK[name]]
    for seed, options in enumerate(mixes):
        for game in positions(name, players, seed, **options):
            for seat in {game.turn or 0, dice.rolls % players}:
                view, world = game.view(seat), type(game._state)()
                native(sample, info.module("features"))(view.state, seat, world, dice)
                observation, mask = observe(view)
                for state in (game._state, world):
                    assert np.array_equal(observe_state(info, state, seat)[0], observation)
                assert mask.nonzero()[0].tolist() == (game.legal_actions() if seat == game.turn else [])
                assert np.all((low <= observation) & (observation <= high))
                changed += bytes(world.hands) != bytes(game._state.hands)
    assert changed > 50


@pytest.mark.parametrize("name", kortbord.GAMES)
def test_every_feature_is_written(name):
    seen = dict.fromkeys((key.split(".")[0].rstrip("0123456789"), key.split(".")[1]) for key in feature_slices(name, 4))
    mixes = [HOUSE_RULES[name], {"joker_limit": "half", "contracts": ["run7"]} if name == "garbage" else {}]
    for seed in range(6):
        for game in positions(name, 4, seed, **mixes[seed % 2]):
            for key, values in features(game, game.turn or 0).items():
                if any(values):
                    seen.pop((key.split(".")[0].rstrip("0123456789"), key.split(".")[1]), None)
    assert not seen


@pytest.mark.parametrize("name", kortbord.GAMES)
def test_every_house_rule_shows(name):
    others = {"refill": "value", "singles": 21, "contracts": ["run7"], "buys": 1, "joker_swap": "runs"}
    others |= {"joker_limit": "half", "lay_off": "later", "decks": 3, "face_values": True, "court_points": 15}
    others |= {"ace_points": 20, "joker_points": 25, "cut_bonus": 25, "cut_slip": 1, "turn_limit": 30}
    standard = observe(kortbord.new_game(name, 3, seed=0).view(0))[0]
    for option in kortbord.GAMES[name].options:
        game = kortbord.new_game(name, 3, seed=0, **{option.name: others[option.name]})
        assert not np.array_equal(observe(game.view(0))[0], standard), option.name


def test_reco_is_seen_from_the_observers_seat():
    game = reco("glass glass2 glass", "paper paper metal2", "metal metal metal", stock="paper2")
    first = features(game, 0)
    assert first["table.hand"] == [0, 0, 2, 1, 0, 0, 0, 0]
    assert [first[f"factory{material}.fills"] for material in range(4)] == [[0], [1], [0], [0]]
    second = features(play(game, "play glass glass glass2"), 1)
    assert second["table.hand"] == [0, 0, 0, 0, 0, 1, 2, 0]
    assert second["table.discards"] == first["table.hand"]
    assert (second["factory1.depot"], second["factory1.reward"]) == ([0, 0, 0, 0, 0, 0, 0, 1], [1])
    assert (second["seat0.to_move"], second["seat2.reward_counts"]) == ([1], [0, 1, 0, 0])
    assert second["seat2.held"] == [0, 0, 1, 0, 0, 0, 0, 0]


def test_garbage_shows_a_draft_to_its_maker_only():
    game = garbage("7h 7s joker 4c 5c 6c 7c Kd Kd 2s 9h", contract="set3+run4")
    mine, theirs = features(game, 0), features(game, 1)
    assert (mine["table.missing"], mine["table.sets"], mine["table.runs"]) == ([0], [3, 0, 0], [0, 4, 0])
    actions = {game.info.rules.action_name(action): action for action in range(game.info.rules.kernels.ACTIONS)}
    for card in ("7h", "joker"):
        game.step(actions[f"lay {card}"])
    mine = features(game, 0)
    assert (cards(mine["table.draft"]), cards(mine["table.last_laid"])) == ("7h joker", "joker")
    assert cards(mine["table.hand"]) == "2s 7s 9h Kd Kd 4c 5c 6c 7c"
    assert features(game, 1) == theirs


def test_garbage_shows_the_table_and_what_helps():
    game = garbage("7h 7s joker 4c 5c 6c 7c Kd Kd 2s 9h", "9s 9d As 2h 3h 4h 5h Qs Jc 10d", contract="set3+run4")
    seen = features(play(game, "meld 7h 7s joker / 4c 5c 6c 7c", "discard 9h"), 1)
    assert (seen["table.missing"], seen["table.helps"], cards(seen["table.top"])) == ([1], [1], "9h")
    assert cards(seen["table.planned"]) == "9s 2h 3h 4h 5h 9d"
    assert cards(seen["table.fits"]) == "7s 7h 7d 3c 7c 8c joker"
    assert (seen["seat1.down"], cards(seen["seat1.thrown"]), seen["meld0.jokers"]) == ([1], "9h", [1])
    assert (seen["meld1.owner"], seen["meld1.rank"].index(1), seen["meld1.suit"]) == ([1], 3, [0, 0, 0, 1])


@pytest.mark.parametrize("name", kortbord.GAMES)
def test_a_policy_makes_the_moves_that_its_steps_would(name):
    def last_legal(observation, mask):
        return mask.nonzero()[0][-1]

    by_move, by_step = (kortbord.new_game(name, 3, seed=2, **HOUSE_RULES[name]) for _ in range(2))
    while by_move.turn is not None:
        by_move.play(move_of(by_move.view(by_move.turn), last_legal))
    while by_step.turn is not None:
        by_step.step(by_step.legal_actions()[-1])
    assert by_move.to_json() == by_step.to_json()


def test_a_policy_is_checked():
    game = kortbord.new_game("reco", 2, seed=0)
    for action in (75, -1, 10**30, 0.5, None, True):
        with pytest.raises(kortbord.IllegalMove, match="not legal now"):
            move_of(game.view(0), lambda *_, action=action: action)
    with pytest.raises(kortbord.IllegalMove, match="not your turn"):
        move_of(game.view(1), lambda *_: 0)
    with pytest.raises(kortbord.BadSetup, match="spectator"):
        observe(game.view(None))


def test_the_reference_is_current():
    page = Path(__file__).parents[2] / "docs" / "features.md"
    assert page.read_text(encoding="utf-8") == reference(), "python -m kortbord.envs.reference > docs/features.md"


def test_a_missing_extra_is_named():
    script = """
import sys, kortbord.envs as envs
sys.modules.update(pettingzoo=None, gymnasium=None, pyspiel=None)
for use in ("envs.aec_env('reco', 2)", "envs.vector_env('reco', 2, 1)", "envs.learner_env('reco', 2)",
            "import kortbord.envs.openspiel"):
    try:
        exec(use)
    except ImportError as error:
        print(error)
"""
    lines = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout.splitlines()
    extras = ["pettingzoo", "gymnasium", "gymnasium", "openspiel"]
    assert all(f"kortbord[{extra}]" in line for extra, line in zip(extras, lines, strict=True))
