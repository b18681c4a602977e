"""The pages that lead to a table, and the one that says when there is none."""

from aiohttp import web

from kortbord.core.text import Text
from kortbord.server.keys import HALL
from kortbord.server.render import render

routes = web.RouteTableDef()


def setup(app: web.Application) -> None:
    pass


@routes.get("/t/{id}")
async def table(request: web.Request) -> web.Response:
    table_id = request.match_info["id"]
    return render(request, "table.html", table_id=table_id, game=await request.app[HALL].game_of(table_id))


@routes.get("/")
async def home(request: web.Request) -> web.Response:
    return render(request, "base.html")


def error_page(request: web.Request, status: int, text: Text) -> web.Response:
    return render(request, "error.html", status=status, reason=text, missing=status == web.HTTPNotFound.status_code)
