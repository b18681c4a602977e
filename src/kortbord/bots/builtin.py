"""The built-in bots as Python objects."""

import time
from functools import partial
from typing import Any

from kortbord.bots.entries import pick, think, think_again, think_on
from kortbord.bots.mind import EXPERT, RANDOM, Mind, new_mind
from kortbord.core.chance import Dice, kernel_seed
from kortbord.core.kernel import native
from kortbord.core.network import load_network
from kortbord.core.policy import Policy, actions_of
from kortbord.core.rules import Actions
from kortbord.core.session import repeat
from kortbord.core.view import View

_ROLLOUTS_A_LOOK_AT_THE_CLOCK = 16
_SPARE_TIME = 0.04  # the share of the time limit that is left for the last rollouts and for writing the move


class BuiltinBot:
    """Plays any game at any table. It keeps nothing from move to move but its stream of random numbers."""

    def __init__(self, level: str, seed: int | None, rollouts: int | None, seconds: float | None) -> None:
        self.level, self.rollouts, self.seconds = level, rollouts, seconds
        self._dice = Dice(seed=kernel_seed(seed))

    def choose(self, view: View) -> str:
        return view.info.rules.write_move(view.state, self.actions(view))

    def actions(self, view: View) -> list[int]:
        """The chosen move, as `Game.step` takes it."""
        view.require_turn()
        state = view.state
        policy = view.info.module("policy")
        mind = new_mind(policy, self.level, rollouts=self.rollouts)
        mind.dice = self._dice
        if mind.level == RANDOM:
            actions = _random_move(policy, state, mind)
        else:
            native(think, policy)(state, mind)
            if mind.level == EXPERT:
                reconsider(policy, state, mind)
                search(policy, state, mind, self.seconds)
            actions = list(actions_of(mind.move))
        self._dice.rolls = mind.dice.rolls
        return actions

    def __repr__(self) -> str:
        return f"<Bot {self.level}>"


def reconsider(policy: Policy[Any], view: Any, mind: Mind) -> None:
    native(think_again, policy)(view, mind, load_network(policy.NETWORK), policy.State())


def search(policy: Policy[Any], view: Any, mind: Mind, seconds: float | None = None) -> None:
    """Carry an open search to its end, or to the time limit."""
    go_on = partial(native(think_on, policy, nogil=True), view, mind, policy.State(), policy.State())
    if seconds is None:
        go_on(mind.search.budget)
        return
    start, rollouts = time.perf_counter(), _ROLLOUTS_A_LOOK_AT_THE_CLOCK
    while not go_on(rollouts):
        spent = time.perf_counter() - start
        left = seconds * (1 - _SPARE_TIME) - spent
        if left <= 0:
            return
        # Few, long calls: each return has to wait for the GIL.
        done = mind.search.results.rollouts
        rollouts = max(1, min(4 * done, int(done / spent * left / 2)))


def _random_move(policy: Policy[Any], view: Any, mind: Mind) -> list[int]:
    legal, actions = Actions(), list[int]()
    while not actions or view.drafted:
        actions.append(native(pick, policy)(view, legal, mind))
        native(repeat, policy.kernels)(view, actions[-1])
    return actions
