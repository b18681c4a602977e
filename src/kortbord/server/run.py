"""The server's life: take the port and the data folder, serve until told to stop, and put everything away."""

import asyncio
import errno
import gc
import logging
import math
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from aiohttp import web
from aiohttp.http import HttpProcessingError
from yarl import URL

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.server.app import create_app
from kortbord.server.identity import new_secret
from kortbord.server.limits import Limits
from kortbord.server.site import LOOPBACK, Site
from kortbord.store.database import Database

EVERY_INTERFACE = "0.0.0.0"
SHUTDOWN_SECONDS = 3
KEEPALIVE_SECONDS = 75
YOUNG_OBJECTS = 20_000  # at Python's usual 700, a busy server keeps searching all its sockets for garbage

log = logging.getLogger(__name__)


async def serve(
    folder: Path, port: int, *, lan: bool, public: URL | None, limits: Limits, on_start: Callable[[Site, str], None]
) -> None:
    """Serve until Ctrl-C or SIGTERM. `on_start` gets the site and the owner's key."""
    _allow_many_sockets()
    gc.set_threshold(YOUNG_OBJECTS)
    async with AsyncExitStack() as stack:
        database = Database(folder)
        stack.push_async_callback(database.close)
        listener = stack.enter_context(listen(port, lan=lan))
        site, owner_key = Site(listener.getsockname()[1], lan, public), new_secret()
        runner = make_runner(create_app(database, site, limits, owner_key))
        stopping = _stop_signal()
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        await web.SockSite(runner, listener, backlog=1024).start()
        on_start(site, owner_key)
        await stopping.wait()
    log.info("Stopped. Every game is saved")


def make_runner(app: web.Application) -> web.AppRunner:
    logging.getLogger("aiohttp.server").addFilter(_is_our_fault)
    return web.AppRunner(
        app,
        access_log=None,  # an address may hold a table's id or the owner's key
        auto_decompress=False,
        keepalive_timeout=KEEPALIVE_SECONDS,
        shutdown_timeout=SHUTDOWN_SECONDS,
        timeout_ceil_threshold=math.inf,  # or the pings of hundreds of sockets are rounded to the same instant
    )


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        return socket.create_server((EVERY_INTERFACE if lan else LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise KortbordError(Text("Port {port} is in use. Choose another with --port.", port=port)) from None
        reason = os.strerror(error.errno or 0)
        raise KortbordError(Text("Cannot listen on port {port}: {reason}", port=port, reason=reason)) from None


def _stop_signal() -> asyncio.Event:
    stopping = asyncio.Event()
    with suppress(NotImplementedError):  # on Windows, Ctrl-C cancels the task instead
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    return stopping


def _allow_many_sockets() -> None:
    """A process may usually open only 256 or 1,024 files, until it asks for more."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, 10_240) if hard < 0 else hard, hard))


def _is_our_fault(record: logging.LogRecord) -> bool:
    """aiohttp logs a traceback for a client that leaves or speaks nonsense, and may quote its headers."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError | ConnectionError))
