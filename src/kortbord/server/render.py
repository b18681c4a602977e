"""Turns a template into a page in the visitor's language."""

import json
from functools import cache, partial
from pathlib import Path

from aiohttp import web
from jinja2 import Environment, PackageLoader

from kortbord.core.text import Text, catalogue, plural
from kortbord.server.http import visitor

SCRIPTS = Path(__file__).with_name("static") / "js"


def render(request: web.Request, template: str, /, *, status: int = 200, **values: object) -> web.Response:
    page = environment(visitor(request).language).get_template(template).render(values)
    return web.Response(text=page, status=status, content_type="text/html")


@cache
def environment(language: str) -> Environment:
    """Templates in which every `Text` is shown in `language`, and everything that is shown is escaped."""

    def said(value: object) -> object:
        return value.render(language) if isinstance(value, Text) else value

    def capitalised(value: object) -> str:
        text = str(said(value))
        return text[:1].upper() + text[1:]

    templates = Environment(
        loader=PackageLoader(__package__), autoescape=True, finalize=said, trim_blocks=True, lstrip_blocks=True
    )
    templates.filters.update(said=said, capitalised=capitalised)
    templates.globals.update(
        language=language,
        _=lambda template, /, **values: said(Text(template, **values)),
        ngettext=lambda one, many, count, /, **values: said(plural(one, many, count, **values)),
        script_catalogue=script_catalogue,
    )
    compact = partial(json.dumps, default=said, ensure_ascii=False, separators=(",", ":"))
    templates.policies.update({"json.dumps_function": compact, "json.dumps_kwargs": {}})
    return templates


@cache
def script_catalogue(language: str, *folders: str) -> dict[str, str]:
    """The translations that the scripts in these folders quote, so that a page carries only its own words."""
    paths = (path for folder in folders for path in (SCRIPTS / folder).rglob("*.js"))
    source = "".join(path.read_text(encoding="utf-8") for path in paths)
    return {key: text for key, text in catalogue(language).items() if f'"{key}"' in source or f"'{key}'" in source}
