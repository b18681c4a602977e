"""The sets of house rules that people have saved by name."""

import sqlite3

import msgspec

from kortbord.core.errors import KortbordError
from kortbord.core.options import Options
from kortbord.core.text import Text
from kortbord.store.database import Database

MOST_OWN = 20  # of one game
MOST_IN_ALL = 20_000


class Shelf:
    """One person's sets for one game."""

    def __init__(self, database: Database, person: str | None, game: str) -> None:
        self._database = database
        self._key = person, game

    async def sets(self) -> dict[str, Options]:
        query = "SELECT name, options FROM house_rules WHERE person = ? AND game = ? ORDER BY name COLLATE NOCASE"
        rows = await self._database.read(lambda connection: connection.execute(query, self._key).fetchall())
        return {name: msgspec.json.decode(options) for name, options in rows}

    async def save(self, name: str, options: Options) -> None:
        """A set of that name is replaced."""

        def job(connection: sqlite3.Connection) -> None:
            row = *self._key, name, msgspec.json.encode(options).decode()
            connection.execute("INSERT OR REPLACE INTO house_rules VALUES (?, ?, ?, ?)", row)
            query = "SELECT count(*) FILTER (WHERE person = ? AND game = ?), count(*) FROM house_rules"
            own, in_all = connection.execute(query, self._key).fetchone()
            if own > MOST_OWN:
                raise KortbordError(Text("You can keep {limit} sets for a game. Delete one first.", limit=MOST_OWN))
            if in_all > MOST_IN_ALL:
                raise KortbordError(Text("The server has no room for more saved house rules."))

        await self._database.write(job)

    async def delete(self, name: str) -> None:
        query = "DELETE FROM house_rules WHERE person = ? AND game = ? AND name = ?"
        await self._database.write(lambda connection: connection.execute(query, (*self._key, name)).close())
