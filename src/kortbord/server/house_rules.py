"""What the house-rules form is made from: a game's declarations, its presets, and a person's saved sets."""

from typing import Any

from aiohttp import web
from msgspec import Struct

from kortbord.core.events import Json
from kortbord.core.options import Choice, Flag, Number, Option
from kortbord.core.text import Text
from kortbord.games.garbage import contracts
from kortbord.server.errors import Forbidden, Refusal
from kortbord.server.http import json_response, read_json, spend, visitor
from kortbord.server.keys import DATABASE
from kortbord.server.pages import game_in_path
from kortbord.store.house_rules import Shelf

MAX_NAME_LENGTH = 40

routes = web.RouteTableDef()


class NamedSet(Struct, forbid_unknown_fields=True):
    name: str
    options: dict[str, Any]


@routes.get("/api/games/{game}/rules")
async def show_form(request: web.Request) -> web.Response:
    info, language = game_in_path(request), visitor(request).language
    fields = [_field(option, language) for option in info.options]
    presets = [{"name": preset.title.render(language), "options": preset.options} for preset in info.presets]
    return json_response({"fields": fields, "presets": presets, "saved": await _saved(request)})


@routes.post("/api/games/{game}/rules")
async def save_set(request: web.Request) -> web.Response:
    spend(request, "new_tables")
    wanted = await read_json(request, NamedSet)
    if visitor(request).person is None:
        raise Forbidden(Text("House rules are saved for a browser, which must allow cookies."))
    name = " ".join(wanted.name.split())
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise Refusal(Text("Give the set a name of at most {limit} characters.", limit=MAX_NAME_LENGTH))
    await _shelf(request).save(name, game_in_path(request).resolve(wanted.options))
    return json_response(await _saved(request))


@routes.delete("/api/games/{game}/rules")
async def delete_set(request: web.Request) -> web.Response:
    await _shelf(request).delete(request.query.get("name", ""))
    return json_response(await _saved(request))


def _shelf(request: web.Request) -> Shelf:
    return Shelf(request.app[DATABASE], visitor(request).person, game_in_path(request).name)


async def _saved(request: web.Request) -> list[Json]:
    return [{"name": name, "options": options} for name, options in (await _shelf(request).sets()).items()]


def _field(option: Option[Any], language: str) -> Json:
    field = {
        "name": option.name,
        "default": option.default,
        "label": option.label.render(language),
        "help": option.help.render(language),
        **_control(option, language),
    }
    if option.needs_players:
        players, note = option.needs_players
        field["needs"] = {"players": players, "note": note.render(language)}
    return field


def _control(option: Option[Any], language: str) -> Json:
    match option:
        case Flag():
            return {"kind": "flag"}
        case Number(low=low, high=high):
            return {"kind": "number", "low": low, "high": high}
        case Choice(values=values):
            return {"kind": "choice", "values": {value: text.render(language) for value, text in values.items()}}
        case contracts.Contracts():
            limits = {
                "rounds": contracts.MAX_ROUNDS,
                "melds": contracts.MAX_PARTS,
                "smallest": contracts.MIN_MELD,
                "cards": contracts.MAX_CONTRACT_CARDS,
            }
            return {"kind": "contracts", "limits": limits}
    raise NotImplementedError(f"The form has no control for {type(option).__name__}")
