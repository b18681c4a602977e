"""Everyone at once sends a mix of sense and nonsense. KORTBORD_FUZZ_SEEDS=200 runs it for some minutes."""

import asyncio
import json
import os
import random

import pytest

from tests.server.clients import eager

SEEDS = int(os.environ.get("KORTBORD_FUZZ_SEEDS", "2"))
ODD = [
    None,
    True,
    -1,
    2**64,
    1.5,
    "",
    "\0",
    "\ud800",
    "{0}",
    "<b>",
    "💥" * 201,
    [],
    [[]],
    {},
    {"round": 2},
    ["joker"] * 30,
]
OPTIONS = {"reco": {}, "garbage": {"buys": 2, "joker_swap": "all", "contracts": ["set3", "run3"], "turn_limit": 4}}


def mangled(fields, dice):
    """The fields as JSON; now and then with one changed or missing, or with a byte changed."""
    fields, chance = dict(fields), dice.random()
    if chance < 0.2:
        fields[dice.choice([*fields, "more"])] = dice.choice(ODD)
    elif chance < 0.25:
        del fields[dice.choice([*fields])]
    data = bytearray(json.dumps(fields).encode())
    if chance > 0.95:
        data[dice.randrange(len(data))] = dice.randrange(256)
    return bytes(data)


def message_for(socket, dice):
    state, seat, flag = socket.state, dice.randrange(4), dice.random() < 0.5
    view, version = state["view"] or {}, state["version"]
    if state["moves"] and dice.random() < 0.7:
        return {"type": "move", "version": version, "move": eager(state["moves"], dice)}
    cards = dice.sample(view.get("hand", []), dice.randint(0, len(view.get("hand", []))))
    claims = [claim["id"] for claim in socket.table["claims"]] or [0]
    kind, fields = dice.choice(
        [
            ("move", {"version": version, "move": " ".join([dice.choice(["meld", "play", "add", "dump"]), *cards])}),
            ("undo", {"version": version}),
            ("answer", {"card": view.get("discard"), "move": dice.choice(["buy", "pass", None]), "seat": seat}),
            ("arrange", {"cards": cards}),
            ("settings", {"lang": dice.choice(["nb", "en"]), "hints": flag, "fast": flag}),
            ("look", {"seat": dice.choice([seat, None])}),
            ("rename", {"seat": seat, "name": "Åse"}),
            ("seat", {"seat": seat, "bot": dice.choice(["easy", None])}),
            ("cover", {"seat": seat, "on": flag}),
            ("vote", {"claim": dice.choice(claims), "approve": flag}),
            (dice.choice(["ready", "ready", "ready", "rematch", "hello"]), {}),
        ]
    )
    return {"type": kind, **fields}


async def visit(browser, table, dice):
    path, socket = f"/api/tables/{table['id']}", await browser.connect(table, pause=True)
    for _ in range(120):
        if (chance := dice.random()) < 0.1:
            new_table = {"game": "garbage", "seats": ["human"] * 2, "name": "", "names": [None, "Bø"]}
            where, body = dice.choice(
                [
                    (f"{path}/join", {"name": "Bø", "seat": dice.randrange(4), "another": dice.random() < 0.3}),
                    (f"{path}/claim", {"seat": dice.randrange(4)}),
                    ("/api/codes", {"code": table["code"]}),
                    ("/api/tables", new_table | {"options": {dice.choice([*OPTIONS["garbage"]]): dice.choice(ODD)}}),
                    ("/api/tables", new_table | {"start": {"round": 2, "totals": [5, dice.choice([*ODD, 5])]}}),
                ]
            )
            reply = await browser.post(where, data=mangled(body, dice))
            assert reply.status < 300 or (reply.status < 500 and reply.json["reason"])
        elif chance < 0.13:
            await socket.close()
            socket = await browser.connect(table, pause=True)
        else:
            version = socket.state["version"]
            await socket.raw.send_bytes(mangled(message_for(socket, dice), dice))
            await socket.send("ping")
            while (await socket.next("pong", "refused"))["type"] != "pong":
                pass
            assert socket.state["version"] >= version
            assert socket.state["seat"] in (None, *socket.table["you"]["seats"])


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_every_input_gets_an_answer_and_the_disk_agrees_with_memory(app, seed):
    game = [*OPTIONS][seed % 2]
    browsers = [await app.browser(), await app.owner(), await app.browser(), await app.browser()]
    table = await browsers[0].create(game, ["human"] * 3, options=OPTIONS[game], name="")
    await browsers[2].join(table)
    await asyncio.gather(*(visit(browser, table, random.Random(4 * seed + n)) for n, browser in enumerate(browsers)))

    live = app.hall.tables[table["id"]]
    async with live.lock:
        stored = await app.hall.services.store.load(table["id"])
        assert (stored.version, stored.setup.seats) == (live.version, live.setup.seats)
        if live.game:
            assert (stored.replay().moves, stored.replay().chance) == (live.game.moves, live.game.chance)
