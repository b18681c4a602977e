"""Games over real sockets."""

import asyncio
import json

import pytest

import kortbord
from tests.server.clients import eventually, play_alone, play_until, step

ONE_SET = {"contracts": ["set3", "set3"], "cut_bonus": 0}


def deal(starter, other):
    """Chance for two players. Seat 0 starts round 1, with the eleventh card."""
    first, second = starter.split(), other.split()
    return [card for pair in zip(first, second, strict=False) for card in pair] + first[10:]


JUNK = "2s 3h 4d 5c 6s 8h 9d 10c Js Qh"
NEARLY_OUT = deal("7h 7h 7s 7s 7d 7d 7c 7c joker joker Kd", JUNK)


async def go_down_with_all_but_one(sockets):
    await step(sockets, "meld 7h 7h 7s 7s 7d 7d 7c 7c joker joker")


@pytest.mark.parametrize(("game", "players", "options"), [("reco", 4, {}), ("garbage", 3, {"turn_limit": 8})])
async def test_a_whole_game_ends_as_its_record_does(script, game, players, options):
    table, sockets = await script.seated(game, players, **options)
    spectator = await script.connect(table)
    assert (await script.get(f"/api/tables/{table['id']}/record")).status == 409
    moves = await play_until([*sockets, spectator])

    played = kortbord.from_json((await script.get(f"/api/tables/{table['id']}/record")).text)
    assert list(played.moves) == moves
    for seat, socket in [*enumerate(sockets), (None, spectator)]:
        assert socket.state["view"] == json.loads(played.view(seat).to_json())
        assert socket.events() == json.loads(json.dumps(played.view(seat).history))
        assert {json.loads(text)["type"] for text in socket.received} == {"state"}
    assert await sockets[0].refusal("move", version=sockets[0].state["version"], move="draw") == "The game is over"


@pytest.mark.parametrize(("game", "options"), [("reco", {}), ("garbage", {"turn_limit": 3, "buys": 1})])
async def test_bots_fill_the_other_seats(script, game, options):
    table = await script.create(game, ["random", "human", "normal", "easy"], options=options, name="Åse")
    assert table["seat"] == 1
    await play_alone(await script.connect(table, table["token"]))
    assert (await script.get(f"/api/tables/{table['id']}/record")).json["players"] == ["Ask", "Åse", "Embla", "Odin"]


async def test_play_starts_when_the_last_seat_is_taken(script):
    table = await script.create()
    first = await script.connect(table, (await script.join(table, "North"))["token"])
    assert (first.state["turn"], first.state["view"], first.state["moves"]) == (None, None, [])
    assert await first.refusal("move", version=0, move="play glass") == "The game has not started yet."
    await script.join(table, "South")
    assert len((await first.next("state", turn=0))["view"]["hand"]) == 3
    assert (await script.post(f"/api/tables/{table['id']}/join", {"name": "East"})).status == 409


async def test_bad_moves_get_a_reason_and_change_nothing(script):
    table, (mover, other) = await script.seated()
    spectator = await script.connect(table)
    version, move = mover.state["version"], mover.state["moves"][0]
    assert "not your turn" in await other.refusal("move", version=version, move=move)
    assert "no seat" in await spectator.refusal("move", version=version, move=move)
    assert "moved on" in await mover.refusal("move", version=version + 1, move=move)
    assert "juggle" in await mover.refusal("move", version=version, move="juggle")
    assert (await script.connect(table, table["tokens"][0])).state == mover.state


async def test_the_same_joker_move_sent_twice_adds_one_card(script, stack_deck):
    stack_deck(NEARLY_OUT)
    _, sockets = await script.seated("garbage", **ONE_SET)
    await step(sockets, "meld 7h 7s 7d")
    mover, version = sockets[0], sockets[0].state["version"]
    for _ in range(2):
        await mover.send("move", version=version, move="add joker 1")
    assert (await mover.next("refused"))["stale"]
    assert mover.state["view"]["hand"].count("joker") == 1


async def test_a_last_discard_sent_again_after_reconnecting_scores_once(script, stack_deck):
    stack_deck(NEARLY_OUT)
    table, sockets = await script.seated("garbage", **ONE_SET)
    await go_down_with_all_but_one(sockets)
    version = sockets[0].state["version"]
    await sockets[0].send("move", version=version, move="discard Kd")
    await sockets[0].close()
    scores = (await sockets[1].next("state"))["view"]["scores"]
    again = await script.connect(table, table["tokens"][0])
    await again.refusal("move", version=version, move="discard Kd")
    assert again.state["view"]["scores"] == scores == [0, 60]


async def test_a_phone_that_sleeps_while_a_bot_goes_out_wakes_in_the_next_round(app, stack_deck):
    stack_deck([*deal(f"{JUNK} Kd", "7h 7h 7s 7s 7d 7d 7c 7c joker joker"), "2c"])
    phone = await app.browser()
    table = await phone.create("garbage", ["human", "normal"], options=ONE_SET, name="Åse")
    socket = await phone.connect(table, pause=True)
    async with app.hall.tables[table["id"]].lock:  # so that the phone is gone before the bot moves
        await socket.send("move", version=socket.state["version"], move="discard Kd")
    await socket.close()
    await eventually(lambda: (game := app.hall.tables[table["id"]].game).round == 2 and game.turn == 0)
    woken = (await phone.connect(table, pause=True)).state
    assert (woken["view"]["round"], woken["pause"], len(woken["view"]["hand"])) == (2, None, 10)
    assert woken["moves"]
    assert "round_end" in [event["type"] for event in woken["events"]]


