"""Hosts, origins, cookies, bad messages and limits."""

import asyncio
import gzip
import socket as os_socket
from types import SimpleNamespace

import aiohttp
import pytest

from kortbord import BadSetup
from kortbord.server import limits as limits_module
from kortbord.server import site
from kortbord.server import sockets as sockets_module
from kortbord.server.errors import TooMany
from kortbord.server.identity import Visitor
from kortbord.server.limits import Limiter, Limits
from kortbord.server.messages import NewTable
from kortbord.server.site import read_public_url
from tests.server.clients import eventually, step

NEW_TABLE = {"game": "reco", "seats": ["human", "human"]}
PUBLIC = "https://cards.example.org"


async def status_with(script, **headers):
    return (await script.get("/api/health", headers={k.replace("_", "-"): v for k, v in headers.items()})).status


@pytest.mark.parametrize(
    ("settings", "known", "unknown"),
    [
        (
            {},
            ["localhost:1", "[::1]"],
            ["other.example", "192.168.1.20", "127.0.0.1.example", "a@localhost", "[", "localhost:x"],
        ),
        ({"lan": True}, ["192.168.1.20:8052", f"{os_socket.gethostname()}.local"], ["other.example"]),
        ({"public": read_public_url(PUBLIC)}, ["cards.example.org", "127.0.0.1"], ["example.org"]),
    ],
)
async def test_the_host_header_must_name_this_server(app, script, settings, known, unknown):
    await app.start(**settings)
    assert {host: await status_with(script, Host=host) for host in known} == dict.fromkeys(known, 200)
    assert {host: await status_with(script, Host=host) for host in unknown} == dict.fromkeys(unknown, 403)


async def test_a_foreign_origin_is_refused(app, script):
    table = await script.create()
    for origin in ("https://other.example", "null", "http://127.0.0.1:1", ""):
        assert (await script.post("/api/tables", NEW_TABLE, headers={"Origin": origin})).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await script.open(table, origin="https://other.example")
    await app.start(public=read_public_url(PUBLIC))
    assert await status_with(script, Host="cards.example.org", Origin=PUBLIC) == 200
    assert await status_with(script, Host="cards.example.org", Origin="http://cards.example.org") == 403


async def test_without_an_origin_a_cookie_counts_only_for_reading(app):
    browser = await app.browser()
    table = await browser.create(seats=["human", "random"], name="Åse")
    del browser.session.headers["Origin"]
    assert (await browser.get(f"/api/tables/{table['id']}")).json["you"]["seats"] == [0]
    assert (await browser.connect(table)).state["seat"] is None
    assert (await browser.request("DELETE", f"/api/tables/{table['id']}")).status == 403


async def test_pages_set_a_lasting_cookie_and_a_strict_policy(app, script):
    await app.start(public=read_public_url(PUBLIC))
    local, public = await script.get("/"), await script.get("/", headers={"Host": "cards.example.org"})
    assert local.headers["Set-Cookie"].endswith("Max-Age=34560000; Path=/; HttpOnly; SameSite=Lax")
    assert public.headers["Set-Cookie"].endswith("; Secure")
    for reply in (local, await script.get("/nothing"), await script.get("/static/css/base.css")):
        policy = reply.headers["Content-Security-Policy"]
        assert (policy.startswith("default-src 'self'"), "unsafe" in policy) == (True, False)


async def test_invitations_name_an_address_that_others_can_reach(app, script, monkeypatch):
    def adapter(name, *addresses):
        return SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=address) for address in addresses])

    adapters = [adapter("lo", "127.0.0.1"), adapter("docker0", "172.17.0.1"), adapter("eth0", "169.254.3.4")]
    monkeypatch.setattr(
        site.ifaddr, "get_adapters", lambda: [*adapters, adapter("wlan0", ("fe80::1", 0, 2), "10.0.0.7")]
    )
    assert site.lan_addresses() == ["10.0.0.7", "172.17.0.1"]
    for settings, base in [
        ({}, app.url),
        ({"lan": True}, f"http://10.0.0.7:{app.port}"),
        ({"public": read_public_url(PUBLIC)}, PUBLIC),
    ]:
        await app.start(**settings)
        table = await script.create()
        assert table["url"] == f"{base}/t/{table['id']}"
    assert (await script.get(f"/api/tables/{table['id']}/qr.svg")).headers["Content-Type"] == "image/svg+xml"


@pytest.mark.parametrize(
    "typed", ["cards.example.org", "ftp://a.example", "https://a.example/cards", "https://[", "https://u@a.example"]
)
def test_a_public_address_is_an_origin(typed):
    with pytest.raises(BadSetup):
        read_public_url(typed)
    assert str(read_public_url("HTTPS://Cards.Example.org:443/")) == PUBLIC


