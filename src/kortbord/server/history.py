"""The history: results, wins and their export. The owner sees every game, and others those they have opened."""

from math import ceil

from aiohttp import web

from kortbord.bots import LEVELS
from kortbord.core.text import Text, joined, quoted
from kortbord.games import GAMES, game_info
from kortbord.pad.results import DIALECTS, SOURCES, export
from kortbord.server.errors import Refusal
from kortbord.server.http import spend, visitor
from kortbord.server.keys import DATABASE, THINKER
from kortbord.server.render import render
from kortbord.store.history import History, Scope

PAGE_SIZE = 20
MOST_PLAYERS = 100

routes = web.RouteTableDef()


@routes.get("/history")
async def history_page(request: web.Request) -> web.Response:
    spend(request, "histories")
    history, scope = History(request.app[DATABASE]), _scope(request)
    count = await history.count(scope)
    pages = max(1, ceil(count / PAGE_SIZE))
    asked = request.query.get("page", "")[:9]
    page = min(max(1, int(asked)), pages) if asked.isdecimal() else 1  # a deletion may have emptied the last page
    return render(
        request,
        "history.html",
        games=GAMES,
        levels=LEVELS,
        sources=SOURCES,
        scope=scope,
        count=count,
        page=page,
        pages=pages,
        results=await history.results(scope, PAGE_SIZE, (page - 1) * PAGE_SIZE),
        players=await history.wins(scope, MOST_PLAYERS),
    )


@routes.get("/history.csv")
async def export_history(request: web.Request) -> web.Response:
    spend(request, "histories")
    name = request.query.get("format", "spreadsheet")
    if name not in DIALECTS:
        raise Refusal(
            Text("There is no format {name}. The choices: {choices}", name=quoted(name), choices=joined(DIALECTS))
        )
    dialect, language = DIALECTS[name], visitor(request).language
    results = await History(request.app[DATABASE]).results(_scope(request))
    body = await request.app[THINKER].run(lambda: export(reversed(results), language, dialect))
    headers = {"Content-Disposition": 'attachment; filename="kortbord.csv"'}
    return web.Response(body=body, content_type="text/csv", charset=dialect.encoding, headers=headers)


@routes.delete("/api/history/{id}")
async def forget_game(request: web.Request) -> web.Response:
    await History(request.app[DATABASE]).forget(visitor(request).person, request.match_info["id"])
    return web.Response(status=204)


def _scope(request: web.Request) -> Scope:
    who, game = visitor(request), request.query.get("game")
    return Scope(who.person, who.is_owner, game_info(game).name if game else None)
