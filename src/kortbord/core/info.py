"""What can be said about a game without loading its rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from kortbord.core.errors import BadSetup
from kortbord.core.options import Option, Options, Preset, whole_number
from kortbord.core.text import Text, joined, quoted

if TYPE_CHECKING:
    from kortbord.core.rules import Rules

MAX_NAME_LENGTH = 200


@dataclass(frozen=True, eq=False)
class GameInfo:
    name: str
    title: Text
    summary: Text
    players: range
    options: Sequence[Option[Any]]
    presets: Sequence[Preset]
    lowest_wins: bool
    package: str
    goals: Callable[[Options], list[Text]] = lambda options: []  # of each round, in a game that has rounds

    @cached_property
    def rules(self) -> "Rules[Any]":
        rules: Rules[Any] = self.module("interface")
        return rules

    def module(self, name: str) -> Any:
        """One of the modules that every game's folder has."""
        return import_module(f"{self.package}.{name}")

    def __reduce__(self) -> tuple[object, ...]:
        return _info_of, (self.package,)

    def option(self, name: str) -> Option[Any]:
        for option in self.options:
            if option.name == name:
                return option
        raise BadSetup(
            Text(
                "{game} has no option {name}. The choices: {choices}",
                game=self.title,
                name=quoted(name),
                choices=joined(option.name for option in self.options),
            )
        )

    def resolve(self, options: Options) -> dict[str, Any]:
        """Every option of the game: those given, checked, and the defaults of the rest."""
        return self._defaults | {name: self.option(name).check(value) for name, value in options.items()}

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return {option.name: option.default for option in self.options}

    def parse_rules(self, rules: Iterable[str]) -> dict[str, Any]:
        """Like `resolve`, for options typed as `KEY=VALUE`."""
        options = {}
        for rule in rules:
            key, _, value = rule.partition("=")
            option = self.option(key.strip().lower().replace("-", "_"))
            options[option.name] = option.parse(value)
        return self.resolve(options)

    def seat_names(self, players: object) -> tuple[str, ...]:
        """The names at a table of `players`: a count, or a list of names."""
        if not isinstance(players, list | tuple):
            return _numbered_players(self.player_count(players))
        self.player_count(len(players))
        for name in players:
            if not isinstance(name, str) or len(name) > MAX_NAME_LENGTH or _has_surrogate(name):
                raise BadSetup(
                    Text(
                        "{name} is no name: a name is text of at most {limit} characters",
                        name=quoted(name),
                        limit=MAX_NAME_LENGTH,
                    )
                )
        return tuple(players)

    def player_count(self, players: object) -> int:
        low, high = self.players[0], self.players[-1]
        count = whole_number(players, low, high)
        if count is None:
            raise BadSetup(
                Text(
                    "{game} is for {low} to {high} players, not {players}",
                    game=self.title,
                    low=low,
                    high=high,
                    players=quoted(players),
                )
            )
        return count


@cache
def _numbered_players(count: int) -> tuple[str, ...]:
    return tuple(f"Player {seat + 1}" for seat in range(count))


def _info_of(package: str) -> GameInfo:
    info: GameInfo = import_module(package).INFO
    return info


def _has_surrogate(name: str) -> bool:
    """Half of a UTF-16 pair cannot be written to a record."""
    return any("\ud800" <= letter <= "\udfff" for letter in name)
