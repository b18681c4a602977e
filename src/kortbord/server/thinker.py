"""Work that is too slow for the event loop: bots' moves, hints and reviews."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from kortbord import bots
from kortbord.core.text import Text
from kortbord.core.view import View
from kortbord.server.errors import TooMany

T = TypeVar("T")

SEARCHING_LEVEL = "expert"
INSTANT_LEVEL = "normal"
SEARCH_SECONDS = 0.25


class Thinker:
    def __init__(self, max_jobs: int) -> None:
        self._workers = max(1, (os.cpu_count() or 1) - 1)  # a core is left for the tables
        self._slow = ThreadPoolExecutor(self._workers, "think")
        self._instant = ThreadPoolExecutor(1, "instant")  # so that no instant bot queues behind a search
        self._max_jobs = max_jobs
        self._jobs = 0

    async def run(self, job: Callable[[], T]) -> T:
        """The result of a slow job, or a refusal if too many are waiting."""
        if self._jobs >= self._max_jobs:
            raise TooMany(Text("The server is too busy for this now. Try again soon."))
        self._jobs += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._slow, job)
        finally:
            self._jobs -= 1

    async def choose(self, level: str, view: View) -> str:
        """A bot's move. Searches share their time when they queue, and past the limit give way to an instant bot."""
        if level == SEARCHING_LEVEL:
            if self._jobs < self._max_jobs:
                return await self.run(lambda: bots.bot(level, seconds=self.search_seconds()).choose(view))
            level = INSTANT_LEVEL
        return await asyncio.get_running_loop().run_in_executor(self._instant, lambda: bots.bot(level).choose(view))

    def search_seconds(self) -> float:
        return SEARCH_SECONDS * self._workers / max(self._jobs, self._workers)

    def close(self) -> None:
        for pool in (self._slow, self._instant):
            pool.shutdown(wait=False, cancel_futures=True)
