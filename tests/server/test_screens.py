"""What a page gets beyond the plain protocol."""

from tests.server.clients import step


async def test_moves_come_as_labelled_data_and_events_in_words(script):
    _, sockets = await script.seated("garbage", hello={"screen": True}, cut_bonus=0)
    state = sockets[0].state
    assert [choice["move"] for choice in state["choices"]] == state["moves"]
    assert state["choices"][-1]["label"].startswith("Discard")
    assert (state["sync"], state["contracts"][0]) == (True, "two sets of 3")
    assert sorted(card for group in state["guide"]["groups"] for card in group) == sorted(state["view"]["hand"])
    assert sockets[1].state["choices"] == []

    await step(sockets, state["moves"][-1])
    [event] = sockets[1].state["events"]
    assert (sockets[1].state["sync"], event["n"], event["text"].split()[0]) == (
        False,
        len(state["events"]),
        "discarded",
    )


async def test_each_socket_has_its_own_language(script):
    table, (_, other) = await script.seated()
    await other.send("settings", lang="nb")
    assert (await other.refusal("look", seat=0)) == "Den plassen er ikke din."
    screen = await script.connect(table, screen=True, lang="nb")
    assert (await screen.refusal("look", seat=0)) == "Den plassen er ikke din."
    missing = await script.get("/api/tables/none", headers={"Accept-Language": "sv, nn-NO;q=0.9, en;q=0.8"})
    assert missing.json["reason"].startswith("Bordet finnes ikke")


async def test_a_selection_gets_its_moves_or_a_reason(script):
    _, (mover, other) = await script.seated(hello={"screen": True})
    card = mover.state["view"]["hand"][0]
    await mover.send("arrange", cards=[card])
    assert (await mover.next("arranged"))["choices"][0]["move"] == f"play {card}"
    await other.send("arrange", cards=[card])
    assert (await other.next("arranged", choices=[]))["reason"] == "It is not your turn"


async def test_a_hint_is_a_legal_move_and_the_others_see_that_hints_are_on(script):
    _, (mover, other) = await script.seated(hello={"screen": True})
    assert "not your turn" in await other.refusal("hint")
    await mover.send("hint")
    hint = await mover.next("hint")
    assert hint["choice"]["move"] == hint["move"] in mover.state["moves"]
    assert hint["reason"]
    assert [seat["hints"] for seat in (await other.settle()).table["seats"]] == [True, False]
    assert not any('"type":"hint"' in text for text in other.received)


async def test_people_on_one_device_see_one_hand_at_a_time(app):
    tablet = await app.browser()
    table = await tablet.create(seats=["human"] * 3, name="Åse")
    await tablet.join(table, "Bø", another=True)
    await (await app.browser()).join(table, "Cato")
    socket = await tablet.connect(table)
    assert (socket.table["you"]["seats"], socket.state["seat"]) == ([0, 1], 0)
    await socket.move(socket.state["moves"][0])
    assert socket.state["moves"] == []
    await socket.send("look", seat=None)
    assert (await socket.next("state"))["view"]["hand"] == []
    await socket.send("look", seat=1)
    assert (await socket.next("state", sync=True, seat=1))["moves"]
    assert "not yours" in await socket.refusal("look", seat=2)
    assert (await tablet.connect(table, seat=2)).state["seat"] == 0
