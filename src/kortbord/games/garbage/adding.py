"""Getting rid of as many cards as the table will take."""

from kortbord.core.bits import lowest
from kortbord.core.kernel import kernel
from kortbord.games.garbage.actions import ADD
from kortbord.games.garbage.cards import JOKER, NO_CARD
from kortbord.games.garbage.contracts import RUN
from kortbord.games.garbage.legal import ALLOWED, adding_refusal, table_refusal
from kortbord.games.garbage.melds import HIGH, LOW, stood_for
from kortbord.games.garbage.state import State

# From the best: a run may then take more, and a joker on a set opens nothing for the others.
_NATURAL_ON_RUN, _NATURAL_ON_SET, _JOKER_AS_BRIDGE, _JOKER_ON_SET, _JOKER_ON_RUN, _NOTHING = range(6)


@kernel
def next_addition(state: State) -> tuple[int, int]:
    """The card that the active seat should add next and the action for its target, or `NO_CARD`."""
    public = state.public
    seat = public.active
    hand = state.hands[seat]
    best, best_card, best_target = _NOTHING, NO_CARD, 0
    for number in range(public.meld_count if table_refusal(public, seat) == ALLOWED else 0):
        meld = public.melds[number]
        for end in (HIGH, LOW):
            if not meld.takes[end] or adding_refusal(public, seat, meld) != ALLOWED:
                continue
            merit, card = _NOTHING, JOKER
            if hand.once & meld.takes[end]:
                merit = _NATURAL_ON_RUN if meld.kind == RUN else _NATURAL_ON_SET
                card = lowest(hand.once & meld.takes[end])
            elif hand.jokers and meld.kind == RUN:
                beyond = stood_for(meld, meld.size + 1 if end == HIGH else -2)
                merit = _JOKER_AS_BRIDGE if hand.once & beyond else _JOKER_ON_RUN
            elif hand.jokers:
                merit = _JOKER_ON_SET
            if merit < best:
                best, best_card, best_target = merit, card, ADD + 2 * number + end
    return best_card, best_target
