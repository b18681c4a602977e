"""Garbage's points and the order of the deal, for the engine and for real cards."""

from collections.abc import Iterable, Sequence

from kortbord.core.bits import lowest, rest
from kortbord.core.kernel import kernel
from kortbord.core.layout import Array
from kortbord.core.options import Options
from kortbord.games.garbage.cards import JOKER, NAMES, SUITS, read_card
from kortbord.games.garbage.hands import Cards, gather
from kortbord.games.garbage.state import State

HAND_SIZE = 10
_NUMBER_CARD_POINTS = 5


def card_points(options: Options) -> list[int]:
    """What each card counts when it is left in a hand."""
    numbers = [number if options["face_values"] else _NUMBER_CARD_POINTS for number in range(2, 11)]
    return [options["ace_points"], *numbers, *3 * [options["court_points"]]] * SUITS + [options["joker_points"]]


def card_values(options: Options) -> dict[str, int]:
    """`card_points` by card name."""
    return dict(zip(NAMES, card_points(options), strict=True))


@kernel
def points_in(cards: Cards, points: Array[int] | Sequence[int]) -> int:
    total = cards.jokers * points[JOKER]
    for layer in (cards.once, cards.twice, cards.thrice):
        while layer:
            total += points[lowest(layer)]
            layer = rest(layer)
    return total


def hand_points(cards: Iterable[str], options: Options) -> int:
    return points_in(gather(map(read_card, cards)), card_points(options))


@kernel
def dealer_of(round_number: int, players: int) -> int:
    """The last seat deals round 1."""
    return (round_number + players - 2) % players


@kernel
def cards_dealt(players: int) -> int:
    """Which is what an exact cut grabs."""
    return HAND_SIZE * players + 1


@kernel
def score(state: State, seat: int) -> int:
    return state.public.seats[seat].total
