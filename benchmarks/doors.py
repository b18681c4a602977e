"""Each feature through each interface that users call, on a small input and on the largest that the rules allow."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Callable
from functools import partial
from pathlib import Path

import kortbord
from benchmarks.report import figure, heading, limit
from kortbord import Game
from tests.server.harness import Server

KORTBORD = (sys.executable, "-m", "kortbord")
LARGEST = {"decks": 3, "buys": 3, "joker_swap": "all"}
TABLES = {
    "R-Eco, 2": ("reco", 2, {}),
    "R-Eco, 5": ("reco", 5, {}),
    "Garbage, 2": ("garbage", 2, {}),
    "Garbage, 8, 3 decks, buying": ("garbage", 8, LARGEST),
}


def seconds(work: Callable[[], object], times: int = 5) -> float:
    samples = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        samples.append(time.perf_counter() - start)
    return statistics.median(samples)


def command(*arguments: object, **environment: str) -> None:
    line = [*KORTBORD, *map(str, arguments)]
    subprocess.run(line, env=os.environ | environment, stdin=subprocess.DEVNULL, capture_output=True, check=True)


def played(name: str, players: int, options: dict[str, object]) -> Game:
    game, bot = kortbord.new_game(name, players, seed=20270102, **options), kortbord.bot("normal", seed=1)
    while game.turn is not None:
        game.play(bot.choose(game.view(game.turn)))
    return game


def stalled(rounds: int) -> Game:
    """Eight players who pass on every discard and never go down. With 20 rounds no record has many more moves."""
    game = kortbord.new_game("garbage", 8, seed=1, contracts=["run11"] * rounds, turn_limit=200, **LARGEST)
    passing = {action for action in range(10) if game.info.rules.action_name(action) == "pass"}
    while game.turn is not None:
        actions = game.legal_actions()
        game.step(actions[-1] if actions[-1] in passing else actions[0])
    return game


def python_api(games: dict[str, Game]) -> None:
    normal = kortbord.bot("normal")
    calls: dict[str, Callable[[Game], object]] = {
        "view": lambda game: game.view(game.turn),
        "view.to_json": lambda game: game.view(game.turn).to_json(),
        "legal_moves": Game.legal_moves,
        "choices and guide": lambda game: ((view := game.view(game.turn)).choices(), view.guide()),
        "copy": Game.copy,
        "normal.choose": lambda game: normal.choose(game.view(game.turn)),
    }
    for title, game in games.items():
        heading(f"Python API, mean over a game: {title} ({len(game.moves):,} moves)")
        positions = [game.at(number) for number in range(0, len(game.moves), 1 + len(game.moves) // 300)]
        for name, call in calls.items():
            figure(name, 1e6 * seconds(lambda call=call, all_=positions: list(map(call, all_))) / len(positions), "µs")
        figure(
            "play, from a record", 1e6 * seconds(partial(kortbord.from_json, game.to_json())) / len(game.moves), "µs"
        )


def long_records(folder: Path) -> None:
    heading("A record ten times as long as another: the longest that the rules allow")
    for rounds in (2, 20):
        game = stalled(rounds)
        path = folder / "long.json"
        figure(f"to_json, {len(game.moves):,} moves", seconds(lambda game=game: game.copy().to_json(), 1), "s")
        path.write_text(game.to_json())
        figure(
            f"kortbord replay --json, {path.stat().st_size:,} bytes",
            seconds(partial(command, "replay", path, "--json"), 1),
            "s",
        )
        figure("kortbord replay", seconds(partial(command, "replay", path), 1), "s")


def commands(games: dict[str, Game], folder: Path) -> None:
    heading("Commands, from start to exit")
    for language in ("en", "nb"):
        limit(f"kortbord --help --lang {language}", seconds(partial(command, "--help", "--lang", language)), "s", 0.3)
    for name in kortbord.GAMES:
        first_move = partial(command, "play", name, XDG_DATA_HOME=str(folder))
        limit(f"kortbord play {name}, to my first move", seconds(first_move), "s", 2)
    figure("kortbord referee", seconds(partial(command, "referee", 3, *"7h 7s joker 4c 5c 6c 7c".split())), "s")
    for title, game in games.items():
        (path := folder / "game.json").write_text(game.to_json())
        figure(f"kortbord replay: {title}", seconds(partial(command, "replay", path), 3), "s")
        figure(f"kortbord review: {title}", seconds(partial(command, "review", path), 1), "s")


def compilation(folder: Path) -> None:
    heading("The one-time compilation, bots included")
    for name in kortbord.GAMES:
        code = f"import kortbord.bots; kortbord.bots.prepare(kortbord.GAMES['{name}'])"
        environment = os.environ | {"KORTBORD_CACHE": str(folder / "cold")}
        limit(
            name,
            seconds(partial(subprocess.run, [sys.executable, "-c", code], env=environment, check=True), 1),
            "s",
            45,
        )


def requests(games: dict[str, Game], folder: Path) -> None:
    heading("Pages and requests")
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with Server(folder) as server:

        def ask(path: str, body: str | None = None) -> bytes:
            headers = {"Content-Type": "application/json", "Accept-Language": "nb"}
            with direct.open(urllib.request.Request(server.local_url + path, body and body.encode(), headers)) as reply:
                return reply.read()

        def report(title: str, path: str, body: str | None = None, times: int = 5) -> None:
            figure(title, 1000 * seconds(partial(ask, path, body), times), "ms")

        new_table = json.dumps(
            {"game": "garbage", "seats": ["human"] + ["normal"] * 7, "options": LARGEST, "name": "N"}
        )
        table_id = json.loads(ask("/api/tables", new_table))["id"]
        for path in ("/", "/new/garbage", "/rules/garbage", "/rules/garbage/sheet", "/pad", "/referee", "/api/tables"):
            report(path, path)
        report("/t/ID", f"/t/{table_id}")
        report("a new table of eight", "/api/tables", new_table)
        report("a new pad", "/api/pads", json.dumps({"game": "garbage", "names": list("ABCDEFGH")}))
        hand = {"cards": "2h 3h 4h 5h 5h 6h 6h 7h 7h 8h 9h 10h Jh * * * *", "contract": "run3+run3+run3"}
        report("the referee, 17 cards with thousands of ways", "/api/referee/hand", json.dumps(hand))
        for title, game in games.items():
            report(
                f"wake a stored table: {title}", f"/api/tables/{server.stage(game.at(len(game.moves) - 1))}", times=1
            )
            review_id = json.loads(ask("/api/reviews", game.to_json()))["id"]
            report(f"a review's first page: {title}", f"/api/reviews/{review_id}/positions/0")


def main() -> None:
    games = {title: played(*table) for title, table in TABLES.items()}
    with tempfile.TemporaryDirectory() as name:
        python_api(games)
        long_records(Path(name))
        commands(games, Path(name))
        requests(games, Path(name))
        compilation(Path(name))


if __name__ == "__main__":
    main()
