"""What all tables share."""

import asyncio
import logging
from collections.abc import Coroutine
from dataclasses import dataclass, field
from typing import Any

from kortbord.server.limits import Limiter
from kortbord.server.thinker import Thinker
from kortbord.server.warmup import Warmup
from kortbord.store.tables import TableStore

log = logging.getLogger(__name__)


@dataclass
class Services:
    store: TableStore
    limiter: Limiter
    thinker: Thinker
    warmup: Warmup
    _tasks: set[asyncio.Task[None]] = field(default_factory=set)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run in the background, until done or the server stops."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._reap)

    async def stop(self) -> None:
        while self._tasks:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks)

    def _reap(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A background task failed", exc_info=error)
