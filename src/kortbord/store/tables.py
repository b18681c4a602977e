"""Tables on disk. A game in play is a row for each move; a finished one is its record and its result."""

import sqlite3
from asyncio import Future
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from time import time
from typing import Any, NamedTuple

import msgspec

from kortbord.core.errors import BadRecord
from kortbord.core.game import Game
from kortbord.core.record import FORMAT, Record
from kortbord.core.text import Text
from kortbord.games import from_json, from_record
from kortbord.store.database import Database, Insert
from kortbord.store.setup import Setup


class Step(NamedTuple):
    """A move and the chance outcomes that followed, and where that left the game. The deal has no move."""

    version: int
    move: str | None
    chance: str
    round: int
    turn: int | None


@dataclass(frozen=True)
class StoredTable:
    id: str
    setup: Setup
    code: str | None = None
    version: int = 0
    started: bool = False
    steps: Sequence[Step] = ()
    record: str | None = None

    def replay(self) -> Game:
        """The game of a table that has started. Raises `BadRecord` if its rows are no game."""
        if self.record is not None:
            return from_json(self.record)
        setup = self.setup
        chance = [outcome for step in self.steps for outcome in step.chance.split()]
        moves = [step.move for step in self.steps if step.move is not None]
        record = Record(
            format=FORMAT,
            game=setup.game,
            players=setup.names,
            options=setup.options,
            start=setup.start,
            chance=chance,
            moves=moves,
        )
        game = from_record(record)
        if list(game.chance) != chance or game.turn is None:
            raise BadRecord(Text("The stored moves and cards do not agree."))
        return game


class Summary(NamedTuple):
    setup: Setup | None  # None if it is unreadable
    id: str
    game: str
    status: str
    round: int | None
    turn: int | None
    updated_at: int


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(
        self, table_id: str, setup: Setup, codes: Iterable[str | None], at_most: int, after: tuple[str, Setup] | None
    ) -> bool:
        """Store a new table, unless `at_most` are unfinished. A rematch also changes the one that it comes `after`.

        It gets the first free one of `codes`. That is settled in the transaction, or two tables could pick the same.
        """

        def job(connection: sqlite3.Connection) -> bool:
            if connection.execute("SELECT count(*) FROM tables WHERE status != 'over'").fetchone()[0] >= at_most:
                return False
            taken = "SELECT 1 FROM tables WHERE code = ?"
            code = next(code for code in codes if not connection.execute(taken, [code]).fetchone())
            row = table_id, setup.game, code, int(time())
            connection.execute("INSERT INTO tables VALUES (?, ?, 'lobby', ?, 0, ?, '')", row)
            _save_setup(connection, table_id, setup)
            if after:
                _save_setup(connection, *after)
            return True

        return await self._database.write(job)

    async def save_setup(self, table_id: str, setup: Setup) -> None:
        await self._database.write(lambda connection: _save_setup(connection, table_id, setup))

    async def start(self, table_id: str, setup: Setup, deal: Step) -> None:
        def job(connection: sqlite3.Connection) -> None:
            _save_setup(connection, table_id, setup)
            connection.execute("UPDATE tables SET status = 'playing', code = NULL WHERE id = ?", [table_id])
            _insert_step(table_id, deal)(connection)

        await self._database.write(job)

    def append(self, table_id: str, step: Step) -> Future[None]:
        return self._database.write(_insert_step(table_id, step))

    async def advance(self, table_id: str, version: int, *, undo: bool = False) -> None:
        """Store a version that is no move. An undo also drops the latest move."""

        def job(connection: sqlite3.Connection) -> None:
            connection.execute("UPDATE tables SET version = ? WHERE id = ?", (version, table_id))
            if undo:
                latest = "SELECT max(version) FROM moves WHERE table_id = :id"
                connection.execute(f"DELETE FROM moves WHERE table_id = :id AND version = ({latest})", {"id": table_id})

        await self._database.write(job)

    async def finish(
        self, table_id: str, version: int, setup: Setup, record: str, scores: Sequence[int], winners: Sequence[int]
    ) -> None:
        now = int(time())
        lists = map(_json, (setup.names, [seat.bot for seat in setup.seats], scores, winners))
        result = table_id, setup.game, now, *lists

        def job(connection: sqlite3.Connection) -> None:
            finished = "UPDATE tables SET status = 'over', version = ?, updated_at = ? WHERE id = ?"
            connection.execute(finished, (version, now, table_id))
            connection.execute("DELETE FROM moves WHERE table_id = ?", [table_id])
            connection.execute("INSERT INTO records VALUES (?, ?)", (table_id, record))
            connection.execute("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", result)

        await self._database.write(job)

    async def add_guest(self, table_id: str, person: str) -> None:
        query = "INSERT OR IGNORE INTO participants SELECT ?, id, 'guest' FROM tables WHERE id = ?"
        await self._database.write(lambda connection: connection.execute(query, (person, table_id)))

    async def delete(self, table_id: str) -> None:
        await self._database.write(lambda connection: connection.execute("DELETE FROM tables WHERE id = ?", [table_id]))

    async def load(self, table_id: str) -> StoredTable | None:
        """The table, if there is one. Raises a `ValueError` if it is damaged."""

        def job(connection: sqlite3.Connection) -> StoredTable | None:
            row = connection.execute(_SELECT_TABLE, [table_id]).fetchone()
            if row is None:
                return None
            setup, code, version, started, record = msgspec.convert(row, tuple[str, str | None, int, int, str | None])
            steps = msgspec.convert(connection.execute(_SELECT_STEPS, [table_id]).fetchall(), list[Step])
            version = max(version, steps[-1].version) if steps else version
            return StoredTable(
                table_id, msgspec.json.decode(setup, type=Setup), code, version, bool(started), steps, record
            )

        return await self._database.read(job)

    async def exists(self, table_id: str) -> bool:
        return bool(await self._value("SELECT count(*) FROM tables WHERE id = ?", table_id))

    async def find_code(self, code: str) -> str | None:
        table_id: str | None = await self._value("SELECT id FROM tables WHERE code = ?", code)
        return table_id

    async def is_host(self, table_id: str, person: str | None) -> bool:
        role = await self._value("SELECT role FROM participants WHERE person = ? AND table_id = ?", person, table_id)
        return bool(role == "host")

    async def unfinished(self, person: str | None, *, everyones: bool = False) -> list[Summary]:
        """The tables that a person hosts or sits at, latest first."""
        query = _SELECT_UNFINISHED.format(only="" if everyones else _ONLY_MINE)

        def job(connection: sqlite3.Connection) -> list[Summary]:
            rows = connection.execute(query, {"person": person})
            return [Summary(_readable(setup), *rest) for setup, *rest in rows]

        return await self._database.read(job)

    async def _value(self, query: str, *parameters: object) -> Any:
        row = await self._database.read(lambda connection: connection.execute(query, parameters).fetchone())
        return row[0] if row else None


