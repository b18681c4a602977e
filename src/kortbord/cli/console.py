"""What the commands share: the reader's language, the consoles, and loading a game."""

import locale
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from kortbord.core.errors import KortbordError
from kortbord.core.text import LANGUAGES, Text, joined, language_of, quoted

if TYPE_CHECKING:
    from rich.console import Console

    from kortbord.core.game import Game
    from kortbord.core.info import GameInfo


def _locale_language() -> str:
    names = (os.environ.get(variable) for variable in ("LC_ALL", "LC_MESSAGES", "LANG"))
    return language_of(next(filter(None, names), None) or locale.getlocale()[0])


_language = _locale_language()


def language() -> str:
    return _language


def take_language(arguments: list[str]) -> list[str]:
    """Apply `--lang` wherever it stands, before any help text is built, and return the other arguments."""
    global _language
    rest, remaining = [], iter(arguments)
    for argument in remaining:
        flag, equals, value = argument.partition("=")
        if flag != "--lang":
            rest.append(argument)
            continue
        chosen = (value if equals else next(remaining, "")).lower()
        if chosen not in LANGUAGES:
            raise KortbordError(
                Text(
                    "There is no language {name}. The choices: {choices}",
                    name=quoted(chosen),
                    choices=joined(LANGUAGES),
                )
            )
        _language = chosen
    return rest


def say(text: Text) -> str:
    return text.render(_language)


@cache
def console(*, stderr: bool = False) -> "Console":
    """Standard output, or standard error for progress. Markup is off, so that names stay text."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def printable(name: str, limit: int = 24) -> str:
    """A player's name, short and without the control codes that a terminal would obey."""
    return quoted(name, limit)[1:-1]


def prepare(info: "GameInfo") -> None:
    """Load a game's compiled code, and say so if it has to be compiled first."""
    from kortbord import bots

    if not bots.is_prepared(info):
        with announced(Text("Compiling {game}. This happens once, and can take a minute.", game=info.title)):
            bots.prepare(info)


@contextmanager
def announced(text: Text) -> Iterator[None]:
    console(stderr=True).print(say(text))
    with console(stderr=True).status(""):
        yield


def load_game(path: Path) -> "Game":
    """The game in a record file, or on standard input for `-`."""
    from kortbord.core.record import MAX_RECORD_BYTES, read_record
    from kortbord.games import from_record, recorded_game

    with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
        record = read_record(file.read(MAX_RECORD_BYTES + 1))
    prepare(recorded_game(record))
    return from_record(record)
