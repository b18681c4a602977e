"""A database from the first version opens, with all that was in it."""

import sqlite3
from contextlib import closing
from pathlib import Path

import kortbord
from kortbord.store.database import FILE_NAME
from tests.server.clients import step

COOKIE = "the-first-versions-owner-and-hos"
OVER, PLAYING, LOBBY, PAD = (
    "0387744dc105354ccc8d",
    "760f505ca2edfe1832c1",
    "8c5c6e4806628bf3d8c7",
    "a669f543ff9e3d62022f",
)


async def test_a_first_version_database_opens(app):
    app.folder /= "first"
    app.folder.mkdir()
    with closing(sqlite3.connect(app.folder / FILE_NAME)) as database:
        database.executescript(Path(__file__).with_name("first_version.sql").read_text(encoding="utf-8"))
    await app.start()
    browser = await app.script()
    browser.session.headers.update(Cookie=f"kortbord={COOKIE}", Origin=app.url)

    assert {table["id"] for table in (await browser.get("/api/tables")).json["tables"]} == {PLAYING, LOBBY}
    assert (await browser.post("/api/codes", {"code": "GFKYTT"})).json == {"id": LOBBY}
    assert (await browser.get(f"/api/tables/{LOBBY}")).json["you"] == {"seats": [0], "host": True, "owner": True}
    assert kortbord.from_json((await browser.get(f"/api/tables/{OVER}/record")).text).scores == [-8, 13]
    assert (await browser.get(f"/api/pads/{PAD}")).json["scores"] == [0, 25]
    assert (await browser.get("/api/games/garbage/rules")).json["saved"][0]["name"] == "Hytta"
    history = (await browser.get("/history")).text
    assert (OVER in history, PAD in history) == (True, True)

    sockets = [await browser.connect({"id": PLAYING}, seat=seat) for seat in range(3)]
    assert sockets[0].state["version"] == 15
    assert " ".join(sockets[0].state["view"]["hand"]) == "4s 7s 4h 5d 7d 8d 10d 4c 5c 10c Kc"
    await step(sockets)
