"""All the tables. Those in use are in memory, and the rest only on disk."""

import asyncio
import logging
import secrets
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from msgspec.structs import replace

from kortbord.core.errors import KortbordError
from kortbord.core.info import GameInfo
from kortbord.core.text import Text
from kortbord.games import game_info
from kortbord.server import news, seating, states
from kortbord.server.client import GONE, UNREADABLE
from kortbord.server.errors import Conflict, Forbidden, NotFound, TooMany, Unavailable, Unreadable
from kortbord.server.identity import Visitor, hashed, is_id, new_id, new_secret
from kortbord.server.messages import NewTable
from kortbord.server.services import Services
from kortbord.server.table import DAMAGED, Table
from kortbord.store.errors import StoreError
from kortbord.store.setup import Holder, Setup
from kortbord.store.tables import StoredTable, Summary

# No vowels, so that no word is spelt, and only one of letters that sound alike, such as M and N.
CODE_LETTERS = "BCFGHJKLMQRSTVWXYZ"
CODE_LENGTH = 6
RETRY_SECONDS = 2

log = logging.getLogger(__name__)


class Created(NamedTuple):
    id: str
    host_token: str
    code: str | None
    seat: int | None
    token: str | None


class Hall:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables: dict[str, Table] = {}
        self._store = services.store
        self._limiter = services.limiter
        self._opening: dict[str, asyncio.Task[None]] = {}

    def start(self) -> None:
        self.services.warmup.on_progress = self._show_progress
        self.services.spawn(self._wake_bots())
        self.services.spawn(self._evict_idle())

    async def open(self, table_id: str) -> Table:
        """The table, from memory or disk. Its game follows as soon as that game's code is loaded."""
        while table_id not in self.tables:
            if table_id not in self._opening:  # all wait for one load: two copies of a table would each take moves
                self._opening[table_id] = asyncio.create_task(self._admit(table_id))
            await self._opening[table_id]
        table = self.tables[table_id]
        table.used_at = monotonic()
        return table

    async def create(self, wanted: NewTable, who: Visitor) -> Created:
        host_token, token, seat = new_secret(), None, None
        host = Holder(who.person, hashed(host_token))
        setup = seating.new_setup(wanted, host)
        if wanted.name is not None and not setup.full:
            token = new_secret()
            as_host = Visitor(who.person, host.token, language=who.language)
            setup, seat = seating.join(setup, as_host, Holder(who.person, hashed(token)), wanted.name, None)
        table = await self._add(new_id(), setup, who)
        return Created(table.id, host_token, table.code, seat, token)

    async def rematch(self, table: Table, who: Visitor) -> None:
        """Make the table that follows a finished one, unless it is there. The caller holds the old table's lock."""
        if table.setup.rematch is None or not await self._store.exists(table.setup.rematch):
            next_id = new_id()
            setup = replace(table.setup, rematch=next_id)
            await self._add(next_id, seating.rematch(setup), who, after=(table.id, setup))
            table.setup = setup
        news.tell_table(table)
        states.tell_state(table, table.clients)

    async def delete(self, table_id: str, who: Visitor) -> None:
        try:
            table = await self.open(table_id)
        except Unreadable:
            if not (who.is_owner or await self._store.is_host(table_id, who.person)):
                raise Forbidden(Text("Only the host can do that.")) from None
            return await self._store.delete(table_id)
        async with table.lock:
            seating.require_host(table.setup, who)
            await self._store.delete(table_id)
            self._drop(table, GONE)
        return log.info("%s was deleted", table)

    async def find_code(self, typed: str, who: Visitor) -> str:
        # Each try is paid for first, or a stranger past the limit would still learn of a right guess.
        mine, everyones = self._limiter.bucket("wrong_codes", who.address), self._limiter.bucket("all_wrong_codes")
        mine.spend()
        everyones.spend()
        table_id = await self._store.find_code("".join(filter(str.isalnum, typed.upper())))
        if table_id is None:
            raise NotFound(Text("No table is waiting with that code. A code expires when play starts."))
        mine.refund()
        everyones.refund()
        return table_id

    async def setup_of(self, table_id: str) -> Setup:
        table = self.tables.get(table_id)
        return (table or await self._load(table_id)).setup

    async def game_of(self, table_id: str) -> GameInfo:
        return game_info((await self.setup_of(table_id)).game)

    async def record(self, table_id: str) -> str:
        record = (await self._load(table_id)).record
        if record is None:
            raise Conflict(Text("The game is not over yet."))
        return record

    async def unfinished(self, who: Visitor) -> list[Summary]:
        return await self._store.unfinished(who.person, everyones=who.is_owner)

    async def _add(self, table_id: str, setup: Setup, who: Visitor, after: tuple[str, Setup] | None = None) -> Table:
        self._limiter.bucket("new_tables", who.address).spend()
        if (
            any(seat.bot for seat in setup.seats)
            and self._tables_with_a_bot_moving() >= self._limiter.limits.bot_tables
        ):
            raise TooMany(Text("The server is too busy for this now. Try again soon."))
        codes = [None] if setup.full else iter(_new_code, None)
        if not await self._store.create(table_id, setup, codes, self._limiter.limits.unfinished_tables, after):
            raise TooMany(Text("The server has too many unfinished tables. Delete some first."))
        table = await self.open(table_id)
        log.info("%s was created, for %s", table, table.info.title)
        return table

    def _tables_with_a_bot_moving(self) -> int:
        return sum(bool(table.autoplay.plan and table.autoplay.plan.level) for table in self.tables.values())

    async def _load(self, table_id: str) -> StoredTable:
        try:
            stored = await self._store.load(table_id) if is_id(table_id) else None
            if stored:
                seating.check(stored.setup)
        except StoreError:
            raise
        except ValueError as error:
            raise _unreadable(table_id, error) from None
        if stored is None:
            raise NotFound(Text("There is no such table. It may have been deleted."))
        return stored

    async def _admit(self, table_id: str) -> None:
        try:
            stored = await self._load(table_id)
            table = Table(stored, self.services)
            async with table.lock:
                if not (self.services.warmup.is_ready(table.info) and await self._begin(table, stored)):
                    self.services.spawn(self._begin_when_able(table, stored))
            self.tables[table_id] = table
        finally:
            del self._opening[table_id]

    async def _begin(self, table: Table, stored: StoredTable) -> bool:
        """Replay a table that has started, or deal at one that is full. False if the disk refused."""
        if stored.started:
            try:
                table.resume(await asyncio.to_thread(stored.replay))
            except Exception as error:
                raise _unreadable(table.id, error) from None
            table.refresh()
        elif table.status == "preparing":
            try:
                await table.change(table.setup)
            except StoreError:
                return False
        return True

    async def _begin_when_able(self, table: Table, stored: StoredTable) -> None:
        try:
            await self.services.warmup.ready(table.info)
            while True:
                async with table.lock:
                    if table.closed or await self._begin(table, stored):
                        return
                await asyncio.sleep(RETRY_SECONDS)
        except (Unreadable, Unavailable):
            self._drop(table, UNREADABLE)

    def _drop(self, table: Table, code: int) -> None:
        table.close(code)
        self.tables.pop(table.id, None)

    def _show_progress(self, info: GameInfo) -> None:
        for table in self.tables.values():
            if table.info is info:
                news.tell_table(table)

    async def _wake_bots(self) -> None:
        """After a restart, a bot whose turn it was moves without waiting for anyone to look."""
        for summary in await self._store.unfinished(None, everyones=True):
            if summary.setup and _moves_by_itself(summary.setup, summary.turn):
                with suppress(KortbordError):
                    await self.open(summary.id)

    async def _evict_idle(self) -> None:
        idle_seconds = self._limiter.limits.idle_seconds
        while True:
            await asyncio.sleep(idle_seconds / 4)
            for table in list(self.tables.values()):
                busy = table.clients or table.claims or table.autoplay.plan or table.lock.locked()
                if not busy and table.status != "preparing" and monotonic() - table.used_at > idle_seconds:
                    self._drop(table, GONE)


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def _moves_by_itself(setup: Setup, turn: int | None) -> bool:
    if turn is None:
        return setup.full
    return any(number == turn and (seat.bot or seat.covered) for number, seat in enumerate(setup.seats))


def _unreadable(table_id: str, error: Exception) -> Unreadable:
    # Only the kind of fault: its details could name a hidden card.
    log.error("Table %s cannot be read (%s)", table_id[:6], type(error).__name__)
    return Unreadable(DAMAGED)
