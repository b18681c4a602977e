"""What the Garbage heuristic cares about. `python -m benchmarks.tune garbage` writes the tuned values.

Merit 1 is about the cost of discarding a card that every good plan needs.
"""

from pathlib import Path

from kortbord.core.weights import WeightTable

WEIGHTS = WeightTable(Path(__file__).with_suffix(".json"))
_add = WEIGHTS.add

# Many weights go by urgency: nobody else is down; or one is, with three or more cards, with two, or with one.
# Some have a row of those for each distance from the contract: one card, two, and more.
URGENCIES = 4

# The odds of filling a hole in a plan
RUN_HOLE = _add("run_hole", 0.08, 0.16, 0.24, 0.3, step=0.025)  # by the copies unseen
SET_HOLE = _add("set_hole", 0.08, 0.04, step=0.012)  # with none unseen, and for each
CONTESTED = _add("contested", 0.8, 0.8, step=0.1)  # a factor if someone else wants the card: in a set, in a run
SPURNED = _add("spurned", 1.1, 1.1, step=0.1)  # and if the seat before has thrown or passed over its like

# Discarding before going down
NEEDED = _add("needed", 0.5, 0.5, step=0.1)  # the share of the plans that use the card, and its square
POINTS = _add("points", *[0.002, 0.01, 0.015, 0.02], *[0.002, 0.02, 0.03, 0.05], *[0.002, 0.03, 0.06, 0.1], step=0.006)
CROWD = _add("crowd", 0.005, step=0.004)  # more for each further player who is down
LATE = _add("late", 0.0003, 0.0003, step=0.0004)  # for each turn round the table; more if going down is going out
FITS = _add("fits", 0.2, 0.15, 0.1, step=0.06)  # the table will take it, by distance
SPARE = _add("spare", 0.1, 0.05, step=0.04)  # the player's own set will; it is near the end of a run on the table
FEEDS = _add("feeds", 0.5, 0.3, 0.2, step=0.12)  # the next seat can add it, and has one card, two or more
WANTED = _add("wanted", 0.1, 0.05, 0.03, step=0.03)  # the next seat collects its like: in a set, in a run; another does
SAFE = _add("safe", 0.02, 0.02, 0.02, step=0.015)  # the next seat has spurned its rank, the card, or one beside it
LIVE = _add("live", 0.0, 0.0, step=0.006)  # for each unseen card of its rank, and each unseen beside it

# Taking or buying the top discard before going down
TAKE = _add("take", -0.55, -0.55, -0.55, step=0.08)  # by distance
TAKE_KIND = _add("take_kind", 0, 0, step=0.06)  # if the contract has a set, and a run
TAKE_NEEDED = _add("take_needed", 0.7, step=0.1)
TAKE_NEARER = _add("take_nearer", 0.5, step=0.1)  # it lowers the distance
TAKE_FITS = _add("take_fits", 0.2, 0.1, 0, step=0.12)  # by distance
TAKE_POINTS = _add("take_points", *[0, 0.01, 0.02, 0.03], *[0, 0.02, 0.04, 0.08], *[0, 0.04, 0.1, 0.25], step=0.025)
BUY = _add("buy", -0.1, -0.3, -0.5, -0.7, step=0.15)  # by urgency
BUY_SIZE = _add("buy_size", 0.05, step=0.04)  # for each card of the contract beyond eight
BUY_DISTANCE = _add("buy_distance", 0.05, step=0.06)

# Holding back a contract
WAIT = _add("wait", 0.2, -0.2, -0.5, -0.8, step=0.15)  # by urgency
WAIT_CROWD = _add("wait_crowd", -0.1, step=0.1)  # for each player who is down
WAIT_LEFT = _add("wait_left", 0, 0, step=0.1)  # for each card that could not be added, and each spare joker
WAIT_SIZE = _add("wait_size", 0, step=0.08)  # for each card of the contract
WAIT_LATE = _add("wait_late", -0.01, step=0.015)  # for each turn round the table
WAIT_PLAYERS = _add("wait_players", 0, step=0.06)
WAIT_POINTS = _add("wait_points", 0, step=0.005)  # for each point in the hand

# Once down
DOWN_POINTS = _add("down_points", 0.01, 0.02, 0.03, 0.04, step=0.008)
DOWN_NEAR = _add("down_near", 0.15, 0.05, step=0.04)  # one card, or two, from the end of a run
DOWN_WANTED = _add("down_wanted", 0.15, 0.1, 0.05, step=0.04)  # as WANTED: it may soon fit their melds
DOWN_MATE = _add("down_mate", 0.03, 0.03, step=0.03)  # the hand has another of its rank, or one beside it
DOWN_LIVE = _add("down_live", 0.005, 0.0, step=0.008)
DOWN_SAFE = _add("down_safe", 0.03, 0.03, 0.03, step=0.025)
DOWN_TAKE = _add("down_take", -0.5, 0.1, step=0.1)  # a card that does not fit; more if it is near
DOWN_TAKE_POINTS = _add("down_take_points", 0, 0.02, 0.04, 0.06, step=0.03)
KEEP_JOKER = _add("keep_joker", -0.1, -0.3, -0.5, -0.7, step=0.15)  # rather than add it where it bridges nothing

# How likely another player's hand is, by the traits in `policy_worlds`. `python -m benchmarks.infer` writes these.
HAND_PLAIN = _add("hand_plain", *[0] * 30, step=0)  # for a contract of sets alone, or runs alone
HAND_MIXED = _add("hand_mixed", *[0] * 30, step=0)
HAND_DOWN = _add("hand_down", *[0] * 5, step=0)
