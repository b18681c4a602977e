"""The finished games that a person may see, from pads and tables together."""

import sqlite3
from collections import Counter
from typing import NamedTuple

import msgspec

from kortbord.pad.results import Result
from kortbord.store.database import Database


class Scope(NamedTuple):
    person: str | None
    everyones: bool = False
    game: str | None = None


class Wins(NamedTuple):
    name: str
    bot: str | None
    wins: int
    games: int


class History:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def count(self, scope: Scope) -> int:
        query = "SELECT count(*) FROM visible"
        return int(await self._database.read(lambda connection: _select(connection, scope, query).fetchone()[0]))

    async def results(self, scope: Scope, limit: int = -1, offset: int = 0) -> list[Result]:
        """Latest first."""

        def job(connection: sqlite3.Connection) -> list[Result]:
            rows = _select(connection, scope, _RESULTS, limit=limit, offset=offset)
            return [Result._make((*row[:4], *map(msgspec.json.decode, row[4:7]), bool(row[7]))) for row in rows]

        return await self._database.read(job)

    async def wins(self, scope: Scope, limit: int) -> list[Wins]:
        """Most wins first. A name is one player however it is capitalised, and a bot is never the same as a person."""

        def job(connection: sqlite3.Connection) -> list[Wins]:
            wins: Counter[tuple[str, str | None]] = Counter()
            games: Counter[tuple[str, str | None]] = Counter()
            spelling: dict[tuple[str, str | None], str] = {}
            for *lists, times in _select(connection, scope, _LINE_UPS):
                names, bots, winners = map(msgspec.json.decode, lists)
                for seat, name in enumerate(names):
                    player = name.casefold(), bots and bots[seat]
                    spelling.setdefault(player, name)
                    games[player] += times
                    wins[player] += times * (seat in winners)
            best = sorted(games, key=lambda player: (-wins[player], games[player], player[0]))[:limit]
            return [Wins(spelling[player], player[1], wins[player], games[player]) for player in best]

        return await self._database.read(job)

    async def forget(self, person: str | None, game_id: str) -> None:
        """Take a game off one person's list. A host stays, since the game could otherwise never be deleted."""

        def job(connection: sqlite3.Connection) -> None:
            row = {"person": person, "id": game_id}
            connection.execute(f"DELETE FROM pad_participants WHERE {_NOT_HOST} AND pad_id = :id", row)
            finished = "(SELECT table_id FROM results WHERE table_id = :id)"
            connection.execute(f"DELETE FROM participants WHERE {_NOT_HOST} AND table_id = {finished}", row)

        await self._database.write(job)


_NOT_HOST = "person = :person AND role != 'host'"
_VISIBLE = """
    WITH visible AS (
        SELECT 'table' AS source, results.table_id AS id, game, finished_at, names, bots, scores, winners, role,
            results.rowid AS serial
        FROM results {join} participants ON participants.table_id = results.table_id AND person = :person
        WHERE :game IS NULL OR game = :game
        UNION ALL
        SELECT 'pad', id, game, finished_at, names, 'null', scores, winners, role, pads.rowid
        FROM pads {join} pad_participants ON pad_id = id AND person = :person
        WHERE finished_at IS NOT NULL AND (:game IS NULL OR game = :game)
    )
"""
_RESULTS = """
    SELECT source, id, game, finished_at, names, bots, scores, role = 'host'
    FROM visible ORDER BY finished_at DESC, serial DESC LIMIT :limit OFFSET :offset
"""
_LINE_UPS = "SELECT names, bots, winners, count(*) FROM visible GROUP BY 1, 2, 3 ORDER BY max(finished_at) DESC"


def _select(connection: sqlite3.Connection, scope: Scope, query: str, **values: int) -> sqlite3.Cursor:
    visible = _VISIBLE.format(join="LEFT JOIN" if scope.everyones else "JOIN")
    return connection.execute(visible + query, {"person": scope.person, "game": scope.game, **values})
