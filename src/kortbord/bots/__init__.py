"""Bots. A bot is any object with `choose(view) -> move`."""

import random
from typing import Protocol

from kortbord.core.cache import is_compiled
from kortbord.core.errors import BadSetup
from kortbord.core.info import GameInfo
from kortbord.core.kernel import native
from kortbord.core.session import ENTRIES
from kortbord.core.text import Text, joined, quoted
from kortbord.core.view import View

LEVELS = {"random": Text("Random")}


class Bot(Protocol):
    def choose(self, view: View) -> str: ...


class RandomBot:
    def __init__(self, seed: int | None = None) -> None:
        self._random = random.Random(seed)

    def choose(self, view: View) -> str:
        return self._random.choice(view.legal_moves)


def bot(name: str, *, seed: int | None = None) -> Bot:
    if name not in LEVELS:
        raise BadSetup(
            Text("There is no bot {name}. The choices: {choices}", name=quoted(name), choices=joined(LEVELS))
        )
    return RandomBot(seed)


def prepare(info: GameInfo) -> None:
    """Compile, or load from the cache, all that a game and its bots need."""
    for entry in ENTRIES:
        native(entry, info.rules.kernels)
    for entry in info.rules.ENTRIES:
        native(entry)


def is_prepared(info: GameInfo) -> bool:
    shared = all(is_compiled(entry, info.module("kernels")) for entry in ENTRIES)
    return shared and all(map(is_compiled, info.rules.ENTRIES))
