"""Garbage's cards. A card is `13 * suit + rank`, with the ace as rank 0, or `JOKER`. A mask has a bit for each."""

import re
from collections.abc import Iterable
from functools import lru_cache

from kortbord.core.errors import UnreadableMove
from kortbord.core.kernel import kernel
from kortbord.core.notation import words_of
from kortbord.core.text import Text, quoted

RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUIT_NAMES = "shdc"
SUIT_SYMBOLS = "♠♥♦♣"
NAMES = (*(rank + suit for suit in SUIT_NAMES for rank in RANK_NAMES), "joker")

RANKS = len(RANK_NAMES)
SUITS = len(SUIT_NAMES)
ACE = 0
JOKER = RANKS * SUITS
KINDS = JOKER + 1
NO_CARD = -1
JOKERS_A_DECK = 2

NATURALS = (1 << JOKER) - 1
JOKER_BIT = 1 << JOKER
_ACES = sum(1 << RANKS * suit for suit in range(SUITS))

# Where a card can stand in a run: `14 * suit + position`. Positions 0 and 13 are both the ace.
POSITIONS = RANKS + 1
PLACES = POSITIONS * SUITS


@kernel
def rank_of(card: int) -> int:
    return card % RANKS


@kernel
def suit_of(card: int) -> int:
    return card // RANKS


@kernel
def rank_mask(rank: int) -> int:
    return _ACES << rank


@kernel
def card_at(place: int) -> int:
    return place // POSITIONS * RANKS + place % POSITIONS % RANKS


@kernel
def places_of(card: int) -> int:
    """A mask of the places where a natural card can stand."""
    low = 1 << card + suit_of(card)
    return low | low << RANKS if rank_of(card) == ACE else low


_SUIT_OF = {sign: suit for signs in (SUIT_NAMES, SUIT_SYMBOLS, "♤♡♢♧") for suit, sign in enumerate(signs)} | {"❤": 1}
_RANK_OF = {name.lower(): rank for rank, name in enumerate(RANK_NAMES)} | {"t": RANK_NAMES.index("10")}
_SYMBOL_FIRST = re.compile(r"([^\w*])(\w+)")


@lru_cache(maxsize=1024)
def find_card(written: str) -> int | None:
    word = _SYMBOL_FIRST.sub(r"\2\1", " ".join(words_of(written)), count=1)
    if word in ("joker", "*", "🃏"):
        return JOKER
    rank, suit = _RANK_OF.get(word[:-1]), _SUIT_OF.get(word[-1:])
    return None if rank is None or suit is None else RANKS * suit + rank


def read_card(written: str) -> int:
    card = find_card(written) if isinstance(written, str) else None
    if card is None:
        raise UnreadableMove(Text("{card} is no card. Cards are like As, 10h, Qd, 7c and joker", card=quoted(written)))
    return card


def label(name: str) -> str:
    """A card as people read it: `K♦`."""
    return name if name == NAMES[JOKER] else name[:-1] + SUIT_SYMBOLS[SUIT_NAMES.index(name[-1])]


def labels(cards: Iterable[int]) -> str:
    return " ".join(label(NAMES[card]) for card in cards)


def names_of(cards: Iterable[int]) -> list[str]:
    return [NAMES[card] for card in cards]
