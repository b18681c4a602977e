"""Reading melds as people write them: which order the cards are meant in, and what is wrong if there is none."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import permutations
from typing import NamedTuple

from kortbord.core.errors import IllegalMove
from kortbord.core.events import Json
from kortbord.core.text import Text
from kortbord.games.garbage.cards import (
    ACE,
    JOKER,
    NAMES,
    POSITIONS,
    RANK_NAMES,
    RANKS,
    card_at,
    labels,
    names_of,
    rank_of,
    suit_of,
)
from kortbord.games.garbage.contracts import KIND_NAMES, RUN, SET, Part, describe_contract
from kortbord.games.garbage.needs import Need, after, new_need, place_of


class Arranged(NamedTuple):
    """A meld of contract size, and the cards added below and above it. All go from low to high."""

    below: list[int]
    core: list[int]
    above: list[int]


def laid(kind: int, cards: Sequence[int], half_jokers: bool = False) -> Need:
    """The rules' verdict on cards in this order: they are a meld if it has places left."""
    return reduce(after, cards, new_need(kind, len(cards), half_jokers))


def show_meld(kind: int, cards: Sequence[int], place: int | None = None) -> Json:
    if place is None:
        place = place_of(laid(kind, cards), len(cards))
    if kind == SET:
        stands_for = [RANK_NAMES[place]] * len(cards)
    else:
        stands_for = [NAMES[card_at(place + index)] for index in range(len(cards))]
    return {"kind": KIND_NAMES[kind], "cards": names_of(cards), "stands_for": stands_for}


def arrange_contract(groups: Sequence[list[int]], parts: Sequence[Part], half_jokers: bool) -> list[Arranged]:
    """The groups as the contract's melds, in its order. If none fits, the refusal is that of the nearest miss."""
    if len(groups) != len(parts):
        raise IllegalMove(
            Text("Lay the whole contract at once, with / between melds: {contract}", contract=describe_contract(parts))
        )
    misses = []
    for order in permutations(groups):
        melds, faults = [], []
        for cards, part in zip(order, parts, strict=True):
            try:
                melds.append(arrange_meld(cards, part, half_jokers))
            except IllegalMove as fault:
                faults.append(fault)
        if not faults:
            return melds
        alike = sum(likely_kind(cards) == part.kind for cards, part in zip(order, parts, strict=True))
        misses.append((-alike, len(faults), faults[0]))
    raise min(misses, key=lambda miss: miss[:2])[2]


def arrange_meld(cards: list[int], part: Part, half_jokers: bool) -> Arranged:
    kind, size = part
    orders = [cards] if kind == SET else _run_orders(cards)
    order = next((order for order in orders if laid(kind, order).places), None)
    if order is None:
        raise IllegalMove(_fault(kind, cards))
    if len(order) < size:
        raise IllegalMove(Text("{cards} is too short for {meld}", cards=labels(order), meld=describe_contract([part])))
    if kind == SET and not laid(SET, order[:size], half_jokers).places:
        order = sorted(order, key=lambda card: card == JOKER)
    for start in range(1 if kind == SET else len(order) - size + 1):
        if laid(kind, order[start : start + size], half_jokers).places:
            return Arranged(order[:start], order[start : start + size], order[start + size :])
    raise IllegalMove(Text("{cards} has too many jokers: at most half of a meld may be jokers", cards=labels(order)))


def likely_kind(cards: Sequence[int]) -> int:
    """What the cards were probably meant to be."""
    naturals = [card for card in cards if card != JOKER]
    ranks, suits = (max(Counter(map(trait, naturals)).values(), default=0) for trait in (rank_of, suit_of))
    return SET if ranks >= suits else RUN


def _run_orders(cards: list[int]) -> Iterator[list[int]]:
    """As written, upward then downward. Else the ace goes high or low, and jokers fill gaps, the top, the bottom."""
    yield cards
    yield cards[::-1]
    aces = [card for card in cards if card != JOKER and rank_of(card) == ACE]
    others = [(rank_of(card), card) for card in cards if card != JOKER and rank_of(card) != ACE]
    for ends in ((RANKS, ACE), (ACE, RANKS)):
        standing = dict([*others, *zip(ends, aces, strict=False)])
        if standing and len(standing) == len(aces) + len(others):
            start = min(min(standing), POSITIONS - len(cards))
            if max(standing) < start + len(cards):
                yield [standing.get(start + index, JOKER) for index in range(len(cards))]


def _fault(kind: int, cards: list[int]) -> Text:
    naturals = [card for card in cards if card != JOKER]
    if not naturals:
        return Text("Jokers alone are no meld: it needs a natural card")
    if kind == SET:
        return Text("{cards} is not a set: its cards must have one rank", cards=labels(cards))
    if len(set(map(suit_of, naturals))) > 1:
        return Text("{cards} is not a run: its cards must have one suit", cards=labels(cards))
    run = "-".join(NAMES[card] if card == JOKER else RANK_NAMES[rank_of(card)] for card in cards)
    if len(cards) > POSITIONS:
        return Text("{cards} is not a run: the longest goes from ace to ace", cards=run)
    card, count = Counter(naturals).most_common(1)[0]
    if count > 1:
        return Text("{cards} is not a run: one {card} is spare", cards=run, card=labels([card]))
    if any(all((rank_of(card) - rank_of(first)) % RANKS < len(cards) for card in naturals) for first in naturals):
        return Text("{cards} is not a run: an ace cannot be in the middle", cards=run)
    return Text("{cards} is not a run: it has a gap", cards=run)
