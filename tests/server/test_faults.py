"""Restarts, a full disk, damaged tables, stalled clients and busy bots."""

import asyncio
import socket as os_socket
import threading

import pytest

from kortbord import bots
from kortbord.games import GAMES, new_game
from kortbord.server import autoplay, thinker
from kortbord.server.errors import TooMany
from kortbord.server.warmup import Warmup
from tests.server.clients import eventually, play_until, step


async def fill_disk(app):
    """SQLite's own SQLITE_FULL, from the next change to a table on."""
    await app.sql("CREATE TABLE ballast (bytes BLOB)")
    for change in ("INSERT ON moves", "UPDATE ON tables"):
        trigger = f"TRIGGER {change.split()[-1]}_grow BEFORE {change}"
        await app.sql(f"CREATE {trigger} BEGIN INSERT INTO ballast VALUES (zeroblob(1000000)); END")
    await app.sql("PRAGMA max_page_count = 1")


async def free_disk(app):
    await app.sql("PRAGMA max_page_count = 1000000")
    for table in ("moves", "tables"):
        await app.sql(f"DROP TRIGGER {table}_grow")


async def test_on_a_full_disk_a_move_is_refused_and_the_table_stays_as_it_was(app, script):
    table, sockets = await script.seated()
    lobby = await script.create()
    await script.join(lobby)
    mover, before = sockets[0], sockets[0].state
    await fill_disk(app)
    assert "could not save" in await mover.refusal("move", version=before["version"], move=before["moves"][0])
    assert (await script.connect(table, table["tokens"][0])).state == before
    assert len((await sockets[1].settle()).received) == 2
    assert (await script.post(f"/api/tables/{lobby['id']}/join", {})).status == 503
    assert (await script.get(f"/api/tables/{lobby['id']}")).json["status"] == "lobby"

    await free_disk(app)
    assert (await script.join(lobby))["seat"] == 1
    await step(sockets)
    await app.start()
    assert (await script.connect(table, table["tokens"][0])).state["view"] == mover.state["view"]


async def test_a_bot_tries_again_when_the_disk_has_room(app, script, monkeypatch, caplog):
    monkeypatch.setattr(autoplay, "RETRY_SECONDS", 0.01)
    table = await script.create(seats=["random"] * 5)
    await fill_disk(app)
    await eventually(lambda: "disk is full" in caplog.text)
    await free_disk(app)
    await eventually(lambda: app.hall.tables[table["id"]].status == "over")


async def test_nobody_is_told_of_a_move_before_it_is_on_disk(app, script):
    table, (mover, other) = await script.seated()
    disk = threading.Event()
    stalled = app.database.write(lambda connection: disk.wait(20))
    await mover.send("move", version=1, move=mover.state["moves"][0])
    await eventually(lambda: app.hall.tables[table["id"]].game.moves)
    late = await script.open(table)
    await late.send("hello")
    hearing = [asyncio.ensure_future(socket.next("state")) for socket in (mover, other, late)]
    heard, _ = await asyncio.wait(hearing, timeout=0.1)
    disk.set()
    await stalled
    assert not heard
    assert [state["version"] for state in await asyncio.gather(*hearing)] == [2, 2, 2]


async def test_after_a_restart_a_bot_takes_its_turn_unwatched(app):
    await app.start(bot_milliseconds=600_000)
    browser = await app.browser()
    table = await browser.create(seats=["random", "human"], name="Åse")
    await app.start()
    await eventually(lambda: table["id"] in app.hall.tables and app.hall.tables[table["id"]].version == 2)


async def test_an_idle_table_leaves_memory_and_comes_back(app, script):
    await app.start(idle_seconds=0.05)
    (idle, sockets), (watched, _) = await script.seated(), await script.seated()
    await step(sockets)
    for socket in sockets:
        await socket.close()
    await eventually(lambda: app.hall.tables.keys() == {watched["id"]})
    again = await asyncio.gather(*(script.connect(idle, token) for token in idle["tokens"]))
    assert [socket.state["view"] for socket in again] == [socket.state["view"] for socket in sockets]
    await play_until(again)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE tables SET setup = '{' WHERE id = ?",
        "UPDATE tables SET setup = CAST(x'ff' AS TEXT) WHERE id = ?",
        "UPDATE tables SET setup = json_set(setup, '$.game', 'chess') WHERE id = ?",
        "UPDATE tables SET setup = json_set(setup, '$.seats', json('[]')) WHERE id = ?",
        "UPDATE tables SET version = 'x' WHERE id = ?",
        "UPDATE moves SET move = 'juggle' WHERE version = 2 AND table_id = ?",
        "UPDATE moves SET move = CAST(x'ff' AS TEXT) WHERE version = 2 AND table_id = ?",
        "UPDATE moves SET chance = '' WHERE version = 2 AND table_id = ?",
        "DELETE FROM moves WHERE table_id = ?",
    ],
)
async def test_a_damaged_table_takes_no_other_down_and_can_be_deleted(app, script, damage):
    (broken, sockets), (sound, _) = await script.seated(), await script.seated()
    await step(sockets)
    await app.sql(damage, broken["id"])
    await app.start()
    socket = await script.open(broken)
    assert "damaged" in await socket.refusal("hello")
    assert await socket.closing_code() == 4500
    await step([await script.connect(sound, token) for token in sound["tokens"]])
    owner = await app.owner()
    assert len((await owner.get("/api/tables")).json["tables"]) == 2
    assert [(await who.request("DELETE", f"/api/tables/{broken['id']}")).status for who in (script, owner)] == [
        403,
        204,
    ]


