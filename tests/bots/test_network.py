"""The expert's network, and what Garbage tells it."""

import random

import numpy as np
import pytest

import kortbord
from kortbord.bots.builtin import reconsider
from kortbord.bots.entries import think
from kortbord.bots.mind import new_mind
from kortbord.core.kernel import native
from kortbord.core.network import WIDTH
from kortbord.games.garbage import policy
from tests.bots.playing import positions
from tests.games.tables import random_options


def second_looks():
    """The expert's search once the network has had its say, at all sorts of tables."""
    info, source = kortbord.GAMES["garbage"], random.Random(2)
    for seed in range(12):
        options = random_options(info, source) | {"turn_limit": 12}
        game = kortbord.new_game("garbage", source.choice(info.players), seed=seed, **options)
        for view in positions(game, ["easy"] * len(game.players)):
            mind = new_mind(policy, "expert")
            native(think, policy)(view.state, mind)
            if (listed := mind.search.candidates.count) > 1:
                reconsider(policy, view.state, mind)
                yield mind.search, listed


def ratings(situation, moves):
    first, second, thresholds, gains, direct_gains, move = (
        lambda inputs, layer=layer: inputs @ layer[:-1] + layer[-1] for layer in np.load(policy.NETWORK).astype(float)
    )
    gist = second(first(situation).clip(0)).clip(0)
    return (move(moves) + thresholds(gist)).clip(0) @ gains(gist) + moves @ direct_gains(gist)


def test_the_facts_keep_their_places_and_the_compiled_network_agrees_with_numpy():
    situation_sizes, move_sizes = set(), set()
    for search, listed in second_looks():
        situation, moves = search.sight.situation, search.sight.moves[:listed]
        situation_sizes.add(situation.count)
        move_sizes.update(move.count for move in moves)
        rated = ratings(np.array(situation.units.values), np.array([move.units.values for move in moves]))
        kept = [move.merit for move in search.candidates.moves[: search.candidates.count]]
        assert kept == pytest.approx(sorted(rated[rated >= rated.max() - policy.REACH], reverse=True), abs=1e-3)
    assert situation_sizes == {94}
    assert move_sizes == {4, 5, 90}  # a card declined, the round ended, or a whole turn
    assert max(situation_sizes | move_sizes) <= WIDTH
