"""Rewards. Each seat has a standing, and its reward for a step is how much that changed."""

import numpy as np

from kortbord.core.features import Features
from kortbord.core.kernel import hot_kernel, kernel
from kortbord.core.rules import OVER, S

REWARDS = ("score", "lead", "win")
SCORE, LEAD, WIN = range(len(REWARDS))

Standings = np.ndarray[tuple[int], np.dtype[np.float64]]


@hot_kernel
def rank(game: Features[S], state: S, reward: int, standings: Standings) -> None:
    """Fill in each seat's standing. Higher is better, and all start from zero."""
    players, total = state.public.players, 0
    if reward == WIN and state.public.turn != OVER:
        standings[:] = 0
        return
    for seat in range(players):
        standings[seat] = points = game.kernels.SCORE_SIGN * game.kernels.score(state, seat)
        total += points
    if reward == LEAD:
        for seat in range(players):
            standings[seat] = (players * standings[seat] - total) / (players - 1)
    elif reward == WIN:
        share_the_win(standings)


@kernel
def share_the_win(standings: Standings) -> None:
    best, winners = standings[0], 0
    for standing in standings:
        best = max(best, standing)
    for standing in standings:
        winners += standing == best
    for seat in range(len(standings)):
        standings[seat] = (standings[seat] == best) / winners
