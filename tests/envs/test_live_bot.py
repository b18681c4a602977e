"""The example that joins a table, against the real `kortbord serve`."""

import asyncio
import sys
from pathlib import Path

import aiohttp
import pytest

import kortbord
from examples import live_bot
from tests.server.harness import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("live")) as server:
        yield server


async def new_table(server, game, seats, **options):
    table = {"game": game, "seats": seats, "options": options}
    async with aiohttp.request("POST", f"{server.url}/api/tables", json=table) as response:
        return (await response.json())["id"]


async def recorded(server, table):
    async with aiohttp.request("GET", f"{server.url}/api/tables/{table}/record") as response:
        return kortbord.from_json(await response.text())


async def run_command(link):
    command = [sys.executable, "-m", "examples.live_bot", link, "--name", "Åse"]
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
    process = await asyncio.create_subprocess_exec(*command, cwd=Path(__file__).parents[2], **pipes)
    output, _ = await asyncio.wait_for(process.communicate(), 120)
    return process.returncode, output.decode()


async def test_the_command_plays_a_game_and_then_finds_no_seat(server):
    table = await new_table(server, "reco", ["easy", "human", "easy"])
    status, output = await run_command(f"{server.url}/t/{table}")
    game = await recorded(server, table)
    assert (status, output) == (0, f"Seat 1. Scores: {game.scores}. Winners: {game.winners}\n")
    assert game.players[1] == "Åse"
    status, output = await run_command(f"{server.url}/t/{table}")
    assert (status, output.startswith("Cannot play at"), "Traceback" in output) == (1, True, False)


async def test_bots_play_garbage_through_a_restart(server, monkeypatch):
    table = await new_table(server, "garbage", ["human", "human", "easy"], contracts=["set3", "run4"], buys=1)
    choose, choices = live_bot.choose, []

    def choose_and_restart_once(view, moves):
        choices.append(choose(view, moves))
        if len(choices) == 4:
            server.restart()
        return choices[-1]

    monkeypatch.setattr(live_bot, "choose", choose_and_restart_once)
    bots = [live_bot.play(f"{server.url}/t/{table}", name) for name in ("North", "South")]
    views = await asyncio.wait_for(asyncio.gather(*bots), 240)
    assert [view["scores"] for view in views] == [(await recorded(server, table)).scores] * 2
    assert len(choices) > 4
