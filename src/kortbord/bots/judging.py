"""What the review asks of the search: how a position stands, and how much better one move is than another."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from kortbord.bots.builtin import reconsider, search
from kortbord.bots.entries import forecast, think
from kortbord.bots.mind import new_mind
from kortbord.bots.search import measured_lead, open_search
from kortbord.core.kernel import native
from kortbord.core.policy import Policy, actions_of


def chances_in(policy: Policy[Any], state: Any, rollouts: int) -> list[float]:
    """Each seat's chance of winning. Every position gets the same seed, so that the chart jitters less."""
    chances: Any = np.zeros(state.public.players)
    native(forecast, policy, nogil=True)(state, new_mind(policy, "normal"), policy.State(), rollouts, chances)
    return [round(chance, 4) for chance in chances.tolist()]


def best_move(policy: Policy[Any], view: Any, rollouts: int, seed: int) -> list[int]:
    mind = new_mind(policy, "expert", seed, rollouts)
    native(think, policy)(view, mind)
    reconsider(policy, view, mind)
    search(policy, view, mind)
    return list(actions_of(mind.move))


def duel(
    policy: Policy[Any], view: Any, one: Sequence[int], other: Sequence[int], rollouts: int, seed: int
) -> tuple[float, float]:
    """How much more often one move wins than the other, and the standard error of that."""
    mind = new_mind(policy, "expert", rollouts=rollouts)
    trial = mind.search
    trial.dice.seed, trial.exhaustive, trial.blur, trial.candidates.count = seed, True, 0.0, 2
    for move, actions in zip(trial.candidates.moves, (one, other), strict=False):
        move.count = len(actions)
        move.actions[: len(actions)] = actions
    open_search(trial)
    search(policy, view, mind)
    lead, variance = measured_lead(trial.results, 0, 1)
    return lead, math.sqrt(variance)
