"""The review's pages, and what they ask for. docs/review.md describes both."""

from aiohttp import web

from kortbord.server.http import json_response, read_body, spend, visitor
from kortbord.server.keys import LIMITER, REVIEWS
from kortbord.server.render import render

routes = web.RouteTableDef()


@routes.get("/review")
async def choose_file(request: web.Request) -> web.Response:
    return render(request, "open-record.html", most_bytes=request.app[LIMITER].limits.record_bytes)


@routes.get("/review/{id}")
async def review(request: web.Request) -> web.Response:
    info, _ = await request.app[REVIEWS].record(request.match_info["id"])
    return render(request, "review.html", game=info, review_id=request.match_info["id"])


@routes.post("/api/reviews")
async def open_file(request: web.Request) -> web.Response:
    spend(request, "reviews")
    record = await read_body(request, request.app[LIMITER].limits.record_bytes)
    return json_response({"id": await request.app[REVIEWS].open_file(record)}, 201)


@routes.get("/api/reviews/{id}")
async def overview(request: web.Request) -> web.Response:
    study = await request.app[REVIEWS].study(request.match_info["id"])
    return json_response(study.overview(visitor(request).language))


@routes.get("/api/reviews/{id}/record")
async def download(request: web.Request) -> web.Response:
    info, record = await request.app[REVIEWS].record(request.match_info["id"])
    return web.json_response(text=record, headers={"Content-Disposition": f'attachment; filename="{info.name}.json"'})


@routes.get("/api/reviews/{id}/positions/{page:[0-9]{1,6}}")
async def positions(request: web.Request) -> web.Response:
    reviews, page, language = request.app[REVIEWS], int(request.match_info["page"]), visitor(request).language
    study = await reviews.study(request.match_info["id"])
    return json_response(await reviews.run(lambda: study.positions(page, language)))


@routes.post("/api/reviews/{id}/analysis/{known:[0-9]{1,7}}")
async def analyse(request: web.Request) -> web.Response:
    """The analysis goes on only for as long as a page keeps asking."""
    reviews, known, language = request.app[REVIEWS], int(request.match_info["known"]), visitor(request).language
    study = await reviews.study(request.match_info["id"])
    return json_response(await reviews.run(lambda: study.analyse(known, language)))
