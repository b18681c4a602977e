"""The database: reads and durable writes, both off the event loop.

One thread writes. Whatever is asked for while it waits for the disk shares the next transaction, and so one sync.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from kortbord.core.text import Text
from kortbord.store.errors import StoreError
from kortbord.store.schema import migrate

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

FILE_NAME = "kortbord.sqlite3"
MOST_JOBS = 1000  # in one transaction; SQLite takes at most 32,766 values in a statement

log = logging.getLogger(__name__)


def connect_read_only(path: Path) -> sqlite3.Connection:
    uri = f"{path.resolve().as_uri()}?mode=ro"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def _connect_writer(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, isolation_level=None, check_same_thread=False)


@dataclass(slots=True)
class Insert:
    """A job that adds one row, and that the writer may merge with its neighbours."""

    table: str
    row: tuple[object, ...]

    def __call__(self, connection: sqlite3.Connection) -> None:
        _insert_all([self], connection)


def _insert_all(inserts: list[Insert], connection: sqlite3.Connection) -> None:
    table, first = inserts[0].table, inserts[0].row
    slots = f"({','.join('?' * len(first))})"
    values = [value for insert in inserts for value in insert.row]
    connection.execute(f"INSERT INTO {table} VALUES {','.join([slots] * len(inserts))}", values)


class Database:
    def __init__(self, folder: Path) -> None:
        """Open the folder's database, or make it. No other server can open it until `close`."""
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        path = folder / FILE_NAME
        with ExitStack() as stack:
            try:
                stack.enter_context(FileLock(folder / "server.lock", timeout=0, thread_local=False))
                path.touch(mode=0o600)  # it holds every hand
                self._writer = stack.enter_context(closing(_connect_writer(path)))
                for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
                    self._writer.execute(f"PRAGMA {pragma}")
                migrate(self._writer)
                self._writer.execute("PRAGMA foreign_keys = ON")  # earlier, rebuilding a table would empty its children
                self._reader = stack.enter_context(closing(connect_read_only(path)))
                self._reader.text_factory = bytes.decode  # damaged text is then a ValueError, not the disk's fault
            except Timeout:
                raise StoreError(Text("Another Kortbord server is using {folder}.", folder=folder)) from None
            except sqlite3.Error as error:
                raise StoreError(Text("Cannot open {path}: {reason}", path=path, reason=error)) from None
            self._write_thread = stack.enter_context(ThreadPoolExecutor(1, "store-write"))
            self._read_thread = stack.enter_context(ThreadPoolExecutor(1, "store-read"))
            self._resources = stack.pop_all()
        self._waiting: list[tuple[Job[Any], asyncio.Future[Any]]] = []
        self._flusher: asyncio.Task[None] | None = None

    async def read(self, job: Job[T]) -> T:
        """Run `job(connection)` on one snapshot, which has every write that has been awaited."""
        try:
            return await asyncio.get_running_loop().run_in_executor(self._read_thread, self._read, job)
        except sqlite3.Error as error:
            log.error("Cannot read the database: %s", error)
            raise StoreError(Text("The server could not read its saved games.")) from error

    def write(self, job: Job[T]) -> asyncio.Future[T]:
        """Run `job(connection)` in a transaction; the result comes once it is on disk.

        Jobs run one at a time, in order, so a job may read, check and write. If it raises, none of it is kept.
        """
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, future))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        return future

    async def close(self) -> None:
        if self._flusher:
            await self._flusher
        self._resources.close()

    def _read(self, job: Job[T]) -> T:
        self._reader.execute("BEGIN")
        try:
            return job(self._reader)
        finally:
            self._reader.rollback()

    async def _flush(self) -> None:
        loop = asyncio.get_running_loop()
        while batch := self._waiting[:MOST_JOBS]:
            del self._waiting[:MOST_JOBS]
            outcomes = await loop.run_in_executor(self._write_thread, self._commit, [job for job, _ in batch])
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                if future.cancelled():
                    continue
                if isinstance(outcome, Exception):
                    future.set_exception(outcome)
                else:
                    future.set_result(outcome)
        self._flusher = None

    def _commit(self, jobs: list[Job[Any]]) -> list[Any]:
        """Each job's result or exception."""
        try:
            self._writer.execute("BEGIN IMMEDIATE")
            outcomes = self._attempt_all(jobs)
            self._writer.execute("COMMIT")
        except sqlite3.Error as error:
            with suppress(sqlite3.Error):
                self._writer.rollback()
            outcomes = [error] * len(jobs)
        faults = {str(outcome) for outcome in outcomes if isinstance(outcome, sqlite3.Error)}
        if not faults:
            return outcomes
        log.error("Cannot write to the database: %s", "; ".join(faults))
        reason = Text("The server could not save this, so nothing was changed. Its disk may be full.")
        return [StoreError(reason) if isinstance(outcome, sqlite3.Error) else outcome for outcome in outcomes]

    def _attempt_all(self, jobs: list[Job[Any]]) -> list[Any]:
        """Each statement hands the interpreter to the event loop and back, so a run of inserts is tried as one."""
        outcomes: list[Any] = []
        for table, neighbours in groupby(jobs, lambda job: isinstance(job, Insert) and job.table):
            run: list[Any] = list(neighbours)
            merged = table and self._attempt(partial(_insert_all, run)) is None
            outcomes += [None] * len(run) if merged else map(self._attempt, run)
        return outcomes

    def _attempt(self, job: Job[Any]) -> Any:
        self._writer.execute("SAVEPOINT job")
        try:
            outcome = job(self._writer)
        except Exception as error:
            if isinstance(error, sqlite3.Error) and not self._writer.in_transaction:
                raise  # after a full or failing disk, SQLite may have rolled back the other jobs too
            self._writer.execute("ROLLBACK TO job")
            outcome = error
        self._writer.execute("RELEASE job")
        return outcome
