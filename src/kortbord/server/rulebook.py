"""A game's rules as a page, and the two things to print. Each follows the house rules that its address names."""

from aiohttp import web

from kortbord.core.info import GameInfo
from kortbord.core.options import Options
from kortbord.core.text import LANGUAGES
from kortbord.server.keys import HALL
from kortbord.server.pages import game_in_path
from kortbord.server.render import render

NOT_HOUSE_RULES = {"lang", "player", "table"}
FEWEST_COLUMNS = 6

routes = web.RouteTableDef()


@routes.get("/rules/{game}")
@routes.get("/rules/{game}/{page:card|sheet}")
async def rulebook(request: web.Request) -> web.Response:
    info = game_in_path(request)
    options, names = await _rules_and_names(request, info)
    return render(
        request,
        f"games/{info.name}/{request.match_info.get('page', 'rules')}.html",
        game=info,
        options=options,
        changed=[option for option in info.options if options[option.name] != option.default],
        names=names,
        columns=names or [""] * min(FEWEST_COLUMNS, info.players[-1]),
        table_id=request.query.get("table"),
        languages=LANGUAGES,
        here=request.rel_url,
        address=lambda page: request.rel_url.with_path(f"/rules/{info.name}{page}", keep_query=True),
    )


async def _rules_and_names(request: web.Request, info: GameInfo) -> tuple[Options, list[str]]:
    """Those of `?table=ID`, or else `?buys=3&player=Åse&player=Bo`."""
    query = request.query
    if "table" in query:
        setup = await request.app[HALL].setup_of(query["table"])
        if setup.game != info.name:
            raise web.HTTPNotFound
        return info.resolve(setup.options), setup.names
    options = info.parse_rules(f"{key}={value}" for key, value in query.items() if key not in NOT_HOUSE_RULES)
    names = query.getall("player", [])
    return options, list(info.seat_names(names)) if names else []
