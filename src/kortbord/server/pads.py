"""The score pads in use. A pad is one queue: check, store, then tell everyone."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from weakref import WeakValueDictionary

import msgspec

from kortbord.core.text import Text
from kortbord.pad import Clash, Doubt, Pad, sheet_of
from kortbord.server.client import GONE
from kortbord.server.errors import Conflict, Forbidden, NotFound, Refusal, TooMany, Unreadable
from kortbord.server.hall import Hall
from kortbord.server.identity import Visitor, new_id
from kortbord.server.messages import NewTable
from kortbord.server.seating import HUMAN
from kortbord.server.sockets import Socket
from kortbord.store.errors import StoreError
from kortbord.store.pads import PadStore, StoredPad

log = logging.getLogger(__name__)


class Unconfirmed(Refusal):
    """An edit that is taken if it is sent again with `insist`."""

    status = 422


class Pads:
    def __init__(self, store: PadStore, hall: Hall) -> None:
        self.store = store
        self._hall = hall
        self._limiter = hall.services.limiter
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._watchers: dict[str, dict[Socket, str]] = {}  # each pad's sockets, and their languages

    async def create(self, pad: Pad, who: Visitor) -> str:
        self._limiter.bucket("new_tables", who.address).spend()
        if await self.store.count_unfinished() >= self._limiter.limits.unfinished_tables:
            raise TooMany(Text("The server has too many unfinished pads. Delete some first."))
        pad_id = new_id()
        await self.store.create(pad_id, pad, who.person)
        return pad_id

    async def get(self, pad_id: str) -> StoredPad:
        try:
            stored = await self.store.load(pad_id)
        except msgspec.MsgspecError as error:
            log.error("Pad %s cannot be read: %s", pad_id[:6], error)
            raise Unreadable(Text("This score pad is damaged, and cannot be opened.")) from None
        if stored is None:
            raise NotFound(Text("There is no such score pad. It may have been deleted."))
        return stored

    async def admit(self, pad_id: str, who: Visitor) -> bool:
        """Put the pad in the visitor's history, and say whether they may delete it."""
        role = await self.store.role(pad_id, who.person)
        if role is None and who.person:
            with suppress(StoreError):  # a full disk keeps nobody from looking
                await self.store.add_guest(pad_id, who.person)
        return who.is_owner or role == "host"

    async def change(self, pad_id: str, change: Callable[[Pad], Pad]) -> StoredPad:
        async with self._holding(pad_id) as stored:
            if stored.table_id:
                raise Forbidden(Text("The match has gone on at an online table, so the pad is closed."))
            try:
                changed = await asyncio.to_thread(change, stored.pad)
            except Clash as clash:
                raise Conflict(clash.text) from None
            except Doubt as doubt:
                raise Unconfirmed(doubt.text) from None
            if changed == stored.pad:
                return stored
            await self.store.save(pad_id, changed)
            return await self._tell(pad_id)

    async def go_online(self, pad_id: str, version: int, who: Visitor) -> StoredPad:
        """Make the table at which the match goes on, unless another phone just has."""
        async with self._holding(pad_id) as stored:
            if stored.table_id:
                return stored
            if stored.version != version:
                raise Conflict(Text("The pad has just been changed. Look at the totals, and try again."))
            pad = stored.pad
            seats, start = [HUMAN] * len(pad.names), sheet_of(pad).start()
            table = await self._hall.create(
                NewTable(pad.game, seats, pad.options, names=[*pad.names], start=start), who
            )
            await self.store.point_to(pad_id, table.id)
            return await self._tell(pad_id)

    async def come_back(self, pad_id: str, who: Visitor) -> StoredPad:
        """Delete that table, which only its host may, and open the pad again."""
        async with self._holding(pad_id) as stored:
            if stored.table_id:
                if stored.table_status == "over":
                    raise Conflict(Text("The match is over, so there is nothing to go on with."))
                await self._hall.delete(stored.table_id, who)
                await self.store.point_to(pad_id, None)
            return await self._tell(pad_id)

    async def delete(self, pad_id: str, who: Visitor) -> None:
        async with self._lock(pad_id):
            with suppress(Unreadable):
                await self.get(pad_id)
            if not (who.is_owner or await self.store.role(pad_id, who.person) == "host"):
                raise Forbidden(Text("Only the one who made the pad can delete it."))
            await self.store.delete(pad_id)
            for socket in self._watchers.get(pad_id, {}):
                socket.close(GONE)

    @contextmanager
    def watching(self, pad_id: str, socket: Socket, language: str) -> Iterator[None]:
        with self._limiter.holding("table_sockets", pad_id):
            self._watchers.setdefault(pad_id, {})[socket] = language
            try:
                yield
            finally:
                del self._watchers[pad_id][socket]
                if not self._watchers[pad_id]:
                    del self._watchers[pad_id]

    def _lock(self, pad_id: str) -> asyncio.Lock:
        return self._locks.setdefault(pad_id, asyncio.Lock())

    @asynccontextmanager
    async def _holding(self, pad_id: str) -> AsyncIterator[StoredPad]:
        async with self._lock(pad_id):
            yield await self.get(pad_id)

    async def _tell(self, pad_id: str) -> StoredPad:
        stored, watchers = await self.get(pad_id), self._watchers.get(pad_id, {})
        messages = {language: encode(show_pad(stored), language) for language in set(watchers.values())}
        for socket, language in watchers.items():
            socket.send(messages[language])
        return stored


def show_pad(stored: StoredPad) -> dict[str, object]:
    pad, sheet = stored.pad, sheet_of(stored.pad)
    rules = [option for option in sheet.info.options if option.check(pad.options[option.name]) != option.default]
    return {
        "type": "pad",
        "id": stored.id,
        "version": stored.version,
        **msgspec.structs.asdict(pad),
        "title": sheet.info.title,
        "house_rules": [
            {"name": rule.name, "label": rule.label, "value": rule.describe(pad.options[rule.name])} for rule in rules
        ],
        "scores": sheet.scores,
        "ranks": sheet.ranks,
        "winners": sheet.winners,
        "table": stored.table_id and {"id": stored.table_id, "status": stored.table_status},
        "sheet": sheet.show(),
    }


def encode(data: object, language: str) -> bytes:
    """JSON in which each `Text` is a string in `language`."""
    return msgspec.json.encode(data, enc_hook=lambda text: text.render(language))
