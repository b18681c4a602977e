"""The registry of games, and the two ways to get one: new, or from a record."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from kortbord.core.errors import BadSetup
from kortbord.core.info import GameInfo
from kortbord.core.text import Text, joined, quoted
from kortbord.games import garbage, reco

GAMES = {info.name: info for info in (reco.INFO, garbage.INFO)}


def game_info(name: object) -> GameInfo:
    if not isinstance(name, str) or name not in GAMES:
        raise BadSetup(Text("There is no game {name}. The choices: {choices}", name=quoted(name), choices=joined(GAMES)))
    return GAMES[name]
