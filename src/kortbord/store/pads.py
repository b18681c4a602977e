"""Score pads on disk."""

import sqlite3
from contextlib import suppress
from time import time
from typing import Any, NamedTuple

import msgspec

from kortbord.pad import Pad, sheet_of
from kortbord.store.database import Database


class StoredPad(NamedTuple):
    id: str
    pad: Pad
    version: int = 0
    updated_at: int = 0
    table_id: str | None = None  # where the match went on
    table_status: str | None = None


class PadStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def create(self, pad_id: str, pad: Pad, host: str | None) -> None:
        def job(connection: sqlite3.Connection) -> None:
            row = pad_id, pad.game, int(time()), _json(pad)
            connection.execute("INSERT INTO pads (id, game, version, updated_at, pad) VALUES (?, ?, 0, ?, ?)", row)
            if host:
                connection.execute("INSERT INTO pad_participants VALUES (?, ?, 'host')", (host, pad_id))

        await self._database.write(job)

    async def save(self, pad_id: str, pad: Pad) -> None:
        """A correction of a finished match changes its result, but not its date."""
        sheet = sheet_of(pad)
        result = {"names": pad.names, "scores": sheet.scores, "winners": sheet.winners}
        row = {"id": pad_id, "pad": _json(pad), "now": int(time()), "finished": sheet.finished}
        row |= {name: _json(values) if sheet.finished else None for name, values in result.items()}
        await self._database.write(lambda connection: connection.execute(_UPDATE, row))

    async def point_to(self, pad_id: str, table_id: str | None) -> None:
        query = "UPDATE pads SET table_id = ?, version = version + 1, updated_at = ? WHERE id = ?"
        await self._database.write(lambda connection: connection.execute(query, (table_id, int(time()), pad_id)))

    async def delete(self, pad_id: str) -> None:
        await self._database.write(lambda connection: connection.execute("DELETE FROM pads WHERE id = ?", [pad_id]))

    async def load(self, pad_id: str) -> StoredPad | None:
        """The pad, if there is one. Raises `msgspec.MsgspecError` if it is damaged."""
        query = f"{_SELECT} WHERE pads.id = ?"
        row = await self._database.read(lambda connection: connection.execute(query, [pad_id]).fetchone())
        return _stored(row) if row else None

    async def role(self, pad_id: str, person: str | None) -> str | None:
        query = "SELECT role FROM pad_participants WHERE person = ? AND pad_id = ?"
        row = await self._database.read(lambda connection: connection.execute(query, (person, pad_id)).fetchone())
        return str(row[0]) if row else None

    async def add_guest(self, pad_id: str, person: str) -> None:
        query = "INSERT OR IGNORE INTO pad_participants SELECT ?, id, 'guest' FROM pads WHERE id = ?"
        await self._database.write(lambda connection: connection.execute(query, (person, pad_id)))

    async def unfinished(self, person: str | None, limit: int, *, everyones: bool = False) -> list[StoredPad]:
        """The pads in use that a person has made or opened, latest first. A damaged one is left out."""
        mine = "" if everyones else "AND pads.id IN (SELECT pad_id FROM pad_participants WHERE person = :person)"
        query = f"{_SELECT} WHERE {_IN_USE} {mine} ORDER BY pads.updated_at DESC, pads.rowid DESC LIMIT :limit"

        def job(connection: sqlite3.Connection) -> list[StoredPad]:
            pads = []
            for row in connection.execute(query, {"person": person, "limit": limit}):
                with suppress(msgspec.MsgspecError):
                    pads.append(_stored(row))
            return pads

        return await self._database.read(job)

    async def count_unfinished(self) -> int:
        query = f"SELECT count(*) FROM pads LEFT JOIN tables ON tables.id = table_id WHERE {_IN_USE}"
        return int(await self._database.read(lambda connection: connection.execute(query).fetchone()[0]))


_SELECT = """
    SELECT pads.id, CAST(pad AS BLOB), pads.version, pads.updated_at, table_id, status
    FROM pads LEFT JOIN tables ON tables.id = table_id
"""
_IN_USE = "finished_at IS NULL AND status IS NOT 'over'"
_UPDATE = """
    UPDATE pads SET pad = :pad, version = version + 1, updated_at = :now, names = :names, scores = :scores,
        winners = :winners, finished_at = CASE WHEN :finished THEN ifnull(finished_at, :now) END
    WHERE id = :id
"""


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _stored(row: tuple[Any, ...]) -> StoredPad:
    return StoredPad(row[0], msgspec.json.decode(row[1], type=Pad), *row[2:])
