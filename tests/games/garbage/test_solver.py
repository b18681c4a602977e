"""The solver against a slow checker that shares no code with it."""

from collections import Counter
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortbord.games.garbage.referee import check_meld, judge
from tests.games.tables import garbage

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
CONTRACTS = [
    *("set3", "run3", "set5", "run7", "run11", "set11", "set3+set3", "run3+run3", "set3+run4", "set4+set4"),
    *("set3+set4", "run3+run4", "run4+run4", "set3+run6", "set3+set3+set3", "set3+set3+run3", "set3+run3+run3"),
    "run3+run3+run3",
]


def parts(contract):
    return [(part[:3], int(part[3:])) for part in contract.split("+")]


def partial_melds(hand, kind, size):
    """Every way to give a meld some of the hand's naturals; `None` is an empty slot."""
    if kind == "set":
        for rank in RANKS:
            cards = sorted(card for card in hand.elements() if card[:-1] == rank)
            for count in range(min(size, len(cards)) + 1):
                yield from ((*chosen, *[None] * (size - count)) for chosen in combinations(cards, count))
    else:
        for suit, start in product("shdc", range(15 - size)):
            slots = [rank + suit for rank in (*RANKS, "A")[start : start + size]]
            yield from product(*([card, None] if hand[card] else [None] for card in slots))


def brute_missing(hand, contract, half):
    """Try every use of the naturals, and then put jokers wherever they may stand."""
    jokers = hand["joker"]
    reached = {((), 0, 0)}  # the naturals used, the empty slots, and those of them that a joker may fill
    for kind, size in parts(contract):
        most_jokers = size // 2 if half else size - 1
        melds = {tuple(sorted(filter(None, meld))) for meld in partial_melds(hand, kind, size)}
        reached = {
            (tuple(sorted(used + meld)), empty + size - len(meld), wild + min(most_jokers, size - len(meld)))
            for used, empty, wild in reached
            for meld in melds
            if all(used.count(card) + meld.count(card) <= hand[card] for card in meld)
        }
    return min(empty - min(jokers, wild) for _, empty, wild in reached)


def brute_ways(hand, contract, half):
    ways = {()}
    for kind, size in parts(contract):
        melds = {
            meld for meld in partial_melds(hand, kind, size) if meld.count(None) <= (size // 2 if half else size - 1)
        }
        melds = {(kind, tuple(card or "joker" for card in meld)) for meld in melds if meld.count(None) <= hand["joker"]}
        ways = {
            tuple(sorted((*way, meld)))
            for way in ways
            for meld in melds
            if Counter(card for _, cards in (*way, meld) for card in cards) <= hand
        }
    return ways


@st.composite
def hands(draw, size):
    """Cards from a few neighbouring ranks, around the ace too, so that melds compete for them."""
    first, width, suits = draw(st.integers(0, 12)), draw(st.integers(1, 7)), draw(st.sampled_from(["h", "hs", "hsdc"]))
    deck = [RANKS[(first + step) % 13] + suit for step in range(width) for suit in suits] * 3
    jokers = draw(st.integers(0, min(6, size)))
    cards = draw(st.permutations(deck))[: draw(st.integers(0, size - jokers))]
    return cards + ["joker"] * jokers


@settings(max_examples=400)
@given(hands(10), st.sampled_from(CONTRACTS), st.booleans())
def test_the_fewest_missing_cards(cards, contract, half):
    verdict = judge(contract, cards, {"decks": 3, "joker_limit": "half" if half else "none"})
    assert verdict.missing == brute_missing(Counter(cards), contract, half)
    assert (verdict.move is None) == (verdict.missing > 0)
    assert sorted(card for group in verdict.groups for card in group) == sorted(cards)


@settings(max_examples=120)
@given(hands(9), st.sampled_from(CONTRACTS), st.booleans())
def test_every_way_to_go_down_is_listed_once(cards, contract, half):
    view = garbage(" ".join(cards), contract=contract, decks=3, joker_limit="half" if half else "none").view(0)
    expected = brute_ways(Counter(view.hand), contract, half)
    listed = [
        tuple(sorted((meld["kind"], canonical(meld)) for meld in choice["melds"]))
        for choice in view.choices(5000)
        if choice["kind"] == "meld"
    ]
    assert len(set(listed)) == len(listed) == min(len(expected), 5000)
    assert set(listed) <= expected


def canonical(meld):
    return tuple(
        sorted(meld["cards"], key=lambda card: (card == "joker", card)) if meld["kind"] == "set" else meld["cards"]
    )


def test_only_the_best_1000_ways_are_listed():
    game = garbage("5h 6h 7h 8h 9h 10h Jh joker joker joker joker", contract="run3+run3+run3", decks=3)
    assert len(brute_ways(Counter(game.view(0).hand), "run3+run3+run3", False)) > 1000
    assert sum(move.startswith("meld") for move in game.legal_moves()) == 1000


@pytest.mark.parametrize(
    ("contract", "cards", "missing"),
    [
        (1, "", 6),
        (1, "7h 7s 7d joker joker joker", 0),
        (2, "5h 6h 7h joker joker joker", 0),
        ("set3", "joker joker joker joker", 1),
        (3, "7h 7s 7c 4c 5c 6c", 1),
        ("run3", "Kc Ac 2c", 1),
    ],
)
def test_the_referee(contract, cards, missing):
    assert judge(contract, cards.split(), {}).missing == missing


def test_the_referee_refuses_what_the_decks_cannot_hold():
    with pytest.raises(ValueError, match="The decks have only 2 of 7♥"):
        judge(1, ["7h"] * 3, {})
    with pytest.raises(ValueError, match="The rounds are 1 to 11"):
        judge(12, [], {})


def test_the_referee_explains_a_single_meld():
    assert check_meld(["6h", "joker", "8h", "5h"], {})["stands_for"] == ["5h", "6h", "7h", "8h"]
    with pytest.raises(ValueError, match="an ace cannot be in the middle"):
        check_meld(["Kc", "Ac", "2c"], {})
