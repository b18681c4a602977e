"""Whether every card is in exactly one place, and the public counts are true."""

from kortbord.core.kernel import kernel
from kortbord.games.reco import cards as waste
from kortbord.games.reco import kernels
from kortbord.games.reco.knowledge import stock_of

State = kernels.State


@kernel
def is_sound(state):
    public = state.public
    cards = stock_of(state) + public.discards
    sound = True
    for material in range(waste.MATERIAL_COUNT):
        factory = public.factories[material]
        cards += factory.cards + factory.depot
        sound &= waste.value_of(factory.cards, material) < 4
    for seat in range(public.players):
        player, hand, dumps = public.seats[seat], state.hands[seat], state.dumps[seat]
        cards += hand + dumps
        sound &= player.cards == waste.size_of(hand) and player.dumped == waste.size_of(dumps)
        sound &= waste.holds(hand, player.held) and waste.holds(hand + dumps, player.taken)
        sound &= player.cards <= 5 or seat == public.turn
    return sound and cards == waste.all_cards(public.singles)
