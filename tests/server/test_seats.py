"""A seat belongs to a person."""

import pytest

from tests.server.clients import play_alone, step


async def family(app, people=3):
    """Browsers at a started table. The first is the host's."""
    browsers = [await app.browser() for _ in range(people)]
    table = await browsers[0].create(seats=["human"] * people, name="Host")
    table["tokens"] = [table["token"]] + [(await browser.join(table))["token"] for browser in browsers[1:]]
    return table, browsers


async def claim(browser, table, seat):
    reply = await browser.post(f"/api/tables/{table['id']}/claim", {"seat": seat})
    assert reply.status == 202, reply.text
    return reply.json


async def approve(socket, asked, approve=True):
    await socket.send("vote", claim=asked["claim"], approve=approve)
    await socket.settle()


async def you(browser, table):
    return (await browser.get(f"/api/tables/{table['id']}")).json["you"]


async def test_a_second_tab_or_a_quick_rejoin_gives_the_same_seat_and_hand(app):
    phone = await app.browser()
    table = await phone.create(seats=["human"] * 2, name="Åse")
    assert (await phone.join(table, "Åse"))["seat"] == 0
    assert (await (await app.browser()).join(table, "Bø"))["seat"] == 1
    first, second = await phone.connect(table), await phone.connect(table)
    await first.close()
    assert (await phone.join(table, "Åse"))["seat"] == 0
    assert first.state == second.state == (await phone.connect(table)).state
    assert (await you(phone, table))["host"]


async def test_the_host_arranges_the_lobby(app):
    host, guest = await app.browser(), await app.browser()
    table = await host.create(seats=["human", "human", "human", "random"], name="Åse")
    await guest.join(table, "Bø")
    hosts, guests = await host.connect(table), await guest.connect(table)
    for kind, fields in [("seat", {"seat": 2, "bot": "random"}), ("rename", {"seat": 0, "name": "x"})]:
        assert await guests.refusal(kind, **fields) == "Only the host can do that."
    assert "taken" in await hosts.refusal("seat", seat=1, bot="random")
    assert "choices" in await hosts.refusal("seat", seat=2, bot="genius")
    assert "no seat 4" in await hosts.refusal("seat", seat=4, bot=None)
    await guests.send("rename", seat=1, name=" Bø\x1b\n <b> ")
    await guests.settle()
    await hosts.send("seat", seat=2, bot="random")
    started = await guests.next("table", status="playing")
    assert ([seat["name"] for seat in started["seats"]], started["code"]) == (["Åse", "Bø <b>", "Embla", "Ask"], None)
    assert "started" in await hosts.refusal("seat", seat=1, bot=None)


async def test_only_the_host_or_the_owner_deletes_a_table(app, script):
    table, (host, guest, _) = await family(app)
    path, socket = f"/api/tables/{table['id']}", await guest.connect(table)
    assert [(await who.request("DELETE", path)).status for who in (guest, script, host, host)] == [403, 403, 204, 404]
    assert await socket.closing_code() == 4404
    assert await app.sql("SELECT * FROM moves") == await app.sql("SELECT * FROM participants") == []
    one, another = await script.create(), await script.create()
    assert (await script.request("DELETE", f"/api/tables/{one['id']}", token=another["host_token"])).status == 403
    assert (await script.request("DELETE", f"/api/tables/{one['id']}", token=one["host_token"])).status == 204
    assert (await (await app.owner()).request("DELETE", f"/api/tables/{another['id']}")).status == 204


async def test_people_list_their_own_tables_and_the_owner_all(app, script):
    table, (host, guest, _) = await family(app)
    other, spectator = await script.create(), await app.browser()
    await spectator.connect(table)

    async def listed(who):
        return {row["id"]: row["my_turn"] for row in (await who.get("/api/tables")).json["tables"]}

    assert (await listed(host), await listed(guest)) == ({table["id"]: True}, {table["id"]: False})
    assert await listed(spectator) == await listed(script) == {}
    owner = await app.owner()
    await app.start()
    assert (await listed(owner)).keys() == {table["id"], other["id"]}
    assert (await spectator.get("/owner/a-guess")).status == 404
    assert not (await you(spectator, table))["owner"]


async def test_the_host_approves_a_claim_and_the_old_token_stops_working(app, script):
    table, (host, lost, third) = await family(app)
    hand = (await script.connect(table, table["tokens"][1])).state["view"]["hand"]
    await app.start()
    hosts, thirds, phone = await host.connect(table), await third.connect(table), await app.browser()
    phones = await phone.connect(table)
    asked = await claim(phone, table, 1)
    assert "Someone asks" in (await thirds.next("notice"))["text"]
    assert [(await s.settle()).table["claims"][0]["may_answer"] for s in (hosts, thirds, phones)] == [
        True,
        False,
        False,
    ]
    for socket in (thirds, phones):
        assert "not yours" in await socket.refusal("vote", claim=asked["claim"], approve=True)
    assert (await script.connect(table, asked["token"])).state["seat"] is None

    await approve(hosts, asked)
    assert (await phones.next("state", seat=1))["view"]["hand"] == hand
    assert "has moved" in (await thirds.next("notice"))["text"]
    assert (await you(lost, table))["seats"] == []
    old = await script.open(table)
    await old.send("hello", token=table["tokens"][1])
    assert await old.closing_code() == 1008


