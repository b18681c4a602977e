"""Nothing that a seat or a spectator is sent depends on a card that it may not see."""

import json
import random
import re

import pytest

import kortbord
from tests.server.clients import eager, step

SCREEN = {"screen": True}


def looks_the_same(game, twin, seat):
    return game.view(seat).history == twin.view(seat).history


def twin_of(game, seat, dice):
    """The same moves with other hidden cards: each chance outcome is replaced if `seat` could not tell."""
    twin = game
    for place in 3 * [*range(len(game.chance))]:
        record = json.loads(twin.to_json())
        record["chance"][place] = dice.choice(game.info.rules.OUTCOMES)
        try:
            swapped = kortbord.from_json(json.dumps(record))
        except kortbord.BadRecord:
            continue
        twin = swapped if looks_the_same(game, swapped, seat) else twin
    return twin


async def everything_sent(app, stack_deck, game, seat):
    """Every byte that a screen and a plain socket at `seat` get while `game` is played, prying between moves."""
    stack_deck(game.chance)
    script = await app.script()
    table, sockets = await script.seated(game.info.name, len(game.players), **game.options)
    token = None if seat is None else table["tokens"][seat]
    plain, screen = await script.connect(table, token), await script.connect(table, token, **SCREEN)
    for move in game.moves:
        version = sockets[0].state["version"]
        if sockets[0].state["turn"] != seat:
            await screen.refusal("move", version=version, move=move)
            await screen.refusal("undo", version=version)
        if seat is not None:
            await screen.send("arrange", cards=move.split()[1:])
            await screen.next("arranged")
        await step([*sockets, plain, screen], move)
    late = [await script.connect(table, token, **hello) for hello in ({}, SCREEN)]
    paths = [f"/api/tables/{table['id']}{tail}" for tail in ("", "/record")] + [f"/t/{table['id']}"]
    pages = [(await script.get(path, token=token)).text for path in paths]
    sent = "\n".join([*(text for socket in (plain, screen, *late) for text in socket.received), *pages])
    assert not any(secret in sent for secret in (*table["tokens"], table["host_token"]))
    return re.sub(r'"seconds":[\d.]+', "", sent.replace(table["id"], "ID"))


@pytest.mark.parametrize("seat", [1, None])
@pytest.mark.parametrize(("name", "moves", "options"), [("reco", 9, {}), ("garbage", 25, {"buys": 1})])
async def test_other_hidden_cards_send_the_very_same_bytes(app, stack_deck, name, moves, options, seat):
    dice = random.Random(1)
    game = kortbord.new_game(name, 4, seed=1, **options)
    for _ in range(moves):
        game.play(eager(game.legal_moves(), dice))
    twin = twin_of(game, seat, dice)
    assert sum(game.view(other).hand != twin.view(other).hand for other in range(4)) >= 2
    assert await everything_sent(app, stack_deck, game, seat) == await everything_sent(app, stack_deck, twin, seat)


async def test_others_see_how_many_cards_were_dumped_but_never_which(script, stack_deck):
    game, dice = kortbord.new_game("reco", 2, seed=1), random.Random(1)
    while not game.moves or not game.moves[-1].startswith("dump"):
        dumper = game.turn
        game.play(dice.choice(game.legal_moves()))
    stack_deck(game.chance)
    _, sockets = await script.seated()
    for move in game.moves:
        await step(sockets, move)
    own, others = (sockets[seat].state["events"][0] for seat in (dumper, 1 - dumper))
    assert own.pop("cards") == game.moves[-1].split()[1:]
    assert own == others == {"type": "dump", "seat": dumper, "count": len(game.moves[-1].split()) - 1}


async def test_a_discard_that_is_reshuffled_and_drawn_cannot_be_followed(script):
    table, sockets = await script.seated("garbage", 8, contracts=["run11"], cut_bonus=0)
    sockets.append(spectator := await script.connect(table, **SCREEN))
    while "reshuffle" not in (kinds := [event["type"] for event in spectator.state["events"]]):
        await step(sockets, next(move for move in sockets[spectator.state["turn"]].state["moves"] if move[0] == "d"))
    drawn = spectator.state["view"]["active"]
    assert kinds == ["reshuffle", "draw"]
    assert spectator.state["events"][1].keys() == {"type", "seat", "n", "text"}
    assert sockets[drawn].state["view"]["drawn"]
    assert (spectator.state["view"]["drawn"], spectator.state["events"][1]["text"]) == (None, "drew")


async def test_no_seed_of_this_process_decides_the_deal(script):
    random.seed(0)
    _, first = await script.seated("garbage", cut_bonus=0)
    random.seed(0)
    _, second = await script.seated("garbage", cut_bonus=0)
    assert first[0].state["view"]["hand"] != second[0].state["view"]["hand"]


async def test_tokens_and_cookies_are_neither_stored_nor_logged(app, caplog):
    caplog.set_level("DEBUG")
    browser = await app.owner()
    table = await browser.create(seats=["human", "random"], name="Åse")
    await browser.connect(table, table["token"])
    await app.stop()
    stored = b"".join(path.read_bytes() for path in app.folder.iterdir())
    [cookie] = browser.session.cookie_jar
    for secret in (table["token"], table["host_token"], cookie.value, app.owner_key):
        assert secret.encode() not in stored
        assert secret not in caplog.text
    assert table["id"].encode() in stored
    assert table["id"][:6] in caplog.text
    assert table["id"] not in caplog.text
