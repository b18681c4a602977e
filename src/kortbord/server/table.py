"""A table is one queue: check, store, then tell everyone.

Whoever reads or changes a table holds its `lock`, so nobody sees what is not yet on disk.
"""

import asyncio
import logging
from collections.abc import Iterator
from time import monotonic

from msgspec.structs import replace

from kortbord.core.game import Game
from kortbord.core.record import write_record
from kortbord.core.text import Text
from kortbord.games import game_info, new_game
from kortbord.server import news, states
from kortbord.server.autoplay import Autoplay
from kortbord.server.claims import Claims
from kortbord.server.client import UNREADABLE, Client
from kortbord.server.errors import Conflict, Forbidden, NotFound, Stale, Unreadable
from kortbord.server.seating import seats_of
from kortbord.server.services import Services
from kortbord.store.errors import StoreError
from kortbord.store.setup import Setup
from kortbord.store.tables import Step, StoredTable

log = logging.getLogger(__name__)

DAMAGED = Text("This table's saved game is damaged, and cannot be opened.")


class Table:
    def __init__(self, stored: StoredTable, services: Services) -> None:
        self.id = stored.id
        self.info = game_info(stored.setup.game)
        self.setup = stored.setup
        self.code = stored.code
        self.version = stored.version
        self.services = services
        self.game: Game | None = None
        self.lock = asyncio.Lock()
        self.clients: list[Client] = []
        self.claims = Claims()
        self.autoplay = Autoplay(self)
        self.waiting: set[int] = set()  # between rounds, the seats that are not ready
        self.used_at = monotonic()
        self.closed: int | None = None  # the code that its sockets were closed with
        self._started = stored.started  # even while its game waits to be replayed
        self._outcomes_stored = 0

    def __str__(self) -> str:
        return f"Table {self.id[:6]}"  # the whole id would let a reader of the log in

    @property
    def status(self) -> str:
        if self.game is None:
            return "preparing" if self.setup.full else "lobby"
        return "over" if self.game.turn is None else "playing"

    @property
    def connected(self) -> set[int]:
        return {seat for client in self.clients for seat in client.seats}

    def screens(self) -> Iterator[Client]:
        return (client for client in self.clients if client.screen)

    def require_open(self) -> None:
        if self.closed == UNREADABLE:
            raise Unreadable(DAMAGED)
        if self.closed:
            raise NotFound(Text("There is no such table. It may have been deleted."))

    def game_in_play(self) -> Game:
        if self.game is None:
            raise Conflict(Text("The game has not started yet."))
        if self.game.turn is None:
            raise Conflict(Text("The game is over"))
        return self.game

    def require_turn(self, client: Client, version: int) -> Game:
        game = self.game_in_play()
        if not client.seats:
            raise Forbidden(Text("You are watching, and have no seat at this table."))
        if version != self.version:
            raise Stale(Text("The table has moved on since then."))
        if game.turn not in client.seats:
            raise Conflict(Text("It is not your turn"))
        if self.waiting:
            raise Conflict(Text("The next round starts when everyone is ready."))
        return game

    async def change(self, setup: Setup) -> None:
        """Store new seating, and deal if it fills the table."""
        self.require_open()
        if not self._started and setup.full and self.services.warmup.is_ready(self.info):
            await self._deal(setup)
        else:
            await self.services.store.save_setup(self.id, setup)
        self.setup = setup
        for client in self.clients:
            client.hold(seats_of(setup, client.who))
        self.refresh()

    def resume(self, game: Game) -> None:
        self.game, self.code, self._outcomes_stored = game, None, len(game.chance)
        self.autoplay.resume(game.view(game.turn))
        for client in self.clients:
            client.events_seen = None

    async def play(self, move: str) -> None:
        """Play for the seat to move. People and bots come in by this one door."""
        game = self.game_in_play()
        known = len(game.events)
        game.play(move)
        store, version, over = self.services.store, self.version + 1, game.turn is None
        outcomes = game.chance
        try:
            if over:
                await store.finish(self.id, version, self.setup, self._record(game), game.scores, game.winners)
            else:
                chance = " ".join(outcomes[self._outcomes_stored :])
                await store.append(self.id, Step(version, game.moves[-1], chance, game.round, game.turn))
        except Exception:
            self.game = game.at(len(game.moves) - 1)
            raise
        self.version, self._outcomes_stored = version, len(outcomes)
        happened = {event.public["type"] for event in game.events[known:]}
        if over:
            log.info("%s: the game is over", self)
            news.tell_table(self)
        elif states.ROUND_END in happened:
            self.waiting = self._pausing()
        self.autoplay.follow(happened)
        states.tell_state(self, self.clients, scored=over or states.ROUND_END in happened)

    async def undo(self) -> None:
        game = self.game_in_play()
        if not game.can_undo:
            raise Conflict(Text("There is no move that you can take back"))
        await self.services.store.advance(self.id, self.version + 1, undo=True)
        game.undo()
        self._advance()

    async def stop_waiting_for(self, seats: set[int]) -> None:
        if not self.waiting & seats:
            return
        if self.waiting <= seats:
            await self.services.store.advance(self.id, self.version + 1)
            self.waiting = set()
            self._advance()
        else:
            self.waiting -= seats
            states.tell_state(self, self.screens())

    async def detach(self, client: Client) -> None:
        if client not in self.clients:
            return
        self.clients.remove(client)
        self.used_at = monotonic()
        if client.seats and not self.closed:
            await self.forget_absent()
            self.refresh()

    async def forget_absent(self) -> None:
        """Between rounds, wait for nobody who has left."""
        try:
            await self.stop_waiting_for(self.waiting - self._pausing())
        except StoreError:  # they cannot be asked to try again, so go on under the same version
            self.waiting = set()
            states.tell_state(self, self.clients)

    def refresh(self, cause: Client | None = None) -> None:
        """Follow up a change to the seats, or to who is here. What a spectator does is news to nobody else."""
        self.autoplay.follow()
        news.tell_table(self, [cause] if cause and not cause.seats else None)
        states.tell_state(self, [client for client in self.clients if client.events_seen is None])

    def announce(self, text: Text) -> None:
        for client in self.screens():
            client.send({"type": "notice", "text": text.render(client.language)})

    def close(self, code: int) -> None:
        self.closed = code
        self.autoplay.follow()
        for client in self.clients:
            client.line.close(code)

    async def _deal(self, setup: Setup) -> None:
        game = new_game(setup.game, setup.names, start=setup.start, **setup.options)
        deal = Step(self.version + 1, None, " ".join(game.chance), game.round, game.turn)
        await self.services.store.start(self.id, setup, deal)
        self.version, self._started = deal.version, True
        self.resume(game)
        log.info("%s: %s has started, for %d", self, self.info.title, len(setup.seats))

    def _advance(self) -> None:
        self.version += 1
        self.autoplay.follow()
        states.tell_state(self, self.clients)

    def _pausing(self) -> set[int]:
        return {seat for client in self.clients if client.pauses for seat in client.seats}

    def _record(self, game: Game) -> str:
        return write_record(replace(game.record(), players=self.setup.names))
