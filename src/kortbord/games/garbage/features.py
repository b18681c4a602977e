"""Garbage as `core.features.Features`."""

import numpy as np

from kortbord.core.features import Block, Feature, Numbers, mark, put, put_at, put_eight, seat_after
from kortbord.core.kernel import hot_kernel, kernel
from kortbord.core.options import Options
from kortbord.games.garbage import kernels, policy
from kortbord.games.garbage.actions import ADD, BUY, CUT, DISCARD, DRAW, LAY, SWAP
from kortbord.games.garbage.cards import ACE, JOKER, KINDS, NATURALS, NO_CARD, POSITIONS, RANKS, SUITS, rank_mask
from kortbord.games.garbage.contracts import MAX_CONTRACT_CARDS, MAX_PARTS, MAX_ROUNDS, SET
from kortbord.games.garbage.hands import Cards, count_in, held, minus, plus
from kortbord.games.garbage.melds import HIGH, LOW, Meld
from kortbord.games.garbage.needs import MAX_MELD, needs_of
from kortbord.games.garbage.rules import top_discard
from kortbord.games.garbage.scoring import HAND_SIZE, card_points
from kortbord.games.garbage.solver import best_plan, missing
from kortbord.games.garbage.state import BUYING, DRAWING, MAX_CARDS, MAX_PLAYERS, MAX_SLIP, PLAYING, Public, State

__all__ = ["State", "kernels", "policy"]

ORDER = "ace to king of spades, then of hearts, diamonds and clubs, then the joker"
ACTION_GROUPS = (
    (DRAW, "Draw from the stock, or take the top discard"),
    (BUY, "Answer an offer of the top discard"),
    (DISCARD, "Discard a card"),
    (
        LAY,
        "Before going down: lay the contract's next card, sets first and runs from low to high. "
        "Once down: choose the card to add or swap",
    ),
    (ADD, "Add the chosen card to a meld: `2 * meld` for a set or a run's high end, and one more for its low end"),
    (SWAP, "Swap the chosen card for a meld's joker"),
    (CUT, "Aim the cut"),
)

_MOST_BUYS = 3
_MOST_HELD = HAND_SIZE + 1 + 2 * _MOST_BUYS
_JOKERS = 6

