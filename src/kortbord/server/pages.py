"""The pages that lead to a table, and the one that says when there is none."""

from contextlib import suppress
from typing import NamedTuple

from aiohttp import web

from kortbord.bots import LEVELS
from kortbord.core.errors import KortbordError
from kortbord.core.info import GameInfo
from kortbord.core.text import Text
from kortbord.games import GAMES
from kortbord.server import seating
from kortbord.server.errors import NotFound
from kortbord.server.http import visitor
from kortbord.server.identity import Visitor
from kortbord.server.keys import HALL, WARMUP
from kortbord.server.render import render
from kortbord.store.tables import Summary

MOST_LISTED = 50

routes = web.RouteTableDef()


class Unfinished(NamedTuple):
    """A game to continue. One whose stored setup is damaged has no names."""

    table: Summary
    game: GameInfo
    names: list[str]
    rounds: int
    my_turn: bool
    may_delete: bool


@routes.get("/")
async def home(request: web.Request) -> web.Response:
    who = visitor(request)
    tables = await request.app[HALL].unfinished(who)
    return render(
        request,
        "home.html",
        games=GAMES.values(),
        levels=LEVELS,
        preparing=[info for info in GAMES.values() if not request.app[WARMUP].is_ready(info)],
        unfinished=[_unfinished(table, who) for table in tables[:MOST_LISTED] if table.game in GAMES],
    )


@routes.get("/new/{game}")
async def new_table(request: web.Request) -> web.Response:
    return render(request, "new-table.html", game=game_in_path(request), levels=LEVELS, bots="bots" in request.query)


@routes.get("/t/{id}")
async def table(request: web.Request) -> web.Response:
    table_id = request.match_info["id"]
    return render(request, "table.html", table_id=table_id, game=await request.app[HALL].game_of(table_id))


def error_page(request: web.Request, status: int, text: Text) -> web.Response:
    return render(request, "error.html", status=status, reason=text, missing=status == NotFound.status)


def game_in_path(request: web.Request) -> GameInfo:
    if request.match_info["game"] not in GAMES:
        raise web.HTTPNotFound
    return GAMES[request.match_info["game"]]


def _unfinished(table: Summary, who: Visitor) -> Unfinished:
    info, setup = GAMES[table.game], table.setup
    if setup:
        with suppress(KortbordError):
            return Unfinished(
                table,
                info,
                names=[name for name in setup.names if name],
                rounds=len(info.goals(info.resolve(setup.options))),
                my_turn=table.turn in seating.seats_of(setup, who),
                may_delete=seating.may_manage(setup, who),
            )
    return Unfinished(table, info, names=[], rounds=0, my_turn=False, may_delete=True)
