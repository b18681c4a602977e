"""Bots. A bot is any object with `choose(view) -> move`. docs/bots.md describes the built-in ones."""

from collections.abc import Callable
from functools import partial

from kortbord.bots import entries
from kortbord.bots.hints import Hint, hint
from kortbord.bots.levels import LEVELS, Bot, bot
from kortbord.core import session
from kortbord.core.cache import is_compiled
from kortbord.core.info import GameInfo
from kortbord.core.kernel import native

__all__ = ["LEVELS", "Bot", "Hint", "bot", "hint", "is_prepared", "prepare"]


def prepare(info: GameInfo, on_progress: Callable[[float], None] | None = None) -> None:
    """Compile, or load from the cache, all that a game and its bots need. `on_progress` hears the share done."""
    policy = info.module("policy")
    jobs = [
        *(partial(native, entry, info.rules.kernels) for entry in session.ENTRIES),
        *(partial(native, entry) for entry in info.rules.ENTRIES),
        *(partial(native, entry, policy) for entry in entries.QUICK),
        *(partial(native, entry, policy, nogil=True) for entry in entries.LONG),
    ]
    for done, job in enumerate(jobs, 1):
        job()
        if on_progress:
            on_progress((done / len(jobs)) ** 2)  # the later ones are the bigger


def is_prepared(info: GameInfo) -> bool:
    return (
        all(is_compiled(entry, info.module("kernels")) for entry in session.ENTRIES)
        and all(map(is_compiled, info.rules.ENTRIES))
        and all(is_compiled(entry, info.module("policy")) for entry in (*entries.QUICK, *entries.LONG))
    )
