"""Who plays in a match: `normal`, `expert@2000` for that many rollouts, or a user's `module:Class`."""

import inspect
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from typing import NamedTuple

from kortbord.bots.builtin import BuiltinBot
from kortbord.bots.levels import Bot, check_level
from kortbord.core.errors import BadSetup
from kortbord.core.text import Text, quoted

_OWN_BOT = re.compile(r"\w+(\.\w+)*:\w+")
_WITH_ROLLOUTS = re.compile(r"(\w+)@([0-9]{1,12})")


class Entrant(NamedTuple):
    name: str
    level: str | None  # None for a user's bot
    rollouts: int | None = None

    def new_bot(self, seed: int) -> Bot:
        """Here `expert` never looks at the clock, so that a seed gives one result however busy the machine is."""
        if self.level:
            return BuiltinBot(self.level, seed, self.rollouts, None)
        return _maker(self.name)(seed)


def read_entrant(written: str) -> Entrant:
    name = written.strip()
    if ":" in name:
        with redirect_stdout(sys.stderr):
            _maker(name)
        return Entrant(name, None)
    name = name.lower()
    budgeted = _WITH_ROLLOUTS.fullmatch(name)
    level, rollouts = (budgeted[1], int(budgeted[2])) if budgeted else (name, None)
    check_level(level, rollouts)
    return Entrant(name, level, rollouts)


def describe_error(error: BaseException) -> str:
    return quoted(f"{type(error).__name__}: {error}", 300)[1:-1]


@cache
def _maker(name: str) -> Callable[[int], Bot]:
    """The class is given the seed if it has a parameter of that name."""
    if not _OWN_BOT.fullmatch(name):
        raise BadSetup(Text("A bot of your own is written module:Class, not {name}", name=quoted(name)))
    module, _, attribute = name.partition(":")
    try:
        make = getattr(import_module(module), attribute)
        takes_seed = "seed" in inspect.signature(make).parameters
    except (Exception, SystemExit) as error:
        raise BadSetup(Text("{bot} cannot be loaded: {error}", bot=name, error=describe_error(error))) from error
    return (lambda seed: make(seed=seed)) if takes_seed else (lambda seed: make())
