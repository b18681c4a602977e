"""Bots against each other, with the seats rotated over the same deals. docs/bots.md is the guide."""

from kortbord.arena.batches import BotFault
from kortbord.arena.match import Match, new_match
from kortbord.arena.running import play_match, results_so_far
from kortbord.arena.statistics import Result, Standing

__all__ = ["BotFault", "Match", "Result", "Standing", "new_match", "play_match", "results_so_far"]
