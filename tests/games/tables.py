"""Positions written as text, and random house rules."""

from collections import Counter
from importlib import import_module

import pytest

import kortbord
from kortbord.core.options import Choice, Flag, Number
from kortbord.games.garbage.cards import NAMES


def garbage(*hands, contract="set3+set3", stock="", rounds=1, **options):
    """A round at its first move. Seat 0 starts, and cards that nobody named fill up the hands."""
    hands = [hand.split() for hand in hands] + [[] for _ in range(2 - len(hands))]
    named = Counter(stock.split() + [card for hand in hands for card in hand])
    spare = iter([card for copy in (1, 2) for card in NAMES[:-1] if named[card] + copy <= 2])
    for seat, hand in enumerate(hands):
        hand += [next(spare) for _ in range(10 + (seat == 0) - len(hand))]
    deal = [card for cards in zip(*hands, strict=False) for card in cards] + [hands[0][10]]
    options = {"contracts": [contract] * rounds, "cut_bonus": 0} | options
    return kortbord.new_game("garbage", len(hands), seed=0, chance=deal + stock.split(), **options)


def reco(*hands, depots="plastic glass metal paper", stock="", **options):
    """A game at its first move, from three cards a seat and one a depot."""
    deal = [card for cards in zip(*(hand.split() for hand in hands), strict=True) for card in cards]
    return kortbord.new_game("reco", len(hands), seed=0, chance=deal + depots.split() + stock.split(), **options)


def play(game, *moves):
    for move in moves:
        game.play(move)
    return game


def refused(game, move, error=kortbord.IllegalMove):
    """The reason why the move is refused, once it is clear that it changed nothing."""
    before = game.to_json(), game.legal_actions(), game.view(game.turn)
    with pytest.raises(error) as refusal:
        game.play(move)
    assert (game.to_json(), game.legal_actions(), game.view(game.turn)) == before
    return str(refusal.value)


def table(game):
    return game.view(None).to_dict()


def melds(game):
    return [" ".join(meld["cards"]) for meld in table(game)["melds"]]


def census(name):
    """The module with a game's `is_sound` kernel."""
    return import_module(f"tests.games.{name}.census")


def random_contract(random):
    while True:
        sizes = [random.randint(3, 11) for _ in range(random.randint(1, 3))]
        if sum(sizes) <= 11:
            return "+".join(f"{random.choice(['set', 'run'])}{size}" for size in sizes)


def random_options(info, random, rounds=2):
    """A mix from the game's own declarations, so that a new option is tried without anyone adding it here."""

    def value(option):
        match option:
            case Number():
                return random.choice([option.low, option.high, random.randint(option.low, option.high)])
            case Choice():
                return random.choice(list(option.values))
            case Flag():
                return random.random() < 0.5
        return [random_contract(random) for _ in range(rounds)]

    return {option.name: value(option) for option in info.options}
