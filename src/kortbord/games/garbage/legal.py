"""What a seat may do."""

from kortbord.core.bits import has, lowest, rest
from kortbord.core.kernel import kernel
from kortbord.core.rules import Actions, offer
from kortbord.games.garbage.actions import ADD, BUY, CUT, DISCARD, DRAW, LAY, PASS, SWAP, TAKE
from kortbord.games.garbage.contracts import SET
from kortbord.games.garbage.hands import held, kinds_in
from kortbord.games.garbage.melds import HIGH, LOW, Meld
from kortbord.games.garbage.needs import part_way
from kortbord.games.garbage.options import JOKER_SWAP, LAY_OFF
from kortbord.games.garbage.solver import layable
from kortbord.games.garbage.state import BUYING, CUTTING, DRAWING, PLAYING, Public, State

# Reasons
ALLOWED, NOT_DOWN, NOT_THIS_TURN, OWN_MELD, NO_SWAPS, NO_SET_SWAPS = range(6)

LAY_OFF_OTHERS, LAY_OFF_LATER = LAY_OFF.code("others"), LAY_OFF.code("later")
SWAP_NONE, SWAP_RUNS = JOKER_SWAP.code("none"), JOKER_SWAP.code("runs")


@kernel
def table_refusal(public: Public, seat: int) -> int:
    """Why the seat may not touch any meld."""
    if not public.seats[seat].down:
        return NOT_DOWN
    if public.house.lay_off == LAY_OFF_LATER and public.just_down and seat == public.active:
        return NOT_THIS_TURN
    return ALLOWED


@kernel
def adding_refusal(public: Public, seat: int, meld: Meld) -> int:
    if (
        public.house.lay_off == LAY_OFF_OTHERS
        and meld.owner == seat
        and not (public.just_down and seat == public.active)
    ):
        return OWN_MELD
    return ALLOWED


@kernel
def swapping_refusal(public: Public, meld: Meld) -> int:
    if public.house.joker_swap == SWAP_NONE:
        return NO_SWAPS
    return NO_SET_SWAPS if public.house.joker_swap == SWAP_RUNS and meld.kind == SET else ALLOWED


@kernel
def table_takes(public: Public, seat: int) -> tuple[int, int]:
    """Masks of the cards that the seat could add, and could swap for a joker, if it held them."""
    adds = swaps = 0
    if table_refusal(public, seat) == ALLOWED:
        for number in range(public.meld_count):
            meld = public.melds[number]
            adds |= meld.takes[HIGH] | meld.takes[LOW] if adding_refusal(public, seat, meld) == ALLOWED else 0
            swaps |= meld.swaps if swapping_refusal(public, meld) == ALLOWED else 0
    return adds, swaps


@kernel
def list_actions(state: State, actions: Actions) -> None:
    public = state.public
    actions.count = 0
    if public.phase == PLAYING:
        list_plays(state, actions)
    elif public.phase == DRAWING:
        offer(actions, DRAW)
        offer(actions, TAKE)
    elif public.phase == BUYING:
        offer(actions, BUY)
        offer(actions, PASS)
    elif public.phase == CUTTING:
        for aim in range(public.stock):
            offer(actions, CUT + aim)


@kernel
def list_plays(state: State, actions: Actions) -> None:
    public = state.public
    seat = public.active
    hand = held(state.hands[seat])
    if not state.drafted:
        offer_each(actions, DISCARD, kinds_in(hand))
    if not public.seats[seat].down:
        cards, needs = part_way(hand, public.house.contracts[public.round], state.draft, state.drafted)
        offer_each(actions, LAY, layable(cards, needs))
    elif state.drafted:
        list_targets(public, state.draft[0], actions)
    else:
        adds, swaps = table_takes(public, seat)
        offer_each(actions, LAY, kinds_in(hand) & (adds | swaps))


@kernel
def list_targets(public: Public, card: int, actions: Actions) -> None:
    for number in range(public.meld_count):
        meld = public.melds[number]
        for end in (HIGH, LOW):
            if has(meld.takes[end], card) and adding_refusal(public, public.active, meld) == ALLOWED:
                offer(actions, ADD + 2 * number + end)
    for number in range(public.meld_count):
        meld = public.melds[number]
        if has(meld.swaps, card) and swapping_refusal(public, meld) == ALLOWED:
            offer(actions, SWAP + number)


@kernel
def offer_each(actions: Actions, first: int, cards: int) -> None:
    while cards:
        offer(actions, first + lowest(cards))
        cards = rest(cards)
