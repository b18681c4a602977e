"""The history with 10,000 games, and the pad's check that a round's totals fit in the decks.

python -m benchmarks.pad
"""

import asyncio
import json
import random
import sqlite3
import statistics
import tempfile
import time
import urllib.request
from pathlib import Path

from benchmarks.report import figure, heading
from kortbord.games.garbage import INFO
from kortbord.pad.decks import Decks, fit_together
from kortbord.store.database import Database
from tests.server.harness import Server

GAMES, PEOPLE, ROUNDS = 10_000, 50, 500


async def fill(folder: Path) -> None:
    """Results alone, which is all that the history reads: half from tables and half from pads."""
    dice = random.Random(1)

    def job(connection: sqlite3.Connection) -> None:
        for number in range(GAMES):
            scores = [5 * dice.randrange(100) for _ in range(4)]
            players = [f"Player {person}" for person in dice.sample(range(PEOPLE), 4)]
            names, bots, points, winners = map(json.dumps, (players, [None] * 4, scores, [scores.index(min(scores))]))
            if number % 2:
                row = number, number, names, points, winners
                connection.execute("INSERT INTO pads VALUES (?, 'garbage', 0, 0, NULL, '', ?, ?, ?, ?)", row)
            else:
                connection.execute("INSERT INTO tables VALUES (?, 'garbage', 'over', NULL, 0, 0, '')", [number])
                result = number, number, names, bots, points, winners
                connection.execute("INSERT INTO results VALUES (?, 'garbage', ?, ?, ?, ?, ?)", result)

    database = Database(folder)
    await database.write(job)
    await database.close()


def history() -> None:
    heading(f"The owner's history of {GAMES:,} four-player games")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        asyncio.run(fill(server.data))
        with server:
            direct.addheaders = [("Authorization", f"Bearer {server.owner_key}")]
            for path in ("/history", "/history?page=500", "/history.csv"):
                samples = []
                for _ in range(7):
                    start = time.perf_counter()
                    with direct.open(server.local_url + path) as response:
                        size = len(response.read())
                    samples.append(time.perf_counter() - start)
                figure(f"{path} ({size // 1000:,} kB)", 1000 * statistics.median(samples), "ms")


def totals() -> None:
    heading("Checking seven totals of up to 16 cards together, with face values")
    dice, supply = random.Random(1), Decks(INFO.resolve({"face_values": True})).without([])
    for name, lowest, highest in [("as in play", 2, 120), ("near what the decks hold", 100, 160)]:
        samples = []
        for _ in range(ROUNDS):
            hands = [dice.randint(lowest, highest) for _ in range(7)]
            start = time.process_time()
            fit_together(supply, hands, 16)
            samples.append(time.process_time() - start)
        figure(f"{name}: median", 1000 * statistics.median(samples), "ms")
        figure(f"{name}: slowest of {ROUNDS}", 1000 * max(samples), "ms")


if __name__ == "__main__":
    history()
    totals()
