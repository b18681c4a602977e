"""The compiled half of the vector environment: one call steps a range of games and writes what they then show."""

from collections.abc import Callable
from typing import Annotated

import numpy as np

from kortbord.bots.mind import Mind, instant_action, random_action
from kortbord.core.chance import Dice, roll, scramble, seeded_slot
from kortbord.core.features import Features, seat_after
from kortbord.core.kernel import hot_kernel, kernel
from kortbord.core.layout import Array, Struct, overwrite, struct
from kortbord.core.rules import CHANCE, MOST_SEATS, OVER, Actions, S, is_offered
from kortbord.envs.observing import show
from kortbord.envs.rewards import Standings, rank

ANY_SEAT = -1

# What a row can be told to do, besides its game's actions
RESTART, WAIT = -1, -2

# When a finished game gives way to a new one
SAME_STEP, NEXT_STEP, NEVER = range(3)

Integers = np.ndarray[tuple[int], np.dtype[np.int64]]
Grid = np.ndarray[tuple[int, int], np.dtype[np.int8]]
Rewards = np.ndarray[tuple[int, int], np.dtype[np.float64]]


@struct
class Plan(Struct):
    """What the rows of one thread have in common."""

    first: int
    last: int  # the row after them
    reward: int
    autoreset: int
    learner: int  # its seat, or ANY_SEAT
    opponents: Annotated[Array[Mind], MOST_SEATS - 1]  # from the seat after the learner's


@struct
class Row(Struct):
    next_seed: int
    seed: int  # of this game's cards
    dice: Dice  # for all else that is random
    learner: int
    seat: int  # whose observation the row shows
    standings: Annotated[Array[float], MOST_SEATS]
    actions: Actions


def first_refused(rows: Array[Row], actions: Integers, ignored: int) -> int:
    """The first row whose action is not legal, or -1. A finished game takes the actions below `ignored`."""
    for index in range(len(rows)):
        legal, action = rows[index].actions, actions[index]
        if not (is_offered(legal, action) if legal.count else 0 <= action < ignored):
            return index
    return -1


def sample_actions(rows: Array[Row], dice: Dice, actions: Integers) -> None:
    for index in range(len(rows)):
        actions[index] = random_action(rows[index].actions, dice)


@kernel
def deal(game: Features[S], state: S, row: Row, plan: Plan, view: S) -> None:
    """Take the pending chance steps."""
    while state.public.turn == CHANCE:
        game.kernels.resolve(state, seeded_slot(row.seed, state.public.shuffle, game.kernels.chance_slots(state)))
    state.log.count = 0  # nobody reads it, so keep it to one cache line


@kernel
def deal_and_oppose(game: Features[S], state: S, row: Row, plan: Plan, view: S) -> None:
    """The bots roll the row's dice, so a game does not depend on which thread plays it."""
    public = state.public
    deal(game, state, row, plan, view)
    while public.turn != OVER and public.turn != row.learner:
        mind = plan.opponents[seat_after(public.turn, public.players - row.learner, public.players) - 1]
        overwrite(mind.dice, row.dice)
        game.kernels.list_actions(state, row.actions)
        game.kernels.apply(state, instant_action(game.policy, state, row.actions, mind, view))
        overwrite(row.dice, mind.dice)
        deal(game, state, row, plan, view)


@kernel
def restart(state: S, row: Row, plan: Plan, openings: Array[S]) -> None:
    row.seed = row.dice.seed = row.next_seed
    row.next_seed = scramble(row.seed, 0)
    row.dice.rolls = 0
    overwrite(state, openings[roll(row.dice, len(openings))])
    row.learner = roll(row.dice, state.public.players) if plan.learner == ANY_SEAT else plan.learner
    for seat in range(MOST_SEATS):
        row.standings[seat] = 0


@hot_kernel
def pay(game: Features[S], state: S, row: Row, plan: Plan, rewards: Standings) -> None:
    rank(game, state, plan.reward, rewards)
    for seat in range(state.public.players):
        row.standings[seat], rewards[seat] = rewards[seat], rewards[seat] - row.standings[seat]


def stepping(play_on: Callable[..., None]) -> Callable[..., None]:
    """The entry that steps rows. `play_on` takes a game to the caller's next decision, or to its end."""

    def step_rows(
        game: Features[S],
        plan: Plan,
        view: S,  # for a bot to think with
        openings: Array[S],
        states: Array[S],
        rows: Array[Row],
        actions: Integers,
        final_observations: Grid,
        observations: Grid,
        masks: Grid,
        seats: Integers,
        own_rewards: Standings,
        rewards: Rewards,
        ended: Array[bool],
    ) -> None:
        for index in range(plan.first, plan.last):
            state, row, action = states[index], rows[index], actions[index]
            due = action == RESTART or (action != WAIT and state.public.turn == OVER)
            if action >= 0 and not due:
                game.kernels.apply(state, action)
                play_on(game, state, row, plan, view)
                pay(game, state, row, plan, rewards[index])
                own_rewards[index] = rewards[index, row.seat]
                ended[index] = state.public.turn == OVER
            if ended[index] and plan.autoreset == SAME_STEP:
                show(game, state, row.seat, row.actions, final_observations[index], masks[index])
                due = True
            while due:  # again if a bot wins a single round before the learner has had a turn
                restart(state, row, plan, openings)
                play_on(game, state, row, plan, view)
                due = state.public.turn == OVER
            over = state.public.turn == OVER
            seats[index] = row.seat = row.seat if over else state.public.turn
            show(game, state, row.seat, row.actions, observations[index], masks[index])
            if over and plan.autoreset == NEXT_STEP:
                masks[index] = 1  # the next step ignores its action

    step_rows.__qualname__ = f"step_rows_{play_on.__name__}"  # which names its cache
    return step_rows


# Two entries, so that self-play never waits for the bots to compile
step_self_play = stepping(deal)
step_against_bots = stepping(deal_and_oppose)
