"""The checks of totals, against trying every way to deal a few cards."""

from collections import Counter
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st

from kortbord.pad.decks import fit_together, possible_totals

CARDS = st.lists(st.sampled_from([0, 2, 3, 5, 10, 15]), max_size=6)


def deals(cards, hands, most_cards):
    """The totals of every deal in which each hand gets 1 to `most_cards` cards."""
    for owners in product(range(hands + 1), repeat=len(cards)):
        if all(1 <= owners.count(hand) <= most_cards for hand in range(hands)):
            yield tuple(
                sum(card for card, owner in zip(cards, owners, strict=True) if owner == hand) for hand in range(hands)
            )


@given(CARDS, st.integers(1, 4))
def test_the_totals_of_one_hand(cards, most_cards):
    expected = sorted({total for (total,) in deals(cards, 1, most_cards)})
    assert possible_totals(Counter(cards), range(1, most_cards + 1)) == expected


@settings(max_examples=40)
@given(CARDS, st.integers(1, 3), st.integers(2, 3))
def test_hands_fit_together_exactly_when_some_deal_gives_them(cards, most_cards, hands):
    dealt = set(deals(cards, hands, most_cards))
    for totals in product(possible_totals(Counter(cards), range(1, most_cards + 1))[:6], repeat=hands):
        assert fit_together(Counter(cards), totals, most_cards) == (totals in dealt)
