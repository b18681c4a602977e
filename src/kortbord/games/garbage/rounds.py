"""From the cut to the scoring of a round, and every chance step."""

from kortbord.core.bits import lowest, rest
from kortbord.core.events import emit
from kortbord.core.kernel import kernel
from kortbord.core.layout import wipe
from kortbord.core.rules import CHANCE, OVER
from kortbord.games.garbage.cards import JOKER, KINDS, NO_CARD
from kortbord.games.garbage.hands import NO_CARDS, Cards, all_cards, held, plus, store
from kortbord.games.garbage.scoring import cards_dealt, dealer_of, points_in
from kortbord.games.garbage.state import (
    CARDS,
    CUT_HIT,
    CUT_MISSED,
    CUTTING,
    DEALING,
    DEALT,
    DECK,
    DRAWN_CARD,
    DREW,
    ENDED,
    GAME_OVER,
    MAX_SLIP,
    NEW_ROUND,
    NOBODY,
    PENALISED,
    PENALTY_CARD,
    PLAYING,
    RESHUFFLED,
    ROUND_OVER,
    SCORED,
    SLIPPING,
    Public,
    State,
)

_SHUFFLES_A_ROUND = 1 << 16
NO_SLIP = KINDS + MAX_SLIP  # as a chance outcome: the cards come first, then the slips


@kernel
def next_seat(public: Public, seat: int) -> int:
    return seat + 1 if seat + 1 < public.players else 0


@kernel
def begin_round(state: State) -> None:
    public = state.public
    for seat in range(public.players):
        player = public.seats[seat]
        total = player.total
        wipe(player)
        wipe(state.hands[seat])
        wipe(state.redrawn[seat])
        player.total = total
        player.buys = public.house.buys
    wipe(public.reshuffled)
    public.turns = public.discard_count = public.meld_count = 0
    public.just_down = False
    state.drawn = NO_CARD
    fill_stock(state, all_cards(public.house.decks))
    public.shuffle = public.round * _SHUFFLES_A_ROUND
    public.active = public.turn = dealer_of(public.round + 1, public.players)
    public.phase = CUTTING
    emit(state.log, NEW_ROUND, public.active, public.round, 0)
    if not public.house.cut_bonus:
        begin_deal(public)


@kernel
def fill_stock(state: State, cards: Cards) -> None:
    size = 0
    for layer in (cards.once, cards.twice, cards.thrice):
        while layer:
            state.stock[size] = lowest(layer)
            layer = rest(layer)
            size += 1
    for joker in range(cards.jokers):
        state.stock[size + joker] = JOKER
    state.public.stock = size + cards.jokers


@kernel
def begin_deal(public: Public) -> None:
    public.shuffle += 1
    public.active = public.receiver = next_seat(public, public.active)
    public.phase = DEALING
    public.turn = CHANCE


@kernel
def await_card(state: State, seat: int, phase: int) -> None:
    """Cards only move between the stock and the pile, and a buy leaves three, so there is always one to be had."""
    public = state.public
    if not public.stock:
        reshuffle(state)
    public.receiver = seat
    public.phase = phase
    public.turn = CHANCE


@kernel
def reshuffle(state: State) -> None:
    public = state.public
    cards = NO_CARDS
    for index in range(public.discard_count - 1):
        cards = plus(cards, public.discards[index] + 0)
    public.discards[0] = public.discards[public.discard_count - 1]
    public.discard_count = 1
    public.shuffle += 1
    fill_stock(state, cards)
    store(public.reshuffled, cards)
    for seat in range(public.players):
        public.seats[seat].blind_draws = 0
        wipe(state.redrawn[seat])
    emit(state.log, RESHUFFLED, NOBODY, public.stock, 0)


@kernel
def chance_slots(state: State) -> int:
    public = state.public
    return 2 * public.house.cut_slip + 1 if public.phase == SLIPPING else public.stock


@kernel
def outcome_in(state: State, slot: int) -> int:
    public = state.public
    return NO_SLIP + slot - public.house.cut_slip if public.phase == SLIPPING else state.stock[slot]


@kernel
def resolve(state: State, slot: int) -> None:
    public = state.public
    outcome = outcome_in(state, slot)
    if public.phase == SLIPPING:
        finish_cut(state, public.aim + outcome - NO_SLIP)
        return
    seat = public.receiver
    public.stock -= 1
    state.stock[slot] = state.stock[public.stock]
    give(state, seat, outcome)
    if public.phase == DEALING:
        go_on_dealing(state)
        return
    public.seats[seat].blind_draws += 1
    store(state.redrawn[seat], plus(held(state.redrawn[seat]), outcome))
    if public.phase == PENALTY_CARD:
        emit(state.log, PENALISED, seat, outcome, 0)
        await_card(state, public.active, DRAWN_CARD)
    else:
        emit(state.log, DREW, seat, outcome, 0)
        begin_play(state, outcome)


@kernel
def finish_cut(state: State, grabbed: int) -> None:
    public = state.public
    exact = grabbed == cards_dealt(public.players)
    if exact:
        public.seats[public.active].total -= public.house.cut_bonus
    emit(state.log, CUT_HIT if exact else CUT_MISSED, public.active, public.aim, grabbed)
    begin_deal(public)


@kernel
def give(state: State, seat: int, card: int) -> None:
    store(state.hands[seat], plus(held(state.hands[seat]), card))
    state.public.seats[seat].cards += 1


@kernel
def go_on_dealing(state: State) -> None:
    public = state.public
    public.receiver = next_seat(public, public.receiver)
    if DECK * public.house.decks - public.stock == cards_dealt(public.players):
        for seat in range(public.players):
            emit_hand(state, DEALT, seat, public.seats[seat].cards, 0)
        begin_play(state, NO_CARD)


@kernel
def begin_play(state: State, drawn: int) -> None:
    state.drawn = drawn
    state.public.phase = PLAYING
    state.public.turn = state.public.active


@kernel
def end_round(state: State, out: int) -> None:
    public = state.public
    for seat in range(public.players):
        points = points_in(held(state.hands[seat]), public.house.points)
        public.seats[seat].total += points
        emit_hand(state, SCORED, seat, points, public.seats[seat].total)
    emit(state.log, ROUND_OVER, out, public.round, 0)
    if public.round + 1 < public.house.rounds:
        public.round += 1
        begin_round(state)
        return
    for seat in range(public.players):  # the last hands stay open
        store(public.seats[seat].known, held(state.hands[seat]))
    state.drawn = NO_CARD
    public.phase = ENDED
    public.turn = OVER
    emit(state.log, GAME_OVER, NOBODY, 0, 0)


@kernel
def emit_hand(state: State, kind: int, seat: int, item: int, value: int) -> None:
    hand = state.hands[seat]
    emit(state.log, CARDS, seat, hand.jokers, hand.once)
    emit(state.log, CARDS, seat, 0, hand.twice)
    emit(state.log, CARDS, seat, 0, hand.thrice)
    emit(state.log, kind, seat, item, value)
