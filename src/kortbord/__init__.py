"""Kortbord: R-Eco and Garbage for people and bots. docs/api.md describes this interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from kortbord.core.errors import AmbiguousMove, BadRecord, BadSetup, IllegalMove, KortbordError, UnreadableMove
from kortbord.games import GAMES, from_json, new_game

if TYPE_CHECKING:
    from kortbord import envs
    from kortbord.bots import Bot, bot
    from kortbord.core.game import Game
    from kortbord.core.view import View

__all__ = [
    "GAMES",
    "AmbiguousMove",
    "BadRecord",
    "BadSetup",
    "Bot",
    "Game",
    "IllegalMove",
    "KortbordError",
    "UnreadableMove",
    "View",
    "bot",
    "envs",
    "from_json",
    "new_game",
]

# These need NumPy, which `kortbord --help` should not wait for.
_HOMES = {"Bot": "bots", "bot": "bots", "Game": "core.game", "View": "core.view"}


def __getattr__(name: str) -> object:
    if name == "envs":
        return import_module("kortbord.envs")
    if name not in _HOMES:
        raise AttributeError(f"module 'kortbord' has no attribute {name!r}")
    return getattr(import_module(f"kortbord.{_HOMES[name]}"), name)
