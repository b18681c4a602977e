"""The bots that there are, by name."""

from numbers import Real
from typing import Protocol

from kortbord.bots.builtin import BuiltinBot
from kortbord.core.errors import BadSetup
from kortbord.core.options import whole_number
from kortbord.core.text import Text, joined, quoted
from kortbord.core.view import View

LEVELS = {"random": Text("Random"), "easy": Text("Easy"), "normal": Text("Normal"), "expert": Text("Expert")}

SEARCH_SECONDS = 0.25
MOST_ROLLOUTS = 10_000_000
MOST_SECONDS = 3600


class Bot(Protocol):
    def choose(self, view: View) -> str: ...


def bot(name: str, *, seed: int | None = None, rollouts: int | None = None, seconds: float | None = None) -> Bot:
    """A built-in bot.

    `expert` stops at its game's usual number of rollouts or after a quarter of a second. With `rollouts` and no
    `seconds` it never looks at the clock, so a seed fixes its moves.
    """
    check_level(name, rollouts, seconds)
    if rollouts is None and seconds is None:
        seconds = SEARCH_SECONDS
    return BuiltinBot(name, seed, None if rollouts is None else int(rollouts), seconds)


def check_level(name: object, rollouts: object = None, seconds: object = None) -> None:
    if not isinstance(name, str) or name not in LEVELS:
        raise BadSetup(
            Text("There is no bot {name}. The choices: {choices}", name=quoted(name), choices=joined(LEVELS))
        )
    if name != "expert" and (rollouts, seconds) != (None, None):
        raise BadSetup(Text("Only expert takes rollouts or seconds"))
    if rollouts is not None and whole_number(rollouts, 1, MOST_ROLLOUTS) is None:
        raise BadSetup(
            Text("rollouts is a whole number from 1 to {most}, not {value}", most=MOST_ROLLOUTS, value=quoted(rollouts))
        )
    if seconds is not None and not (isinstance(seconds, Real) and 0 < float(seconds) <= MOST_SECONDS):
        raise BadSetup(
            Text(
                "seconds is a number above 0 and at most {most}, not {value}", most=MOST_SECONDS, value=quoted(seconds)
            )
        )
