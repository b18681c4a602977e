"""Garbage as `core.policy.Policy`."""

import math
from pathlib import Path

from kortbord.core.kernel import kernel
from kortbord.core.rules import OVER
from kortbord.games.garbage import kernels
from kortbord.games.garbage.policy_sight import reconsider
from kortbord.games.garbage.policy_signs import point_scale
from kortbord.games.garbage.policy_turns import consider
from kortbord.games.garbage.policy_weights import WEIGHTS
from kortbord.games.garbage.policy_worlds import imagine
from kortbord.games.garbage.state import State

__all__ = ["WEIGHTS", "State", "consider", "imagine", "kernels", "reconsider"]

NETWORK = Path(__file__).with_name("policy_network.npy")
CARELESSNESS = 0.55
CANDIDATES = 6
REACH = 1.5
ROLLOUTS = 2_000
BLUR = 8.0
TRUST = 0.03
DOUBT = 0.025

_ROUND_SPREAD = 24.0  # at the standard card values


@kernel
def spread(state: State) -> float:
    public = state.public
    rounds_left = 0 if public.turn == OVER else public.house.rounds - public.round
    return _ROUND_SPREAD * math.sqrt(rounds_left) / point_scale(public)
