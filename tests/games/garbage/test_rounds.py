"""The cut, the deal, a turn, and the score."""

from collections import Counter

import pytest

import kortbord
from kortbord.games.garbage.scoring import hand_points
from tests.games.tables import garbage, play, refused, table

STANDARD = kortbord.GAMES["garbage"].resolve({})


def pass_turn(game):
    """Draw and throw the same card, or as starter any card."""
    if "draw" in game.legal_moves():
        game.play("draw")
    view = game.view(game.turn)
    game.play(f"discard {view.to_dict()['drawn'] or view.hand[0]}")


def events(game, kind, seat=None):
    return [event for event in game.view(seat).history if event["type"] == kind]


def test_the_eleven_contracts_and_their_dealers():
    game = kortbord.new_game("garbage", 3, seed=1, turn_limit=1, cut_bonus=0)
    starters = []
    while game.turn is not None:
        starters.append(game.turn)
        for _ in range(3):
            pass_turn(game)
    rounds = events(game, "round")
    assert [event["dealer"] for event in rounds] == [2, 0, 1] * 3 + [2, 0]
    assert starters == [0, 1, 2] * 3 + [0, 1]
    assert " ".join(event["contract"] for event in rounds) == (
        "set3+set3 run3+run3 set3+run4 set4+set4 set3+run5 set3+set3+set3 run7 set3+run6 run4+run4 set5+set5 run11"
    )


@pytest.mark.parametrize(("aim", "slip", "total"), [(41, "0", -50), (43, "-2", -50), (41, "+1", 0), (1, "-2", 0)])
def test_an_exact_cut_takes_50_off_and_a_miss_costs_nothing(aim, slip, total):
    game = play(kortbord.new_game("garbage", 4, chance=[slip]), f"cut {aim}")
    assert game.scores == [0, 0, 0, total]
    assert [player["cards"] for player in table(game)["players"]] == [11, 10, 10, 10]
    assert table(game)["discard"] is None


def test_each_slip_is_equally_likely():
    slips = Counter(play(kortbord.new_game("garbage", 2, seed=seed), "cut 21").chance[0] for seed in range(1000))
    assert slips.keys() == {"-2", "-1", "0", "+1", "+2"}
    assert all(160 < count < 240 for count in slips.values())


def test_the_aim_is_from_1_to_the_number_of_cards():
    game = kortbord.new_game("garbage", 2)
    assert game.legal_moves() == [f"cut {aim}" for aim in range(1, 109)]
    assert refused(game, "cut 0") == refused(game, "cut 109") == "Aim at 1 to 108 cards"
    assert refused(game, "draw") == "The dealer must cut first"


def test_a_turn_is_draw_then_discard_and_the_starter_skips_the_draw():
    game = garbage("Kd", "Qd", stock="9c")
    assert refused(game, "draw") == "The starter does not draw in the first turn"
    game.play("discard Kd")
    assert refused(game, "discard Qd") == "First draw a card, or take the discard"
    game.play("draw")
    assert refused(game, "take") == "You have already drawn"
    assert table(play(game, "discard 9c"))["discard"] == "9c"


def test_the_card_just_taken_may_be_discarded_again():
    assert table(play(garbage("Kd"), "discard Kd", "take", "discard Kd"))["discard"] == "Kd"


def test_going_down_is_optional():
    assert play(garbage("7h 7s 7d 8h 8s 8d"), "discard 7h").turn == 1


@pytest.mark.parametrize(
    ("contract", "moves"),
    [
        ("run11", ["meld 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh"]),
        ("run10", ["meld 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh", "add Qh 1"]),
        ("run10", ["meld 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh", "discard Qh"]),
    ],
)
def test_the_round_ends_the_moment_a_hand_is_empty(contract, moves):
    game = garbage("2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh", "Ac 2c 3c 10s Js joker 4d 5d 6d Kd", contract=contract)
    play(game, *moves)
    assert (game.turn, game.scores, game.winners) == (None, [0, 85], [0])
    [end] = events(game, "round_end")
    assert (end["out"], sorted(end["hands"][1])) == (0, sorted(game.view(1).hand))


def test_the_next_round_has_fresh_hands():
    game = garbage("2h 3h 4h 5h 6h 7h 8h 9h 2s 3s Kd", "2c 3c 4c 5c 6c 7c 8c 9c 10c Jc", contract="run8", rounds=2)
    play(
        game, "meld 2h 3h 4h 5h 6h 7h 8h 9h", "discard Kd", "take", "meld 2c 3c 4c 5c 6c 7c 8c 9c 10c Jc", "discard Kd"
    )
    assert (game.round, game.turn, game.scores, table(game)["melds"]) == (2, 1, [10, 0], [])
    assert [len(game.view(seat).hand) for seat in (0, 1)] == [10, 11]


@pytest.mark.parametrize(("cards", "points"), [("Ac 2c 3c", 25), ("10s Js joker", 35), ("Qd Qd Kh", 30)])
def test_points(cards, points):
    assert hand_points(cards.split(), STANDARD) == points


def test_at_the_turn_limit_everyone_scores_and_a_tie_is_shared():
    game = garbage("2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Kd", "2c 3c 4c 5c 6c 7c 8c 9c 10c Jc", turn_limit=2)
    play(game, "discard Kd", "take", "discard Kd", "take", "discard Kd", "take")
    assert table(game)["turns_left"] == 1
    game.play("discard Kd")
    assert (game.scores, game.winners, events(game, "round_end")[0]["out"]) == ([55, 55], [0, 1], None)


def test_an_empty_stock_is_refilled_from_under_the_top_discard():
    game = garbage(*[""] * 8)
    while table(game)["stock"]:
        pass_turn(game)
    before = table(game)
    drawer = game.turn
    game.play("draw")
    assert (table(game)["discard"], table(game)["discards"]) == (before["discard"], 1)
    assert table(game)["stock"] == before["discards"] - 2
    onlooker = game.view((drawer + 1) % 8)
    assert onlooker.history[-2:] == [{"type": "reshuffle", "count": 27}, {"type": "draw", "seat": drawer}]
    assert onlooker.known[drawer] == []


def test_only_the_drawer_sees_a_drawn_card_and_everyone_remembers_a_taken_one():
    game = play(garbage("Kd", stock="9c"), "discard Kd", "take", "discard Kd", "draw")
    assert [events(game, "draw", seat)[0].get("card") for seat in (0, 1, None)] == ["9c", None, None]
    play(game, "discard 9c", "take")
    assert game.view(0).known == [[], ["9c"]]


def test_a_game_can_begin_part_way():
    game = kortbord.new_game("garbage", 4, start={"round": 7, "totals": [85, 120, -50, 0]})
    assert (game.round, game.turn, game.scores, table(game)["contract"]) == (7, 1, [85, 120, -50, 0], "run7")
    assert kortbord.from_json(game.to_json()).view(None) == game.view(None)
