"""The referee's page, and its two questions."""

import asyncio
from typing import Any

from aiohttp import web
from msgspec import Struct
from msgspec.structs import asdict

from kortbord.core.events import Json
from kortbord.core.options import Options
from kortbord.games.garbage import INFO
from kortbord.games.garbage.cards import NAMES
from kortbord.pad import referee
from kortbord.server.http import read_json, spend, visitor
from kortbord.server.keys import PADS, WARMUP
from kortbord.server.pads import encode
from kortbord.server.render import render

routes = web.RouteTableDef()


class Question(Struct, forbid_unknown_fields=True):
    cards: str
    contract: str | int = 1
    options: dict[str, Any] = {}


@routes.get("/referee")
async def referee_page(request: web.Request) -> web.Response:
    """With `?pad=ID` it judges by that pad's house rules."""
    pad = await request.app[PADS].get(request.query["pad"]) if "pad" in request.query else None
    options = INFO.resolve(pad.pad.options if pad else {})
    return render(
        request, "referee.html", pad_id=pad and pad.id, options=options, goals=INFO.goals(options), cards=NAMES
    )


@routes.post("/api/referee/hand")
async def judge_hand(request: web.Request) -> web.Response:
    spend(request, "verdicts")
    question = await read_json(request, Question)
    options = INFO.resolve(question.options)
    contract, hand = referee.whole_contract(str(question.contract), options), referee.read_hand(question.cards, options)
    await request.app[WARMUP].ready(INFO)
    verdict = await asyncio.to_thread(referee.judge_hand, contract, hand, options)
    return _answer(request, asdict(verdict), options)


@routes.post("/api/referee/meld")
async def judge_melds(request: web.Request) -> web.Response:
    spend(request, "verdicts")
    question = await read_json(request, Question)
    options = INFO.resolve(question.options)
    verdicts = await asyncio.to_thread(referee.judge_melds, question.cards, options)
    return _answer(request, {"hand": [card for meld in verdicts for card in meld.cards], "melds": verdicts}, options)


def _answer(request: web.Request, verdict: Json, options: Options) -> web.Response:
    return web.json_response(body=encode(verdict | {"goals": INFO.goals(options)}, visitor(request).language))
