"""The state of a game of Garbage."""

from typing import Annotated

from kortbord.core.layout import Array, Int8, Struct, struct
from kortbord.core.rules import GameState
from kortbord.games.garbage.cards import JOKER, JOKERS_A_DECK, KINDS
from kortbord.games.garbage.contracts import MAX_CONTRACT_CARDS, MAX_PARTS, MAX_ROUNDS
from kortbord.games.garbage.hands import Hand
from kortbord.games.garbage.melds import Meld
from kortbord.games.garbage.needs import Contract

MAX_PLAYERS = 8
MAX_MELDS = MAX_PLAYERS * MAX_PARTS
DECK = JOKER + JOKERS_A_DECK
MAX_CARDS = 3 * DECK
MAX_SLIP = 5
NOBODY = -1

# A seat is to move in the first four; then come the chance steps.
PHASES = ("cut", "draw", "buy", "play", "slip", "deal", "penalty", "drawing", "over")
CUTTING, DRAWING, BUYING, PLAYING, SLIPPING, DEALING, PENALTY_CARD, DRAWN_CARD, ENDED = range(len(PHASES))

# The kinds of entry in the log. CARDS entries list the cards of the next entry.
CARDS, NEW_ROUND, CUT_HIT, CUT_MISSED, DEALT, MELDED, ADDED, SWAPPED, RESHUFFLED, SCORED, ROUND_OVER, GAME_OVER = range(
    12
)
DREW, PENALISED, TOOK, DISCARDED, OFFERED, BOUGHT, PASSED = range(12, 19)


@struct
class House(Struct):
    """The options, as numbers."""

    rounds: int
    decks: int
    cut_bonus: int
    cut_slip: int
    turn_limit: int
    lay_off: int
    joker_swap: int
    buys: int
    points: Annotated[Array[Int8], KINDS]
    contracts: Annotated[Array[Contract], MAX_ROUNDS]


@struct
class Player(Struct):
    """What everyone knows of a player. All but the total is about this round."""

    total: int
    cards: int
    down: bool
    buys: int  # left
    known: Hand  # picked up in the open, and not played since
    thrown: int  # a mask of the cards discarded
    declined: int  # a mask of the discards not taken or bought
    blind_draws: int  # since the last reshuffle


@struct
class Public(Struct):
    players: int
    turn: int
    round: int
    shuffle: int
    phase: int
    active: int  # whose turn it is, also while others answer an offer
    receiver: int  # of the next card from the stock
    turns: int  # finished in this round
    just_down: bool  # whether the active seat went down in this turn
    aim: int
    stock: int
    discard_count: int
    meld_count: int
    reshuffled: Hand  # the cards of this round's last reshuffle
    house: House
    seats: Annotated[Array[Player], MAX_PLAYERS]
    discards: Annotated[Array[Int8], MAX_CARDS]  # from the bottom
    melds: Annotated[Array[Meld], MAX_MELDS]


@struct
class State(GameState):
    public: Public
    drawn: int  # the card that the active seat got in this turn
    draft: Annotated[Array[int], MAX_CONTRACT_CARDS]  # the cards chosen so far for a move
    hands: Annotated[Array[Hand], MAX_PLAYERS]
    redrawn: Annotated[Array[Hand], MAX_PLAYERS]  # what each seat has drawn of `public.reshuffled`
    stock: Annotated[Array[Int8], MAX_CARDS]  # in no order that matters