BAD_MESSAGES = [
    "",
    "{",
    "[]",
    "null",
    "[" * 4000,
    '{"type": "dance"}',
    '{"type": "hello"}',
    '{"type": "move"}',
    '{"type": "move", "version": true, "move": "play glass"}',
    '{"type": "move", "version": 1e999, "move": "play glass"}',
    '{"type": "move", "version": 1, "move": "\\ud800"}',
    '{"type": "move", "version": 1, "move": "{0} {name}"}',
    '{"type": "move", "version": 1, "move": "", "more": ' + "[" * 3000 + "}",
    '{"type": "rename", "seat": -1, "name": "x"}',
    '{"type": "rename", "seat": 0, "name": " \\u0007 "}',
    '{"type": "cover", "seat": 99999999999999999999}',
    '{"type": "vote", "claim": 1, "approve": true}',
    '{"type": "answer", "card": "7h", "move": "buy"}',
    b'{"type": "move", "version": 1, "move": "\xff"}',
]


async def test_a_malformed_message_gets_a_reason_and_changes_nothing(script):
    _, sockets = await script.seated()
    mover = sockets[0]
    for message in BAD_MESSAGES:
        await (mover.raw.send_bytes if isinstance(message, bytes) else mover.raw.send_str)(message)
        assert (await mover.next("refused"))["reason"]
    await step(sockets)
    assert mover.state["version"] == 2


async def test_a_socket_is_closed_for_a_bad_start_a_large_message_or_a_flood(app, script):
    await app.start(hello_seconds=0.1, messages=20, message_bytes=100)
    table = await script.create()
    silent, rude, lost = await script.open(table), await script.open(table), await script.open({"id": "none"})
    await rude.send("ready")
    await lost.send("hello")
    large, flood = await script.connect(table), await script.connect(table)
    await large.raw.send_str('{"type": "ping"}'.ljust(100))
    await large.next("pong")
    await large.raw.send_str('{"type": "ping"}'.ljust(101))
    for _ in range(30):
        await flood.send("ping")
    codes = [await socket.closing_code() for socket in (silent, rude, lost, large, flood)]
    assert codes == [1008, 1008, 4404, 1009, 1008]
    assert "too much" in flood.received[-1]


async def test_pings_are_answered_and_counted(app, script):
    await app.start(messages=5)
    socket = await script.open(await script.create(), autoping=False)
    await socket.raw.ping(b"hi")
    assert (await socket.raw.receive())[:2] == (aiohttp.WSMsgType.PONG, b"hi")
    for _ in range(10):
        await socket.raw.pong()
    assert await socket.closing_code() == 1008


async def test_a_burst_of_messages_keeps_no_other_table_waiting(app, script):
    (_, (noisy, _)), (quiet_table, (quiet, _)) = await script.seated(), await script.seated()
    answers, [client, *_] = [], app.hall.tables[quiet_table["id"]].clients
    for table in app.hall.tables.values():
        table.clients[0].line.send = lambda text, table=table: answers.append(table.clients[0] is client)
    for socket in [noisy] * 200 + [quiet]:
        await socket.send("ping")
    await eventually(lambda: len(answers) == 201)
    assert answers.index(True) < 10


async def test_a_socket_that_answers_no_ping_is_dropped(app, script, monkeypatch):
    monkeypatch.setattr(sockets_module, "HEARTBEAT_SECONDS", 0.2)
    table = await script.create()
    asleep = await script.open(table, autoping=False)
    await asleep.send("hello")
    await asleep.next("state")
    await eventually(lambda: not app.hall.tables[table["id"]].clients)


async def test_bad_bodies_get_a_reason(app, script):
    for body, headers, status in [
        (b"", {}, 400),
        (b"\xff\xfe", {}, 400),
        (b'{"game": "reco", "seats": [], "options": {"a": ' + b"[" * 60_000, {}, 400),
        (b" " * 65_537, {}, 413),
        (gzip.compress(b" " * 10_000_000), {"Content-Encoding": "gzip"}, 400),
    ]:
        reply = await script.post("/api/tables", data=body, headers=headers)
        assert (reply.status, bool(reply.json["reason"])) == (status, True)
    assert (await script.request("PUT", "/api/tables")).status == 405
    assert (await script.get("/api/tables/%ff%00/record")).status == 404
    assert (await script.get("/api/tables/none/ws")).status == 400