async def test_a_table_found_damaged_while_someone_waits_for_it_is_not_called_deleted(app, script):
    table, _ = await script.seated()
    app.hall.tables[table["id"]].close(4500)
    socket = await script.open(table)
    assert "damaged" in await socket.refusal("hello")
    assert await socket.closing_code() == 4500


async def test_a_client_that_stops_reading_is_dropped_and_stalls_nobody(app, script):
    await app.start(outbox_bytes=10_000)
    table, sockets = await script.seated("garbage", contracts=["run11"] * 20)
    deaf = await script.connect(table, screen=True)
    clients = app.hall.tables[table["id"]].clients
    for end, buffer in ((deaf.raw, os_socket.SO_RCVBUF), (clients[-1].line.response, os_socket.SO_SNDBUF)):
        end.get_extra_info("socket").setsockopt(os_socket.SOL_SOCKET, buffer, 1024)
    deaf.raw._conn.transport.pause_reading()
    await play_until(sockets, lambda state: len(clients) == 2)
    await step(sockets)
    deaf.raw._conn.transport.abort()


async def test_a_table_made_while_its_game_loads_shows_that_and_then_starts(app, monkeypatch):
    loaded = threading.Event()
    monkeypatch.setattr(bots, "prepare", lambda info: loaded.wait(20))
    await app.start(ready=False)
    browser = await app.browser()
    health = await browser.get("/api/health")
    assert (health.status, health.json["preparing"].keys()) == (503, GAMES.keys())
    socket = await browser.open(await browser.create(seats=["human", "random"], name="Åse"))
    await socket.send("hello", screen=True)
    assert (await socket.next("table", status="preparing"))["preparing"]
    loaded.set()
    assert (await socket.next("state"))["moves"]
    assert (socket.table["status"], socket.table["preparing"]) == ("playing", None)


async def test_a_child_process_compiles_and_reports_its_progress(monkeypatch):
    monkeypatch.setattr(bots, "is_prepared", lambda info: False)
    warmup, reports = Warmup(), []
    warmup.on_progress = lambda info: reports.append(warmup.progress(info))
    await warmup.prepare(GAMES["reco"])
    *steps, done = [report and report["progress"] for report in reports]
    assert (steps == sorted(steps), len(set(steps)) > 3, steps[-1], done) == (True, True, 1, None)


async def test_a_stored_game_is_not_dealt_again_while_it_loads(app, script, monkeypatch):
    table, sockets = await script.seated()
    loaded = threading.Event()
    monkeypatch.setattr(bots, "prepare", lambda info: loaded.wait(20))
    await app.start(ready=False)
    socket = await script.open(table)
    await socket.send("hello", token=table["tokens"][0])
    await socket.send("rename", seat=0, name="Åse")
    await socket.settle()
    loaded.set()
    assert await socket.next("state") == sockets[0].state


async def test_a_bot_that_fails_does_not_stop_the_game(app, script, monkeypatch, caplog):
    monkeypatch.setattr(bots, "bot", lambda level: 1 / 0)
    table = await script.create(seats=["normal", "normal"])
    await eventually(lambda: app.hall.tables[table["id"]].status == "over")
    assert "the normal bot failed" in caplog.text
    caplog.clear()


async def test_busy_bots_think_less_and_hints_are_refused(monkeypatch):
    made, go = [], threading.Event()
    monkeypatch.setattr(thinker.os, "cpu_count", lambda: 2)
    monkeypatch.setattr(
        bots, "bot", lambda level, seconds=None, bot=bots.bot: made.append((level, seconds)) or bot("random")
    )
    view, busy = new_game("reco", 2).view(0), thinker.Thinker(max_jobs=3)
    waiting = [
        asyncio.ensure_future(job)
        for job in (busy.run(lambda: go.wait(20)), *(busy.choose("expert", view) for _ in range(2)))
    ]
    await asyncio.sleep(0)
    assert await busy.choose("expert", view) in view.legal_moves
    with pytest.raises(TooMany):
        await busy.run(print)
    go.set()
    await asyncio.gather(*waiting)
    await busy.choose("expert", view)
    busy.close()
    assert (made[0], made[-1]) == (("normal", None), ("expert", 0.25))
    assert made[1][1] <= 0.125
