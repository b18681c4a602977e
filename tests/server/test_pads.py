"""Score pads, the referee and the history, over real sockets."""

import asyncio
import csv
import io
import re

from tests.server.clients import Socket, play_alone

NAMES = ["Åse", "Bo", "Kari"]
ONE_ROUND = {"contracts": ["set3+set3"]}


async def new_pad(client, names=NAMES, game="garbage", **options):
    reply = await client.post("/api/pads", {"game": game, "names": names, "options": options})
    assert reply.status == 201, reply.text
    return f"/api/pads/{reply.json['id']}"


def enter(client, pad, number, *totals):
    changes = [
        {"place": f"{number}.{seat}", "now": {"total": total}} for seat, total in enumerate(totals) if total is not None
    ]
    return client.post(f"{pad}/entries", {"changes": changes})


async def finished_pad(client, names=NAMES, totals=(0, 10, 20)):
    pad = await new_pad(client, names, **ONE_ROUND)
    assert (await enter(client, pad, 1, *totals)).json["winners"]
    return pad


def page_of(pad):
    return pad.replace("/api/pads", "/pad")


async def watch(client, pad):
    return Socket(await client.session.ws_connect(f"{client.url}{pad}/ws"))


async def listed(client, query=""):
    """The links on a page of the history."""
    return re.findall(r'<a href="(/(?:pad|t)/\w+)"', (await client.get(f"/history{query}")).text)


async def test_edits_at_once_are_all_kept_or_refused_aloud(app, script):
    pad = await new_pad(script)
    socket = await watch(script, pad)
    replies = await asyncio.gather(
        enter(script, pad, 1, 0),
        enter(script, pad, 1, None, 10),
        *(enter(script, pad, 1, None, None, total) for total in (15, 20, 25)),
    )
    assert sorted(reply.status for reply in replies) == [200, 200, 200, 409, 409]
    [kept] = [total for total, reply in zip((15, 20, 25), replies[2:], strict=True) if reply.status == 200]
    assert (await socket.next("pad", version=3))["scores"] == [0, 10, kept]
    await socket.close()
    await app.start()
    assert (await script.get(pad)).json["scores"] == [0, 10, kept]


async def test_a_refusal_stores_nothing_and_speaks_the_readers_language(script):
    pad = await new_pad(script)
    reply = await script.post(f"{pad}/entries?lang=nb", {"changes": [{"place": "1.0", "now": {"total": 7}}]})
    assert (reply.status, reply.json["reason"]) == (
        400,
        "Åse, runde 1: Ingen hånd gir 7 poeng. De nærmeste er 5 og 10.",
    )
    assert (await enter(script, pad, 1, 5, 10, 15)).status == 422
    for body in ({}, {"changes": [{"place": 1}]}, {"changes": [{"place": "1.0", "now": [[]]}]}, []):
        assert (await script.post(f"{pad}/entries", body)).status == 400
    assert (await script.get(pad)).json["version"] == 0


async def test_a_match_goes_on_at_one_table_and_can_come_back(app):
    host, guest = await app.browser(), await app.browser()
    pad = await new_pad(host, joker_points=25)
    await enter(host, pad, 1, 0, 10, 25)
    assert (await host.post(f"{pad}/table", {"version": 0})).status == 409
    first, second = await asyncio.gather(*(host.post(f"{pad}/table", {"version": 1}) for _ in range(2)))
    assert first.json["table"] == second.json["table"]
    address = f"/api/tables/{first.json['table']['id']}"
    table = (await host.get(address)).json
    assert [seat["name"] for seat in table["seats"]] == NAMES
    assert (table["start"], table["options"]["joker_points"]) == ({"round": 2, "totals": [0, 10, 25]}, 25)
    assert (await enter(guest, pad, 2, 5)).status == 403

    assert (await guest.request("DELETE", f"{pad}/table")).status == 403
    assert (await host.request("DELETE", f"{pad}/table")).json["table"] is None
    assert (await host.get(address)).status == 404
    assert (await enter(guest, pad, 2, 5)).status == 200


