"""Going down, and adding."""

import pytest

from kortbord import AmbiguousMove, UnreadableMove
from tests.games.tables import garbage, melds, play, refused, table


def lay(cards, contract, **options):
    """The melds on the table once a hand of these cards has gone down with them."""
    return melds(play(garbage(cards.replace("/", " "), contract=contract, **options), f"meld {cards}"))


def why_not(cards, contract, **options):
    return refused(garbage(cards.replace("/", " "), contract=contract, **options), f"meld {cards}")


@pytest.mark.parametrize(
    ("cards", "contract"),
    [
        ("7h 7h 7s", "set3"),
        ("7h joker joker", "set3"),
        ("Ac 2c 3c", "run3"),
        ("Qc Kc Ac", "run3"),
        ("7h 7s 7d / 7c 7h 7s", "set3+set3"),
        ("4h 5h 6h / 5h 6h 7h", "run3+run3"),
        ("4h 5h 6h / 7h 8h 9h", "run3+run3"),
        ("7h 7s 7d 7c / 3c 4c 5c 6c 7c 8c", "set3+run4"),
        ("joker joker joker 6h 7h", "run3"),
    ],
)
def test_legal_melds(cards, contract):
    assert lay(cards, contract) == cards.split(" / ")


@pytest.mark.parametrize(
    ("cards", "contract", "reason"),
    [
        ("Kc Ac 2c", "run3", "K-A-2 is not a run: an ace cannot be in the middle"),
        ("Kc joker 2c", "run3", "K-joker-2 is not a run: an ace cannot be in the middle"),
        ("Jd Qd Qd", "run3", "J-Q-Q is not a run: one Q♦ is spare"),
        ("joker joker joker", "set3", "Jokers alone are no meld: it needs a natural card"),
        ("joker joker joker", "run3", "Jokers alone are no meld: it needs a natural card"),
        ("4h 5h 7h", "run3", "4-5-7 is not a run: it has a gap"),
        ("4h 5s 6h", "run3", "4♥ 5♠ 6♥ is not a run: its cards must have one suit"),
        ("7h 7s 8d", "set3", "7♥ 7♠ 8♦ is not a set: its cards must have one rank"),
        ("4h 5h 6h", "run4", "4♥ 5♥ 6♥ is too short for a run of 4"),
        ("7h 7s 7d", "set3+run4", "Lay the whole contract at once, with / between melds: a set of 3 and a run of 4"),
        ("Qc Kc Ac 2c / 7h 7s 7d", "set3+run4", "Q-K-A-2 is not a run: an ace cannot be in the middle"),
    ],
)
def test_a_refusal_names_the_fault(cards, contract, reason):
    assert why_not(cards, contract) == reason


@pytest.mark.parametrize(
    ("written", "stands_for"),
    [
        ("joker 5h 6h", "4h 5h 6h"),
        ("7h 6h joker", "5h 6h 7h"),
        ("joker 5h joker", "4h 5h 6h"),
        ("Ah joker joker", "Ah 2h 3h"),
        ("joker joker Ah", "Qh Kh Ah"),
        ("joker joker 2h", "2h 3h 4h"),
        ("joker Ah joker", "Qh Kh Ah"),
        ("Kh Ah joker", "Qh Kh Ah"),
        ("2h joker Ah", "Ah 2h 3h"),
        ("5h joker 6h", "5h 6h 7h"),
        ("7h 5h joker", "5h 6h 7h"),
        ("Kh joker joker Qh", "Jh Qh Kh Ah"),
    ],
)
def test_how_a_run_is_read(written, stands_for):
    game = play(garbage(written, contract="run3"), f"meld {written}")
    assert table(game)["melds"][0]["stands_for"] == stands_for.split()


def test_melds_may_be_written_in_any_order_and_are_numbered_in_the_contracts():
    game = play(garbage("7c 6c 5c 4c 7h 7s joker", contract="set3+run4"), "meld 7c 6c 5c 4c/7h 7s joker")
    assert game.moves == ["meld 7h 7s joker / 4c 5c 6c 7c"]


def test_the_written_order_is_tried_first():
    game = play(garbage("5h 9s joker joker joker joker", contract="set3+run3"), "meld 9s joker joker / 5h joker joker")
    assert [meld["stands_for"] for meld in table(game)["melds"]] == [["9", "9", "9"], ["5h", "6h", "7h"]]


def test_a_longer_meld_is_one_move_that_equals_laying_and_adding():
    hand = "3c 4c 5c 6c 7c"
    at_once = play(garbage(hand, contract="run3"), "meld 3c 4c 5c 6c 7c")
    in_steps = play(garbage(hand, contract="run3"), "meld 4c 5c 6c", "add 3c 1", "add 7c 1")
    assert at_once.view(0) == in_steps.view(0)
    assert at_once.moves == ["meld 3c 4c 5c 6c 7c"]


