"""House rules. Each is declared once; forms, `--rule`, validation and the docs are made from the declaration."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field
from numbers import Integral
from typing import Any, Generic, TypeVar

from kortbord.core.errors import BadSetup
from kortbord.core.text import Text, joined, quoted

T = TypeVar("T")
Options = Mapping[str, Any]


def whole_number(value: object, low: int, high: int) -> int | None:
    """`value` if it is an integer from `low` to `high`. A truth value is not."""
    if type(value) is not int:
        if not isinstance(value, Integral) or isinstance(value, bool):
            return None
        value = int(value)
    return value if low <= value <= high else None


@dataclass(frozen=True)
class Option(ABC, Generic[T]):
    name: str
    default: T
    label: Text
    help: Text
    # For a rule that does nothing at a small table: the players that it takes, and what to tell fewer.
    needs_players: tuple[int, Text] | None = field(default=None, kw_only=True)

    @abstractmethod
    def choices(self) -> Text:
        """The values that are allowed, as they are typed."""

    @abstractmethod
    def check(self, value: object) -> T:
        """`value` in its standard form, or a `BadSetup` that lists the choices."""

    @abstractmethod
    def parse(self, typed: str) -> T:
        """Like `check`, for a value typed on the command line or in a form."""

    @abstractmethod
    def describe(self, value: T) -> Text:
        """`value` in a player's words."""

    def refusal(self, value: object) -> BadSetup:
        return BadSetup(
            Text(
                "{name} cannot be {value}. The choices: {choices}",
                name=self.name,
                value=quoted(value),
                choices=self.choices(),
            )
        )


@dataclass(frozen=True)
class Number(Option[int]):
    low: int
    high: int

    def choices(self) -> Text:
        return Text("{low} to {high}", low=self.low, high=self.high)

    def check(self, value: object) -> int:
        number = whole_number(value, self.low, self.high)
        if number is None:
            raise self.refusal(value)
        return number

    def parse(self, typed: str) -> int:
        try:
            number = int(typed)
        except ValueError:
            raise self.refusal(typed) from None
        return self.check(number)

    def describe(self, value: int) -> Text:
        return joined([value])


@dataclass(frozen=True)
class Choice(Option[str]):
    values: Mapping[str, Text]

    def choices(self) -> Text:
        return joined(self.values)

    def check(self, value: object) -> str:
        if not isinstance(value, str) or value not in self.values:
            raise self.refusal(value)
        return value

    def parse(self, typed: str) -> str:
        return self.check(typed.strip(" \"'").lower())

    def describe(self, value: str) -> Text:
        return self.values[value]

    def code(self, value: str) -> int:
        """The value as kernels know it: its place among the choices."""
        return list(self.values).index(value)


@dataclass(frozen=True)
class Flag(Option[bool]):
    def choices(self) -> Text:
        return joined(["true", "false"])

    def check(self, value: object) -> bool:
        if not isinstance(value, bool):
            raise self.refusal(value)
        return value

    def parse(self, typed: str) -> bool:
        word = typed.strip().lower()
        if word not in {"true", "yes", "ja", "on", "1", "false", "no", "nei", "off", "0"}:
            raise self.refusal(typed)
        return word in {"true", "yes", "ja", "on", "1"}

    def describe(self, value: bool) -> Text:
        return Text("Yes") if value else Text("No")


@dataclass(frozen=True)
class Preset:
    """A set of house rules that comes with the game."""

    name: str
    title: Text
    options: Options
