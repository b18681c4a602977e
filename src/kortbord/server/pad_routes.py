"""The score pad's pages, requests and socket. docs/pad.md describes them."""

from typing import Annotated, Any

from aiohttp import WSCloseCode, web
from msgspec import Meta, Struct

from kortbord.core.errors import KortbordError
from kortbord.core.text import Text
from kortbord.games import GAMES
from kortbord.pad import Change, edit, new_pad, rename, sheet_of
from kortbord.server.client import GONE, UNREADABLE
from kortbord.server.errors import NotFound, Unreadable
from kortbord.server.http import json_response, qr_response, read_json, spend, visitor
from kortbord.server.keys import PADS, SITE
from kortbord.server.pads import encode, show_pad
from kortbord.server.render import render
from kortbord.server.seating import tidy_name
from kortbord.server.sockets import open_socket
from kortbord.store.pads import StoredPad

MOST_LISTED = 50
MOST_CHANGES = 200
_PONG = b'{"type":"pong"}'
_CLOSE_CODES: dict[type, int] = {NotFound: GONE, Unreadable: UNREADABLE}

routes = web.RouteTableDef()


class NewPad(Struct, forbid_unknown_fields=True):
    game: str
    names: list[str]
    options: dict[str, Any] = {}


class Edit(Struct, forbid_unknown_fields=True):
    changes: Annotated[list[Change], Meta(max_length=MOST_CHANGES)]
    insist: bool = False


class Renaming(Struct, forbid_unknown_fields=True):
    was: list[str]
    now: list[str]


class Handover(Struct, forbid_unknown_fields=True):
    version: int


@routes.get("/pad")
async def start_page(request: web.Request) -> web.Response:
    who = visitor(request)
    spend(request, "histories")
    pads = await request.app[PADS].store.unfinished(who.person, MOST_LISTED, everyones=who.is_owner)
    in_use = [(stored, sheet_of(stored.pad)) for stored in pads]
    return render(request, "pad-start.html", games=GAMES.values(), pads=in_use)


@routes.get("/pad/{id}")
async def pad_page(request: web.Request) -> web.Response:
    stored = await request.app[PADS].get(request.match_info["id"])
    may_delete = await request.app[PADS].admit(stored.id, visitor(request))
    return render(request, "pad.html", pad=show_pad(stored), link=_link(request, stored.id), may_delete=may_delete)


@routes.post("/api/pads")
async def create_pad(request: web.Request) -> web.Response:
    wanted = await read_json(request, NewPad)
    pad = new_pad(wanted.game, _tidied(request, wanted.names), wanted.options)
    pad_id = await request.app[PADS].create(pad, visitor(request))
    return json_response({"id": pad_id, "url": _link(request, pad_id)}, 201)


@routes.get("/api/pads/{id}")
async def get_pad(request: web.Request) -> web.Response:
    return _answer(request, await request.app[PADS].get(request.match_info["id"]))


@routes.delete("/api/pads/{id}")
async def delete_pad(request: web.Request) -> web.Response:
    await request.app[PADS].delete(request.match_info["id"], visitor(request))
    return web.Response(status=204)


@routes.post("/api/pads/{id}/entries")
async def edit_pad(request: web.Request) -> web.Response:
    spend(request, "pad_edits")
    wish = await read_json(request, Edit)
    pads, pad_id = request.app[PADS], request.match_info["id"]
    return _answer(request, await pads.change(pad_id, lambda pad: edit(pad, wish.changes, insist=wish.insist)))


@routes.post("/api/pads/{id}/names")
async def rename_players(request: web.Request) -> web.Response:
    spend(request, "pad_edits")
    wish = await read_json(request, Renaming)
    pads, names = request.app[PADS], _tidied(request, wish.now)
    return _answer(request, await pads.change(request.match_info["id"], lambda pad: rename(pad, wish.was, names)))


@routes.post("/api/pads/{id}/table")
async def go_online(request: web.Request) -> web.Response:
    wish = await read_json(request, Handover)
    return _answer(request, await request.app[PADS].go_online(request.match_info["id"], wish.version, visitor(request)))


@routes.delete("/api/pads/{id}/table")
async def come_back(request: web.Request) -> web.Response:
    spend(request, "pad_edits")
    return _answer(request, await request.app[PADS].come_back(request.match_info["id"], visitor(request)))


@routes.get("/api/pads/{id}/qr.svg")
async def show_qr(request: web.Request) -> web.Response:
    stored = await request.app[PADS].get(request.match_info["id"])
    return qr_response(_link(request, stored.id))


@routes.get("/api/pads/{id}/ws")
async def pad_socket(request: web.Request) -> web.WebSocketResponse:
    """Sends the pad now and after each change. Whatever the client says is a ping."""
    pads, pad_id, language = request.app[PADS], request.match_info["id"], visitor(request).language
    async with open_socket(request) as socket:
        try:
            with pads.watching(pad_id, socket, language):
                socket.send(encode(show_pad(await pads.get(pad_id)), language))
                async for _ in socket:
                    socket.send(_PONG)
        except KortbordError as error:
            socket.send(encode({"type": "refused", "reason": error.text}, language))
            socket.close(_CLOSE_CODES.get(type(error), WSCloseCode.POLICY_VIOLATION))
    return socket.response


def _tidied(request: web.Request, names: list[str]) -> list[str]:
    language = visitor(request).language
    return [
        tidy_name(name) or Text("Player {number}", number=number).render(language)
        for number, name in enumerate(names, 1)
    ]


def _answer(request: web.Request, stored: StoredPad) -> web.Response:
    return web.json_response(body=encode(show_pad(stored), visitor(request).language))


def _link(request: web.Request, pad_id: str) -> str:
    return request.app[SITE].link(request, f"/pad/{pad_id}")
