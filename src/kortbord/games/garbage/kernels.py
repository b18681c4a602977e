"""Garbage as `core.rules.Kernels`."""

from kortbord.games.garbage.actions import ACTIONS
from kortbord.games.garbage.knowledge import observe, sample
from kortbord.games.garbage.legal import list_actions
from kortbord.games.garbage.rounds import begin_round as begin
from kortbord.games.garbage.rounds import chance_slots, outcome_in, resolve
from kortbord.games.garbage.rules import apply
from kortbord.games.garbage.scoring import score
from kortbord.games.garbage.state import State

SCORE_SIGN = -1

__all__ = [
    "ACTIONS",
    "SCORE_SIGN",
    "State",
    "apply",
    "begin",
    "chance_slots",
    "list_actions",
    "observe",
    "outcome_in",
    "resolve",
    "sample",
    "score",
]
