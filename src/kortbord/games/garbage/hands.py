"""Collections of cards: masks of the naturals held at least once, twice and three times, and a count of jokers."""

from collections.abc import Iterable
from functools import reduce
from typing import NamedTuple

from kortbord.core.bits import lowest, members, popcount, rest
from kortbord.core.kernel import kernel
from kortbord.core.layout import Struct, struct
from kortbord.games.garbage.cards import JOKER, JOKER_BIT, JOKERS_A_DECK, NATURALS


class Cards(NamedTuple):
    """A value, which lives in registers."""

    once: int
    twice: int
    thrice: int
    jokers: int


NO_CARDS = Cards(0, 0, 0, 0)


@struct
class Hand(Struct):
    """Where a state keeps `Cards`."""

    once: int
    twice: int
    thrice: int
    jokers: int


@kernel
def held(hand: Hand) -> Cards:
    return Cards(hand.once, hand.twice, hand.thrice, hand.jokers)


@kernel
def store(hand: Hand, cards: Cards) -> None:
    hand.once, hand.twice, hand.thrice, hand.jokers = cards


@kernel
def plus(cards: Cards, card: int) -> Cards:
    mask = 1 << card & NATURALS
    once, twice, thrice, jokers = cards
    return Cards(once | mask, twice | once & mask, thrice | twice & mask, jokers + (card == JOKER))


@kernel
def without(cards: Cards, mask: int) -> Cards:
    """One fewer of each card in the mask. What is not there is passed over."""
    once, twice, thrice, jokers = cards
    return Cards(
        once & ~mask | twice & mask, twice & ~mask | thrice & mask, thrice & ~mask, max(0, jokers - (mask >> JOKER))
    )


@kernel
def minus(cards: Cards, card: int) -> Cards:
    return without(cards, 1 << card)


@kernel
def less(cards: Cards, others: Cards) -> Cards:
    left = without(without(without(cards, others.once), others.twice), others.thrice)
    return Cards(left.once, left.twice, left.thrice, max(0, left.jokers - others.jokers))


@kernel
def in_both(cards: Cards, others: Cards) -> Cards:
    return less(cards, less(cards, others))


@kernel
def kinds_in(cards: Cards) -> int:
    """A mask of the different cards, the joker included."""
    return cards.once | (JOKER_BIT if cards.jokers else 0)


@kernel
def count_in(cards: Cards, mask: int) -> int:
    """How many of the naturals are in the mask, twins included."""
    return popcount(cards.once & mask) + popcount(cards.twice & mask) + popcount(cards.thrice & mask)


@kernel
def size_of(cards: Cards) -> int:
    return count_in(cards, NATURALS) + cards.jokers


@kernel
def nth_card(cards: Cards, index: int) -> int:
    """Each index below the size gives one of the cards."""
    for layer in (cards.once, cards.twice, cards.thrice):
        if index < popcount(layer):
            for _ in range(index):
                layer = rest(layer)
            return lowest(layer)
        index -= popcount(layer)
    return JOKER


@kernel
def all_cards(decks: int) -> Cards:
    return Cards(NATURALS, NATURALS, NATURALS if decks == 3 else 0, JOKERS_A_DECK * decks)


def gather(cards: Iterable[int]) -> Cards:
    """At most three of each natural card."""
    return reduce(plus, cards, NO_CARDS)


def listed(cards: Cards) -> list[int]:
    return sorted([*members(cards.once), *members(cards.twice), *members(cards.thrice)]) + [JOKER] * cards.jokers
