"""The server under load, with every move stored before it is told. Needs Linux.

    python -m benchmarks.server [--peer COMMAND] [--only throughput|latency]

The peer's command must print its moves per server CPU-second at 200 four-seat tables, with a move in flight at each.
"""

import argparse
import asyncio
import random
import resource
import shlex
import statistics
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.load import Table, cpu_seconds, open_tables, peak_megabytes
from benchmarks.report import figure, heading, limit, ratio
from kortbord.games import GAMES
from tests.server.harness import Server

BUSY_TABLES = 200
WARM_UP_MOVES, MEASURED_MOVES = 10_000, 40_000
# A finished table gives way to a spare one. Those are seated beforehand, as a peer that redeals in place has its own.
SPARE_TABLES = {"reco": 1300, "garbage": 0}
TARGET = 3
ROUNDS = 3
OPEN_TABLES, MOVES_PER_SECOND, LATENCY_SECONDS = 2000, 300, 30
UNIT = "moves/CPU-s"


async def throughput(server: Server, game: str) -> float:
    done = asyncio.get_running_loop().create_future()
    spare = await open_tables(server.port, [game] * (BUSY_TABLES + SPARE_TABLES[game]), done)
    moves, cpu_before = 0, 0.0

    def on_told(table: Table) -> None:
        nonlocal moves, cpu_before
        moves += 1
        if moves == WARM_UP_MOVES:
            cpu_before = cpu_seconds(server.process.pid)
        if moves == WARM_UP_MOVES + MEASURED_MOVES:
            done.set_result(MEASURED_MOVES / (cpu_seconds(server.process.pid) - cpu_before))
        elif not done.done():
            (spare.pop() if table.over else table).move()

    for table in spare:
        table.on_told = on_told
    for _ in range(BUSY_TABLES):
        spare.pop().move()
    return await done


async def latencies(server: Server) -> list[float]:
    """Moves are sent by the clock and timed from when they were due, so a stall counts against all that it delays."""
    failure = asyncio.get_running_loop().create_future()
    games = list(GAMES)
    tables = await open_tables(server.port, [games[n % len(games)] for n in range(OPEN_TABLES)], failure)
    milliseconds = []
    for table in tables:
        table.on_told = lambda table: milliseconds.append(1000 * (time.perf_counter() - table.moved_at))
    start, count = time.perf_counter(), MOVES_PER_SECOND * LATENCY_SECONDS
    for number in range(count):
        due = start + number / MOVES_PER_SECOND
        await asyncio.sleep(due - time.perf_counter())
        while (table := random.choice(tables)).untold or table.over:
            await asyncio.sleep(0)
        table.move()
        table.moved_at = min(due, table.moved_at)
    while len(milliseconds) < count and not failure.done():
        await asyncio.sleep(0.01)
    if not failure.cancel():
        failure.result()
    return milliseconds


@contextmanager
def fresh_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        yield server


def report_throughput(peer_command: str | None) -> None:
    heading(f"Server: {BUSY_TABLES} four-seat tables, a move always in flight")
    samples: dict[str, list[float]] = {name: [] for name in ("peer", *GAMES)}
    for _ in range(ROUNDS):  # in turns, so that a slow spell of the machine hits them all
        if peer_command:
            samples["peer"].append(float(subprocess.check_output(shlex.split(peer_command)).split()[-1]))
        for name in GAMES:
            with fresh_server() as server:
                samples[name].append(asyncio.run(throughput(server, name)))
    for name, info in GAMES.items():
        ours = statistics.median(samples[name])
        if peer_command:
            ratio(str(info.title), ours, "the peer", statistics.median(samples["peer"]), UNIT, TARGET)
        else:
            figure(str(info.title), ours, UNIT)


def report_latency() -> None:
    heading(f"Server: {OPEN_TABLES:,} four-seat tables, {MOVES_PER_SECOND} moves a second in all")
    with fresh_server() as server:
        centiles = statistics.quantiles(asyncio.run(latencies(server)), n=100)
        figure("From a move until all four seats have it, p50", centiles[49], "ms")
        limit("From a move until all four seats have it, p99", centiles[98], "ms", 50)
        limit("Peak memory", peak_megabytes(server.process.pid), "MB", 1000)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--peer", metavar="COMMAND")
    parser.add_argument("--only", choices=["throughput", "latency"])
    arguments = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    if arguments.only != "latency":
        report_throughput(arguments.peer)
    if arguments.only != "throughput":
        report_latency()


if __name__ == "__main__":
    main()
