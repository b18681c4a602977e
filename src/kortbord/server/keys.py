"""What a handler finds in `request.app`."""

from typing import TYPE_CHECKING

from aiohttp.web import AppKey

if TYPE_CHECKING:
    from kortbord.server.hall import Hall
    from kortbord.server.limits import Limiter
    from kortbord.server.owners import Owners
    from kortbord.server.pads import Pads
    from kortbord.server.reviews import Reviews
    from kortbord.server.site import Site
    from kortbord.server.sockets import Socket
    from kortbord.server.thinker import Thinker
    from kortbord.server.warmup import Warmup
    from kortbord.store.database import Database

DATABASE: "AppKey[Database]" = AppKey("database")
HALL: "AppKey[Hall]" = AppKey("hall")
LIMITER: "AppKey[Limiter]" = AppKey("limiter")
OWNERS: "AppKey[Owners]" = AppKey("owners")
PADS: "AppKey[Pads]" = AppKey("pads")
REVIEWS: "AppKey[Reviews]" = AppKey("reviews")
SITE: "AppKey[Site]" = AppKey("site")
SOCKETS: "AppKey[set[Socket]]" = AppKey("sockets")
THINKER: "AppKey[Thinker]" = AppKey("thinker")
WARMUP: "AppKey[Warmup]" = AppKey("warmup")
