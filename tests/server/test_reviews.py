import asyncio
import json
import threading
from pathlib import Path

import pytest

from kortbord import from_json
from kortbord.server.study import Study
from tests.server.clients import play_until

CASES = Path(__file__).parents[1] / "cases"
RECO = json.loads((CASES / "reco-whole-game.json").read_bytes())


async def opened(script, record):
    reply = await script.post("/api/reviews", record)
    assert reply.status == 201, reply.text
    return f"/api/reviews/{reply.json['id']}"


@pytest.mark.parametrize("name", ["reco", "garbage"])
async def test_positions_are_the_game_with_every_hand_open(script, name):
    record = (CASES / f"{name}-whole-game.json").read_bytes()
    game, review = from_json(record), await opened(script, json.loads(record))
    overview = (await script.get(review)).json
    assert (overview["moves"], overview["winners"]) == (len(game.moves), game.winners)
    starts = [round_["start"] for round_ in overview["rounds"]]
    assert [game.at(start - 1).round for start in starts[1:]] == list(range(1, game.round))
    assert [game.at(start).round for start in starts[1:]] == list(range(2, game.round + 1))
    for index in {0, 1, min(overview["page"], len(game.moves)), *starts[-1:], len(game.moves)}:
        page, place = divmod(index, overview["page"])
        position, then = (await script.get(f"{review}/positions/{page}")).json[place], game.at(index)
        assert position["move"] == [*game.moves, None][index]
        assert position["view"] == json.loads(json.dumps(then.view(None).public()))
        for seat, groups in enumerate(position["hands"]):
            assert sorted(card for group in groups for card in group) == sorted(then.view(seat).hand)
    assert (await script.get(f"{review}/positions/999")).json == []
    assert from_json((await script.get(f"{review}/record")).text).to_json() == game.to_json()


async def test_a_table_opens_only_when_it_is_over_and_until_it_is_deleted(script):
    table, sockets = await script.seated()
    review = f"/api/reviews/{table['id']}"
    paths = [f"/review/{table['id']}", review, f"{review}/record", f"{review}/positions/0"]

    async def statuses():
        return {(await script.get(path)).status for path in paths} | {
            (await script.post(f"{review}/analysis/0")).status
        }

    assert await statuses() == {409}
    await play_until(sockets)
    assert await statuses() == {200}
    await script.request("DELETE", f"/api/tables/{table['id']}", token=table["host_token"])
    assert await statuses() == {404}


async def test_a_game_that_stops_early_is_shown_but_not_analysed(script):
    review = await opened(script, RECO | {"moves": RECO["moves"][:3]})
    assert len((await script.get(f"{review}/positions/0")).json) == 4
    assert "finished" in (await script.post(f"{review}/analysis/0")).json["reason"]


@pytest.mark.parametrize(
    ("record", "fault"),
    [
        (b"", "not JSON"),
        (b"\x89PNG\r\n", "not Unicode"),
        (RECO | {"game": "chess"}, "chess"),
        (RECO | {"players": "North"}, "players"),
        (RECO | {"moves": [RECO["moves"][0], "dump glass"]}, 'Move 2, "dump glass"'),
        (b" " * 600_000, "524288 bytes"),
    ],
    ids=["empty", "picture", "game", "field", "move", "large"],
)
async def test_a_bad_record_is_refused_with_its_fault(script, record, fault):
    reply = await script.post("/api/reviews", data=record if isinstance(record, bytes) else json.dumps(record))
    assert reply.status in (400, 413)
    assert fault in reply.json["reason"]


async def test_the_least_recently_used_record_gives_way(app, script):
    await app.start(open_reviews=2, reviews=3)
    first, second = await opened(script, RECO), await opened(script, RECO)
    await script.get(first)
    await opened(script, RECO)
    assert (await script.get(first)).status == 200
    assert "Open the file again" in (await script.get(second)).json["reason"]
    assert (await script.post("/api/reviews", RECO)).status == 429


async def test_a_slow_analysis_stalls_nothing_and_its_queue_is_bounded(app, script, monkeypatch):
    await app.start(review_jobs=1)
    review, started, release = await opened(script, RECO), threading.Event(), threading.Event()
    monkeypatch.setattr(Study, "analyse", lambda *_: (started.set(), release.wait(30)))
    slow = asyncio.create_task(script.post(f"{review}/analysis/0"))
    await asyncio.to_thread(started.wait, 30)
    statuses = (await script.get("/")).status, (await script.post(f"{review}/analysis/0")).status
    assert not slow.done()
    release.set()
    assert (*statuses, (await slow).status) == (200, 429, 200)
