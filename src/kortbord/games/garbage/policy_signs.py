"""What the table gives away: how near the round is to its end, and who wants which cards. All as masks of cards."""

from typing import NamedTuple

from kortbord.core.kernel import kernel
from kortbord.games.garbage.cards import ACE, NATURALS, RANKS, SUITS, rank_mask
from kortbord.games.garbage.contracts import MAX_PARTS, RUN, SET
from kortbord.games.garbage.hands import Cards, held
from kortbord.games.garbage.knowledge import unseen
from kortbord.games.garbage.melds import HIGH, LOW
from kortbord.games.garbage.rounds import next_seat
from kortbord.games.garbage.state import Public, State

_USUAL_POINTS = 90  # of a suit's thirteen cards, by the standard values
_SUIT = (1 << RANKS) - 1
_ACES = sum(1 << RANKS * suit + ACE for suit in range(SUITS))
_KINGS = _ACES << RANKS - 1


class Signs(NamedTuple):
    unseen: Cards
    sets: int  # all cards if the contract has a set, else none
    runs: int
    urgency: int
    others_down: int
    fits: int  # on a meld
    run_ends: int  # the cards that fit on a run
    next_sets: int  # what the next seat seems to collect for a set
    next_runs: int
    others_want: int  # the same for the seats after that
    next_spurned: int
    previous_spurned: int


@kernel
def suit_points(public: Public) -> int:
    total = 0
    for rank in range(RANKS):
        total += public.house.points[rank]
    return total


@kernel
def point_scale(public: Public) -> float:
    """The weights are for the standard card values; at another table, a point is worth more or less."""
    return _USUAL_POINTS / suit_points(public)


@kernel
def points_saved(public: Public, card: int) -> float:
    """By taking this card rather than an average one."""
    return _USUAL_POINTS / RANKS - public.house.points[card] * point_scale(public)


@kernel
def same_suits(cards: int) -> int:
    """Every card of the suits in a mask."""
    found = 0
    for suit in range(SUITS):
        found |= _SUIT << RANKS * suit if cards >> RANKS * suit & _SUIT else 0
    return found


@kernel
def same_rank(cards: int) -> int:
    """Every card of the ranks in a mask."""
    cards &= NATURALS
    return ((cards | cards >> RANKS | cards >> 2 * RANKS | cards >> 3 * RANKS) & _SUIT) * rank_mask(ACE)


@kernel
def beside(cards: int) -> int:
    """The cards that could stand next to one of these in a run."""
    cards &= NATURALS
    above = (cards & ~_KINGS) << 1 | (cards & _KINGS) >> RANKS - 1
    return above | (cards & ~_ACES) >> 1 | (cards & _ACES) << RANKS - 1


@kernel
def wanted_for_runs(known: int, size: int) -> int:
    """The longer the run, the farther it reaches from a card that was picked up for it."""
    near = known
    for _ in range((size + 1) // 2):
        near |= beside(near)
    return near & ~known


@kernel
def contested(signs: Signs) -> int:
    """The cards that someone else would keep."""
    return signs.next_sets | signs.next_runs | signs.others_want | signs.fits


@kernel
def spurned(public: Public, seat: int) -> int:
    player = public.seats[seat]
    return 0 if player.down else (player.thrown | player.declined) & NATURALS


@kernel
def read_signs(state: State, seat: int) -> Signs:
    public = state.public
    contract = public.house.contracts[public.round]
    sets = run_size = 0
    for part in range(MAX_PARTS):
        if contract.sizes[part] and contract.kinds[part] == SET:
            sets = NATURALS
        elif contract.sizes[part]:
            run_size = contract.sizes[part] + 0

    fits = run_ends = 0
    for number in range(public.meld_count):
        meld = public.melds[number]
        takes = (meld.takes[HIGH] | meld.takes[LOW]) & NATURALS
        fits |= takes
        run_ends |= takes if meld.kind == RUN else 0

    urgency = others_down = next_known = others_known = 0
    other = seat
    for distance in range(public.players - 1):
        other = next_seat(public, other)
        player = public.seats[other]
        if player.down:
            others_down += 1
            urgency = max(urgency, 1, 4 - player.cards)
        elif distance:
            others_known |= held(player.known).once
        else:
            next_known = held(player.known).once
    if public.turns + 2 * public.players >= public.players * public.house.turn_limit:
        urgency = 3

    runs = NATURALS if run_size else 0
    return Signs(
        unseen(state, seat),
        sets,
        runs,
        urgency,
        others_down,
        fits,
        run_ends,
        same_rank(next_known) & sets,
        wanted_for_runs(next_known, run_size),
        same_rank(others_known) & sets | wanted_for_runs(others_known, run_size),
        spurned(public, next_seat(public, seat)),
        spurned(public, other),
    )
