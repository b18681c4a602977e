"""What every request passes on its way in, and every response on its way out."""

import re

from aiohttp import web
from aiohttp.typedefs import Handler

from kortbord.core.errors import KortbordError
from kortbord.core.text import LANGUAGES, Text, language_of
from kortbord.server import pages
from kortbord.server.errors import Forbidden, status_of
from kortbord.server.http import VISITOR, json_response, spend
from kortbord.server.identity import Visitor, hashed, new_secret
from kortbord.server.keys import OWNERS, SITE

COOKIE = "kortbord"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each page renews it
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Server": "Kortbord",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}

_COOKIE_TO_SET = web.RequestKey("cookie", str)
_SECRET = re.compile(r"[\w-]{32}", re.ASCII)


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    site = request.app[SITE]
    if not site.knows_host(request):
        return json_response({"reason": "This server is not known by that name. See --lan and --public-url."}, 403)
    origin = request.headers.get("Origin")
    ours = origin is not None and site.is_our_origin(request, origin)
    reading = request.method in {"GET", "HEAD"} and "Upgrade" not in request.headers
    request[VISITOR] = _identify(request, cookie_counts=ours or (reading and origin is None))
    try:
        if request.path != "/api/health":  # it is polled, and costs no more than refusing it would
            spend(request, "requests")
        if origin is not None and not ours:
            raise Forbidden(Text("Requests from other sites are refused."))
        return await handler(request)
    except KortbordError as error:
        return _refuse(request, status_of(error), error.text)
    except web.HTTPError as error:
        text = (
            Text("There is nothing at this address.")
            if error.status == 404
            else Text("That request is not understood.")
        )
        response = _refuse(request, error.status, text)
        if "Allow" in error.headers:
            response.headers["Allow"] = error.headers["Allow"]
        return response


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-cache" if request.path.startswith("/static/") else "no-store")
    if request.path.endswith(".woff2") and response.status == 200:  # only Python 3.14 knows its type
        response.content_type = "font/woff2"
    if secret := request.get(_COOKIE_TO_SET):
        secure = "; Secure" if request.app[SITE].is_secure(request) else ""
        cookie = f"{COOKIE}={secret}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
        response.headers.add("Set-Cookie", cookie)


def _identify(request: web.Request, *, cookie_counts: bool) -> Visitor:
    secret = _cookie(request) if cookie_counts else None
    person = hashed(secret) if secret else None
    scheme, _, bearer = request.headers.get("Authorization", "").partition(" ")
    token = hashed(bearer.strip()) if scheme.lower() == "bearer" else None
    is_owner = request.app[OWNERS].include(person, token)
    return Visitor(person, token, is_owner, _language(request), request.app[SITE].address_of(request))


def _cookie(request: web.Request) -> str | None:
    """The browser's secret. A page or a write gives it one if it has none."""
    secret: str | None = request.cookies.get(COOKIE, "")
    if not _SECRET.fullmatch(secret or ""):
        secret = None
    if request.method == "POST" or not request.path.startswith(("/api/", "/static/")):
        secret = request[_COOKIE_TO_SET] = secret or new_secret()
    return secret


def _language(request: web.Request) -> str:
    for chosen in (request.query.get("lang"), request.cookies.get("lang")):
        if chosen in LANGUAGES:
            return chosen
    for accepted in request.headers.get("Accept-Language", "").split(","):
        name = accepted.partition(";")[0].strip().lower()
        if name.startswith("en") or language_of(name) != "en":
            return language_of(name)
    return "en"


def _refuse(request: web.Request, status: int, text: Text) -> web.Response:
    if request.path.startswith(("/api/", "/static/")):
        response = json_response({"reason": text.render(request[VISITOR].language)}, status)
    else:
        response = pages.error_page(request, status, text)
    if status == 429:
        response.headers["Retry-After"] = "60"
    return response
