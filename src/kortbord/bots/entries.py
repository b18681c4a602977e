"""The bots' kernels that Python calls. Each is compiled once for each game's policy."""

from collections.abc import Callable
from typing import Annotated, Any

import numpy as np

from kortbord.bots.mind import Mind, conclude, first_thought, instant_action, random_action
from kortbord.bots.rollout import roll_out, win_chance
from kortbord.bots.search import deepen, is_settled, reopen_search, size_up
from kortbord.core.chance import scramble, seeded_slot
from kortbord.core.kernel import kernel
from kortbord.core.layout import Array, Struct, overwrite, struct
from kortbord.core.network import Network
from kortbord.core.policy import Policy
from kortbord.core.rules import CHANCE, MOST_SEATS, OVER, Actions, S

Scores = np.ndarray[tuple[int, int], np.dtype[np.int64]]


def think(policy: Policy[S], view: S, mind: Mind) -> None:
    """An instant bot's move, or the start of an expert's."""
    first_thought(policy, view, mind)


def pick(policy: Policy[S], view: S, actions: Actions, mind: Mind) -> int:
    """The random bot's next step."""
    policy.kernels.list_actions(view, actions)
    return random_action(actions, mind.dice)


def think_again(policy: Policy[S], view: S, mind: Mind, network: Network, trial: S) -> None:
    """The expert's second look at its candidates, before any rollout."""
    search = mind.search
    if search.candidates.count > 1:
        size_up(policy, view, search.sight)
        policy.reconsider(view, mind.weights, network, search.candidates, search.sight, trial)
        reopen_search(search, policy.REACH)


def think_on(policy: Policy[S], view: S, mind: Mind, world: S, trial: S, rollouts: int) -> bool:
    """Search some more, and say whether that settled it."""
    deepen(policy, view, mind.weights, mind.search, world, trial, rollouts)
    conclude(mind)
    return is_settled(mind.search)


def forecast(policy: Policy[S], state: S, mind: Mind, trial: S, rollouts: int, chances: Array[float]) -> None:
    """Add up each seat's chance of winning from a whole state."""
    mind.move.count = 0
    for number in range(rollouts):
        overwrite(trial, state)
        roll_out(policy, trial, mind.move, mind.weights, mind.search.sight.scratch, scramble(mind.dice.seed, number))
        for seat in range(state.public.players):
            chances[seat] += win_chance(policy, trial, seat, 0.0) / rollouts


@struct
class Lineup(Struct):
    """A match of instant bots. Game `n` is played on deal `n // players`, with entrant 0 in seat `n % players`."""

    seed: int
    actions: Actions
    minds: Annotated[Array[Mind], MOST_SEATS]


@kernel
def deal_seed(seed: int, deal: int) -> int:
    """As `new_game` takes it."""
    return scramble(scramble(seed, 0), deal)


@kernel
def bot_seed(seed: int, game: int, entrant: int) -> int:
    """As `bot` takes it."""
    return scramble(scramble(seed, 1 + entrant), game)


def play_games(policy: Policy[S], opening: S, lineup: Lineup, first: int, scores: Scores, state: S, view: S) -> int:
    """Play a game for each row of `scores`, which has a column an entrant. Returns the steps that had a choice."""
    game, public, actions = policy.kernels, state.public, lineup.actions
    players, choices = opening.public.players, 0
    for row in range(len(scores)):
        deal, shift = divmod(first + row, players)
        seed = deal_seed(lineup.seed, deal)
        for entrant in range(players):
            dice = lineup.minds[entrant].dice
            dice.seed, dice.rolls = bot_seed(lineup.seed, first + row, entrant), 0
        overwrite(state, opening)
        while public.turn != OVER:
            while public.turn == CHANCE:
                game.resolve(state, seeded_slot(seed, public.shuffle, game.chance_slots(state)))
            if public.turn != OVER:
                game.list_actions(state, actions)
                choices += actions.count > 1
                mind = lineup.minds[public.turn - shift + players * (public.turn < shift)]
                game.apply(state, instant_action(policy, state, actions, mind, view))
        for entrant in range(players):
            scores[row, entrant] = game.score(state, (entrant + shift) % players)
    return choices


QUICK: tuple[Callable[..., Any], ...] = (think, pick, think_again)
LONG: tuple[Callable[..., Any], ...] = (think_on, forecast, play_games)  # these release the GIL
