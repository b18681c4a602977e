"""The owner: whoever has opened the private link. The link is new at each start, and the browsers are remembered."""

from aiohttp import web

from kortbord.core.text import Text
from kortbord.server.errors import NotFound
from kortbord.server.http import visitor
from kortbord.server.identity import hashed
from kortbord.server.keys import OWNERS
from kortbord.store.database import Database

routes = web.RouteTableDef()


class Owners:
    def __init__(self, database: Database, key: str) -> None:
        self._database = database
        self._key = hashed(key)
        self._people: set[str] = set()

    async def load(self) -> None:
        rows = await self._database.read(lambda connection: connection.execute("SELECT person FROM owners").fetchall())
        self._people = {person for (person,) in rows}

    def include(self, person: str | None, token: str | None) -> bool:
        """A script shows the link's key as its token."""
        return person in self._people or token == self._key

    async def add(self, person: str) -> None:
        await self._database.write(lambda connection: connection.execute("REPLACE INTO owners VALUES (?)", [person]))
        self._people.add(person)


@routes.get("/owner/{key}", allow_head=False)
async def become_owner(request: web.Request) -> web.Response:
    owners, person = request.app[OWNERS], visitor(request).person
    if person is None or not owners.include(None, hashed(request.match_info["key"])):
        raise NotFound(Text("This link is out of date. The server prints a new one each time it starts."))
    await owners.add(person)
    raise web.HTTPSeeOther("/")
