"""How long `expert` thinks by default, at the usual table and at the slowest."""

import statistics
import time

import kortbord
from benchmarks.report import figure, heading, limit, use_one_core
from kortbord.bots import prepare

MOVES = 30
TABLES = [
    ("reco", 4, {}),
    ("garbage", 4, {}),
    ("garbage", 8, {"contracts": ["run11"] * 5, "decks": 3, "buys": 3, "turn_limit": 200}),
]


def thinking_times(name: str, players: int, options: dict[str, object]) -> list[float]:
    prepare(kortbord.GAMES[name])
    game, expert, times = kortbord.new_game(name, players, seed=1, **options), kortbord.bot("expert", seed=1), []
    while game.turn is not None and len(times) < MOVES:
        view, start = game.view(game.turn), time.perf_counter()
        move = expert.choose(view)
        times.append(1000 * (time.perf_counter() - start))
        game.play(move)
    return times


def main() -> None:
    use_one_core()
    heading("The expert's time for a move")
    for name, players, options in TABLES:
        times = thinking_times(name, players, options)
        figure(f"{name}, {players} players: mean", statistics.mean(times), "ms")
        limit(f"{name}, {players} players: longest", max(times), "ms", 250)


if __name__ == "__main__":
    main()
