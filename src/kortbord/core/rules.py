"""The interface behind which each game keeps its rules. A module of the game implements each protocol."""

from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, Protocol, TypeVar

from kortbord.core.chance import Dice
from kortbord.core.events import Emitted, Event, Json, Log
from kortbord.core.kernel import kernel
from kortbord.core.layout import Array, Int16, Struct, struct
from kortbord.core.options import Options
from kortbord.core.text import Text

# Whose turn it is, when it is no seat's
CHANCE = -1
OVER = -2

SPECTATOR = -3  # the seat of someone who has none
MAX_LEGAL_ACTIONS = 176


@struct
class Actions(Struct):
    count: int
    items: Annotated[Array[Int16], MAX_LEGAL_ACTIONS]


@kernel
def offer(actions: Actions, action: int) -> None:
    actions.items[actions.count] = action
    actions.count += 1


@kernel
def is_offered(actions: Actions, action: int) -> bool:
    found = False
    for index in range(actions.count):
        found |= actions.items[index] == action
    return found


MOST_SEATS = 8  # in any game


class Common(Protocol):
    """What everyone at the table knows."""

    players: int
    turn: int  # a seat, CHANCE or OVER
    round: int  # from 0
    shuffle: int  # changes with each round, cut and reshuffle


class GameState(Struct):
    """The fields that shared code expects in each game's `State`."""

    public: Common
    drafted: int  # steps taken of a move that is not yet whole
    log: Log


S = TypeVar("S", bound=GameState)


class Kernels(Protocol[S]):
    """The rules proper. A view is a `State` too: one that holds only what a seat may know."""

    State: type[S]
    ACTIONS: int  # actions are the numbers below this
    SCORE_SIGN: int  # 1 if the highest score wins, -1 if the lowest does

    def begin(self, state: S) -> None:
        """Start the game that `Rules.setup` described."""

    def list_actions(self, state: S, actions: Actions) -> None:
        """The actions of the seat to move, in rising order. Each is part of a move that can be completed."""

    def apply(self, state: S, action: int) -> None:
        """Take a listed action."""

    def chance_slots(self, state: S) -> int:
        """How many equally likely ways the pending chance step can go; fewer than 256."""

    def outcome_in(self, state: S, slot: int) -> int:
        """A slot's place in `Rules.OUTCOMES`."""

    def resolve(self, state: S, slot: int) -> None:
        """Take the pending chance step."""

    def score(self, state: S, seat: int) -> int:
        """Reads only what is public."""

    def observe(self, state: S, seat: int, view: S) -> None:
        """Build up `view` from what `seat` may know."""

    def sample(self, view: S, seat: int, world: S, dice: Dice) -> None:
        """Make `world` a random whole state that agrees with the view."""


class Rules(Protocol[S]):
    """A game's kernels, and its words and data for people. All that takes a `view` also works on a whole state."""

    kernels: Kernels[S]
    OUTCOMES: Sequence[str]
    ENTRIES: Sequence[Callable[..., Any]]  # the functions of its own that the game calls through `native`

    def read_start(self, start: object, players: int, options: Options) -> Json | None:
        """A part-way start in its standard form, or a `BadSetup`."""

    def setup(self, players: int, options: Options, start: Json | None) -> S:
        """A state with the table's size and house rules, for `begin`."""

    def read_outcome(self, written: str) -> int | None: ...

    def action_name(self, action: int) -> str: ...

    def read_move(self, view: S, written: str) -> list[int]:
        """The actions of a legal move, or an `IllegalMove` that says what is wrong."""

    def write_move(self, view: S, actions: Sequence[int]) -> str:
        """The move that these actions make, given the position before it."""

    def list_moves(self, view: S, limit: int) -> list[list[int]]:
        """The legal moves as actions, with the best `limit` of a kind that has more."""

    def describe_move(self, move: str) -> Text: ...

    def read_events(self, entries: Sequence[Emitted], before: S) -> list[Event]:
        """The events of one move and the dealing after it."""

    def describe(self, event: Mapping[str, Any]) -> Text | None:
        """A phrase that follows the name of the event's seat, if it has one; `None` if not worth a line."""

    def sheet(self, history: Sequence[Json], view: S) -> list[Json]:
        """How the scores came to be what they are, row by row."""

    def show_public(self, view: S) -> Json: ...

    def show_private(self, view: S, seat: int | None) -> Json: ...

    def known_cards(self, view: S, seat: int) -> list[str]:
        """The cards that everyone knows a seat to hold."""

    def show_choice(self, view: S, actions: Sequence[int]) -> Json:
        """What a screen needs to offer a move: its kind, cards, target and outcome."""

    def guide(self, view: S, seat: int) -> Json:
        """Help with a hand, on or off its turn."""

    def arrange(self, view: S, cards: Sequence[str], limit: int) -> list[list[int]]:
        """The moves that use the selected cards, best first, or an `IllegalMove`."""