def test_a_run_grows_downward_card_by_card():
    game = play(garbage("3h 4h 5h 6h 7h", contract="run3"), "meld 5h 6h 7h")
    assert refused(game, "add 3h 1") == "3♥ does not fit 5♥ 6♥ 7♥"
    assert melds(play(game, "add 4h 1", "add 3h 1")) == ["3h 4h 5h 6h 7h"]


def test_an_end_is_needed_only_when_both_fit():
    game = play(garbage("joker joker 4h Qh Kh Ah 5s 6s 7s 8s", contract="run3+run3"), "meld Qh Kh Ah / 5s 6s 7s")
    assert refused(game, "add joker 2", AmbiguousMove) == "joker fits both ends of 5♠ 6♠ 7♠: say low or high"
    assert refused(game, "add joker", AmbiguousMove) == "Say which meld: 1, 2"
    assert refused(game, "add 8s 2 low") == "8♠ fits only the other end of 5♠ 6♠ 7♠"
    play(game, "add joker 1", "add joker 2 low", "add 8s")
    assert game.moves[1:] == ["add joker 1", "add joker 2 low", "add 8s 2"]
    assert melds(game) == ["joker Qh Kh Ah", "joker 5s 6s 7s 8s"]


def test_a_joker_in_a_run_keeps_its_place():
    game = play(garbage("joker 5h 6h 4h", contract="run3"), "meld joker 5h 6h")
    assert refused(game, "add 4h 1") == "4♥ does not fit joker 5♥ 6♥"


def test_the_longest_run_goes_from_ace_to_ace():
    game = garbage("2h 3h 4h 5h 6h 7h 8h 9h 10h 2s 3s", "Jh Qh Kh Ah Ah joker 4s 5s 6s", contract="run3")
    play(game, "meld 2h 3h 4h 5h 6h 7h 8h 9h 10h", "discard 2s", "draw", "meld 4s 5s 6s")
    play(game, "add Jh 1", "add Qh 1", "add Kh 1")
    assert "fits both ends" in refused(game, "add Ah 1")
    play(game, "add Ah 1 high", "add Ah 1")
    assert "does not fit" in refused(game, "add joker 1")
    assert melds(game)[0] == "Ah 2h 3h 4h 5h 6h 7h 8h 9h 10h Jh Qh Kh Ah"


def test_only_those_who_are_down_may_add_and_no_further_melds_are_laid():
    game = play(garbage("7h 7s 7d 9h 9s 9d Kc", "7c", contract="set3"), "meld 7h 7s 7d")
    assert refused(game, "meld 9h 9s 9d") == "You are already down, and no further melds are laid"
    assert refused(play(game, "discard Kc", "draw"), "add 7c 1") == "You must go down first"


def test_cards_must_be_in_the_hand():
    game = garbage("7h 7d joker", contract="set3")
    assert refused(game, "meld 7h 7d 7c") == "You have no 7♣"
    assert refused(game, "meld 7h 7h 7d") == "You have only 1 of 7♥"


@pytest.mark.parametrize(
    "typed",
    [
        "MELD 10H JH JOKER",
        "meld Th,Jh, *",
        "  meld   ♥10 J♥ * ",
        "meld 10♥️ ♡j Joker",
        "legg ned 10h jh joker",
        "meld\t10h\u00a0Jh *",
    ],
)
def test_typed_moves_are_forgiven(typed):
    assert play(garbage("10h Jh joker", contract="run3"), typed).moves == ["meld 10h Jh joker"]


@pytest.mark.parametrize(
    "typed", ["", "hello", "discard", "discard 1h", "discard 2s 3s", "meld", "add", "add 2s x", None, 7]
)
def test_text_that_is_no_move(typed):
    assert refused(garbage("2s 3s"), typed, UnreadableMove)


def test_the_best_way_to_go_down_comes_first():
    game = garbage("7h 7s 7d Kh Ks Kd 5h 5s 5d 5c 2c")
    assert {card[:-1] for card in game.view(0).choices()[0]["cards"]} == {"K", "5"}


def test_selected_cards_override_the_suggestion():
    view = garbage("7h 7s 7d Kh Ks Kd 5h 5s 5d 5c 2c").view(0)
    assert [choice["move"] for choice in view.arrange(["Kd", "7h", "Ks", "7d", "7s", "Kh"])] == [
        "meld 7s 7h 7d / Ks Kh Kd"
    ]
    assert all("7h" in choice["cards"] for choice in view.arrange(["7h"]))
    with pytest.raises(ValueError, match="These cards do not make two sets of 3"):
        view.arrange(["2c"])


def test_the_guide_groups_the_hand_and_lists_what_can_be_added():
    game = garbage("7h 7s 7d 4c 5c joker 8c 9c Kd Qh 7c", contract="set3+run4")
    assert [part["have"] for part in game.view(0).guide()["progress"]] == [3, 4]
    guide = play(game, "meld 7h 7s 7d / 4c 5c joker 7c").view(0).guide()
    assert (guide["fits"], guide["add_all"]) == (["8c"], ["add 8c 2", "add 9c 2"])
    assert sorted(card for group in guide["groups"] for card in group) == sorted(game.view(0).hand)
