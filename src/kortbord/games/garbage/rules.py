"""A turn of Garbage."""

from kortbord.core.events import emit
from kortbord.core.kernel import kernel
from kortbord.core.rules import CHANCE
from kortbord.games.garbage.actions import ADD, BUY, CUT, DISCARD, DRAW, LAY, PASS, SWAP, TAKE
from kortbord.games.garbage.cards import JOKER, NO_CARD
from kortbord.games.garbage.contracts import MAX_PARTS
from kortbord.games.garbage.hands import held, minus, plus, store
from kortbord.games.garbage.melds import extend, free_joker, refresh
from kortbord.games.garbage.needs import after, need_of, place_of
from kortbord.games.garbage.rounds import await_card, begin_play, end_round, give, next_seat
from kortbord.games.garbage.state import (
    ADDED,
    BOUGHT,
    BUYING,
    CARDS,
    DISCARDED,
    DRAWING,
    DRAWN_CARD,
    MELDED,
    NOBODY,
    OFFERED,
    PASSED,
    PENALTY_CARD,
    SLIPPING,
    SWAPPED,
    TOOK,
    Public,
    State,
)

CARDS_FOR_A_BUY = 4  # in the stock and the pile together


@kernel
def apply(state: State, action: int) -> None:
    if action == DRAW:
        draw(state)
    elif action == TAKE:
        take(state)
    elif action == BUY:
        buy(state)
    elif action == PASS:
        let_pass(state)
    elif action < CUT:
        play_cards(state, action)
    else:
        cut(state.public, action - CUT + 1)


@kernel
def cut(public: Public, aim: int) -> None:
    public.aim = aim
    public.phase = SLIPPING
    public.turn = CHANCE


@kernel
def top_discard(public: Public) -> int:
    return public.discards[public.discard_count - 1] if public.discard_count else NO_CARD


@kernel
def draw(state: State) -> None:
    public = state.public
    offer_on(state)
    if public.phase == BUYING:
        emit(state.log, OFFERED, public.active, top_discard(public), 0)


@kernel
def take(state: State) -> None:
    begin_play(state, pick_up(state, TOOK))


@kernel
def buy(state: State) -> None:
    buyer = state.public.turn
    pick_up(state, BOUGHT)
    state.public.seats[buyer].buys -= 1
    await_card(state, buyer, PENALTY_CARD)


@kernel
def let_pass(state: State) -> None:
    emit(state.log, PASSED, state.public.turn, top_discard(state.public), 0)
    offer_on(state)


@kernel
def offer_on(state: State) -> None:
    """The seat to move does not want the top discard. Ask the next that may buy it, or else draw."""
    public = state.public
    public.seats[public.turn].declined |= 1 << top_discard(public)
    seat = next_seat(public, public.turn)
    while public.house.buys and seat != public.active:
        if may_buy(public, seat):
            public.phase = BUYING
            public.turn = seat
            return
        seat = next_seat(public, seat)
    await_card(state, public.active, DRAWN_CARD)


@kernel
def may_buy(public: Public, seat: int) -> bool:
    """The top discard is never offered to the seat that draws, or to the one before it, which discarded it."""
    player = public.seats[seat]
    if seat == public.active or next_seat(public, seat) == public.active:
        return False
    return player.buys > 0 and not player.down and public.stock + public.discard_count >= CARDS_FOR_A_BUY


@kernel
def pick_up(state: State, entry_kind: int) -> int:
    public = state.public
    card = top_discard(public)
    public.discard_count -= 1
    give_openly(state, public.turn, card)
    emit(state.log, entry_kind, public.turn, card, 0)
    return card


@kernel
def give_openly(state: State, seat: int, card: int) -> None:
    known = state.public.seats[seat].known
    store(known, plus(held(known), card))
    give(state, seat, card)


@kernel
def part_with(state: State, card: int) -> None:
    seat = state.public.active
    player = state.public.seats[seat]
    store(state.hands[seat], minus(held(state.hands[seat]), card))
    store(player.known, minus(held(player.known), card))
    player.cards -= 1


@kernel
def play_cards(state: State, action: int) -> None:
    public = state.public
    seat = public.active
    if action < LAY:
        discard(state, action - DISCARD)
    else:
        use_table(state, action)
    if not public.seats[seat].cards or public.turns == public.players * public.house.turn_limit:
        end_round(state, NOBODY if public.seats[seat].cards else seat)


@kernel
def discard(state: State, card: int) -> None:
    public = state.public
    part_with(state, card)
    public.seats[public.active].thrown |= 1 << card
    public.discards[public.discard_count] = card
    public.discard_count += 1
    emit(state.log, DISCARDED, public.active, card, 0)
    public.turns += 1
    public.active = public.turn = next_seat(public, public.active)
    public.phase = DRAWING
    public.just_down = False
    state.drawn = NO_CARD


@kernel
def use_table(state: State, action: int) -> None:
    """A step of going down, adding or swapping. Nothing shows until the move is whole."""
    public = state.public
    if action < ADD:
        state.draft[state.drafted] = action - LAY
        state.drafted += 1
        if state.drafted < public.house.contracts[public.round].size:
            return
        go_down(state)
    elif action < SWAP:
        add(state, state.draft[0], (action - ADD) // 2, (action - ADD) % 2)
    else:
        swap(state, state.draft[0], action - SWAP)
    while state.drafted:
        state.drafted -= 1
        state.draft[state.drafted] = 0


@kernel
def go_down(state: State) -> None:
    public = state.public
    laid = 0
    for part in range(MAX_PARTS):
        need = need_of(public.house.contracts[public.round], part)
        if not need.size:
            break
        meld = public.melds[public.meld_count]
        meld.kind, meld.owner, meld.size = need.kind, public.active, need.size
        for index in range(meld.size):
            card = meld.cards[index] = state.draft[laid + index]
            need = after(need, card)
            part_with(state, card)
            emit(state.log, CARDS, public.active, 0, 1 << card)
        meld.place = place_of(need, meld.size)
        refresh(meld)
        emit(state.log, MELDED, public.active, meld.kind, public.meld_count)
        public.meld_count += 1
        laid += meld.size
    public.seats[public.active].down = public.just_down = True


@kernel
def add(state: State, card: int, number: int, end: int) -> None:
    part_with(state, card)
    extend(state.public.melds[number], card, end)
    emit(state.log, ADDED, state.public.active, card, number)


@kernel
def swap(state: State, card: int, number: int) -> None:
    part_with(state, card)
    free_joker(state.public.melds[number], card)
    give_openly(state, state.public.active, JOKER)
    emit(state.log, SWAPPED, state.public.active, card, number)
