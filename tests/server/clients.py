"""Scripts and browsers that talk to a server over real sockets."""

import asyncio
import json
import random
from dataclasses import dataclass

import aiohttp

PATIENCE = 20


@dataclass
class Reply:
    status: int
    headers: dict
    text: str

    @property
    def json(self):
        return json.loads(self.text)


class Socket:
    """A table's socket. `received` keeps every message as it came."""

    def __init__(self, socket):
        self.raw = socket
        self.received = []
        self.state = self.table = None

    async def send(self, kind, **fields):
        await self.raw.send_json({"type": kind, **fields})

    async def next(self, *kinds, **wanted):
        """The next message of one of these kinds that has the wanted fields."""
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while True:
            async with asyncio.timeout_at(deadline):
                frame = await self.raw.receive()
            assert frame.type is aiohttp.WSMsgType.TEXT, f"closed with {self.raw.close_code}: {self.received[-1:]}"
            self.received.append(frame.data)
            message = json.loads(frame.data)
            if message["type"] in ("state", "table"):
                setattr(self, message["type"], message)
            if message["type"] in kinds and all(message[key] == value for key, value in wanted.items()):
                return message
            assert message["type"] != "refused", message

    async def settle(self):
        """Read all that the server has said so far."""
        await self.send("ping")
        await self.next("pong")
        return self

    async def move(self, move):
        await self.send("move", version=self.state["version"], move=move)
        return await self.next("state", version=self.state["version"] + 1)

    async def refusal(self, kind, **fields):
        await self.send(kind, **fields)
        return (await self.next("refused"))["reason"]

    async def closing_code(self):
        async with asyncio.timeout(PATIENCE):
            while (frame := await self.raw.receive()).type is aiohttp.WSMsgType.TEXT:
                self.received.append(frame.data)
        return frame.data if frame.type is aiohttp.WSMsgType.CLOSE else aiohttp.WSCloseCode.ABNORMAL_CLOSURE

    async def close(self):
        await self.raw.close()

    def events(self):
        return [event for text in self.received for event in json.loads(text).get("events", ())]


class Script:
    def __init__(self, url, headers=None, jar=None, ssl=True):
        self.url = url
        self._sockets = []  # one that nothing refers to would be closed
        jar = aiohttp.DummyCookieJar() if jar is None else jar
        self.session = aiohttp.ClientSession(
            headers=headers, cookie_jar=jar, connector=aiohttp.TCPConnector(limit=0, ssl=ssl)
        )

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.session.close()

    async def request(self, method, path, body=None, *, token=None, headers=(), **more):
        headers = dict(headers) | ({"Authorization": f"Bearer {token}"} if token else {})
        more = {"json": body, "allow_redirects": False, **more}
        async with self.session.request(method, self.url + path, headers=headers, **more) as response:
            return Reply(response.status, response.headers, await response.text())

    async def get(self, path, **more):
        return await self.request("GET", path, **more)

    async def post(self, path, body=None, **more):
        return await self.request("POST", path, body, **more)

    async def create(self, game="reco", seats=("human", "human"), **fields):
        reply = await self.post("/api/tables", {"game": game, "seats": seats, **fields})
        assert reply.status == 201, reply.text
        return reply.json

    async def join(self, table, name="", **fields):
        reply = await self.post(f"/api/tables/{table['id']}/join", {"name": name, **fields})
        assert reply.status == 200, reply.text
        return reply.json

    async def open(self, table, **more):
        self._sockets.append(Socket(await self.session.ws_connect(f"{self.url}/api/tables/{table['id']}/ws", **more)))
        return self._sockets[-1]

    async def connect(self, table, token=None, **hello):
        socket = await self.open(table)
        await socket.send("hello", token=token, **hello)
        await socket.next("state")
        return socket

    async def seated(self, game="reco", players=2, hello=None, **options):
        """A started table, and a socket for each seat. The table gets its `tokens`."""
        table = await self.create(game, ["human"] * players, options=options)
        table["tokens"] = [(await self.join(table))["token"] for _ in range(players)]
        return table, [await self.connect(table, token, **(hello or {})) for token in table["tokens"]]


class Browser(Script):
    """Keeps cookies, names its origin, and opens its sockets as screens."""

    def __init__(self, url, ssl=True):
        super().__init__(url, {"Origin": url}, aiohttp.CookieJar(unsafe=True), ssl)

    async def __aenter__(self):
        await self.get("/")
        return self

    async def connect(self, table, token=None, **hello):
        return await super().connect(table, token, **{"screen": True, "fast": True, **hello})


def eager(moves, dice=random):
    """A move that brings the end nearer: go down and add whenever that can be done."""
    return dice.choice([move for move in moves if move.startswith(("meld", "add"))] or moves)


async def step(sockets, move=None):
    """The seat to move plays, and every socket hears of it. A seat's socket is at its own index."""
    mover = sockets[sockets[0].state["turn"]]
    move = move or eager(mover.state["moves"])
    state = await mover.move(move)
    for socket in sockets:
        if socket is not mover:
            await socket.next("state", version=state["version"])
    return move


async def play_until(sockets, done=lambda state: state["turn"] is None):
    moves = []
    while not done(sockets[0].state):
        moves.append(await step(sockets))
    return moves


async def play_alone(socket):
    """Play one seat to the end, whoever has the others."""
    while socket.state["turn"] is not None:
        await (socket.move(eager(socket.state["moves"])) if socket.state["moves"] else socket.next("state"))


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.01)
