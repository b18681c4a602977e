"""A pad, and what each game must say about one."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from importlib import import_module
from typing import Any, TypeVar

import msgspec

from kortbord.core.events import Json
from kortbord.core.text import Text, plural, quoted
from kortbord.games import game_info
from kortbord.pad.errors import Impossible

T = TypeVar("T")


class Pad(msgspec.Struct, frozen=True):
    """All that is written down; scores are worked out from it. These fields are part of the database's format."""

    game: str
    names: tuple[str, ...]
    options: dict[str, Any]
    entries: dict[str, Any] = {}  # a game's sheet names the places, and says what they hold


class Sheet(ABC):
    def __init__(self, pad: Pad) -> None:
        self.info = game_info(pad.game)
        self.names, self.options, self.entries = pad.names, pad.options, pad.entries
        self.seats = range(len(pad.names))

    @abstractmethod
    def places(self) -> dict[str, Text]:
        """Where something can be written, and what each place is called."""

    @abstractmethod
    def read(self, place: str, written: object) -> Any:
        """An entry in the form that is stored, or None for an empty one."""

    @abstractmethod
    def describe(self, place: str) -> Text:
        """An entry in a few words."""

    @abstractmethod
    def check(self, changed: Collection[str]) -> None:
        """Raise `Impossible` unless the changed places agree with the cards and with the other entries."""

    @abstractmethod
    def doubts(self, changed: Collection[str]) -> Iterator[Text]:
        """What is possible about the changed places, but more likely a slip of the finger."""

    @abstractmethod
    def show(self) -> Json:
        """What the game's page draws. It may hold `Text`."""

    @property
    @abstractmethod
    def scores(self) -> list[int]: ...

    @property
    @abstractmethod
    def finished(self) -> bool: ...

    @property
    def progress(self) -> Text | None:
        """How far the match has come, in a game that has rounds."""
        return None

    def start(self) -> Json:
        """The `start` of a game that goes on from here."""
        raise Impossible(Text("{game} has one round, so it cannot go on at a table.", game=self.info.title))

    @property
    def ranks(self) -> list[int]:
        return ranks_of(self.scores, lowest_wins=self.info.lowest_wins)

    @property
    def winners(self) -> list[int]:
        return [seat for seat, rank in enumerate(self.ranks) if rank == 1] if self.finished else []


def sheet_of(pad: Pad) -> Sheet:
    sheet: Sheet = import_module(f"{__package__}.{game_info(pad.game).name}").SHEET(pad)
    return sheet


def ranks_of(scores: Collection[int], *, lowest_wins: bool) -> list[int]:
    """Each score's place, from 1. Equal scores share the better place."""
    order = sorted(scores, reverse=not lowest_wins)
    return [order.index(score) + 1 for score in scores]


def shaped(written: object, shape: type[T]) -> T:
    try:
        return msgspec.convert(written, shape)
    except msgspec.ValidationError as error:
        raise Impossible(Text("That cannot be read: {problem}", problem=quoted(str(error), 120))) from None


def points(count: int) -> Text:
    return plural("{count} point", "{count} points", count)
