"""The pages as the server writes them, and the house rules that they are made from."""

import subprocess
import sys
from html import escape
from urllib.parse import quote

import pytest

from kortbord.games import GAMES
from kortbord.store.house_rules import MOST_OWN

MARKUP = "<img src=x>&{name}"
RULES = "/api/games/garbage/rules"
WITHOUT_THE_ENGINE = """
import asyncio, pathlib, sys
from aiohttp.test_utils import TestClient, TestServer
from kortbord.server import app, limits, site, warmup
from kortbord.store.database import Database

async def main():
    warmup.Warmup.prepare = lambda self, info: asyncio.sleep(0)
    pages = app.create_app(Database(pathlib.Path(sys.argv[1])), site.Site(0), limits.Limits(), "key")
    async with TestClient(TestServer(pages)) as client:
        for path in "/", "/new/reco", "/api/games/garbage/rules", "/rules/reco", "/rules/garbage/sheet", "/review":
            assert (await client.get(path)).status == 200, path
    assert "numba" not in sys.modules

asyncio.run(main())
"""


def test_the_pages_need_no_numba(tmp_path):
    subprocess.run([sys.executable, "-c", WITHOUT_THE_ENGINE, tmp_path], check=True)


@pytest.mark.parametrize(
    ("asked", "heading"),
    [
        ({"Accept-Language": "nn-NO,en;q=0.5"}, "Hva skal vi spille?"),
        ({"Accept-Language": "nb", "Cookie": "lang=en"}, "What shall we play?"),
        ({"Accept-Language": "de"}, "What shall we play?"),
    ],
)
async def test_the_language_is_the_setting_or_else_the_browsers(script, asked, heading):
    assert heading in (await script.get("/", headers=asked)).text


async def test_a_page_carries_only_the_translations_that_its_scripts_use(script):
    home, form = [(await script.get(f"{path}?lang=nb")).text for path in ("/", "/new/reco")]
    assert ("Slette spillet?" in home, "Endre reglene" in home) == (True, False)
    assert ("Slette spillet?" in form, "Endre reglene" in form) == (False, True)


async def test_home_lists_my_games_and_not_those_of_others(app):
    host, stranger, owner = await app.browser(), await app.browser(), await app.owner()
    table = await host.create(name=MARKUP)
    for browser, listed in (host, True), (owner, True), (stranger, False):
        page = (await browser.get("/")).text
        assert (table["id"] in page, escape(MARKUP) in page, MARKUP in page) == (listed, listed, False)


async def test_a_damaged_table_can_be_deleted_from_home(app):
    host = await app.browser()
    table = await host.create()
    await app.sql("UPDATE tables SET setup = 'junk'")
    assert f'data-delete="{table["id"]}"' in (await host.get("/")).text


async def test_dead_links_get_a_page(script):
    table = await script.create("reco")
    paths = ["/t/gone", "/new/chess", "/rules/chess", "/rules/reco/poster", "/rules/reco?table=gone", "/review/gone"]
    for path in [*paths, "/review/file-gone", f"/rules/garbage?table={table['id']}"]:
        reply = await script.get(path)
        assert (reply.status, "To the home page" in reply.text) == (404, True), path


async def test_bad_house_rules_in_an_address_are_refused_with_the_choices(script):
    reply = await script.get(f"/rules/garbage/card?buys={quote(MARKUP)}")
    assert (reply.status, "0 to 3" in reply.text, MARKUP in reply.text) == (400, True, False)


@pytest.mark.parametrize(
    ("game", "rule", "words"),
    [
        ("reco", "refill=value", "than the total value"),
        ("reco", "singles=19", "19 waste cards"),
        ("garbage", "contracts=set9", "A set of 9"),
        ("garbage", "buys=2", "You have 2 buys"),
        ("garbage", "joker_swap=runs", "runs only"),
        ("garbage", "joker_swap=all", "any card of its rank"),
        ("garbage", "joker_limit=half", "at most half"),
        ("garbage", "lay_off=others", "On your own, only"),
        ("garbage", "lay_off=later", "but not in the turn"),
        ("garbage", "decks=3", "6 jokers"),
        ("garbage", "face_values=true", "<dd>2–10</dd>"),
        ("garbage", "court_points=11", "J, Q, K</dt><dd>11"),
        ("garbage", "ace_points=12", "Ace</dt><dd>12"),
        ("garbage", "joker_points=13", "Joker</dt><dd>13"),
        ("garbage", "cut_bonus=25", "takes 25 off"),
        ("garbage", "turn_limit=9", "9 turns"),
    ],
)
async def test_the_rules_and_the_card_follow_a_house_rule(script, game, rule, words):
    for path in f"/rules/{game}", f"/rules/{game}/card":
        assert words not in (await script.get(path)).text
        assert words in (await script.get(f"{path}?{rule}")).text


async def test_the_cut_follows_its_house_rules(script):
    assert "one time in 7" in (await script.get("/rules/garbage?cut_slip=3")).text
    assert "the dealer cuts" in (await script.get("/rules/garbage")).text
    assert "the dealer cuts" not in (await script.get("/rules/garbage?cut_bonus=0")).text


async def test_the_form_has_every_declared_option(script):
    for name, info in GAMES.items():
        form = (await script.get(f"/api/games/{name}/rules")).json
        assert [field["name"] for field in form["fields"]] == [option.name for option in info.options]


async def test_saved_rules_are_ones_own_and_survive_a_restart(app):
    host, stranger = await app.browser(), await app.browser()
    await host.post(RULES, {"name": " Hytta ", "options": {"buys": 1}})
    await host.post(RULES, {"name": "Hytta", "options": {"buys": 2}})
    await stranger.request("DELETE", f"{RULES}?name=Hytta")
    await app.start()
    [saved] = (await host.get(RULES)).json["saved"]
    assert (saved["name"], saved["options"]["buys"]) == ("Hytta", 2)
    assert (await stranger.get(RULES)).json["saved"] == (await host.get("/api/games/reco/rules")).json["saved"] == []
    assert (await host.request("DELETE", f"{RULES}?name=Hytta")).json == []


@pytest.mark.parametrize(
    ("name", "options", "reason"),
    [(" ", {}, "a name"), ("x" * 41, {}, "at most 40"), ("Ours", {"buys": 9}, "0 to 3"), ("Ours", {"x": 1}, "buys")],
)
async def test_a_bad_set_is_not_saved(app, name, options, reason):
    host = await app.browser()
    assert reason in (await host.post(RULES, {"name": name, "options": options})).json["reason"]
    assert (await host.get(RULES)).json["saved"] == []


async def test_saved_sets_are_limited(app, script):
    host = await app.browser()
    statuses = [(await host.post(RULES, {"name": str(n), "options": {}})).status for n in (*range(MOST_OWN + 1), 0)]
    assert statuses == [200] * MOST_OWN + [400, 200]
    assert len((await host.get(RULES)).json["saved"]) == MOST_OWN
    assert (await script.post(RULES, {"name": "No cookie", "options": {}})).status == 403
