"""What a seat may know, and the worlds that agree with it."""

from kortbord.core.chance import Dice, roll
from kortbord.core.kernel import kernel
from kortbord.core.layout import overwrite, wipe
from kortbord.games.garbage.cards import NO_CARD
from kortbord.games.garbage.hands import (
    NO_CARDS,
    Cards,
    all_cards,
    held,
    in_both,
    less,
    minus,
    nth_card,
    plus,
    size_of,
    store,
)
from kortbord.games.garbage.rounds import fill_stock
from kortbord.games.garbage.state import State


@kernel
def observe(state: State, seat: int, view: State) -> None:
    wipe(view)
    overwrite(view.public, state.public)
    view.drawn = state.drawn if seat == state.public.active else NO_CARD
    if seat >= 0:
        overwrite(view.hands[seat], state.hands[seat])
        overwrite(view.redrawn[seat], state.redrawn[seat])
    if seat == state.public.turn:
        view.drafted = state.drafted
        for index in range(state.drafted):
            view.draft[index] = state.draft[index]


@kernel
def unseen(view: State, seat: int) -> Cards:
    """The cards whose place the seat does not know."""
    public = view.public
    cards = all_cards(public.house.decks)
    for other in range(public.players):
        cards = less(cards, held(view.hands[seat] if other == seat else public.seats[other].known))
    for index in range(public.discard_count):
        cards = minus(cards, public.discards[index] + 0)
    for number in range(public.meld_count):
        meld = public.melds[number]
        for index in range(meld.size):
            cards = minus(cards, meld.cards[index] + 0)
    return cards


@kernel
def sample(view: State, seat: int, world: State, dice: Dice) -> None:
    """After a reshuffle the stock holds only old discards, and the rest of those went to seats that drew since."""
    overwrite(world, view)
    public = world.public
    pool = unseen(view, seat)
    stock = recycled = NO_CARDS
    if size_of(held(public.reshuffled)):
        mine = held(view.redrawn[seat]) if seat >= 0 else NO_CARDS
        recycled = in_both(pool, less(held(public.reshuffled), mine))
        for _ in range(public.stock):
            card = random_card(recycled, dice)
            stock, recycled = plus(stock, card), minus(recycled, card)
        pool = less(pool, stock)
    for other in range(public.players):
        if other != seat:
            store(world.hands[other], held(public.seats[other].known))

    first = roll(dice, public.players)
    for blind in (True, False):
        for offset in range(public.players):
            other = (first + offset) % public.players
            hand = held(world.hands[other])
            room = public.seats[other].cards - size_of(hand)
            for _ in range(min(room, public.seats[other].blind_draws, size_of(recycled)) if blind else room):
                card = random_card(recycled if blind else pool, dice)
                hand, pool, recycled = plus(hand, card), minus(pool, card), minus(recycled, card)
            store(world.hands[other], hand)
    fill_stock(world, stock if size_of(stock) else pool)


@kernel
def random_card(cards: Cards, dice: Dice) -> int:
    return nth_card(cards, roll(dice, size_of(cards)))
