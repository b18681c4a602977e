"""R-Eco as `core.rules.Kernels`."""

from kortbord.games.reco.actions import ACTIONS
from kortbord.games.reco.knowledge import observe, sample
from kortbord.games.reco.rules import apply, begin, chance_slots, list_actions, outcome_in, resolve
from kortbord.games.reco.scoring import score
from kortbord.games.reco.state import State

SCORE_SIGN = 1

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
