"""A WebSocket within the limits, on which sending never waits."""

import asyncio
import struct
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from kortbord.server.errors import TooMany
from kortbord.server.http import visitor
from kortbord.server.keys import LIMITER, SOCKETS
from kortbord.server.limits import Bucket, Limits

HEARTBEAT_SECONDS = 20
CLOSING_SECONDS = 2
_TEXT_FRAME = 0x81
_COUNTED = (WSMsgType.TEXT, WSMsgType.BINARY, WSMsgType.PING, WSMsgType.PONG)


class Socket:
    def __init__(self, transport: asyncio.Transport, limits: Limits, language: str) -> None:
        # aiohttp refuses a message that reaches its limit, and deflate would halve what we can send.
        self.response = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS, autoping=False, compress=False, max_msg_size=limits.message_bytes + 1
        )
        self._transport = transport
        self._outbox_bytes = limits.outbox_bytes
        self._messages = Bucket(limits.messages)
        self._language = language
        self._closing: asyncio.Task[None] | None = None

    def send(self, text: bytes) -> None:
        """Queue a message. The transport's buffer is the outbox: a client that lets it fill is dropped.

        aiohttp's own send may wait for the client, and would need a queue and a task for each socket.
        """
        transport = self._transport
        if self._closing or transport.is_closing() or self.response.closed:
            return
        if transport.get_write_buffer_size() > self._outbox_bytes:
            transport.abort()
        else:
            transport.write(_header(len(text)) + text)

    def close(self, code: int) -> asyncio.Task[None]:
        self._closing = self._closing or asyncio.create_task(self._close(code))
        return self._closing

    def __aiter__(self) -> "Socket":
        return self

    async def __anext__(self) -> str | bytes:
        while not self._closing:
            message = await self.response.receive()
            if message.type not in _COUNTED or not self._within_rate():
                break
            if message.type is WSMsgType.PING:
                await self.response.pong(message.data)
            elif message.type is not WSMsgType.PONG:
                data: str | bytes = message.data
                return data
        raise StopAsyncIteration

    def _within_rate(self) -> bool:
        try:
            self._messages.spend()
        except TooMany as error:
            self.send(msgspec.json.encode({"type": "refused", "reason": error.text.render(self._language)}))
            self.close(WSCloseCode.POLICY_VIOLATION)
            return False
        return True

    async def _close(self, code: int) -> None:
        try:
            await asyncio.wait_for(self.response.close(code=code), CLOSING_SECONDS)
        except TimeoutError:
            self._transport.abort()
        if self._transport.get_write_buffer_size():  # a polite close would wait for ever for it to be read
            self._transport.abort()


def _header(size: int) -> bytes:
    """The start of an unmasked text frame: RFC 6455, section 5.2."""
    if size < 126:
        return struct.pack("!BB", _TEXT_FRAME, size)
    if size < 1 << 16:
        return struct.pack("!BBH", _TEXT_FRAME, 126, size)
    return struct.pack("!BBQ", _TEXT_FRAME, 127, size)


@asynccontextmanager
async def open_socket(request: web.Request) -> AsyncIterator[Socket]:
    """Accept the request's WebSocket, and close it afterwards. The handler then returns `socket.response`."""
    limiter, who = request.app[LIMITER], visitor(request)
    if request.transport is None:
        raise web.HTTPBadRequest
    with limiter.holding("sockets"), limiter.holding("address_sockets", who.address):
        socket = Socket(request.transport, limiter.limits, who.language)
        await socket.response.prepare(request)
        request.app[SOCKETS].add(socket)
        try:
            yield socket
        finally:
            request.app[SOCKETS].discard(socket)
            await socket.close(WSCloseCode.OK)


async def close_sockets(app: web.Application) -> None:
    await asyncio.gather(*(socket.close(WSCloseCode.GOING_AWAY) for socket in app[SOCKETS]))
