"""A match's win shares as a picture."""

from importlib.util import find_spec
from pathlib import Path

from kortbord.arena.statistics import Result
from kortbord.arena.workers import missing_extra
from kortbord.core.errors import BadSetup
from kortbord.core.text import Text, joined, plural
from kortbord.games import game_info

_SUFFIXES = (".png", ".svg", ".pdf")


def check_plot(path: Path) -> None:
    """Refuse now what would fail after the match."""
    if not find_spec("matplotlib"):
        raise missing_extra("plot")
    if path.suffix.lower() not in _SUFFIXES or not path.parent.is_dir() or path.is_dir():
        raise BadSetup(Text("A plot is a file in a folder that exists, and ends in {kinds}", kinds=joined(_SUFFIXES)))


def save_plot(result: Result, path: Path, language: str = "en") -> None:
    from matplotlib.figure import Figure
    from matplotlib.ticker import PercentFormatter

    figure = Figure(figsize=(6.4, 1.4 + 0.45 * len(result.seats)), layout="constrained")
    axes = figure.subplots()
    for row, seat in enumerate(result.seats):
        axes.barh(row, seat.win_share, height=0.6, color="#2f7d5b")
        if seat.win_interval:
            axes.plot(seat.win_interval, (row, row), "|-", color="black")
    axes.axvline(1 / len(result.seats), color="grey", linestyle=":")
    axes.set_yticks(range(len(result.seats)), [seat.bot for seat in result.seats])
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.set_xlabel(Text("Share of wins, with 95% intervals").render(language))
    title = plural("{game}, {count} game", "{game}, {count} games", result.games, game=game_info(result.game).title)
    axes.set_title(title.render(language))
    figure.savefig(path, dpi=150)
