import json
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kortbord import bots
from kortbord.cli import app, console
from kortbord.games.garbage import INFO
from kortbord.games.garbage.cards import NAMES, label
from kortbord.games.garbage.contracts import STANDARD, read_contract
from kortbord.pad.referee import judge_hand, read_cards, split_contract

RULES = INFO.resolve({})


@pytest.fixture
def referee(monkeypatch, capsys):
    """Runs the command, and returns its exit status, output and errors."""

    def run(*arguments):
        monkeypatch.setattr(console, "_language", "en")
        monkeypatch.setattr(sys, "argv", ["kortbord", "referee", *arguments])
        with pytest.raises(SystemExit) as stop:
            app.main()
        return stop.value.code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "typed",
    [
        "7h 10s Qd joker",
        " 7H,TS,  qd, * ",
        "♥7 ♠10 ♦Q 🃏",
        "7♥️10♠️Q♦️*",
        "7 ♥ 10 ♠ Q ♦ JOKER",
        "7h10sqd joker",
        '["7h", "10s", "Qd", "joker"]',
        "7 of hearts, ten of spades, queen of diamonds, joker",
        "hjerter 7, spar 10, ruter dame, joker",
        "7h 10s Dr joker",
    ],
)
def test_cards_as_people_type_them(typed):
    assert read_cards(typed) == ["7h", "10s", "Qd", "joker"]


def test_every_card_reads_back_as_it_is_written():
    assert read_cards(" ".join(NAMES)) == read_cards(" ".join(map(label, NAMES))) == list(NAMES)


@pytest.mark.parametrize(
    "typed",
    [
        "3",
        "round 3",
        "Runde 03",
        "set3+run4",
        "RUN4 + set3",
        "set3,run4",
        "a set of 3 and a run of 4",
        "sett 3 og serie 4",
    ],
)
def test_contracts_as_people_type_them(typed):
    contract, rest = split_contract(f"{typed} 7 ♥", RULES)
    assert (read_contract(contract), rest) == (read_contract("set3+run4"), "7 ♥")


@pytest.mark.parametrize("typed", ["two sets of 3", "2 sets of 3", "2xset3", "to sett på 3"])
def test_a_count_of_melds(typed):
    assert read_contract(split_contract(typed, RULES)[0]) == read_contract("set3+set3")


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [
        (["3", "7h 7s 7d", "4c", "5c,6c", "7c", "Kd"], {"missing": 0, "move": "meld 7s 7h 7d / 4c 5c 6c 7c"}),
        (["set3+run4", "7h", "7s", "4c", "5c", "Kd"], {"missing": 3, "move": None}),
        (["set3", "7h", "*", "*", "--rule", "joker_limit=half"], {"missing": 1, "move": None}),
        (
            ["2", "7h 7h 7h", "--rule", "decks=3", "--rule", "contracts=run7,set3"],
            {"missing": 0, "move": "meld 7h 7h 7h"},
        ),
        (["--meld", "5h joker 7h"], {"legal": True, "reason": None}),
        (["--meld", "Kh Ah 2h"], {"legal": False, "reason": "K-A-2 is not a run: an ace cannot be in the middle."}),
    ],
)
def test_json(referee, arguments, answer):
    status, output, _ = referee(*arguments, "--json")
    assert (status, json.loads(output)) == (0, answer)


def test_the_answer_shows_how_and_where_cards_are_missing(referee):
    assert referee("3", "7h 7s 7d 4c 5c joker 7c Kd")[1].splitlines() == [
        "The hand meets the contract.",
        "  A set of 3  7♠ 7♥ 7♦",
        "  A run of 4  4♣ 5♣ joker=6♣ 7♣",
        "  Left over   K♦",
    ]
    assert referee("run4", "Jh Qh Ah", "--lang", "nb")[1].splitlines() == [
        "Det mangler 1 kort.",
        "  En serie på 4  J♥ Q♥ _ A♥",
    ]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["12", "7h"], 'There is no round "12"'),
        (["7h", "7s"], '"7h" is no contract'),
        (["set2", "7h"], '"set2" is no contract'),
        (["1"], "Give the cards"),
        (["1", "7h7x"], '"7h7x" is no card'),
        (["1", "K", "K"], '"k" is no card'),
        (["1", "7h", "7h", "7h"], "only 2 of 7♥"),
        (["1", "7h " * 400], "at most 30 cards"),
        (["1", "7h", "--rule", "decks=9"], "decks cannot be"),
        (["--meld", "/"], "Give the meld's cards"),
    ],
)
def test_bad_input_is_refused_before_anything_is_compiled(referee, monkeypatch, arguments, reason):
    monkeypatch.setattr(bots, "is_prepared", lambda info: pytest.fail("it was about to compile"))
    status, output, errors = referee(*arguments)
    assert (status, output) == (2, "")
    assert reason in errors


def test_a_first_compilation_is_announced_apart_from_the_answer(referee, monkeypatch):
    monkeypatch.setattr(bots, "is_prepared", lambda info: False)
    monkeypatch.setattr(bots, "prepare", lambda info: None)
    _, output, errors = referee("1", "7h", "--json")
    assert json.loads(output) == {"missing": 5, "move": None}
    assert "Compiling Garbage" in errors


@settings(max_examples=300)
@given(st.sampled_from(STANDARD), st.permutations([*NAMES[:26], "joker"] * 2), st.integers(0, 13), st.booleans())
def test_the_layout_has_every_card_and_a_gap_for_each_that_is_missing(contract, cards, count, half):
    hand = cards[:count]
    verdict = judge_hand(contract, hand, RULES | {"joker_limit": "half" if half else "none"})
    places = [card for meld in verdict.melds for card in meld.cards]
    assert sorted([*filter(None, places), *verdict.spare]) == sorted(hand)
    assert [len(meld.cards) for meld in verdict.melds] == [part.size for part in read_contract(contract)]
    assert places.count(None) == verdict.missing
