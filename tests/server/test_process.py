"""The real commands: `kortbord serve` killed and stopped, and `kortbord backup`."""

import asyncio
import os
import random
import shutil
import socket as os_socket
import sqlite3
import subprocess
import sys
from contextlib import closing

import aiohttp
import pytest

from kortbord.cli.serve import welcome
from kortbord.server import run, site
from kortbord.server.site import Site
from kortbord.store.database import FILE_NAME
from tests.server.clients import Script, step
from tests.server.harness import Server

KILLS = 20
TABLES = 4
QUICK_START = os.environ | {"NUMBA_DISABLE_JIT": "1"}  # the same rules, without a second spent loading the compiler


def command(*arguments):
    line = [sys.executable, "-m", "kortbord", "--lang=en", *map(str, arguments)]
    return subprocess.run(line, capture_output=True, text=True, timeout=60, check=False)


class Witness:
    """Plays a table as fast as it can, and remembers every move that the server acknowledged."""

    def __init__(self, table):
        self.table = table
        self.acknowledged = []

    async def play(self, script):
        sockets = [await script.connect(self.table, token) for token in self.table["tokens"]]
        mover = sockets[0]
        try:
            while (turn := mover.state["turn"]) is not None:
                mover, version = sockets[turn], mover.state["version"]
                if mover.state["version"] < version:
                    await mover.next("state", version=version)
                move = random.choice(mover.state["moves"])
                self.acknowledged.append(((await mover.move(move))["version"], move))
        except aiohttp.ClientError:
            pass
        except AssertionError as error:
            assert "closed with" in str(error)  # noqa: PT017


async def test_no_acknowledged_move_is_lost_to_twenty_kills_under_load(tmp_path):
    with Server(tmp_path, env=QUICK_START) as server:
        async with Script(server.url) as script:
            witnesses = []
            for _ in range(KILLS):
                # A game is a few dozen moves, so each round adds tables, and resumes the latest.
                witnesses += [Witness((await script.seated(players=4))[0]) for _ in range(TABLES)]
                playing = witnesses[-3 * TABLES :]
                goal = sum(len(witness.acknowledged) for witness in playing) + random.randint(50, 100)
                tasks = [asyncio.create_task(witness.play(script)) for witness in playing]
                while sum(len(witness.acknowledged) for witness in playing) < goal:
                    await asyncio.sleep(0.001)
                server.kill()
                assert not all(task.done() for task in tasks)
                await asyncio.gather(*tasks)
                server.start(ready=False)
            await asyncio.gather(*(witness.play(script) for witness in witnesses))
            for witness in witnesses:
                moves = (await script.get(f"/api/tables/{witness.table['id']}/record")).json["moves"]
                assert [(version, moves[version - 2]) for version, _ in witness.acknowledged] == witness.acknowledged
    with closing(sqlite3.connect(server.data / FILE_NAME)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


async def test_a_server_is_backed_up_while_it_runs_refuses_rivals_and_stops_cleanly(tmp_path):
    with Server(tmp_path, env=QUICK_START) as server:
        async with Script(server.url) as script:
            table, sockets = await script.seated()
            await step(sockets)
            assert command("backup", tmp_path, "--data", server.data).returncode == 0
            backed_up = sockets[0].state
            await step(sockets)

            for data, port, reason in [
                (server.data, 0, "Another Kortbord"),
                (tmp_path / "other", server.port, "is in use"),
            ]:
                rival = command("serve", "--no-browser", "--data", data, "--port", port)
                assert (rival.returncode, reason in rival.stderr, rival.stderr.count("\n")) == (2, True, 1)

            with os_socket.create_connection(("127.0.0.1", server.port)) as nonsense:
                nonsense.sendall(b"GET / HTTP/1.1\r\nCookie secret\r\n\r\n")
                assert b"400" in nonsense.recv(100)
            assert server.stop() == 0
            assert await sockets[0].closing_code() == 1001
            assert server.log.endswith("Stopped. Every game is saved\n")
            assert "Traceback" not in server.log
            assert not list(server.data.glob("*-wal"))

            shutil.rmtree(server.data)
            server.data.mkdir()
            next(tmp_path.glob("kortbord-*.sqlite3")).rename(server.data / FILE_NAME)
            server.start(ready=False)
            restored = (await script.connect(table, table["tokens"][0])).state
            assert (restored["version"], restored["view"]) == (backed_up["version"], backed_up["view"])


@pytest.mark.parametrize(("lan", "address"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_lan_listens_beyond_loopback(monkeypatch, lan, address):
    monkeypatch.setattr(run.socket, "create_server", lambda where: where)
    assert run.listen(8052, lan=lan) == (address, 8052)


def test_lan_prints_the_address_and_a_qr_code(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr(site, "lan_addresses", lambda: ["192.168.1.20"])
    welcome(Site(8052, lan=True), "KEY", tmp_path)
    printed = capsys.readouterr().out
    assert "http://192.168.1.20:8052\n" in printed
    assert "http://127.0.0.1:8052/owner/KEY" in printed
    assert printed.count("█") > 100
