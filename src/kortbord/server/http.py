"""What every handler needs. To refuse, raise a `KortbordError`; `errors` has one for each status."""

import asyncio
import io
from typing import TypeVar

import msgspec
from aiohttp import web

from kortbord.core.text import Text
from kortbord.server.errors import Refusal, TooLarge
from kortbord.server.identity import Visitor
from kortbord.server.keys import LIMITER
from kortbord.server.messages import decode

T = TypeVar("T")

VISITOR = web.RequestKey("visitor", Visitor)


def visitor(request: web.Request) -> Visitor:
    return request[VISITOR]


def spend(request: web.Request, rate: str) -> None:
    """Count the request against one of the rates in `Limits`, or refuse it."""
    request.app[LIMITER].bucket(rate, visitor(request).address).spend()


async def read_body(request: web.Request, max_bytes: int | None = None) -> bytes:
    limits = request.app[LIMITER].limits
    limit, body = max_bytes or limits.body_bytes, bytearray()
    try:
        async with asyncio.timeout(limits.hello_seconds * max(1, limit / 1_000_000)):
            async for chunk in request.content.iter_any():
                body += chunk
                if len(body) > limit:
                    raise TooLarge(Text("The request is larger than the limit of {limit} bytes.", limit=limit))
    except TimeoutError:
        raise Refusal(Text("The request took too long to arrive.")) from None
    except web.RequestPayloadError:
        raise web.HTTPBadRequest from None
    return bytes(body)


async def read_json(request: web.Request, shape: type[T]) -> T:
    return decode(msgspec.json.Decoder(shape), await read_body(request))


def json_response(data: object, status: int = 200) -> web.Response:
    return web.Response(body=msgspec.json.encode(data), status=status, content_type="application/json")


def qr_response(url: str) -> web.Response:
    import segno  # slow to import, and not needed for the home page

    image = io.BytesIO()
    segno.make_qr(url, error="m").save(image, kind="svg", omitsize=True, light="#fff")
    return web.Response(body=image.getvalue(), content_type="image/svg+xml")
