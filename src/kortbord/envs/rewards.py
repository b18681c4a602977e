"""Rewards. Each seat has a standing, and its reward for a step is how much that changed."""

import numpy as np

from kortbord.core.features import Features
from kortbord.core.kernel import kernel
from kortbord.core.rules import OVER, S

REWARDS = ("score", "lead", "win")
SCORE, LEAD, WIN = range(len(REWARDS))

Standings = np.ndarray[tuple[int], np.dtype[np.float64]]


@kernel
def rank(game: Features[S], state: S, reward: int, standings: Standings) -> None:
    """Fill in each seat's standing. Higher is better, and all start from zero."""
    players = state.public.players
    total, best, winners = 0, 0, 0
    for seat in range(players):
        points = game.kernels.SCORE_SIGN * game.kernels.score(state, seat)
        standings[seat] = points
        total += points
        if not winners or points > best:
            best, winners = points, 0
        winners += points == best
    for seat in range(players):
        if reward == LEAD:
            standings[seat] = (players * standings[seat] - total) / (players - 1)
        elif reward == WIN:
            standings[seat] = 1 / winners if state.public.turn == OVER and standings[seat] == best else 0
