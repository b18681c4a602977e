"""Garbage as `core.rules.Rules`."""

from kortbord.games.garbage import kernels
from kortbord.games.garbage.actions import action_name
from kortbord.games.garbage.events import describe, read_events, sheet
from kortbord.games.garbage.moves import arrange, list_moves
from kortbord.games.garbage.notation import OUTCOMES, describe_move, read_outcome, write_move
from kortbord.games.garbage.progress import guide, solve
from kortbord.games.garbage.reading import read_move
from kortbord.games.garbage.setup import read_start, setup
from kortbord.games.garbage.view import known_cards, show_choice, show_private, show_public
from kortbord.games.garbage.ways import next_way

ENTRIES = (solve, next_way)

__all__ = [
    "ENTRIES",
    "OUTCOMES",
    "action_name",
    "arrange",
    "describe",
    "describe_move",
    "guide",
    "kernels",
    "known_cards",
    "list_moves",
    "read_events",
    "read_move",
    "read_outcome",
    "read_start",
    "setup",
    "sheet",
    "show_choice",
    "show_private",
    "show_public",
    "write_move",
]
