"""No bot's choice depends on a card that its seat has not seen."""

import pytest

import kortbord
from kortbord.bots.builtin import reconsider
from kortbord.bots.entries import think, think_on
from kortbord.bots.mind import new_mind
from kortbord.core.kernel import native
from kortbord.core.policy import actions_of
from kortbord.core.session import observe
from tests.bots.playing import SHORT, positions, quick_bot
from tests.games.tables import census, garbage, reco


def opinion(policy, state):
    mind = new_mind(policy, "expert")
    native(think, policy)(state, mind)
    first = merits(mind.search.candidates)
    reconsider(policy, state, mind)
    return first, merits(mind.search.candidates)


def merits(shortlist):
    return [(actions_of(move), move.merit) for move in shortlist.moves[: shortlist.count]]


@pytest.mark.parametrize("name", kortbord.GAMES)
def test_the_policy_thinks_the_same_of_a_whole_state_as_of_the_view(name):
    """Rollouts give the heuristic whole states, and training gives them to the network."""
    policy = kortbord.GAMES[name].module("policy")
    for seed in range(6):
        game = kortbord.new_game(name, 2 + seed % 4, seed=seed, **SHORT[name])
        for view in positions(game, ["easy"] * len(game.players)):
            assert opinion(policy, game.state) == opinion(policy, view.state)


@pytest.mark.parametrize("level", ["random", "easy", "normal", "expert"])
def test_unseen_cards_change_no_seeded_choice(level):
    hand = "2s 3s 4d 5c 5s 8h 9h 10c Js Qh 7c"
    pairs = [
        (garbage(hand, "7h 7s Kd Kh Ks"), garbage(hand, "joker joker Ac", stock="5h 5d")),
        (reco("glass glass paper", "metal metal metal"), reco("glass glass paper", "glass2 paper2 glass")),
    ]
    for one, other in pairs:
        for seed in range(10):
            assert quick_bot(level, seed).choose(one.view(0)) == quick_bot(level, seed).choose(other.view(0))


@pytest.mark.parametrize("name", kortbord.GAMES)
def test_an_imagined_world_is_sound_and_agrees_with_the_view(name):
    policy = kortbord.GAMES[name].module("policy")
    game, checked = kortbord.new_game(name, 4, seed=3, **SHORT[name]), 0
    for view in positions(game, ["normal"] * 4):
        mind, world, seen = new_mind(policy, "expert", checked), policy.State(), policy.State()
        native(think, policy)(view.state, mind)
        if mind.search.candidates.count > 1:
            native(think_on, policy, nogil=True)(view.state, mind, world, policy.State(), 1)
            native(observe, policy.kernels)(world, view.seat, seen)
            assert bytes(seen) == bytes(view.state)
            assert census(name).is_sound(world)
            checked += 1
    assert checked > 20
