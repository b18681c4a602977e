"""What the other players have been seen to take, throw and pass over, as facts for the network."""

from typing import NamedTuple

from kortbord.core.bits import has, popcount
from kortbord.core.kernel import kernel
from kortbord.core.network import Facts, note
from kortbord.games.garbage.hands import Cards, count_in
from kortbord.games.garbage.policy_signs import beside, same_rank, same_suits
from kortbord.games.garbage.state import Public

_RECENT_LAPS = 3


class Traces(NamedTuple):
    known: Cards
    thrown: int
    declined: int
    lately: int  # those of the thrown and declined that are near the top of the pile
    pile: int


@kernel
def traces_of(public: Public, seats: int) -> Traces:
    """Of those in a mask of seats that are not down, taken together."""
    once = twice = thrown = declined = pile = recent = 0
    for seat in range(public.players):
        player = public.seats[seat]
        if has(seats, seat) and not player.down:
            once, twice = once | player.known.once, twice | player.known.twice | once & player.known.once
            thrown, declined = thrown | player.thrown, declined | player.declined
    for index in range(public.discard_count):
        bit = 1 << public.discards[index]
        pile |= bit
        recent |= bit if public.discard_count - index <= _RECENT_LAPS * public.players else 0
    return Traces(Cards(once, twice, 0, 0), thrown, declined, (thrown | declined) & recent, pile)


@kernel
def note_interest(traces: Traces, card: int, facts: Facts) -> None:
    """How these players have treated a card and its like."""
    bit = 1 << card
    rank, suit, near = same_rank(bit), same_suits(bit), beside(bit)
    for mask in (bit, rank, suit, near, beside(near) & ~bit):
        note(facts, count_in(traces.known, mask))
    for mask in (bit, rank, suit, near):
        note(facts, popcount(traces.thrown & mask))
        note(facts, popcount(traces.declined & mask))
    for mask in (rank, suit, near | bit):
        note(facts, popcount(traces.lately & mask))
