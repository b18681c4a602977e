"""Most tests run the application in their own process, on a loopback port. `harness` has the real command."""

import logging
from contextlib import AsyncExitStack
from dataclasses import replace

import pytest
from aiohttp import web

from kortbord.games import GAMES, new_game
from kortbord.server import keys, run
from kortbord.server import table as table_module
from kortbord.server.app import create_app
from kortbord.server.limits import Limits
from kortbord.server.site import Site
from kortbord.store.database import Database
from tests.server.clients import Browser, Script

OWNER_KEY = "the-owners-key"


class App:
    owner_key = OWNER_KEY

    def __init__(self, folder, visitors):
        self.folder = folder
        self.port = 0
        self._visitors = visitors
        self._runner = None

    async def start(self, *, ready=True, lan=False, public=None, **limits):
        """Start, or restart with other settings. It listens on loopback whatever it believes about `lan`."""
        await self.stop()
        listener = run.listen(self.port, lan=False)
        self.port = listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.database = Database(self.folder)
        limits = replace(Limits.parse(["all=100x", "bot_milliseconds=1"]), **limits)
        self._runner = run.make_runner(create_app(self.database, Site(self.port, lan, public), limits, OWNER_KEY))
        await self._runner.setup()
        await web.SockSite(self._runner, listener).start()
        self.hall = self._runner.app[keys.HALL]
        for info in GAMES.values() if ready else ():
            await self.hall.services.warmup.ready(info)
        return self

    async def stop(self):
        if self._runner:
            await self._runner.cleanup()
            await self.database.close()
            self._runner = None

    async def script(self):
        return await self._visitors.enter_async_context(Script(self.url))

    async def browser(self):
        return await self._visitors.enter_async_context(Browser(self.url))

    async def owner(self):
        browser = await self.browser()
        assert (await browser.get(f"/owner/{OWNER_KEY}")).status == 303
        return browser

    async def sql(self, query, *parameters):
        return await self.database.write(lambda connection: connection.execute(query, parameters).fetchall())


@pytest.fixture
async def app(tmp_path, caplog):
    async with AsyncExitStack() as visitors:
        app = App(tmp_path, visitors)
        yield await app.start()
    await app.stop()
    crashes = [record for record in caplog.get_records("call") if record.exc_info and record.levelno >= logging.ERROR]
    assert not crashes


@pytest.fixture
async def script(app):
    return await app.script()


@pytest.fixture
def stack_deck(monkeypatch):
    """Fix the first chance outcomes of the tables that start from now on."""

    def stack(chance):
        monkeypatch.setattr(table_module, "new_game", lambda *args, **more: new_game(*args, chance=chance, **more))

    return stack
