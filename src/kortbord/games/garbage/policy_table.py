"""The contract, the house rules, the other players and the standings, as facts for the network."""

import math

from kortbord.core.kernel import kernel
from kortbord.core.layout import Array
from kortbord.core.network import Facts, note
from kortbord.games.garbage.contracts import MAX_CONTRACT_CARDS, MAX_PARTS, RUN, SET
from kortbord.games.garbage.hands import held, size_of
from kortbord.games.garbage.legal import LAY_OFF_LATER, LAY_OFF_OTHERS
from kortbord.games.garbage.needs import needs_of
from kortbord.games.garbage.policy_signs import Signs
from kortbord.games.garbage.rounds import next_seat
from kortbord.games.garbage.scoring import HAND_SIZE
from kortbord.games.garbage.solver import missing
from kortbord.games.garbage.state import BUYING, PLAYING, Public

OPEN_GAME = 0.12  # with less variance in its chance of winning, a seat plays more for points
_TINY = 1e-30


@kernel
def note_table(public: Public, signs: Signs, chances: Array[float], facts: Facts) -> None:
    note_rules(public, facts)
    laps = public.turns / public.players
    note(facts, min(laps, 30))
    note(facts, min(laps, 6))
    note(facts, max(0, laps + 4 - public.house.turn_limit))
    note(facts, min(public.stock / public.players, 20))
    for flag in (public.phase == PLAYING, public.phase == BUYING, size_of(held(public.reshuffled)) > 0):
        note(facts, flag)
    cards = public.seats[public.turn].cards
    for count in (size_of(signs.unseen), signs.unseen.jokers, signs.others_down, signs.urgency, cards):
        note(facts, count)
    note_players(public, chances, facts)
    chance, lateness = chances[public.turn], 1 / math.sqrt(public.house.rounds - public.round)
    boldness = (1 - 2 * chance) * lateness  # a gamble suits a seat that is behind, and the more so near the end
    for value in (chance, lateness, boldness, min(1.0, chance * (1 - chance) / OPEN_GAME)):
        note(facts, value)


@kernel
def note_rules(public: Public, facts: Facts) -> None:
    house, contract = public.house, public.house.contracts[public.round]
    for kind in (SET, RUN):
        melds = longest = 0
        for part in range(MAX_PARTS):
            if contract.sizes[part] and contract.kinds[part] == kind:
                melds, longest = melds + 1, contract.sizes[part] + 0
        for count in (min(melds, 1), melds, longest):
            note(facts, count)
    note(facts, contract.size + 0)
    note(facts, public.players)
    for flag in (contract.size >= HAND_SIZE, contract.size > HAND_SIZE, contract.half_jokers, public.players == 2):
        note(facts, flag)
    for flag in (house.lay_off == LAY_OFF_LATER, house.lay_off == LAY_OFF_OTHERS):
        note(facts, flag)
    for flag in (house.joker_swap > 0, house.buys > 0, house.decks > 2):
        note(facts, flag)


@kernel
def note_players(public: Public, chances: Array[float], facts: Facts) -> None:
    """The next seat, the one before, and whichever of the rest seems nearest to going out."""
    follower, before = next_seat(public, public.turn), (public.turn + public.players - 1) % public.players
    third, seat = before, next_seat(public, follower)
    while seat != before and seat != public.turn:
        if third == before or cards_to_go(public, seat) < cards_to_go(public, third):
            third = seat
        seat = next_seat(public, seat)
    for seat in (follower, before, third):
        player = public.seats[seat]
        for most in (1, 2, 2 * HAND_SIZE):
            note(facts, player.down and player.cards <= most)
        note(facts, player.cards if player.down else 0)
        note(facts, 0 if player.down else size_of(held(player.known)))
        note(facts, 0 if player.down else public.house.contracts[public.round].size - known_short(public, seat))
        note(facts, rivalry(public, chances, seat) * (public.players - 1))


@kernel
def known_short(public: Public, seat: int) -> int:
    """How many cards the contract takes beyond those that a seat has picked up in the open."""
    return missing(held(public.seats[seat].known), needs_of(public.house.contracts[public.round]), MAX_CONTRACT_CARDS)


@kernel
def cards_to_go(public: Public, seat: int) -> int:
    player = public.seats[seat]
    return player.cards if player.down else player.cards + known_short(public, seat)


@kernel
def rivalry(public: Public, chances: Array[float], rival: int) -> float:
    """If the seat to move does not win the game, the chance that this rival does."""
    others = _TINY
    for seat in range(public.players):
        others += chances[seat] * (seat != public.turn)
    return chances[rival] / others
