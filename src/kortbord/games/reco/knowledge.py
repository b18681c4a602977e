"""What a seat may know, and the worlds that agree with it."""

from kortbord.core.chance import Dice, roll
from kortbord.core.kernel import kernel
from kortbord.core.layout import overwrite, wipe
from kortbord.games.reco.cards import MATERIAL_COUNT, Pile, all_cards, card_at, pile_of, size_of
from kortbord.games.reco.rules import fill_stock
from kortbord.games.reco.state import State


@kernel
def observe(state: State, seat: int, view: State) -> None:
    wipe(view)
    overwrite(view.public, state.public)
    if state.public.shuffle:  # the discards were face up, and so is every card that has left the stock since
        fill_stock(view, stock_of(state))
    if seat >= 0:
        view.hands[seat] = state.hands[seat]
        view.dumps[seat] = state.dumps[seat]
    if seat == state.public.turn:
        view.draft = state.draft
        view.drafted = state.drafted


@kernel
def stock_of(state: State) -> Pile:
    cards = 0
    for slot in range(state.public.stock):
        cards += pile_of(state.stock[slot])
    return cards


@kernel
def unseen(view: State, seat: int) -> Pile:
    """The cards whose place the seat does not know."""
    public = view.public
    cards = all_cards(public.singles) - public.discards
    for material in range(MATERIAL_COUNT):
        cards -= public.factories[material].cards + public.factories[material].depot
    for other in range(public.players):
        cards -= view.hands[seat] + view.dumps[seat] if other == seat else public.seats[other].taken
    return cards - stock_of(view) if public.shuffle else cards


@kernel
def sample(view: State, seat: int, world: State, dice: Dice) -> None:
    overwrite(world, view)
    public = world.public
    pool = unseen(view, seat)
    for other in range(public.players):
        if other != seat:
            player = public.seats[other]
            strangers = random_part(pool, player.cards + player.dumped - size_of(player.taken), dice)
            pool -= strangers
            world.dumps[other] = random_part(player.taken - player.held + strangers, player.dumped, dice)
            world.hands[other] = player.taken + strangers - world.dumps[other]
    if not public.shuffle:
        fill_stock(world, pool)


@kernel
def random_part(pile: Pile, count: int, dice: Dice) -> Pile:
    part = 0
    for _ in range(count):
        part += pile_of(card_at(pile - part, roll(dice, size_of(pile - part))))
    return part