TABLE = Block("table", "The observer's own cards, and what belongs to nobody", lambda players: 1)
HAND = TABLE.add("hand", "My cards, without `draft`", size=KINDS, high=_JOKERS)
HAND_RANKS = TABLE.add("hand_ranks", "How many of them have each rank", size=RANKS, high=8)
DRAFT = TABLE.add("draft", "The cards that I have laid so far in this move", size=KINDS, high=_JOKERS)
LAST_LAID = TABLE.add("last_laid", "The latest of them", size=KINDS)
DRAFTED = TABLE.add("drafted", "How many they are, from 1, one-hot", size=MAX_CONTRACT_CARDS - 1)
MISSING = TABLE.add("missing", "How many cards I lack for the contract; 0 once down", high=MAX_CONTRACT_CARDS)
PLANNED = TABLE.add("planned", "My natural cards in one best plan for the contract, until I am down", size=KINDS)
HELPS = TABLE.add("helps", "The top discard is there to take or buy, and would lower `missing`")
TOP = TABLE.add("top", "The top discard", size=KINDS)
PILE = TABLE.add("pile", "The whole discard pile", size=KINDS, high=_JOKERS)
FITS = TABLE.add("fits", "The cards that some meld would take", size=KINDS)
FREES = TABLE.add("frees", "The cards that some joker on the table stands for", size=KINDS)
PHASE = TABLE.add("phase", "Cut, draw, buy or play, one-hot", size=PLAYING + 1)
JUST_DOWN = TABLE.add("just_down", "The active seat went down in this turn")
STOCK = TABLE.add("stock", "Cards in the stock, in tens, rounded up", high=MAX_CARDS // 10 + 1)
TURNS_LEFT = TABLE.add("turns_left", "Turns that each player has left in the round", high=10)
ROUNDS_LEFT = TABLE.add("rounds_left", "Rounds after this one", high=MAX_ROUNDS - 1)
SETS = TABLE.add("sets", "The size of each meld of the contract, if a set", size=MAX_PARTS, high=MAX_CONTRACT_CARDS)
RUNS = TABLE.add("runs", "The same, if a run", size=MAX_PARTS, high=MAX_CONTRACT_CARDS)

HOUSE = Block("house", "The house rules that `table` does not show", lambda players: 1)
THIRD_DECK = HOUSE.add("decks", "There is a third deck")
BUYS = HOUSE.add("buys", "Buys a round", high=_MOST_BUYS)
LAY_OFF = HOUSE.add("lay_off", "`any`, `others` or `later`, one-hot", size=3)
JOKER_SWAP = HOUSE.add("joker_swap", "`none`, `runs` or `all`, one-hot", size=3)
JOKER_LIMIT = HOUSE.add("joker_limit", "At most half of a meld is jokers")
POINTS = HOUSE.add("points", "What an ace, a ten, a court card and a joker count, in fives", size=4, high=20)
CUT_BONUS = HOUSE.add("cut_bonus", "In tens, rounded up", high=10)
CUT_SLIP = HOUSE.add("cut_slip", "In cards", high=MAX_SLIP)
TURN_LIMIT = HOUSE.add("turn_limit", "In twenties, rounded up", high=10)

SEAT = Block("seat", "One for each seat, in playing order from the observer's own", lambda players: players)
TO_MOVE = SEAT.add("to_move", "This seat is to act")
ACTIVE = SEAT.add("active", "It is this seat's turn, also while others answer an offer")
CARDS = SEAT.add("cards", "Cards in hand", high=_MOST_HELD)
DOWN = SEAT.add("down", "It has gone down")
BUYS_LEFT = SEAT.add("buys", "Buys left", high=_MOST_BUYS)
BEHIND = SEAT.add("behind", "Its total less mine, in twenties", low=-15, high=15)
KNOWN = SEAT.add("known", "Cards that everyone knows it to hold", size=KINDS, high=_JOKERS)
THROWN = SEAT.add("thrown", "Cards that it has discarded in this round", size=KINDS)
DECLINED = SEAT.add("declined", "Discards that it did not take or buy in this round", size=KINDS)

MELD = Block("meld", "Three for each player, by meld number; zeros until laid", lambda players: MAX_PARTS * players)
KIND = MELD.add("kind", "Set or run, one-hot", size=2)
OWNER = MELD.add("owner", "How many seats after mine its owner sits", high=MAX_PLAYERS - 1)
SIZE = MELD.add("size", "Cards", high=MAX_MELD)
JOKERS = MELD.add("jokers", "Jokers among them", high=_JOKERS)
RANK = MELD.add("rank", "The rank of a set, or of a run's lowest card, one-hot", size=RANKS)
SUIT = MELD.add("suit", "A run's suit, one-hot", size=SUITS)

BLOCKS = TABLE, HOUSE, SEAT, MELD
_TABLE_SIZE, _HOUSE_SIZE, _SEAT_SIZE, _MELD_SIZE = (block.size for block in BLOCKS)
_BYTES = np.array([sum((bits >> bit & 1) << 8 * bit for bit in range(8)) for bits in range(256)])  # a byte a bit
_EIGHTS = (*range(0, KINDS - 8, 8), KINDS - 8)  # the last eight cards overlap those before
_PRICED = ACE, RANKS - 4, RANKS - 1, JOKER


@kernel
def encode(state: State, seat: int, out: Numbers) -> None:
    public = state.public
    encode_hand(state, seat, out)
    encode_table(public, out)
    encode_house(public, out[_TABLE_SIZE:])
    start = _TABLE_SIZE + _HOUSE_SIZE
    for offset in range(public.players):
        encode_seat(public, seat_after(seat, offset, public.players), seat, out[start:])
        start += _SEAT_SIZE
    fits = frees = 0
    for number in range(public.meld_count):
        meld = public.melds[number]
        encode_meld(meld, seat, public.players, out[start + number * _MELD_SIZE :])
        fits |= meld.takes[HIGH] | meld.takes[LOW]
        frees |= meld.swaps
    put_mask(out, FITS, fits)
    put_mask(out, FREES, frees)


@hot_kernel
def put_mask(out: Numbers, feature: Feature, mask: int) -> None:
    for first in _EIGHTS:
        put_eight(out, feature, first, _BYTES[mask >> first & 255])


@hot_kernel
def put_cards(out: Numbers, feature: Feature, cards: Cards) -> None:
    once, twice, thrice, jokers = cards
    for first in _EIGHTS:
        word = _BYTES[once >> first & 255] + _BYTES[twice >> first & 255]
        put_eight(out, feature, first, word + _BYTES[thrice >> first & 255] if thrice else word)
    put_at(out, feature, JOKER, jokers)


@hot_kernel
def encode_hand(state: State, seat: int, out: Numbers) -> None:
    public = state.public
    hand = held(state.hands[seat])
    if not public.seats[seat].down:
        encode_plan(public, hand, out)
    drafted = state.drafted if seat == public.turn else 0
    for index in range(drafted):
        hand = minus(hand, state.draft[index])
        mark(out, DRAFT, state.draft[index])
    mark(out, LAST_LAID, state.draft[drafted - 1] if drafted else NO_CARD)
    mark(out, DRAFTED, drafted - 1)
    put_cards(out, HAND, hand)
    for rank in range(RANKS):
        put_at(out, HAND_RANKS, rank, count_in(hand, rank_mask(rank)))


@hot_kernel
def encode_plan(public: Public, hand: Cards, out: Numbers) -> None:
    needs = needs_of(public.house.contracts[public.round])
    short, plan = best_plan(hand, needs, MAX_CONTRACT_CARDS)
    planned = 0
    for part in range(MAX_PARTS):
        if needs[part].size:
            planned |= rank_mask(plan[part] >> JOKER) if needs[part].kind == SET else plan[part] & NATURALS
    put(out, MISSING, short)
    put_mask(out, PLANNED, planned & hand.once)
    if short and (public.phase == DRAWING or public.phase == BUYING):
        put(out, HELPS, short - missing(plus(hand, top_discard(public)), needs, short - 1))


@hot_kernel
def encode_table(public: Public, out: Numbers) -> None:
    house = public.house
    mark(out, TOP, top_discard(public))
    for index in range(public.discard_count):
        mark(out, PILE, public.discards[index] + 0)
    mark(out, PHASE, public.phase)
    put(out, JUST_DOWN, int(public.just_down))
    put(out, STOCK, (public.stock + 9) // 10)
    put(out, TURNS_LEFT, house.turn_limit - public.turns // public.players)
    put(out, ROUNDS_LEFT, house.rounds - 1 - public.round)
    contract = house.contracts[public.round]
    for part in range(MAX_PARTS):
        put_at(out, SETS if contract.kinds[part] == SET else RUNS, part, contract.sizes[part] + 0)


@hot_kernel
def encode_house(public: Public, out: Numbers) -> None:
    house = public.house
    put(out, THIRD_DECK, house.decks - 2)
    put(out, BUYS, house.buys)
    mark(out, LAY_OFF, house.lay_off)
    mark(out, JOKER_SWAP, house.joker_swap)
    put(out, JOKER_LIMIT, int(house.contracts[public.round].half_jokers))
    for index in range(POINTS.size):
        put_at(out, POINTS, index, (house.points[_PRICED[index]] + 2) // 5)
    put(out, CUT_BONUS, (house.cut_bonus + 9) // 10)
    put(out, CUT_SLIP, house.cut_slip)
    put(out, TURN_LIMIT, (house.turn_limit + 19) // 20)


@hot_kernel
def encode_seat(public: Public, seat: int, observer: int, out: Numbers) -> None:
    player = public.seats[seat]
    put(out, TO_MOVE, int(seat == public.turn))
    put(out, ACTIVE, int(seat == public.active))
    put(out, CARDS, player.cards)
    put(out, DOWN, int(player.down))
    put(out, BUYS_LEFT, player.buys)
    put(out, BEHIND, (player.total - public.seats[observer].total + 10) // 20)
    put_cards(out, KNOWN, held(player.known))
    put_mask(out, THROWN, player.thrown)
    put_mask(out, DECLINED, player.declined)


@hot_kernel
def encode_meld(meld: Meld, observer: int, players: int, out: Numbers) -> None:
    mark(out, KIND, meld.kind)
    put(out, OWNER, seat_after(meld.owner, players - observer, players))
    put(out, SIZE, meld.size)
    for index in range(meld.size):
        out[JOKERS.start] += meld.cards[index] == JOKER
    mark(out, RANK, meld.place % POSITIONS)
    if meld.kind != SET:
        mark(out, SUIT, meld.place // POSITIONS)


def single_rounds(options: Options) -> list[Options]:
    return [{**options, "contracts": (contract,)} for contract in options["contracts"]]


def score_range(players: int, options: Options) -> tuple[int, int]:
    rounds = len(options["contracts"])
    return -rounds * options["cut_bonus"], rounds * _MOST_HELD * max(card_points(options))


def most_steps(players: int, options: Options) -> int:
    """A turn is a draw, the others' answers and a discard. A card is dealt once, and laid in at most two actions."""
    turns: int = players * options["turn_limit"]
    return len(options["contracts"]) * (turns * players + 3 * MAX_CARDS)
