"""Whether every card is in exactly one place, and the public counts are true."""

from kortbord.core.kernel import kernel
from kortbord.games.garbage import hands as rummy
from kortbord.games.garbage import kernels
from kortbord.games.garbage.cards import JOKER
from kortbord.games.garbage.melds import stood_for

State = kernels.State


@kernel
def is_sound(state):
    public = state.public
    left = rummy.all_cards(public.house.decks)
    count = rummy.size_of(left) - public.stock - public.discard_count
    sound = True
    for slot in range(public.stock):
        left = rummy.minus(left, state.stock[slot] + 0)
    for index in range(public.discard_count):
        left = rummy.minus(left, public.discards[index] + 0)
    for number in range(public.meld_count):
        meld = public.melds[number]
        count -= meld.size
        for index in range(meld.size):
            card = meld.cards[index] + 0
            left = rummy.minus(left, card)
            sound &= card == JOKER or stood_for(meld, index) >> card & 1 == 1
    for seat in range(public.players):
        player, hand = public.seats[seat], rummy.held(state.hands[seat])
        count -= player.cards
        left = rummy.less(left, hand)
        sound &= player.cards == rummy.size_of(hand) and not rummy.size_of(rummy.less(rummy.held(player.known), hand))
    return sound and count == 0 and rummy.size_of(left) == 0
