"""Positions in which any good player would agree, and the reasons that hints give."""

from collections import Counter

import pytest

import kortbord
from kortbord.bots import hint
from kortbord.bots.entries import think_on
from kortbord.bots.hints import explained
from kortbord.bots.mind import new_mind
from kortbord.bots.search import open_search
from kortbord.core.kernel import native
from kortbord.games.garbage import policy
from kortbord.games.garbage.cards import NAMES, read_card
from kortbord.games.garbage.hands import held, listed, minus
from tests.bots.playing import SHORT, positions
from tests.games.tables import garbage, play, reco

JUNK = "2s 3h 4d 5c 6s 8h 9d 10c Js Qh 7c"


def choice(game):
    return kortbord.bot("normal").choose(game.view(game.turn))


def reason(game, move):
    view = game.view(game.turn)
    return str(explained(view, game.info.rules.read_move(view.state, move)).reason)


def test_normal_aims_for_an_exact_cut():
    assert choice(kortbord.new_game("garbage", 5, seed=1)) == "cut 51"


def test_normal_goes_down_with_the_dearest_cards_and_spares_its_joker():
    game = garbage("2s 2h 2d Ks Kh Kd As Ah Ad joker 7c", turn_limit=1)
    assert sorted(choice(game).split()) == sorted(["meld", "/", "As", "Ah", "Ad", "Ks", "Kh", "Kd"])


def test_normal_holds_its_contract_back_only_while_that_is_safe():
    hand = "2s 2h 2d 3s 3h 3d 2c 3c 5h 7d 9s"
    game = garbage(hand)
    assert choice(game) in ("discard 5h", "discard 7d", "discard 9s")
    assert reason(game, choice(game)) == "You could go down, but nobody can add to melds in your hand"
    assert choice(garbage(hand, turn_limit=1)).startswith("meld")
    assert choice(garbage(hand.replace("5h 7d", "2s 3s"))).startswith("meld")  # and out


def test_normal_values_cards_by_the_house_rules():
    hand = "7s 7h 9d 9c 4s 4h 2c 2d 5h Kd As"
    assert choice(garbage(hand, ace_points=100, court_points=0)) == "discard As"
    assert choice(garbage(hand, ace_points=0, court_points=100)) == "discard Kd"


def test_normal_buys_what_it_needs_and_nothing_else():
    for hand, answer in [("7h 7s Kd Kh 2d 3c 4h 5s 6h 8d", "buy"), ("Ah As Kd Kh 2d 3c 4h 5s 6h 8d", "pass")]:
        assert choice(play(garbage(JUNK, "", hand, buys=1), "discard 7c", "draw")) == answer


def test_normal_swaps_for_a_joker():
    game = garbage("5h joker 7h 2s 3s 4s 6h Kd Qc 9d 9c", contract="run3+run3", joker_swap="runs")
    assert choice(play(game, "meld 5h joker 7h / 2s 3s 4s")) == "swap 6h 1"


def test_normal_keeps_the_joker_limit():
    game = garbage("7h joker joker Ks Kh Kd 2s 3d 4c 9h Qs", joker_limit="half")
    assert choice(game).startswith("discard")


def test_reasons_state_the_facts():
    game = play(garbage(JUNK, "7h 7s Kd Kh Ks"), "discard 7c")
    assert reason(game, "take") == "7♣ completes your contract"
    assert reason(game, "draw") == "7♣ would help, but an unseen card may help more"
    game = garbage("7s 7h 9d 9c 3s 4h 2c 6d 5h Kd As")
    assert reason(game, "discard As") == "You are as near to the contract without it, and it counts 15 points"
    assert reason(game, "discard 7s") == "It would count 5 points if the round ended now"
    game = reco("glass2 glass2 paper", "metal metal metal")
    assert reason(game, "play glass2 glass2") == "It is your first reward for glass, so your next one will count"
    assert reason(game, "play paper") == "You then hold enough glass to fill its factory"


@pytest.mark.parametrize("name", kortbord.GAMES)
def test_a_hint_is_legal_and_has_a_reason_in_both_languages(name):
    game = kortbord.new_game(name, 3, seed=4, **SHORT[name])
    for view in positions(game, ["easy"] * 3):
        move, why = hint(view, seconds=0.001)
        game.copy().play(move)
        assert why.render("nb") != why.render("en")


def test_the_expert_infers_a_hand_from_what_its_owner_took_and_threw():
    game = play(garbage(JUNK, "7h 7s Kd"), "discard 7c", "take", "discard Kd")
    view, world, ranks = game.view(0).state, policy.State(), Counter()
    for seed in range(200):
        mind = new_mind(policy, "expert", seed)
        mind.search.dice.seed, mind.search.candidates.count = seed, 2
        open_search(mind.search)
        native(think_on, policy, nogil=True)(view, mind, world, policy.State(), 1)
        ranks.update(NAMES[card][0] for card in listed(minus(held(world.hands[1]), read_card("7c"))))
    assert ranks["7"] > 2 * ranks["8"] > 4 * ranks["K"]
