"""A built-in bot as compiled code has it. Python's bots, the arena and the training environments all come here."""

from typing import Annotated, Any

from kortbord.bots.rollout import list_best
from kortbord.bots.search import Search, leader, open_search
from kortbord.core.chance import Dice, roll
from kortbord.core.kernel import hot_kernel, kernel
from kortbord.core.layout import Array, Struct, overwrite, struct
from kortbord.core.policy import Move, Policy
from kortbord.core.rules import Actions, S
from kortbord.core.weights import MOST_WEIGHTS

LEVEL_NAMES = ("random", "easy", "normal", "expert")
RANDOM, EASY, NORMAL, EXPERT = range(len(LEVEL_NAMES))

_EASY_CHOICES = 3


@struct
class Mind(Struct):
    level: int
    dice: Dice
    move: Move  # the one being made
    weights: Annotated[Array[float], MOST_WEIGHTS]
    search: Search


def new_mind(policy: Policy[Any], level: str, seed: int = 0, rollouts: int | None = None) -> Mind:
    """`seed` is as kernels take it."""
    mind = Mind(level=LEVEL_NAMES.index(level), dice=Dice(seed=seed))
    weights = policy.WEIGHTS.tuned
    mind.weights[: len(weights)] = weights
    search = mind.search
    search.budget = policy.ROLLOUTS if rollouts is None else rollouts
    search.blur, search.trust, search.doubt = policy.BLUR, policy.TRUST, policy.DOUBT
    return mind


@kernel
def random_action(actions: Actions, dice: Dice) -> int:
    return actions.items[roll(dice, actions.count)] + 0


@kernel
def first_thought(policy: Policy[S], view: S, mind: Mind) -> None:
    """Decide on a move by the heuristic. An expert's search is then open, for `deepen` and `conclude`."""
    search = mind.search
    careless = mind.level == EASY and roll(mind.dice, 100) < 100 * policy.CARELESSNESS
    room = policy.CANDIDATES if mind.level == EXPERT else _EASY_CHOICES if careless else 1
    list_best(policy, view, mind.weights, search.candidates, room)
    overwrite(mind.move, search.candidates.moves[roll(mind.dice, search.candidates.count) if careless else 0])
    if mind.level == EXPERT:
        search.dice.seed, search.dice.rolls = roll(mind.dice, 1 << 30) << 30 | roll(mind.dice, 1 << 30), 0
        open_search(search)


@kernel
def conclude(mind: Mind) -> None:
    overwrite(mind.move, mind.search.candidates.moves[leader(mind.search)])


@hot_kernel
def instant_action(policy: Policy[S], state: S, actions: Actions, mind: Mind, view: S) -> int:
    """The next step of the seat to move, whose legal `actions` are listed. `view` is scratch space.

    A move is decided at its first step, so the same mind must take all of its steps.
    """
    if mind.level == RANDOM:
        return random_action(actions, mind.dice)
    if not state.drafted:
        policy.kernels.observe(state, state.public.turn, view)
        first_thought(policy, view, mind)
    return mind.move.actions[state.drafted] + 0
