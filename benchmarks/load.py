"""A load generator for the server: four scripted seats at each table, on sockets that are cheap to read."""

import asyncio
import os
import random
import struct
import time
from collections.abc import Callable
from pathlib import Path

import aiohttp
import msgspec

SEATS = 4
TEXT, PING, PONG = 0x81, 0x89, 0x8A
HANDSHAKE = (
    "GET /api/tables/{id}/ws HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


class State(msgspec.Struct):
    """A refusal lacks these fields, and so fails the run."""

    version: int
    turn: int | None
    moves: list[str]


read_state = msgspec.json.Decoder(State).decode


class Table:
    """Calls `on_told` when all four seats have the latest state."""

    def __init__(self, failure: asyncio.Future[None]) -> None:
        self.failure = failure
        self.seats: list[Seat] = []
        self.on_told: Callable[[Table], None] = lambda table: None
        self.untold = SEATS
        self.moved_at = 0.0

    @property
    def over(self) -> bool:
        return self.seats[0].state.turn is None

    def move(self) -> None:
        """Any legal move; but go down and add when that can be done, so that the table fills with melds."""
        seat = self.seats[self.seats[0].state.turn]
        moves = seat.state.moves
        move = random.choice([move for move in moves if move.startswith(("meld", "add"))] or moves)
        self.untold, self.moved_at = SEATS, time.perf_counter()
        seat.send(TEXT, msgspec.json.encode({"type": "move", "version": seat.state.version, "move": move}))


class Seat(asyncio.Protocol):
    def __init__(self, table: Table, table_id: str, token: str) -> None:
        self.table, self.table_id, self.token = table, table_id, token
        self.buffer = b""
        self.upgraded = False
        self.synced = asyncio.Event()

    def connection_made(self, transport) -> None:
        self.transport = transport
        transport.write(HANDSHAKE.format(id=self.table_id).encode())

    def connection_lost(self, error) -> None:
        if not self.table.failure.done():
            self.table.failure.set_exception(ConnectionError(f"A socket was closed: {error}"))

    def send(self, kind: int, payload: bytes) -> None:
        size = struct.pack("!B", 0x80 | len(payload)) if len(payload) < 126 else struct.pack("!BH", 0xFE, len(payload))
        self.transport.write(bytes([kind]) + size + bytes(4) + payload)  # a mask of zeros changes nothing

    def data_received(self, data: bytes) -> None:
        data = self.buffer + data
        if not self.upgraded and b"\r\n\r\n" in data:
            self.upgraded, data = True, data.partition(b"\r\n\r\n")[2]
            self.send(TEXT, msgspec.json.encode({"type": "hello", "token": self.token}))
        while self.upgraded and len(data) >= 2:
            start, size = (2, data[1]) if data[1] < 126 else (4, int.from_bytes(data[2:4]))
            if len(data) < start + size:
                break
            self.receive(data[0], data[start : start + size])
            data = data[start + size :]
        self.buffer = data

    def receive(self, kind: int, payload: bytes) -> None:
        if kind == PING:
            self.send(PONG, payload)
        elif kind == TEXT:
            self.state = read_state(payload)
            self.synced.set()
            self.table.untold -= 1
            if not self.table.untold:
                self.table.on_told(self.table)


async def open_tables(port: int, games: list[str], failure: asyncio.Future[None]) -> list[Table]:
    loop, some_at_a_time = asyncio.get_running_loop(), asyncio.Semaphore(32)

    async def post(path: str, body: object) -> dict[str, str]:
        async with session.post(f"http://127.0.0.1:{port}/api/tables{path}", json=body) as response:
            return await response.json()

    async def open_table(game: str) -> Table:
        async with some_at_a_time:
            table, table_id = Table(failure), (await post("", {"game": game, "seats": ["human"] * SEATS}))["id"]
            table.seats = [Seat(table, table_id, (await post(f"/{table_id}/join", {}))["token"]) for _ in range(SEATS)]
            for seat in table.seats:
                await loop.create_connection(lambda seat=seat: seat, "127.0.0.1", port)
                await seat.synced.wait()
            return table

    async with aiohttp.ClientSession(raise_for_status=True) as session:
        return await asyncio.gather(*map(open_table, games))


def cpu_seconds(pid: int) -> float:
    """User and system time, of all the process's threads."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024