async def test_who_sees_and_deletes_a_game(app):
    host, guest, stranger, owner = await app.browser(), await app.browser(), await app.browser(), await app.owner()
    pad, other = await finished_pad(host), await finished_pad(host)
    unfinished = await new_pad(host)
    await guest.get(page_of(pad))
    assert await listed(host) == await listed(owner) == [page_of(other), page_of(pad)]
    assert (await listed(guest), await listed(stranger)) == ([page_of(pad)], [])
    for client, sees in [(host, True), (owner, True), (guest, False)]:
        assert (page_of(unfinished) in (await client.get("/pad")).text) == sees
    assert "Åse" not in (await stranger.get("/history.csv?format=plain")).text

    assert (await guest.request("DELETE", pad)).status == 403
    await guest.request("DELETE", pad.replace("pads", "history"))
    assert (await listed(guest), len(await listed(host))) == ([], 2)
    socket = await watch(guest, pad)
    await socket.next("pad")
    assert (await host.request("DELETE", pad)).status == (await owner.request("DELETE", other)).status == 204
    assert await socket.closing_code() == 4404
    assert (await listed(owner), (await guest.get(page_of(pad))).status) == ([], 404)


async def test_the_history_has_pads_and_tables_alike(app):
    person = await app.browser()
    table = await person.create("reco", ["human", "random"], name="åse")
    socket = await person.connect(table)
    await play_alone(socket)
    pad = await finished_pad(person)
    assert set(await listed(person)) == {page_of(pad), f"/t/{table['id']}"}
    assert await listed(person, "?game=reco") == [f"/t/{table['id']}"]
    wins = 1 + (0 in socket.state["view"]["winners"])
    assert re.search(rf"(?i)åse</bdi>.*\s.*>{wins} wins? <small>of 2<", (await person.get("/history")).text)

    correction = [{"place": "1.1", "was": {"total": 10}, "now": {"total": 15}}]
    await person.post(f"{pad}/entries", {"changes": correction})
    rows = list(csv.reader(io.StringIO((await person.get("/history.csv?format=plain&game=garbage")).text)))
    assert [(row[4], row[6]) for row in rows[1:]] == [("Åse", "0"), ("Bo", "15"), ("Kari", "20")]
    assert (await person.get("/history.csv")).text.count("\t") == 8 * 6


async def test_the_history_comes_in_pages(app):
    person = await app.browser()
    pads = [page_of(await finished_pad(person)) for _ in range(22)][::-1]
    assert await listed(person) == await listed(person, "?page=x") == pads[:20]
    assert await listed(person, "?page=2") == await listed(person, "?page=" + "9" * 50) == pads[20:]


async def test_names_stay_text(app):
    person, name = await app.browser(), "</script><b>x"
    pad = await finished_pad(person, [name, " a\n\tb ", ""])
    await new_pad(person, [name, "Bo"])
    assert (await person.get(pad)).json["names"] == [name, "a b", "Player 3"]
    for path in (page_of(pad), "/pad", "/history"):
        reply = await person.get(path)
        assert (reply.status, name in reply.text) == (200, False)


async def test_a_damaged_pad_can_still_be_deleted(app):
    person = await app.browser()
    pad = await new_pad(person)
    await app.sql("UPDATE pads SET pad = '{'")
    assert [(await person.get(path)).status for path in (pad, "/pad")] == [500, 200]
    assert (await person.request("DELETE", pad)).status == 204


async def test_the_guards_and_limits_cover_the_pad(app, script):
    await app.start(pad_edits=1, verdicts=1, histories=1, unfinished_tables=1, table_sockets=1)
    pad = await new_pad(script)
    assert (await script.post("/api/pads", {"game": "reco", "names": NAMES})).status == 429
    assert (await script.request("DELETE", pad, headers={"Origin": "null"})).status == 403
    for request in (
        lambda: enter(script, pad, 1, 0),
        lambda: script.post("/api/referee/meld", {"cards": "7h"}),
        lambda: script.get("/history.csv"),
    ):
        assert [(await request()).status for _ in range(2)] == [200, 429]
    first = await watch(script, pad)
    await first.next("pad")
    assert await (await watch(script, pad)).closing_code() == 1008
    assert await (await watch(script, "/api/pads/nothing")).closing_code() == 4404


async def test_the_referee(script):
    question = {"contract": "run3", "cards": "5♥ * 7♥ Ks"}
    verdict = (await script.post("/api/referee/hand", question)).json
    assert (verdict["missing"], verdict["move"], verdict["spare"]) == (0, "meld 5h joker 7h", ["Ks"])
    melds = (
        await script.post("/api/referee/meld", {"cards": "7h * * / 7s 7d 7c", "options": {"joker_limit": "half"}})
    ).json
    assert [meld["legal"] for meld in melds["melds"]] == [False, True]
    for fault in ({"contract": "run3 7h"}, {"contract": 0}, {"cards": "7h 7h 7h"}, {"options": {"decks": 1}}):
        assert (await script.post("/api/referee/hand", question | fault)).status == 400
