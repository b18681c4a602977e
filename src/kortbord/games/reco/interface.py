"""R-Eco as `core.rules.Rules`."""

from kortbord.games.reco import kernels
from kortbord.games.reco.actions import action_name
from kortbord.games.reco.cards import NAMES as OUTCOMES
from kortbord.games.reco.events import describe, read_events, sheet
from kortbord.games.reco.notation import arrange, describe_move, list_moves, read_move, read_outcome, write_move
from kortbord.games.reco.setup import read_start, setup
from kortbord.games.reco.view import guide, known_cards, show_choice, show_private, show_public

ENTRIES = ()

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