_SELECT_STEPS = "SELECT version, move, chance, round, turn FROM moves WHERE table_id = ? ORDER BY version"
_SELECT_TABLE = """
    SELECT setup, code, version, status != 'lobby', record FROM tables LEFT JOIN records ON table_id = id WHERE id = ?
"""
_SELECT_UNFINISHED = """
    SELECT CAST(setup AS BLOB), id, game, status, round, turn, max(updated_at, ifnull(played_at, 0)) AS latest
    FROM tables LEFT JOIN moves
        ON table_id = id AND moves.version = (SELECT max(version) FROM moves WHERE table_id = id)
    WHERE status != 'over' {only} ORDER BY latest DESC
"""
_ONLY_MINE = "AND id IN (SELECT table_id FROM participants WHERE person = :person AND role != 'guest')"


def _insert_step(table_id: str, step: Step) -> Insert:
    return Insert("moves", (table_id, *step, int(time())))


def _readable(setup: bytes) -> Setup | None:
    try:
        return msgspec.json.decode(setup, type=Setup)
    except ValueError:
        return None


def _save_setup(connection: sqlite3.Connection, table_id: str, setup: Setup) -> None:
    connection.execute(
        "UPDATE tables SET setup = ?, updated_at = ? WHERE id = ?", (_json(setup), int(time()), table_id)
    )
    connection.execute("UPDATE participants SET role = 'guest' WHERE table_id = ?", [table_id])
    roles = {seat.holder.person: "player" for seat in setup.seats if seat.holder} | {setup.host.person: "host"}
    rows = [(person, table_id, role) for person, role in roles.items() if person]
    connection.executemany("INSERT OR REPLACE INTO participants VALUES (?, ?, ?)", rows)
