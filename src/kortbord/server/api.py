"""The tables' HTTP requests and their socket."""

import asyncio
from dataclasses import replace

from aiohttp import WSCloseCode, web
from msgspec import UNSET

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text, language_of
from kortbord.games import GAMES
from kortbord.server import door, messages, news, seating
from kortbord.server.client import GONE, UNREADABLE, Client
from kortbord.server.commands import Commands, refuse
from kortbord.server.errors import NotFound, Refusal, Unreadable
from kortbord.server.http import json_response, qr_response, read_json, spend, visitor
from kortbord.server.identity import Visitor, hashed
from kortbord.server.keys import HALL, LIMITER, OWNERS, SITE, WARMUP
from kortbord.server.sockets import Socket, open_socket
from kortbord.server.table import Table
from kortbord.store.errors import StoreError
from kortbord.store.tables import Summary

routes = web.RouteTableDef()


@routes.get("/api/health")
async def health(request: web.Request) -> web.Response:
    preparing = {name: progress for name, info in GAMES.items() if (progress := request.app[WARMUP].progress(info))}
    return json_response({"ready": not preparing, "preparing": preparing}, 503 if preparing else 200)


@routes.post("/api/tables")
async def create_table(request: web.Request) -> web.Response:
    created = await request.app[HALL].create(await read_json(request, messages.NewTable), visitor(request))
    seated = {} if created.seat is None else {"seat": created.seat, "token": created.token}
    answer = {"id": created.id, "host_token": created.host_token, "code": created.code}
    return json_response({**answer, "url": _link(request, created.id), **seated}, 201)


@routes.get("/api/tables")
async def list_tables(request: web.Request) -> web.Response:
    who = visitor(request)
    return json_response({"tables": [_listed(table, who) for table in await request.app[HALL].unfinished(who)]})


@routes.post("/api/codes")
async def find_code(request: web.Request) -> web.Response:
    typed = await read_json(request, messages.ShortCode)
    return json_response({"id": await request.app[HALL].find_code(typed.code, visitor(request))})


@routes.get("/api/tables/{id}")
async def show_table(request: web.Request) -> web.Response:
    table, who = await _open(request), visitor(request)
    async with table.lock:
        return json_response(news.describe_table(table, who, who.language, _link(request, table.id)))


@routes.delete("/api/tables/{id}")
async def delete_table(request: web.Request) -> web.Response:
    await request.app[HALL].delete(request.match_info["id"], visitor(request))
    return web.Response(status=204)


@routes.post("/api/tables/{id}/join")
async def join_table(request: web.Request) -> web.Response:
    wish = await read_json(request, messages.Join)
    table = await _open(request)
    async with table.lock:
        seat, token = await door.join(table, visitor(request), wish)
    return json_response({"seat": seat, "token": token})


@routes.post("/api/tables/{id}/claim")
async def claim_seat(request: web.Request) -> web.Response:
    spend(request, "claims")
    wish = await read_json(request, messages.SeatClaim)
    table = await _open(request)
    async with table.lock:
        claim, token = await door.claim(table, visitor(request), wish.seat)
    return json_response({"claim": claim, "token": token}, 202)


@routes.get("/api/tables/{id}/record")
async def show_record(request: web.Request) -> web.Response:
    return web.json_response(text=await request.app[HALL].record(request.match_info["id"]))


@routes.get("/api/tables/{id}/qr.svg")
async def show_qr(request: web.Request) -> web.Response:
    await request.app[HALL].setup_of(request.match_info["id"])
    return qr_response(_link(request, request.match_info["id"]))


@routes.get("/api/tables/{id}/ws")
async def table_socket(request: web.Request) -> web.WebSocketResponse:
    async with open_socket(request) as socket:
        who = visitor(request)
        client = Client(socket, who, who.language, _link(request, request.match_info["id"]))
        try:
            await _greet(request, socket, client)
            # A task of its own, so that a message need not wake each frame of the middleware above it.
            await asyncio.create_task(_serve(request, socket, client))
        except KortbordError as error:
            refuse(client, error, "hello")
            socket.close(_CLOSE_CODES.get(type(error), WSCloseCode.POLICY_VIOLATION))
    return socket.response


_CLOSE_CODES = {NotFound: GONE, Unreadable: UNREADABLE, StoreError: WSCloseCode.INTERNAL_ERROR}


async def _greet(request: web.Request, socket: Socket, client: Client) -> None:
    try:
        async with asyncio.timeout(request.app[LIMITER].limits.hello_seconds):
            hello = messages.decode(messages.MESSAGES, await anext(socket))
    except (TimeoutError, StopAsyncIteration):
        hello = None
    if not isinstance(hello, messages.Hello):
        raise Refusal(Text("A socket must begin with hello."))
    if hello.token:
        token = hashed(hello.token)
        client.who = replace(client.who, token=token, is_owner=request.app[OWNERS].include(client.who.person, token))
    if hello.lang:
        client.language = language_of(hello.lang)
    client.screen, client.pauses, client.hints, client.fast = hello.screen, hello.pause, hello.hints, hello.fast
    client.watching = hello.seat is None
    client.seat = None if hello.seat is UNSET else hello.seat  # a wish, until the door has checked it


async def _serve(request: web.Request, socket: Socket, client: Client) -> None:
    table = await _open(request)
    try:
        async with table.lock:
            await door.attach(table, client)
        commands = Commands(request.app[HALL], table, client)
        async for data in socket:
            await commands.obey(data)
    finally:
        async with table.lock:
            await table.detach(client)


async def _open(request: web.Request) -> Table:
    return await request.app[HALL].open(request.match_info["id"])


def _link(request: web.Request, table_id: str) -> str:
    return request.app[SITE].link(request, f"/t/{table_id}")


def _listed(table: Summary, who: Visitor) -> dict[str, object]:
    setup = table.setup
    seats = seating.seats_of(setup, who) if setup else ()
    return {
        "id": table.id,
        "game": table.game,
        "status": table.status,
        "names": [seat.name for seat in setup.seats] if setup else [],
        "round": table.round,
        "turn": table.turn,
        "my_turn": table.turn in seats,
        "mine": bool(seats),
        "host": seating.may_manage(setup, who) if setup else who.is_owner,
        "updated_at": table.updated_at,
    }
