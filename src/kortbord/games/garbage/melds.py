"""Melds on the table, and the cards that each will take."""

from typing import Annotated

from kortbord.core.kernel import kernel
from kortbord.core.layout import Array, Int8, Struct, struct
from kortbord.games.garbage.cards import JOKER, JOKER_BIT, POSITIONS, card_at, rank_mask
from kortbord.games.garbage.contracts import SET
from kortbord.games.garbage.needs import MAX_MELD

HIGH, LOW = 0, 1  # a set grows at its high end only


@struct
class Meld(Struct):
    kind: int
    owner: int
    size: int
    place: int  # a set's rank, or where a run's lowest card stands
    takes: Annotated[Array[int], 2]  # a mask for each end
    swaps: int  # a mask of the cards that its jokers stand for
    cards: Annotated[Array[Int8], MAX_MELD]


@kernel
def stood_for(meld: Meld, index: int) -> int:
    """A mask of the natural cards that belong at an index, which for a run may lie beyond its ends."""
    if meld.kind == SET:
        return rank_mask(meld.place)
    return 1 << card_at(meld.place + index) if 0 <= meld.place % POSITIONS + index < POSITIONS else 0


@kernel
def refresh(meld: Meld) -> None:
    high = stood_for(meld, meld.size)
    low = 0 if meld.kind == SET else stood_for(meld, -1)
    meld.takes[HIGH] = high | JOKER_BIT if high else 0
    meld.takes[LOW] = low | JOKER_BIT if low else 0
    meld.swaps = 0
    for index in range(meld.size):
        if meld.cards[index] == JOKER:
            meld.swaps |= stood_for(meld, index)


@kernel
def extend(meld: Meld, card: int, end: int) -> None:
    if end == LOW:
        for index in range(meld.size, 0, -1):
            meld.cards[index] = meld.cards[index - 1]
        meld.place -= 1
    meld.cards[0 if end == LOW else meld.size] = card
    meld.size += 1
    refresh(meld)


@kernel
def free_joker(meld: Meld, card: int) -> None:
    """Put `card` in the place of the lowest joker that stands for it."""
    for index in range(meld.size):
        if meld.cards[index] == JOKER and stood_for(meld, index) >> card & 1:
            meld.cards[index] = card
            break
    refresh(meld)
