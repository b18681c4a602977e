"""Checked play: what `Game` promises whatever the rules are."""

import json
import pickle
from random import Random

import numpy as np
import pytest

import kortbord
from kortbord import BadRecord, IllegalMove
from tests.games.tables import garbage, play, reco, refused


def stepped(game, steps):
    random = Random(0)
    for _ in range(steps):
        game.step(random.choice(game.legal_actions()))
    return game


@pytest.mark.parametrize(
    ("arguments", "options", "choices"),
    [
        (("poker", 4), {}, "reco, garbage"),
        ((None, 4), {}, "reco, garbage"),
        (("reco", 6), {}, "2 to 5"),
        (("reco", 2.0), {}, "2 to 5"),
        (("reco", "34"), {}, "2 to 5"),
        (("reco", 10**5000), {}, "2 to 5"),
        (("garbage", ["Alone"]), {}, "2 to 8"),
        (("garbage", ["North", 7]), {}, "a name is text"),
        (("garbage", ["North", "\ud800"]), {}, "a name is text"),
        (("reco", 2), {"buys": 1}, "refill, singles"),
        (("reco", 2), {"singles": 23}, "19 to 22"),
        (("reco", 2), {"refill": ["value"]}, "cards, value"),
        (("garbage", 2), {"buys": True}, "0 to 3"),
        (("garbage", 2), {"face_values": 1}, "true, false"),
        (("garbage", 2), {"seed": "7"}, "whole number"),
        (("garbage", 2), {"chance": "7h"}, "list of outcomes"),
        (("garbage", 2), {"start": {"round": 12, "totals": [0, 0]}}, "1 to 11"),
        (("garbage", 2), {"start": {"round": 2, "totals": [0]}}, "2 whole numbers"),
        (("garbage", 2), {"start": {"round": 2, "totals": [0, 2**63]}}, "within a million"),
        (("reco", 2), {"start": {"round": 1, "totals": [0, 0]}}, "no start"),
    ],
    ids=lambda value: "",
)
def test_a_bad_setup_lists_the_choices(arguments, options, choices):
    with pytest.raises(ValueError, match=choices):
        kortbord.new_game(*arguments, **options)


@pytest.mark.parametrize("name", kortbord.GAMES)
@pytest.mark.parametrize("fixed", [False, True])
def test_a_wild_action_is_refused_and_changes_nothing(name, fixed):
    game = stepped(kortbord.new_game(name, 3, seed=1), 5)
    if fixed:
        game = kortbord.new_game(name, 3, chance=game.chance)
    before, legal = game.to_json(), game.legal_actions()
    first = legal[0]
    illegal = next(action for action in range(400) if action not in legal)
    for action in (illegal, -1, first + 2**16, first + 2**64, 10**5000, float(first), str(first), None, [first]):
        with pytest.raises(IllegalMove, match="is not legal now"):
            game.step(action)
    assert (game.to_json(), game.legal_actions()) == (before, legal)
    game.step(np.int16(first))


@pytest.mark.parametrize("seat", [-1, 3, 2**70, 0.0, "0", True])
def test_a_wild_seat_is_refused(seat):
    with pytest.raises(ValueError, match="The seats are 0 to 2"):
        kortbord.new_game("reco", 3).view(seat)


def test_a_finished_game_takes_no_move():
    game = play(
        garbage("2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh", contract="run11"), "meld 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh"
    )
    assert refused(game, "draw") == "The game is over"
    with pytest.raises(IllegalMove, match="The game is over"):
        game.step(0)


def test_steps_are_private_until_the_move_is_whole():
    game = garbage("7h 7d 7c", contract="set3")
    other, record = game.view(1), game.to_json()
    game.step(game.legal_actions()[-1])
    assert (game.view(1), game.view(1).history, game.to_json()) == (other, other.history, record)
    assert refused(game, "discard 7h") == "A move is under way: finish it with step()"
    assert game.legal_moves() == []
    game = pickle.loads(pickle.dumps(game))
    game.step(game.legal_actions()[0])
    game.step(game.legal_actions()[0])
    assert len(game.moves) == 1
    assert game.view(1) != other


