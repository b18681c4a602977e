import pytest

import kortbord
from kortbord.games.garbage.scoring import hand_points
from tests.games.tables import garbage, melds, play, refused, table

INFO = kortbord.GAMES["garbage"]


def test_contracts_are_stored_in_their_own_order():
    game = kortbord.new_game("garbage", 2, contracts=["RUN4 + set3", "run4+run3"])
    assert game.options["contracts"] == ("set3+run4", "run3+run4")


@pytest.mark.parametrize("contract", ["set2", "run12", "set4+set4+set4", "set3+set3+set3+set3", "", "set", "pair3", 3])
def test_an_impossible_contract_is_refused(contract):
    with pytest.raises(ValueError, match="1 to 3 melds of 3 or more cards, at most 11"):
        kortbord.new_game("garbage", 2, contracts=[contract])


@pytest.mark.parametrize("contracts", [[], ["set3"] * 21, "set3"])
def test_a_game_has_1_to_20_rounds(contracts):
    with pytest.raises(ValueError, match="1 to 20 contracts"):
        kortbord.new_game("garbage", 2, contracts=contracts)


def test_without_a_bonus_there_is_no_cut():
    assert table(kortbord.new_game("garbage", 2, cut_bonus=0))["phase"] == "play"


def test_a_cut_that_cannot_slip_is_still_a_chance_outcome():
    game = play(kortbord.new_game("garbage", 2, cut_slip=0, cut_bonus=100), "cut 21")
    assert (game.chance[0], game.scores) == ("0", [0, -100])


def test_card_values():
    options = INFO.resolve({"face_values": True, "court_points": 0, "ace_points": 100, "joker_points": 1})
    assert hand_points(["2c", "10h", "Kd", "As", "joker"], options) == 113


def test_three_decks_have_six_jokers():
    game = garbage("7h 7h 7h joker joker joker joker joker joker", contract="set9", decks=3)
    assert table(play(game, "meld 7h 7h 7h * * * * * *"))["stock"] == 162 - 21


def both_down(**options):
    """Seat 0 is to play again, with its own meld 1 and the other's meld 2 on the table."""
    game = garbage("7h 7s joker 7d 7c 9c Kd", "9h 9d joker Qd", contract="set3", **options)
    return play(game, "meld 7h 7s joker", "discard Kd", "draw", "meld 9h 9d joker", "discard Qd", "draw")


def test_lay_off_others_allows_your_own_melds_only_as_you_go_down():
    assert melds(play(garbage("7h 7s 7d 7c", contract="set3", lay_off="others"), "meld 7h 7s 7d", "add 7c 1"))
    game = both_down(lay_off="others")
    assert "only in the turn you go down" in refused(game, "add 7d 1")
    assert [move for move in game.legal_moves() if move.startswith("add")] == ["add 9c 2"]


def test_lay_off_later_allows_nothing_as_you_go_down():
    game = garbage("7h 7s joker 7c", contract="set3", lay_off="later", joker_swap="all")
    assert refused(game, "meld 7h 7s joker 7c") == "At this table, melds are laid at their exact size"
    game.play("meld 7h 7s joker")
    assert refused(game, "add 7c 1") == refused(game, "swap 7c 1")
    assert all(move.startswith("discard") for move in game.legal_moves())
    assert "add 7d 1" in both_down(lay_off="later").legal_moves()


@pytest.mark.parametrize(
    ("cards", "contract", "legal"),
    [
        ("7h 7s joker", "set3", True),
        ("7h joker joker", "set3", False),
        ("7h 7s joker joker", "set4", True),
        ("joker joker joker 7h 7s", "set3", True),
        ("joker joker joker 7h 8h", "run3", True),
        ("5h joker joker 8h joker", "run3", False),
    ],
)
def test_at_most_half_jokers(cards, contract, legal):
    game = garbage(cards, contract=contract, joker_limit="half")
    if legal:
        assert sorted(melds(play(game, f"meld {cards}"))[0].split()) == sorted(cards.split())
    else:
        assert "too many jokers" in refused(game, f"meld {cards}")


def test_swapping_in_a_set_takes_any_card_of_its_rank():
    game = play(both_down(joker_swap="all"), "swap 9c 2")
    assert (melds(game)[1], game.view(1).known[0]) == ("9h 9d 9c", ["joker"])
    assert refused(game, "swap 7d 2") == "No joker in 9♥ 9♦ 9♣ stands for 7♦"


@pytest.mark.parametrize(("rule", "reason"), [("none", "not swapped at this table"), ("runs", "only in runs")])
def test_swapping_where_the_house_forbids_it(rule, reason):
    game = both_down(joker_swap=rule)
    assert reason in refused(game, "swap 9c 2")
    assert not any(move.startswith("swap") for move in game.legal_moves())


def test_of_two_jokers_that_stand_for_an_ace_the_lower_is_taken():
    game = garbage(
        "joker 2h 3h 4h 5h 6h 7h 8h 9h 2s 3s", "10h Jh Qh Kh Ah joker 4s 5s 6s", contract="run3", joker_swap="runs"
    )
    play(game, "meld joker 2h 3h 4h 5h 6h 7h 8h 9h", "discard 2s", "draw", "meld 4s 5s 6s")
    play(game, "add 10h 1", "add Jh 1", "add Qh 1", "add Kh 1", "add joker 1", "swap Ah 1")
    assert melds(game)[0] == "Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh joker"


def test_the_discard_is_offered_in_order_but_not_to_its_discarder():
    game = play(garbage("Kd", "", "", "", buys=1, stock="9c"), "discard Kd", "draw")
    assert (game.turn, game.legal_moves(), refused(game, "draw")) == (2, ["buy", "pass"], "Answer buy or pass")
    assert [game.view(seat).guide()["may_buy"] for seat in range(4)] == [False, False, True, True]
    assert play(game, "pass").turn == 3
    assert (play(game, "pass").turn, game.view(1).to_dict()["drawn"], table(game)["discard"]) == (1, "9c", "Kd")


def test_the_first_buyer_gets_the_card_and_a_penalty_before_the_draw():
    game = play(garbage("Kd", "", "", "", buys=1, stock="9c 10c", turn_limit=1), "discard Kd", "draw", "buy")
    assert {"Kd", "9c"} <= set(game.view(2).hand)
    assert (game.turn, game.view(1).to_dict()["drawn"], table(game)["discard"]) == (1, "10c", None)
    assert (table(game)["players"][2], table(game)["turns_left"]) == ({"cards": 12, "down": False, "buys": 0}, 1)


def test_nothing_is_offered_to_those_who_are_down_or_out_of_buys():
    game = garbage("7h 7s 7d Kd", "Qd", "Jd", contract="set3", buys=1, stock="9c 10c 8c")
    play(game, "meld 7h 7s 7d", "discard Kd", "draw", "buy", "discard Qd", "draw")
    assert game.turn == 2  # seat 0 is down
    play(game, "discard Jd", "take", "discard Jd", "draw")
    assert game.turn == 1  # seat 2 has used its buy


def test_two_players_are_never_offered_a_card():
    assert play(garbage("Kd", buys=3), "discard Kd", "draw").turn == 1


def test_nothing_is_offered_with_fewer_than_4_cards_left():
    game = garbage(*[""] * 8, buys=3)
    while game.turn is not None:
        moves = game.legal_moves()
        game.play(next(move for move in moves if move.startswith(("buy", "draw", "discard"))))
        if table(game)["phase"] == "buy":
            assert table(game)["stock"] + table(game)["discards"] >= 4
    assert sum(move == "buy" for move in game.moves) == 13  # of 24: each takes two of the 28 loose cards