async def test_a_connected_seat_moves_only_with_its_holders_consent(app):
    table, (host, holder, _) = await family(app)
    owner = await app.owner()
    hosts, holders = await host.connect(table), await holder.connect(table)
    asked = await claim(owner, table, 1)
    assert "not yours" in await hosts.refusal("vote", claim=asked["claim"], approve=True)
    await approve(holders, asked, False)
    assert "expired" in await holders.refusal("vote", claim=asked["claim"], approve=True)
    assert (await you(owner, table))["seats"] == []

    await approve(holders, await claim(owner, table, 1))
    assert (await you(owner, table))["seats"] == [1]
    assert (holders.state["seat"], holders.state["view"]["hand"]) == (None, [])


async def test_the_hosts_seat_takes_all_the_others_and_carries_the_hosts_powers(app, script):
    table, (lost, *others) = await family(app)
    phone = await app.browser()
    asked = await claim(phone, table, 0)
    for other in others:
        assert (await you(phone, table))["seats"] == []
        await approve(await other.connect(table), asked)
    assert await you(phone, table) == {"seats": [0], "host": True, "owner": False}
    assert not (await you(lost, table))["host"]
    assert (await script.request("DELETE", f"/api/tables/{table['id']}", token=table["host_token"])).status == 403


async def test_a_host_alone_with_bots_does_not_lose_the_seat_to_whoever_asks(app):
    table = await (await app.browser()).create(seats=["human", "random"], name="Åse")
    stranger = await app.browser()
    asked = await claim(stranger, table, 0)
    await (await stranger.connect(table)).refusal("vote", claim=asked["claim"], approve=True)
    assert (await you(stranger, table))["seats"] == []
    assert (await stranger.post(f"/api/tables/{table['id']}/claim", {"seat": 1})).status == 409


async def test_a_game_goes_on_after_every_client_has_lost_its_storage(app):
    table, browsers = await family(app)
    sockets = [await browser.connect(table) for browser in browsers]
    await step(sockets)
    views = [socket.state["view"] for socket in sockets]
    await app.start()

    owner = await app.owner()
    [found] = (await owner.get("/api/tables")).json["tables"]
    await claim(owner, found, 0)
    sockets = [await owner.connect(found)]
    for seat in (1, 2):
        phone = await app.browser()
        await approve(sockets[0], await claim(phone, found, seat))
        sockets.append(await phone.connect(found))
    assert [socket.state["view"] for socket in sockets] == views
    await step(sockets)


async def test_a_bot_covers_for_an_absent_player_until_they_are_back(app):
    table, (host, guest) = await family(app, 2)
    hosts, guests = await host.connect(table), await guest.connect(table)
    assert "who is away" in await hosts.refusal("cover", seat=1)
    assert "host" in await guests.refusal("cover", seat=0)
    await guests.close()
    while hosts.table["seats"][1]["connected"]:
        await hosts.next("table")
    await hosts.move(hosts.state["moves"][0])
    await hosts.send("cover", seat=1)
    await hosts.next("state", turn=0)

    guests = await guest.connect(table)
    assert "is back" in (await hosts.next("notice"))["text"]
    while hosts.state["turn"] == 0:
        await hosts.move(hosts.state["moves"][0])
    assert (await guests.next("state", turn=1))["moves"]
    assert not guests.table["seats"][1]["covered"]


async def test_a_finished_game_keeps_its_result_and_who_was_there(app):
    host, spectator = await app.browser(), await app.browser()
    table = await host.create(seats=["human", "random"], name="Åse")
    await spectator.connect(table)
    socket = await host.connect(table)
    await socket.send("rename", seat=0, name="Bø")
    await play_alone(socket)
    scores = str(socket.state["view"]["scores"]).replace(" ", "")
    assert await app.sql("SELECT names, bots, scores FROM results") == [('["Bø","Ask"]', '[null,"random"]', scores)]
    assert await app.sql("SELECT role FROM participants ORDER BY role") == [("guest",), ("host",)]
    assert (await host.get("/api/tables")).json["tables"] == []
    await app.start()
    assert (await host.connect(table)).state["view"] == socket.state["view"]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"game": "chess"}, "reco, garbage"),
        ({"seats": ["human"]}, "2 to 5"),
        ({"seats": ["human", "genius"]}, "human, random"),
        ({"options": {"singles": 3}}, "19 to 22"),
        ({"options": {"seed": 1}}, "no option"),
        ({"seed": 1}, "unknown field"),
        ({"names": ["Åse"]}, "one name for each"),
        ({"name": "x" * 201}, "at most 200"),
        ({"game": "garbage", "start": {"round": 12, "totals": [0, 0]}}, "round"),
    ],
)
async def test_a_bad_table_is_refused_with_the_choices(app, script, fields, reason):
    reply = await script.post("/api/tables", {"game": "reco", "seats": ["human", "human"], **fields})
    assert (reply.status, reason in reply.json["reason"]) == (400, True), reply.text
    assert await app.sql("SELECT * FROM tables") == []
