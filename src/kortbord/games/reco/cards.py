"""R-Eco's cards. A card is `2 * material`, plus 1 for value 2. A pile is one integer: seven bits count each card."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from kortbord.core.kernel import kernel
from kortbord.core.text import Text, joined

MATERIALS = ("plastic", "glass", "metal", "paper")
MATERIAL_TITLES = dict(zip(MATERIALS, (Text("plastic"), Text("glass"), Text("metal"), Text("paper")), strict=True))
NAMES = tuple(material + suffix for material in MATERIALS for suffix in ("", "2"))
MATERIAL_COUNT = len(MATERIALS)
KINDS = len(NAMES)
DOUBLES = 3  # of each material

Pile = int
_LANE = 7
_LANE_MASK = (1 << _LANE) - 1
ONE_OF_EACH = sum(1 << _LANE * card for card in range(KINDS))
_GUARDS = ONE_OF_EACH << (_LANE - 1)  # no count reaches a lane's top bit, so it can show a borrow


def reward_pile(players: int) -> tuple[int, ...]:
    """A factory's rewards, from the top."""
    return (0, 1, 2, 3, 3, -2, 4, 5) if players == 5 else (0, 1, 2, 3, -2, 4, 5)


@kernel
def pile_of(card: int) -> Pile:
    return 1 << _LANE * card


@kernel
def count_of(pile: Pile, card: int) -> int:
    return pile >> _LANE * card & _LANE_MASK


@kernel
def size_of(pile: Pile) -> int:
    """Digits add up to their number modulo the base less one, as in casting out nines. There are only 100 cards."""
    return pile % _LANE_MASK


@kernel
def value_of(pile: Pile, material: int) -> int:
    return count_of(pile, 2 * material) + 2 * count_of(pile, 2 * material + 1)


@kernel
def holds(pile: Pile, cards: Pile) -> bool:
    return ((pile | _GUARDS) - cards) & _GUARDS == _GUARDS


@kernel
def less(pile: Pile, cards: Pile) -> Pile:
    """`pile` without those of `cards` that it has."""
    difference = (pile | _GUARDS) - cards
    enough = difference & _GUARDS
    return difference & (enough - (enough >> (_LANE - 1)))


@kernel
def card_at(pile: Pile, place: int) -> int:
    """The card at `place` when the pile is sorted."""
    card = 0
    while place >= count_of(pile, card):
        place -= count_of(pile, card)
        card += 1
    return card


@kernel
def all_cards(singles: int) -> Pile:
    pile = 0
    for material in range(MATERIAL_COUNT):
        pile += singles * pile_of(2 * material) + DOUBLES * pile_of(2 * material + 1)
    return pile


def cards_in(pile: Pile) -> list[int]:
    return [card for card in range(KINDS) for _ in range(count_of(pile, card))]


@lru_cache(maxsize=8192)
def names_in(pile: Pile) -> tuple[str, ...]:
    return tuple(NAMES[card] for card in cards_in(pile))


def label(name: str) -> Text:
    title = MATERIAL_TITLES[name.removesuffix("2")]
    return Text("double {material}", material=title) if name.endswith("2") else title


def labels(names: Iterable[str]) -> Text:
    """Such as "2 × glass, double glass"."""
    counts = Counter(names).items()
    return joined(label(name) if count == 1 else joined([count, label(name)], " × ") for name, count in counts)