def test_a_view_is_a_snapshot():
    game = garbage("Kd")
    view = game.view(0)
    before = view.to_json(), view.history, view.legal_moves
    play(game, "discard Kd", "draw")
    view.hand.clear()
    view.history[0].clear()
    view.state.drawn = 5
    with pytest.raises(AttributeError):
        view.seat = 1
    assert (view.to_json(), view.history, view.legal_moves) == before
    assert json.loads(view.to_json()).keys().isdisjoint({"history", "legal_moves"})


def test_a_pickled_view_holds_no_hidden_card():
    pickles = [
        pickle.dumps(garbage("Kd", f"{card} 2d", stock=stock).view(None))
        for card, stock in [("9c", "Qc"), ("Qc", "9c")]
    ]
    assert pickles[0] == pickles[1]
    assert pickle.loads(pickles[0]).history


def test_only_the_seat_to_move_has_moves():
    game = kortbord.new_game("reco", 2)
    assert (game.view(1).legal_moves, game.view(None).legal_moves, game.view(None).hand) == ([], [], [])


def test_a_copy_of_an_unseeded_game_draws_afresh():
    game = kortbord.new_game("garbage", 4)
    assert len({tuple(play(twin, "cut 41").chance) for twin in (game.copy(), game.copy(), game)}) == 3


def test_an_unseeded_game_draws_from_the_operating_system(monkeypatch):
    monkeypatch.setattr("os.urandom", bytes)
    assert kortbord.new_game("reco", 4).chance == kortbord.new_game("reco", 4).chance


def test_a_seed_gives_each_round_its_deal_however_the_last_one_went():
    deals = set()
    for first in ("draw", "take"):
        game = kortbord.new_game("garbage", 2, seed=9, turn_limit=1, cut_bonus=0)
        play(game, game.legal_moves()[-1], first)
        deals.add(tuple(play(game, game.legal_moves()[-1]).view(0).hand))
    assert len(deals) == 1


@pytest.mark.parametrize("through", ["play", "step"])
def test_an_impossible_fixed_outcome_undoes_the_move(through):
    game = reco("glass2 glass2 glass", "paper paper paper", stock="glass2 glass2")
    before = game.to_json(), game.view(0), game.legal_actions()
    with pytest.raises(BadRecord, match='Chance outcome 12, "glass2", is impossible'):
        game.play("play glass") if through == "play" else game.step(game.legal_actions()[0])
    assert (game.to_json(), game.view(0), game.legal_actions()) == before
    assert play(game, "play glass2 glass2").turn == 1


def test_undo_goes_back_move_by_move_until_a_card_was_seen():
    game = play(garbage("Kd", "7h 7d 7c 7s", contract="set3"), "discard Kd")
    before = game.to_json(), game.view(1), list(game.events)
    assert not game.can_undo
    play(game, "take", "meld 7h 7d 7c", "add 7s 1")
    for _ in range(3):
        game.undo()
    assert (game.to_json(), game.view(1), list(game.events)) == before
    with pytest.raises(IllegalMove):
        play(game, "draw").undo()


def test_undo_never_follows_the_showing_of_hands():
    hand = "2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh"
    deal = garbage(hand, contract="run11").chance
    game = kortbord.new_game("garbage", 2, chance=["0", *deal], contracts=["run11"] * 2)
    play(game, "cut 21", f"meld {hand}")
    assert (game.turn, game.can_undo) == (0, False)  # the same seat, now as dealer


def test_an_earlier_position_goes_on_with_the_same_cards():
    game = stepped(kortbord.new_game("reco", 3, seed=4), 30)
    earlier = game.at(7)
    assert play(earlier, *game.moves[7:]).to_json() == game.to_json()
