"""How strong the bots are: `python -m benchmarks.strength [PART]... [--jobs N] [--plot FILE]`.

Every match has a fixed seed and a fixed number of rollouts, so its result does not depend on the speed of the machine.
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import kortbord
from benchmarks.report import heading
from kortbord.arena import Result, new_match, play_match

SEED = 1  # the tuner's seeds start at a million


class NeverBuys:
    """`normal`, but for that."""

    def __init__(self) -> None:
        self.normal = kortbord.bot("normal")

    def choose(self, view: kortbord.View) -> str:
        move = self.normal.choose(view)
        return "pass" if move == "buy" else move


class Trial(NamedTuple):
    game: str
    players: int
    bot: str
    others: str
    games: int
    target: float | None = None
    buys: int = 0


PARTS = {
    "instant": [
        Trial("reco", 4, "easy", "random", 6000),
        Trial("reco", 4, "normal", "easy", 6000, 0.5),
        Trial("reco", 2, "normal", "easy", 6000),
        Trial("reco", 5, "normal", "easy", 6000),
        Trial("garbage", 4, "easy", "random", 1200),
        Trial("garbage", 4, "normal", "easy", 10000, 0.5),
        Trial("garbage", 2, "normal", "easy", 1200),
        Trial("garbage", 8, "normal", "easy", 1200),
    ],
    "buying": [Trial("garbage", 4, "normal", "benchmarks.strength:NeverBuys", 200, buys=3)],
    "reco": [
        Trial("reco", 4, "expert@25", "normal", 1000),
        Trial("reco", 4, "expert@100", "normal", 1000),
        Trial("reco", 4, "expert@400", "normal", 1000),
        Trial("reco", 4, "expert@1600", "normal", 500, 0.5),
        Trial("reco", 4, "expert@6400", "normal", 200, 0.5),
    ],
    "garbage": [
        Trial("garbage", 4, "expert@1", "normal", 4000),
        Trial("garbage", 4, "expert@200", "normal", 400),
        Trial("garbage", 4, "expert@2000", "normal", 200, 0.4),
    ],
    "tables": [
        Trial("reco", 2, "expert@400", "normal", 200),
        Trial("reco", 5, "expert@400", "normal", 300),
        Trial("garbage", 2, "expert@1", "normal", 1000),
        Trial("garbage", 8, "expert@1", "normal", 800),
    ],
}


def run(trial: Trial, jobs: int | None) -> Result:
    seats = [trial.bot] + [trial.others] * (trial.players - 1)
    options = {"buys": trial.buys} if trial.buys else {}
    result = play_match(new_match(trial.game, seats, trial.games, seed=SEED, **options), jobs=jobs)
    ours, *others = result.seats
    low, high = ours.win_interval
    verdict = (
        f"; target {trial.target:.0%} {'met' if ours.win_share >= trial.target else 'MISSED'}" if trial.target else ""
    )
    print(
        f"  {trial.game}, {trial.bot} against {len(others)} {trial.others}, {trial.games} games: "
        f"{ours.win_share:.1%} ({low:.1%} to {high:.1%}), mean score {ours.mean_score:.1f} "
        f"against {sum(seat.mean_score for seat in others) / len(others):.1f}{verdict}",
        flush=True,
    )
    return result


def plot(curves: dict[str, list[Result]], path: Path) -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter, ScalarFormatter

    figure = Figure(figsize=(6.4, 3.8), layout="constrained")
    axes = figure.subplots()
    for game, results in curves.items():
        experts = [result.seats[0] for result in results]
        rollouts = [int(expert.bot.partition("@")[2]) for expert in experts]
        axes.plot(rollouts, [expert.win_share for expert in experts], "o-", label=str(kortbord.GAMES[game].title))
        axes.fill_between(rollouts, *zip(*(expert.win_interval for expert in experts), strict=True), alpha=0.15)
    axes.axhline(0.25, color="grey", linestyle=":", label="A fair share")
    axes.set(xscale="log", xlabel="Rollouts a move, at most", ylabel="Share of wins, with 95% intervals")
    axes.set_title("expert against three normal")
    axes.xaxis.set_major_formatter(ScalarFormatter())
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend(loc="upper left")
    figure.savefig(path, dpi=130)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all unless told")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--plot", type=Path, help="draw the parts reco and garbage")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {', '.join(unknown)}")
    results = {}
    for part in arguments.parts or PARTS:
        heading(f"Strength: {part}")
        results[part] = [run(trial, arguments.jobs) for trial in PARTS[part]]
    if arguments.plot:
        plot({game: results[game] for game in kortbord.GAMES if game in results}, arguments.plot)


if __name__ == "__main__":
    main()
