"""What makes a meld: a `Need` is what is left of one, and `after` is the only judge of what may come next."""

from typing import Annotated, NamedTuple, TypeVar

import numpy as np

from kortbord.core.bits import lowest
from kortbord.core.kernel import kernel
from kortbord.core.layout import Array, Int8, Struct, struct
from kortbord.games.garbage.cards import JOKER, PLACES, POSITIONS, RANKS, places_of, rank_of
from kortbord.games.garbage.contracts import MAX_PARTS, SET
from kortbord.games.garbage.hands import Cards, minus

T = TypeVar("T")

MAX_MELD = 18  # a set of all of a rank and every joker, with three decks

_RUN_STARTS = np.array(
    [
        sum(1 << place for place in range(PLACES) if place % POSITIONS + size <= POSITIONS)
        for size in range(MAX_MELD + 1)
    ]
)


class Need(NamedTuple):
    kind: int
    size: int  # cards still to lay
    jokers: int  # how many of them may be jokers
    places: int  # a mask of the ranks that a set can have, or the places where a run's next card can stand


Needs = tuple[Need, Need, Need]  # in the contract's order; those that it lacks have size 0


@struct
class Contract(Struct):
    kinds: Annotated[Array[Int8], MAX_PARTS]
    sizes: Annotated[Array[Int8], MAX_PARTS]
    size: Int8
    half_jokers: bool


@kernel
def new_need(kind: int, size: int, half_jokers: bool) -> Need:
    places = (1 << RANKS) - 1 if kind == SET else int(_RUN_STARTS[size])
    return Need(kind, size, size // 2 if half_jokers else max(0, size - 1), places)


@kernel
def need_of(contract: Contract, part: int) -> Need:
    return new_need(contract.kinds[part] + 0, contract.sizes[part] + 0, contract.half_jokers)


@kernel
def needs_of(contract: Contract) -> Needs:
    return need_of(contract, 0), need_of(contract, 1), need_of(contract, 2)


@kernel
def after(need: Need, card: int) -> Need:
    """The need once `card` is laid, runs going from low to high. With no places left, the cards are no meld."""
    kind, size, jokers, places = need
    if card == JOKER:
        jokers -= 1
        places = places if jokers >= 0 else 0
    else:
        places &= 1 << rank_of(card) if kind == SET else places_of(card)
    return Need(kind, size - 1, jokers, places if kind == SET else places << 1)


@kernel
def place_of(met: Need, size: int) -> int:
    """A finished meld's rank, or the place of its lowest card."""
    return lowest(met.places) - (0 if met.kind == SET else size)


@kernel
def next_part(needs: Needs) -> int:
    return 0 if needs[0].size else 1 if needs[1].size else 2


@kernel
def replaced(three: tuple[T, T, T], index: int, item: T) -> tuple[T, T, T]:
    return item if index == 0 else three[0], item if index == 1 else three[1], item if index == 2 else three[2]


@kernel
def part_way(cards: Cards, contract: Contract, laid: Array[int], count: int) -> tuple[Cards, Needs]:
    """What is left of a hand and a contract once the first `count` cards of a way to go down are laid."""
    needs = needs_of(contract)
    for index in range(count):
        part = next_part(needs)
        needs = replaced(needs, part, after(needs[part], laid[index]))
        cards = minus(cards, laid[index])
    return cards, needs
