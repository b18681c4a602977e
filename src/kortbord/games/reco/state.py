"""The state of a game of R-Eco."""

from typing import Annotated

from kortbord.core.layout import Array, Int8, Struct, struct
from kortbord.core.rules import GameState
from kortbord.games.reco.cards import MATERIAL_COUNT, Pile

MAX_PLAYERS = 5
MAX_REWARDS = 8
MAX_CARDS = 100

PHASES = ("deal", "play", "dump", "refill", "over")
DEAL, PLAY, DUMP, REFILL, ENDED = range(len(PHASES))

# The kinds of entry in the log
DEALT, PLAYED, REWARDED, PICKED_UP, DUMPED, REFILLED, RESHUFFLED, GAME_OVER = range(8)


@struct
class Factory(Struct):
    cards: Pile
    depot: Pile
    rewards_taken: int
    takers: Annotated[Array[Int8], MAX_REWARDS]


@struct
class Player(Struct):
    """What everyone knows of a player."""

    cards: int
    dumped: int
    reward_counts: Annotated[Array[int], MATERIAL_COUNT]
    reward_sums: Annotated[Array[int], MATERIAL_COUNT]
    taken: Pile  # picked up and not played since, so in the hand or dumped
    held: Pile  # those of them that cannot have been dumped


@struct
class Public(Struct):
    players: int
    turn: int
    round: int
    shuffle: int
    singles: int
    refill_by_value: bool
    reward_count: int
    rewards: Annotated[Array[int], MAX_REWARDS]
    phase: int
    active: int  # whose turn it is, also while cards are dealt
    material: int  # of this turn's factory
    due: int  # cards still to deal
    stock: int
    discards: Pile
    factories: Annotated[Array[Factory], MATERIAL_COUNT]
    seats: Annotated[Array[Player], MAX_PLAYERS]


@struct
class State(GameState):
    public: Public
    hands: Annotated[Array[Pile], MAX_PLAYERS]
    dumps: Annotated[Array[Pile], MAX_PLAYERS]
    draft: Pile  # the cards chosen so far for a dump
    stock: Annotated[Array[Int8], MAX_CARDS]  # in no order that matters
