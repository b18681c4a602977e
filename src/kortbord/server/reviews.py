"""The games that are open for review. They live in memory, and the least recently used give way."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

from kortbord.core.info import GameInfo
from kortbord.core.record import read_record, write_record
from kortbord.core.text import Text
from kortbord.games import recorded_game
from kortbord.server.errors import NotFound
from kortbord.server.hall import Hall
from kortbord.server.identity import new_id

if TYPE_CHECKING:
    from kortbord.server.study import Study

T = TypeVar("T")

FILE = "file-"  # starts the id of an opened record. Any other id is a table's


class Reviews:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self._services = hall.services
        self._open: OrderedDict[str, Study] = OrderedDict()
        self._turn = asyncio.Lock()

    async def open_file(self, record: bytes) -> str:
        info = recorded_game(await self.run(lambda: read_record(record)))
        review_id = FILE + new_id()
        await self._load(review_id, info, record)
        return review_id

    async def record(self, review_id: str) -> tuple[GameInfo, str]:
        """Needs no compiled code. A table that is still in play is refused."""
        if review_id.startswith(FILE):
            study = await self.study(review_id)
            return study.info, write_record(study.record)
        return await self._hall.game_of(review_id), await self._hall.record(review_id)

    async def study(self, review_id: str) -> "Study":
        if not review_id.startswith(FILE):
            info, record = await self.record(review_id)  # each time, so that a deleted table is gone from here too
            if review_id not in self._open:
                return await self._load(review_id, info, record)
        if review_id not in self._open:
            raise NotFound(Text("This record is no longer open. Open the file again."))
        self._open.move_to_end(review_id)
        return self._open[review_id]

    async def run(self, job: Callable[[], T]) -> T:
        """Reviews take turns, so that a bot at a table waits for at most one of their jobs."""
        with self._services.limiter.holding("review_jobs"):
            async with self._turn:
                return await self._services.thinker.run(job)

    async def _load(self, review_id: str, info: GameInfo, record: str | bytes) -> "Study":
        await self._services.warmup.ready(info)
        from kortbord.server.study import Study

        study = self._open.setdefault(review_id, await self.run(lambda: Study(record)))
        if len(self._open) > self._services.limiter.limits.open_reviews:
            self._open.popitem(last=False)
        return study
