"""Getting each game's code ready while the pages are already being served.

Compiling holds the interpreter for many seconds, so a child process fills the cache, and the server only loads it.
"""

import asyncio
import gc
import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from kortbord import bots
from kortbord.core.info import GameInfo
from kortbord.core.text import Text
from kortbord.games import GAMES
from kortbord.server.errors import Unavailable

REPORT_SECONDS = 1

log = logging.getLogger(__name__)


class Warmup:
    def __init__(self) -> None:
        self.on_progress: Callable[[GameInfo], None] = lambda info: None
        self._started_at = monotonic()
        self._unready = dict.fromkeys(GAMES, 0.0)  # how far each has come
        self._finished = {name: asyncio.Event() for name in GAMES}
        self._loading = asyncio.Lock()

    def is_ready(self, info: GameInfo) -> bool:
        return info.name not in self._unready

    async def ready(self, info: GameInfo) -> None:
        await self._finished[info.name].wait()
        if not self.is_ready(info):
            raise Unavailable(Text("{game} could not be loaded. The server's log says why.", game=info.title))

    def progress(self, info: GameInfo) -> dict[str, float] | None:
        if self.is_ready(info):
            return None
        return {"progress": self._unready[info.name], "seconds": round(monotonic() - self._started_at)}

    async def prepare(self, info: GameInfo) -> None:
        try:
            if not await asyncio.to_thread(bots.is_prepared, info):
                await self._compile(info)
            async with self._loading:
                await asyncio.to_thread(bots.prepare, info)
            gc.freeze()  # the compiler leaves objects by the hundred thousand, which every full collection would visit
            del self._unready[info.name]
            log.info("%s is ready", info.title)
            self.on_progress(info)
        finally:
            self._finished[info.name].set()

    async def _compile(self, info: GameInfo) -> None:
        """If the child fails, loading compiles what is missing, or raises the reason."""
        log.info("Compiling %s. This happens once", info.title)
        command = sys.executable, "-P", "-m", "kortbord.server.precompile", info.name
        pipe, nothing = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL
        child = await asyncio.create_subprocess_exec(*command, stdin=nothing, stdout=pipe, stderr=nothing)
        try:
            assert child.stdout
            while not child.stdout.at_eof():
                with suppress(TimeoutError, ValueError):  # the seconds go on even when the child has no news
                    async with asyncio.timeout(REPORT_SECONDS):
                        self._unready[info.name] = float(await child.stdout.readline())
                self.on_progress(info)
        except asyncio.CancelledError:
            with suppress(ProcessLookupError):
                child.kill()
            raise
        finally:
            await child.wait()