async def test_undo_leaves_the_record_while_the_version_grows(app, script, stack_deck):
    stack_deck(NEARLY_OUT)
    table, sockets = await script.seated("garbage", hello={"screen": True}, **ONE_SET)
    mover, before = sockets[0], sockets[0].state
    await step(sockets, "meld 7h 7s 7d")
    await step(sockets, "add joker 1")
    assert "not your turn" in await sockets[1].refusal("undo", version=mover.state["version"])
    for _ in range(2):
        assert mover.state["can_undo"]
        await mover.send("undo", version=mover.state["version"])
        await mover.next("state")
    assert (mover.state["view"], mover.state["version"]) == (before["view"], before["version"] + 4)
    assert (mover.state["events_from"], mover.state["events"]) == (len(before["events"]), [])
    await mover.refusal("undo", version=mover.state["version"])

    await app.start()
    resumed = (await script.connect(table, table["tokens"][0])).state
    assert (resumed["view"], resumed["version"]) == (before["view"], before["version"] + 4)


async def test_a_card_that_was_drawn_cannot_be_put_back(script):
    _, sockets = await script.seated("garbage", **ONE_SET)
    await step(sockets, sockets[0].state["moves"][-1])
    await step(sockets, "draw")
    assert "take back" in await sockets[1].refusal("undo", version=sockets[1].state["version"])


@pytest.mark.parametrize("leaves", [False, True])
async def test_between_rounds_the_table_waits_only_for_those_who_asked(script, stack_deck, leaves):
    stack_deck(NEARLY_OUT)
    table, sockets = await script.seated("garbage", **ONE_SET)
    await script.connect(table, pause=True)  # a spectator holds nobody up
    pauser = await script.connect(table, table["tokens"][0], pause=True, screen=True)
    await go_down_with_all_but_one(sockets)
    await step(sockets, "discard Kd")
    starter, paused = sockets[1], (await pauser.settle()).state
    assert (paused["pause"]["waiting"], paused["pause"]["round_end"]["totals"]) == ([0], [0, 60])
    assert paused["sheet"][0]["points"] == [0, 60]
    assert (starter.state["turn"], starter.state["moves"]) == (1, [])
    discard = f"discard {starter.state['view']['hand'][0]}"
    assert "ready" in await starter.refusal("move", version=starter.state["version"], move=discard)

    await (pauser.close() if leaves else pauser.send("ready"))
    assert discard in (await starter.next("state", version=paused["version"] + 1))["moves"]


async def test_a_rematch_moves_the_first_seat_on_and_keeps_the_tokens(script):
    table, sockets = await script.seated(players=3)
    assert "not over" in await sockets[0].refusal("rematch")
    await play_until(sockets)
    assert "host" in await (await script.connect(table)).refusal("rematch")
    for socket in sockets[:2]:
        await socket.send("rematch")
    [next_id] = {(await sockets[2].next("state"))["rematch"] for _ in range(2)}
    assert [(await script.connect({"id": next_id}, token)).state["seat"] for token in table["tokens"]] == [2, 0, 1]


async def test_a_game_from_the_score_pad_begins_at_its_round(script):
    start = {"round": 7, "totals": [85, 120]}
    table = await script.create("garbage", names=["Åse", "Bø"], start=start)
    token = (await script.join(table, seat=1))["token"]
    await script.join(table)
    socket = await script.connect(table, token, screen=True)
    assert [seat["name"] for seat in socket.table["seats"]] == ["Åse", "Bø"]
    assert (socket.state["view"]["round"], socket.state["view"]["scores"]) == (7, [85, 120])


async def offered(script):
    """Seat 0 has discarded and seat 1 is about to draw, so the card will be offered to seat 2."""
    table, sockets = await script.seated("garbage", 3, hello={"screen": True}, buys=1, **ONE_SET)
    await step(sockets, sockets[0].state["moves"][-1])
    return table, sockets, sockets[0].state["view"]["discard"]


async def test_an_answer_given_ahead_is_played_at_once_and_told_to_nobody_before(script):
    _, sockets, card = await offered(script)
    heard = [len(socket.received) for socket in sockets[:2]]
    assert "moved on" in await sockets[2].refusal("answer", card="another", move="buy")
    await sockets[2].send("answer", card=card, move="buy")
    await sockets[2].next("state", answer="buy")
    assert [len((await socket.settle()).received) - 1 for socket in sockets[:2]] == heard
    await step(sockets, "draw")
    bought = await sockets[2].next("state", turn=1)
    assert (len(bought["view"]["hand"]), bought["answer"]) == (12, None)


async def test_an_answer_lapses_with_its_card(script):
    _, sockets, card = await offered(script)
    await sockets[2].send("answer", card=card, move="buy")
    await sockets[2].next("state", answer="buy")
    await step(sockets, "take")
    assert sockets[2].state["answer"] is None


async def test_silence_is_a_pass_also_after_a_restart(app, script):
    table, sockets, _ = await offered(script)
    await step(sockets, "draw")
    assert sockets[0].state["countdown"]["of"] == 8
    await app.start(buy_seconds=0.3)
    buyer = await script.connect(table, table["tokens"][2])
    assert "buy" in buyer.state["moves"]
    assert len((await buyer.next("state", turn=1))["view"]["hand"]) == 10


@pytest.mark.parametrize("screen", [False, True])
async def test_bots_wait_only_where_someone_is_looking(app, script, screen):
    await app.start(bot_milliseconds=600_000)
    table = await script.create("reco", ["human", "random"], name="")
    socket = await script.connect(table, table["token"], screen=screen)
    await socket.move(socket.state["moves"][0])
    if screen:
        await asyncio.sleep(0.2)
        assert (await socket.settle()).state["turn"] == 1
    else:
        await socket.next("state", turn=0)
