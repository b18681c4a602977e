"""A bot that takes a free seat at a live table. It knows only the protocol, and imports nothing from Kortbord.

    python -m examples.live_bot http://127.0.0.1:8000/t/ID --name Robot

`choose` is the part to replace. docs/protocol.md describes the messages.
"""

import argparse
import asyncio
import sys
from typing import Any

import aiohttp
from yarl import URL

Json = dict[str, Any]
RETRIES, RETRY_SECONDS = 60, 1.0
FINAL_CODES = (1008, 4404, 4500)  # of a closed socket: it is no use to connect again


def choose(view: Json, moves: list[str]) -> str:
    """One of the legal moves."""
    merit = merit_in_reco if view["game"] == "reco" else merit_in_garbage
    return max(moves, key=lambda move: merit(view, *move.split()))


def merit_in_reco(view: Json, verb: str, *cards: str) -> float:
    """Take rewards, keep doubles, and pick up no more than the hand can hold."""
    value = sum(2 if card.endswith("2") else 1 for card in cards)
    if verb == "dump":
        return -value
    [factory] = [each for each in view["factories"] if cards[0].startswith(each["material"])]
    reward = factory["rewards"][0] + 1 if factory["value"] + value >= view["capacity"] else 0
    dumps = max(0, len(view["hand"]) - len(cards) + len(factory["depot"]) - view["hand_limit"])
    return float(reward - 2 * dumps - len(cards) / 10)


def merit_in_garbage(view: Json, verb: str, *words: str) -> float:
    """Put cards on the table when that is possible, and else discard the one with the fewest of its kind."""
    if verb == "cut":
        return int(words[0]) == view["cut"]["needed"]
    if verb == "discard":
        rank, suit = words[0][:-1], words[0][-1]
        sets, runs = "set" in view["contract"], "run" in view["contract"]
        kin = sum(3 * sets * (card[:-1] == rank) + runs * (card[-1] == suit) for card in set(view["hand"]))
        return -100 if words[0] == "joker" else -kin
    return {"meld": 2, "add": 2, "draw": 1, "pass": 1}.get(verb, 0)


async def play(link: str, name: str) -> Json:
    """Join the table, play to the end, and return the last view."""
    url = URL(link)
    table = url.origin() / "api" / "tables" / url.name
    async with aiohttp.ClientSession() as session:
        async with session.post(table / "join", json={"name": name}) as response:
            joined = await response.json()
        if not response.ok:
            raise ConnectionError(joined["reason"])
        for _ in range(RETRIES):  # the token keeps the seat, also when the server restarts
            try:
                async with session.ws_connect(table / "ws") as socket:
                    if view := await follow(socket, joined["token"]):
                        return view
                    if socket.close_code in FINAL_CODES:
                        raise ConnectionError(f"The table closed the socket with code {socket.close_code}")
            except aiohttp.ClientError:
                pass
            await asyncio.sleep(RETRY_SECONDS)
    raise ConnectionError("The server does not answer")


async def follow(socket: aiohttp.ClientWebSocketResponse, token: str) -> Json | None:
    """Answer each state that is ours to move in. Returns the last view, or `None` if the socket closes first."""
    await socket.send_json({"type": "hello", "token": token})
    async for frame in socket:
        if frame.type != aiohttp.WSMsgType.TEXT:
            break
        message = frame.json()
        if message["type"] == "refused":
            if not message["stale"]:
                raise ConnectionError(message["reason"])
        elif message["moves"]:
            move = choose(message["view"], message["moves"])
            await socket.send_json({"type": "move", "version": message["version"], "move": move})
        elif message["view"] and message["view"]["winners"]:
            return dict(message["view"])
    return None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("link", help="the table's link")
    parser.add_argument("--name", default="Robot")
    given = parser.parse_args()
    try:
        view = asyncio.run(play(given.link, given.name))
    except (ConnectionError, ValueError, aiohttp.ClientError) as error:
        sys.exit(f"Cannot play at {given.link}: {error}")
    print(f"Seat {view['seat']}. Scores: {view['scores']}. Winners: {view['winners']}")


if __name__ == "__main__":
    main()
