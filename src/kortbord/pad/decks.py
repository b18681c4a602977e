"""Which hands Garbage's decks can make.

On the pad a card is named as exactly as its writer cares to: `7h`, `7`, or with its equals as `2-10` or `J-K`.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, reduce
from operator import or_

from kortbord.core.options import Options
from kortbord.core.text import Text
from kortbord.games.garbage.cards import JOKER, JOKERS_A_DECK, NAMES, RANK_NAMES, SUIT_NAMES, label, read_card
from kortbord.games.garbage.scoring import card_values
from kortbord.pad.errors import Impossible

NUMBERS, COURTS = "2-10", "J-K"
MOST_STEPS = 20_000

_RANKS = {rank: tuple(rank + suit for suit in SUIT_NAMES) for rank in RANK_NAMES}
_GROUPS = {NUMBERS: RANK_NAMES[1:10], COURTS: RANK_NAMES[10:]}
# Each name, and the cards that it may mean. The narrow come first, and any two are nested or apart.
MEANINGS = (
    {name: (name,) for name in NAMES}
    | _RANKS
    | {group: tuple(card for rank in ranks for card in _RANKS[rank]) for group, ranks in _GROUPS.items()}
)


class Decks:
    def __init__(self, options: Options) -> None:
        self._values = card_values(options)
        decks: int = options["decks"]
        self._copies = dict.fromkeys(NAMES, decks) | {NAMES[JOKER]: decks * JOKERS_A_DECK}

    def value(self, name: str) -> int | None:
        """What a card counts, or None for a group whose cards differ."""
        values = {self._values[card] for card in MEANINGS[name]}
        return values.pop() if len(values) == 1 else None

    def points(self, names: Iterable[str]) -> int:
        return sum(self._values[MEANINGS[name][0]] for name in names)

    def keypad(self) -> list[str]:
        """The fewest names with which any hand can be entered."""
        numbers = _GROUPS[NUMBERS] if self.value(NUMBERS) is None else [NUMBERS]
        return [*numbers, COURTS, RANK_NAMES[0], NAMES[JOKER]]

    def read(self, written: str) -> str:
        name = written.upper()
        return name if name in MEANINGS and self.value(name) is not None else NAMES[read_card(written)]

    def without(self, names: Sequence[str]) -> Counter[int]:
        """How many cards of each value are left when the named ones are taken out."""
        taken = Counter(names)
        for name, cards in MEANINGS.items():
            if name in taken:
                wanted = sum(count for other, count in taken.items() if set(MEANINGS[other]) <= set(cards))
                if wanted > (copies := sum(self._copies[card] for card in cards)):
                    shown = label(name) if name in NAMES else name
                    raise Impossible(Text("The decks have only {count} of {card}", count=copies, card=shown))
        left = Counter(self._values[card] for card, copies in self._copies.items() for _ in range(copies))
        return left - Counter(self.points([name]) for name in names)


def possible_totals(supply: Counter[int], sizes: Sequence[int]) -> list[int]:
    """What a hand of one of these sizes can count, in rising order."""
    by_size = _reach(sorted(supply.items()), max(sizes))[0]
    totals = reduce(or_, (by_size[size] for size in sizes))
    return [total for total in range(totals.bit_length()) if totals >> total & 1]


def fit_together(supply: Counter[int], totals: Sequence[int], most_cards: int) -> bool:
    """Whether the cards can make all the totals at once.

    This is bin packing. Hands from real play are placed in a few steps, and those that want the same few high cards
    fail as quickly. Totals that are still undecided after `MOST_STEPS` get the benefit of the doubt.
    """
    pile = sorted(supply.items(), reverse=True)
    values, counts = zip(*pile, strict=True) if pile else ((), ())
    reach, totals = _reach(pile, most_cards), sorted(totals, reverse=True)
    steps = 0

    def take(left: tuple[int, ...], kind: int, total: int, size: int) -> Iterator[tuple[int, ...]]:
        """What may be left of each kind from `kind` on, after `size` cards that count `total`."""
        nonlocal steps
        steps += 1
        if size == 0:
            yield left[kind:]
            return
        for count in range(min(left[kind], size) + 1):
            rest = total - count * values[kind]
            if rest >= 0 and reach[kind + 1][size - count] >> rest & 1 and steps < MOST_STEPS:
                yield from ((left[kind] - count, *tail) for tail in take(left, kind + 1, rest, size - count))

    @cache
    def place(left: tuple[int, ...], hand: int) -> bool:
        if hand == len(totals):
            return True
        best = [value for value, count in zip(values, left, strict=True) for _ in range(count)]
        if any(sum(totals[hand : hand + n]) > sum(best[: n * most_cards]) for n in range(1, len(totals) - hand + 1)):
            return False
        sizes = [size for size in range(1, most_cards + 1) if reach[0][size] >> totals[hand] & 1]
        sizes.sort(key=lambda size: abs(size * sum(best) - totals[hand] * len(best)))  # average cards leave most open
        return any(place(after, hand + 1) for size in sizes for after in take(left, 0, totals[hand], size))

    return place(counts, 0) or steps >= MOST_STEPS


def _reach(pile: Sequence[tuple[int, int]], most_cards: int) -> list[list[int]]:
    """`[kind][size]` has a bit for each total that `size` cards can make from the pile's kinds from `kind` on."""
    reach = [[1] + [0] * most_cards]
    for value, copies in reversed(pile):
        row = [0] * (most_cards + 1)
        for size in range(most_cards + 1):
            for count in range(min(copies, size) + 1):
                row[size] |= reach[0][size - count] << count * value
        reach.insert(0, row)
    return reach
