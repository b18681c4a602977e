"""The interface behind which each game keeps its judgement. The bots are written once, on top of it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Protocol

from kortbord.core.chance import Dice
from kortbord.core.kernel import kernel
from kortbord.core.layout import Array, Int16, Struct, overwrite, struct
from kortbord.core.network import Facts, Gist, Network
from kortbord.core.rules import MOST_SEATS, Kernels, S
from kortbord.core.weights import Weights, WeightTable

MOST_STEPS = 12  # of a move that a policy proposes
MOST_MOVES = 12
MOST_NOTES = 128


@struct
class Move(Struct):
    merit: float  # only the differences within a shortlist mean anything
    count: int
    actions: Annotated[Array[Int16], MOST_STEPS]


@struct
class Shortlist(Struct):
    """The best few of the moves proposed, best first."""

    room: int
    count: int
    moves: Annotated[Array[Move], MOST_MOVES]
    draft: Move  # the next move to be proposed
    notes: Annotated[Array[float], MOST_NOTES]  # a policy's scratch paper


@kernel
def draft(shortlist: Shortlist, action: int) -> None:
    move = shortlist.draft
    move.actions[move.count] = action
    move.count += 1


@kernel
def propose(shortlist: Shortlist, merit: float, last_action: int) -> None:
    """Finish the drafted move, and keep it if it is among the best. Of equals, the earlier one comes first."""
    if shortlist.count < shortlist.room or merit > shortlist.moves[shortlist.count - 1].merit:
        draft(shortlist, last_action)
        shortlist.draft.merit = merit
        shortlist.count = min(shortlist.count + 1, shortlist.room)
        place = shortlist.count - 1
        while place and shortlist.moves[place - 1].merit < merit:
            overwrite(shortlist.moves[place], shortlist.moves[place - 1])
            place -= 1
        overwrite(shortlist.moves[place], shortlist.draft)
    shortlist.draft.count = 0


@struct
class Sight(Struct):
    """The room in which a policy takes a second look at a shortlist, and a search does its work."""

    chances: Annotated[Array[float], MOST_SEATS]  # of winning the game, by the scores so far
    scratch: Shortlist
    situation: Facts
    moves: Annotated[Array[Facts], MOST_MOVES]
    gist: Gist


class Policy(Protocol[S]):
    """A game's `policy` module."""

    kernels: Kernels[S]
    State: type[S]
    WEIGHTS: WeightTable
    NETWORK: Path | None

    CARELESSNESS: float  # how often `easy` picks any of the best few moves
    CANDIDATES: int  # how many moves `expert` looks into
    REACH: float  # the most merit by which one of them may trail, once reconsidered, and still be searched
    ROLLOUTS: int  # its default budget for a move
    BLUR: float  # points of doubt that it adds to a result, so that a near miss counts for more than a rout
    # Before any rollout, it expects a unit of merit to be worth TRUST, give or take DOUBT for any two moves.
    # Both are in standard deviations of a rollout's result.
    TRUST: float
    DOUBT: float

    def consider(self, state: S, weights: Weights, shortlist: Shortlist) -> None:
        """Propose the plausible moves of the seat to move, at least one. Reads only what that seat may know."""

    def reconsider(
        self, view: S, weights: Weights, network: Network, shortlist: Shortlist, sight: Sight, trial: S
    ) -> None:
        """Give the moves better merits, if there is a slower way to. `trial` is scratch space."""

    def imagine(self, view: S, weights: Weights, scratch: Facts, world: S, dice: Dice) -> None:
        """Like `Kernels.sample` for the seat to move, but a likely world, given how the others have played."""

    def spread(self, state: S) -> float:
        """Between rounds, by how many points the rest of the game may yet move a score; 0 once it is over."""


def actions_of(move: Move) -> Sequence[int]:
    return move.actions[: move.count]
