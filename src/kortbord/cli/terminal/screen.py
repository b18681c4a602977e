"""Showing a game. What differs between games is in each one's `terminal` module."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Protocol

from rich.columns import Columns
from rich.console import RenderableType
from rich.text import Text as Styled

from kortbord.cli.console import console, language, printable, say
from kortbord.core.events import Json
from kortbord.core.game import Game
from kortbord.core.text import Text, joined, plural
from kortbord.core.view import View

_MOST_SHOWN = 40  # a longer menu, such as every aim for a cut, is left to be typed


class Artist(Protocol):
    HELP: Text

    def picture(self, view: View, names: Sequence[str], language: str) -> RenderableType: ...

    def aside(self, event: Json, names: Sequence[str], language: str) -> RenderableType | None:
        """For an event that needs more than a phrase."""

    def remark(self, choice: Json) -> Text | None:
        """What to know before making a choice."""


class Screen:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.artist: Artist = game.info.module("terminal")
        self.names = [printable(name) for name in game.players]

    def tell(self, text: Text, style: str = "") -> None:
        """A line with a path is left for the terminal to wrap, so that it can be copied whole."""
        console().print(say(text), style=style, soft_wrap="path" in text.values)

    def recap(self, events: Iterable[Json]) -> None:
        """A line for each run of events by one seat."""
        for seat, run in groupby(events, key=lambda event: event.get("seat")):
            happened = list(run)
            if seat is None:
                for event in happened:
                    self._announce(event)
            elif phrases := list(filter(None, map(self.game.info.rules.describe, happened))):
                console().print(Styled.assemble((f"{self.names[seat]}: ", "bold"), say(joined(phrases))))

    def table(self, seat: int | None) -> None:
        console().print()
        console().print(self.artist.picture(self.game.view(seat), self.names, language()))

    def menu(self, choices: Sequence[Json]) -> None:
        if len(choices) <= _MOST_SHOWN:
            console().print(Columns([self._entry(*numbered) for numbered in enumerate(choices, 1)], padding=(0, 3)))

    def result(self) -> None:
        game = self.game
        scores = joined(f"{name} {score}" for name, score in zip(self.names, game.scores, strict=True))
        console().print()
        if game.turn is not None:
            self.tell(Text("The game is not finished. So far: {scores}", scores=scores))
            return
        winners = joined(self.names[seat] for seat in game.winners)
        self.tell(Text("Final score: {scores}", scores=scores))
        self.tell(plural("Winner: {names}", "Shared win: {names}", len(game.winners), names=winners), "bold green")

    def _announce(self, event: Json) -> None:
        if phrase := self.game.info.rules.describe(event):
            self.tell(phrase, "italic")
        if aside := self.artist.aside(event, self.names, language()):
            console().print()
            console().print(aside)

    def _entry(self, number: int, choice: Json) -> Styled:
        remark = self.artist.remark(choice)
        label = say(self.game.info.rules.describe_move(choice["move"]))
        return Styled.assemble((f"{number:>2} ", "bold cyan"), label, (f" ({say(remark)})" if remark else "", "yellow"))
