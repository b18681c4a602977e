"""What each message to a table does. A handler runs under the table's lock, and refuses by raising."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from kortbord import bots
from kortbord.core.errors import IllegalMove, KortbordError
from kortbord.core.text import Text, language_of
from kortbord.core.view import View
from kortbord.server import door, seating, states
from kortbord.server import messages as m
from kortbord.server.client import Client
from kortbord.server.errors import Conflict, Forbidden, Refusal, Stale
from kortbord.server.hall import Hall
from kortbord.server.table import Table


def refuse(client: Client, error: KortbordError, request: str | None = None) -> None:
    reason = error.text.render(client.language)
    client.send({"type": "refused", "reason": reason, "request": request, "stale": isinstance(error, Stale)})


@dataclass(frozen=True, slots=True)
class Commands:
    hall: Hall
    table: Table
    client: Client

    async def obey(self, data: str | bytes) -> None:
        message = None
        try:
            message = m.decode(m.MESSAGES, data)
            async with self.table.lock:
                self.table.require_open()
                await _HANDLERS[type(message)](self, message)
            if isinstance(message, m.Move):
                return
        except KortbordError as error:
            refuse(self.client, error, str(message.__struct_config__.tag) if message else None)
        # Only a move waits for the disk. Without this, a burst of other messages would keep every table waiting.
        await asyncio.sleep(0)

    async def hello(self, message: m.Hello) -> None:
        raise Refusal(Text("A socket says hello only once."))

    async def move(self, message: m.Move) -> None:
        self.table.require_turn(self.client, message.version)
        await self.table.play(message.move)

    async def undo(self, message: m.Undo) -> None:
        self.table.require_turn(self.client, message.version)
        await self.table.undo()

    async def ready(self, message: m.Ready) -> None:
        await self.table.stop_waiting_for(set(self.client.seats))

    async def answer(self, message: m.Answer) -> None:
        table, seat = self.table, self._own(self.client.seat if message.seat is None else message.seat)
        if message.card != table.game_in_play().view(None).public().get("discard"):
            raise Stale(Text("The table has moved on since then."))
        if message.move is None:
            table.autoplay.answers.pop(seat, None)
        else:
            table.autoplay.answers[seat] = message.move
        table.autoplay.follow()
        states.tell_state(table, (client for client in table.screens() if seat in client.seats))

    async def arrange(self, message: m.Arrange) -> None:
        view, language = self._my_view(), self.client.language
        choices, reason = [], None
        try:
            choices = states.labelled(view.arrange(message.cards), view, language)
        except IllegalMove as error:
            reason = error.text.render(language)
        answer = {"version": self.table.version, "cards": message.cards, "choices": choices, "reason": reason}
        self.client.send({"type": "arranged", **answer})

    async def hint(self, message: m.Hint) -> None:
        table, client = self.table, self.client
        game = table.require_turn(client, table.version)
        table.services.limiter.bucket("hints", client.who.address).spend()
        await self.settings(m.Settings(hints=True))
        table.services.spawn(self._send_hint(game.view(game.turn), table.version))

    async def settings(self, message: m.Settings) -> None:
        client = self.client
        before = client.language, client.hints
        client.hints = client.hints if message.hints is None else message.hints
        client.fast = client.fast if message.fast is None else message.fast
        if message.lang is not None and (language := language_of(message.lang)) != client.language:
            client.language, client.events_seen = language, None
        if (client.language, client.hints) != before:
            self.table.refresh(self.client)

    async def look(self, message: m.Look) -> None:
        self.client.look(None if message.seat is None else self._own(message.seat))
        self.client.watching, self.client.events_seen = message.seat is None, None
        self.table.refresh(self.client)

    async def rename(self, message: m.Rename) -> None:
        if self.table.status == "over":
            raise Conflict(Text("The game is over"))
        await self.table.change(seating.rename(self.table.setup, self.client.who, message.seat, message.name))

    async def fill(self, message: m.Fill) -> None:
        table = self.table
        if table.status != "lobby":
            raise Conflict(Text("The game has started already."))
        await table.change(seating.fill(table.setup, self.client.who, message.seat, message.bot))
        door.drop_claims(table, message.seat)

    async def cover(self, message: m.Cover) -> None:
        table = self.table
        seating.require_host(table.setup, self.client.who)
        table.game_in_play()
        seat = seating.seat_at(table.setup, message.seat)
        if seat.holder is None or message.seat in table.connected:
            raise Conflict(Text("A bot can cover only for a player who is away."))
        await table.change(seating.cover(table.setup, message.seat, message.on))
        if message.on:
            table.announce(Text("A bot plays for {name}, who is away.", name=seat.name))

    async def vote(self, message: m.Vote) -> None:
        await door.vote(self.table, self.client.who, message.claim, message.approve)

    async def rematch(self, message: m.Rematch) -> None:
        table, client = self.table, self.client
        if not client.seats:
            seating.require_host(table.setup, client.who)
        if table.status != "over":
            raise Conflict(Text("The game is not over yet."))
        await self.hall.rematch(table, client.who)

    async def ping(self, message: m.Ping) -> None:
        self.client.send({"type": "pong"})

    def _own(self, seat: int | None) -> int:
        if seat is None or seat not in self.client.seats:
            raise Forbidden(Text("That seat is not yours."))
        return seat

    def _my_view(self) -> View:
        return self.table.game_in_play().view(self._own(self.client.seat))

    async def _send_hint(self, view: View, version: int) -> None:
        client, thinker = self.client, self.table.services.thinker
        try:
            hint = await thinker.run(lambda: bots.hint(view, seconds=thinker.search_seconds()))
        except KortbordError as error:
            return refuse(client, error, "hint")
        choices = states.labelled(view.choices(states.MOST_MELDS), view, client.language)
        answer = {
            "version": version,
            "move": hint.move,
            "label": view.info.rules.describe_move(hint.move).render(client.language),
            "choice": next((choice for choice in choices if choice["move"] == hint.move), None),
            "reason": hint.reason.render(client.language),
        }
        if view.seat in client.seats:  # it may have been claimed meanwhile
            client.send({"type": "hint", **answer})
        return None


_HANDLERS: dict[type[m.Message], Callable[[Commands, Any], Awaitable[None]]] = {
    kind: getattr(Commands, kind.__name__.lower()) for kind in m.Message.__subclasses__()
}