async def test_a_body_that_never_arrives_is_given_up(app):
    await app.start(hello_seconds=0.1)
    reader, writer = await asyncio.open_connection("127.0.0.1", app.port)
    writer.write(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 10\r\n\r\n{")
    assert b"400" in await reader.readline()
    writer.close()


async def test_a_short_code_finds_a_table_until_play_starts(script):
    table = await script.create()
    spoken = f" {table['code'][:3].lower()}-{table['code'][3:]} "
    assert (await script.post("/api/codes", {"code": spoken})).json == {"id": table["id"]}
    for _ in range(2):
        await script.join(table)
    assert (await script.post("/api/codes", {"code": spoken})).status == 404


async def test_guessing_codes_is_stopped_even_when_a_guess_is_right(app, script):
    await app.start(wrong_codes=2, all_wrong_codes=3, public=read_public_url(PUBLIC))
    right = (await script.create())["code"]

    async def tries(address, *codes):
        headers = {"X-Forwarded-For": f"10.9.9.9, {address}"}
        return [(await script.post("/api/codes", {"code": code}, headers=headers)).status for code in codes]

    assert await tries("2001:db8::1", right, right, right, "A", "A", right) == [200, 200, 200, 404, 404, 429]
    assert await tries("2001:db8::2", right) == [429]
    assert await tries("203.0.113.2", right, "A", right) == [200, 404, 429]


@pytest.mark.parametrize("limit", ["new_tables", "requests", "unfinished_tables"])
async def test_loopback_is_not_exempt_and_cannot_pose_as_others(app, script, limit):
    await app.start(**{limit: 2})
    posts = [script.post("/api/tables", NEW_TABLE, headers={"X-Forwarded-For": f"203.0.113.{n}"}) for n in range(4)]
    assert sorted(reply.status for reply in await asyncio.gather(*posts)) == [201, 201, 429, 429]


@pytest.mark.parametrize("limit", ["sockets", "address_sockets"])
async def test_sockets_are_counted_while_they_are_open(app, script, limit):
    await app.start(**{limit: 2})
    table, sockets = await script.seated()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await script.open(table)
    await sockets[0].close()
    await eventually(lambda: app.hall.services.limiter._held["sockets", ""] == 1)  # once the server has closed it too
    await script.connect(table)


async def test_spectators_cannot_keep_a_player_out(app, script):
    await app.start(table_sockets=2)
    table, _ = await script.seated()
    for _ in range(2):
        await script.connect(table)
    assert "Too many" in await (await script.open(table)).refusal("hello")
    assert (await script.connect(table, table["tokens"][0])).state["moves"]


async def test_bot_work_is_limited(app, script):
    await app.start(bot_tables=1, hints=1, bot_milliseconds=600_000)
    await (await app.browser()).create(seats=["random", "human"], name="")
    assert (await script.post("/api/tables", {"game": "reco", "seats": ["random", "random"]})).status == 429
    _, (mover, _) = await script.seated()
    await mover.send("hint")
    assert "too much" in await mover.refusal("hint")


def test_limits_are_settings():
    limits, usual = Limits.parse(["all=10x", "sockets=7", "Message-Bytes=2x"]), Limits()
    assert (limits.sockets, limits.messages, limits.message_bytes) == (7, 10 * usual.messages, 2 * usual.message_bytes)
    assert (limits.body_bytes, limits.buy_seconds) == (usual.body_bytes, usual.buy_seconds)
    for setting in ("speed=1", "sockets", "sockets=0", "sockets=-1", "all=5", "sockets=1.5"):
        with pytest.raises(BadSetup):
            Limits.parse([setting])


def test_an_allowance_comes_back_and_idle_addresses_are_forgotten(monkeypatch):
    now = 0
    monkeypatch.setattr(limits_module, "monotonic", lambda: now)
    limiter = Limiter(Limits(claims=1))
    first = limiter.bucket("claims", "a")
    now = 59
    first.spend()
    now = 61
    with pytest.raises(TooMany):
        limiter.bucket("claims", "a").spend()
    now = 122
    limiter.bucket("claims", "a").spend()
    for now in (200, 300):  # noqa: B007
        limiter.bucket("claims", "b")
    assert limiter.bucket("claims", "a") is not first


async def test_tables_made_at_once_that_draw_the_same_code_each_get_their_own(app, monkeypatch):
    await app.start()
    codes = iter(["BBBBBB", "BBBBBB", "CCCCCC"])
    monkeypatch.setattr("kortbord.server.hall._new_code", lambda: next(codes))
    wanted = NewTable(game="reco", seats=["human", "human"])
    made = await asyncio.gather(*(app.hall.create(wanted, Visitor(None)) for _ in range(2)))
    assert {table.code for table in made} == {"BBBBBB", "CCCCCC"}
