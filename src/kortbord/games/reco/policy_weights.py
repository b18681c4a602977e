"""What the R-Eco heuristic cares about, in points. `python -m benchmarks.tune reco` writes the tuned values."""

from pathlib import Path

from kortbord.core.weights import WeightTable

WEIGHTS = WeightTable(Path(__file__).with_suffix(".json"))
_add = WEIGHTS.add

# A reward's promise beyond the points that it gives at once: a row for holding none, one and more of its material,
# and a column for each value from -2 to 5.
REWARD_VALUES = 8
PROMISE = _add("promise", *(-0.5, 0, 1.5, 2, 2, 2, 1, 0), *[0.0] * 2 * REWARD_VALUES, step=0.3)

DUMPED = _add("dumped", -1.0, step=0.1)  # each card
STAIN = _add("stain", -0.5, -0.5, step=0.15)  # the first dump, and more for each player who has dumped
SPENT = _add("spent", 0, 0, step=0.1)  # each card played, and each double
ENDING = _add("ending", -5, 1, 5, step=1)  # ending the game behind, level and ahead
HASTE = _add("haste", 0, 0, step=0.02)  # a reward from a pile that is nearly gone, and any, for each point of lead

# The hand that is left
HAND_SIZE = _add("hand_size", -1, 0, 0.3, 0.5, 0.5, 0.3, step=0.2)
WAYS_OUT = _add("ways_out", -0.5, 0, 0.1, 0.1, 0.1, step=0.15)  # by the materials that it could play without dumping
HOLD = _add("hold", 0, 0, 0.1, 0.3, 0.5, step=0.1)  # by its value in a material
KEEN = _add("keen", 0, 0.05, 0.1, 0.2, 0.3, step=0.04)  # the same, times the worth of that material's next reward
READY = _add("ready", 0.1, 0, step=0.04)  # that worth again, if the hand fills the factory now, or is 1 short
LATER = _add("later", 0, 0.02, 0.04, 0.06, 0.1, step=0.03)  # like KEEN, for the reward after it
STUCK = _add("stuck", 0, step=0.05)  # being able to take a reward that is worth less than nothing

# The factory that is left
LEFT = _add("left", 0, 0, 0, 0, step=0.1)  # by its value
BAIT = _add("bait", 0, 0, 0, 0, step=0.1)  # by the size of its next depot
REACH = _add("reach", 0.8, 0.6, 0.3, 0.1, 0.03, step=0.08)  # an opponent's odds of filling it, by value not known held
RIVAL = _add("rival", 0.3, 0.2, 0.15, 0.1, step=0.04)  # how much an opponent's gain hurts, by distance in the turn
DUEL = _add("duel", 0.2, step=0.08)  # and more with two players
ENVY = _add("envy", 0.0, step=0.005)  # and for each point of their lead
