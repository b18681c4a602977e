"""The web application: its routes, and the parts that live as long as it does."""

from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import web

from kortbord.games import GAMES
from kortbord.server import (
    api,
    guards,
    history,
    house_rules,
    keys,
    owners,
    pad_routes,
    pages,
    referee,
    review_routes,
    rulebook,
)
from kortbord.server.hall import Hall
from kortbord.server.limits import Limiter, Limits
from kortbord.server.pads import Pads
from kortbord.server.reviews import Reviews
from kortbord.server.services import Services
from kortbord.server.site import Site
from kortbord.server.sockets import close_sockets
from kortbord.server.thinker import Thinker
from kortbord.server.warmup import Warmup
from kortbord.store.database import Database
from kortbord.store.pads import PadStore
from kortbord.store.tables import TableStore

ROUTES = [
    api.routes,
    owners.routes,
    pages.routes,
    house_rules.routes,
    rulebook.routes,
    review_routes.routes,
    pad_routes.routes,
    referee.routes,
    history.routes,
]
STATIC = Path(__file__).with_name("static")


def create_app(database: Database, site: Site, limits: Limits, owner_key: str) -> web.Application:
    app = web.Application(middlewares=[guards.guard], client_max_size=limits.body_bytes)
    services = Services(TableStore(database), Limiter(limits), Thinker(limits.bot_jobs), Warmup())
    app[keys.DATABASE] = database
    app[keys.HALL] = Hall(services)
    app[keys.LIMITER] = services.limiter
    app[keys.OWNERS] = owners.Owners(database, owner_key)
    app[keys.PADS] = Pads(PadStore(database), app[keys.HALL])
    app[keys.REVIEWS] = Reviews(app[keys.HALL])
    app[keys.SITE] = site
    app[keys.SOCKETS] = set()
    app[keys.THINKER] = services.thinker
    app[keys.WARMUP] = services.warmup
    for routes in ROUTES:
        app.add_routes(routes)
    app.router.add_static("/static", STATIC)
    app.on_response_prepare.append(guards.add_headers)
    app.on_shutdown.append(close_sockets)
    app.cleanup_ctx.append(_background)
    return app


async def _background(app: web.Application) -> AsyncIterator[None]:
    hall = app[keys.HALL]
    await app[keys.OWNERS].load()
    for info in GAMES.values():
        hall.services.spawn(hall.services.warmup.prepare(info))
    hall.start()
    yield
    await hall.services.stop()
    hall.services.thinker.close()
