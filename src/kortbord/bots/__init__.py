"""Bots. A bot is any object with `choose(view) -> move`. docs/bots.md describes the built-in ones."""

from kortbord.bots import entries
from kortbord.bots.hints import Hint, hint
from kortbord.bots.levels import LEVELS, Bot, bot
from kortbord.core import session
from kortbord.core.cache import is_compiled
from kortbord.core.info import GameInfo
from kortbord.core.kernel import native

__all__ = ["LEVELS", "Bot", "Hint", "bot", "hint", "is_prepared", "prepare"]


def prepare(info: GameInfo) -> None:
    """Compile, or load from the cache, all that a game and its bots need."""
    for entry in session.ENTRIES:
        native(entry, info.rules.kernels)
    for entry in info.rules.ENTRIES:
        native(entry)
    for entry in entries.QUICK:
        native(entry, info.module("policy"))
    for entry in entries.LONG:
        native(entry, info.module("policy"), nogil=True)


def is_prepared(info: GameInfo) -> bool:
    return (
        all(is_compiled(entry, info.module("kernels")) for entry in session.ENTRIES)
        and all(map(is_compiled, info.rules.ENTRIES))
        and all(is_compiled(entry, info.module("policy")) for entry in (*entries.QUICK, *entries.LONG))
    )
