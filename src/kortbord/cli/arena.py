"""`kortbord arena`"""

import json
import os
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kortbord.cli.console import console, language, prepare, say
from kortbord.cli.flags import GameName, Json, Rules, Seed
from kortbord.cli.progress import progress_bar
from kortbord.core.errors import KortbordError
from kortbord.core.text import Text, joined, plural
from kortbord.games import game_info

if TYPE_CHECKING:
    from kortbord.arena import BotFault, Match, Result

HELP = Text("Let bots play each other, and see which is stronger.")
INTERRUPTED = 130

_SEATS = Text("A bot for each seat: random, easy, normal, expert, expert@ROLLOUTS, or module:Class for your own.")


def arena(
    game: GameName,
    seats: Annotated[str, typer.Option(metavar="A,B,...", help=say(_SEATS))],
    games: Annotated[int, typer.Option(metavar="N", help=say(Text("How many games to play.")))] = 1000,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", help=say(Text("How many games at a time. All cores, unless told.")))
    ] = None,
    rule: Rules = None,
    seed: Seed = None,
    as_json: Json = False,
    plot: Annotated[
        Path | None, typer.Option(metavar="FILE", help=say(Text("Draw the result in a PNG, SVG or PDF file.")))
    ] = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help=say(Text("Play on the Dask cluster at this address.")))
    ] = None,
) -> None:
    from kortbord.arena import BotFault, new_match, results_so_far
    from kortbord.arena.plot import check_plot, save_plot

    sys.path.append(os.getcwd())  # for module:Class; last, so that it hides no installed package
    info = game_info(game.lower())
    match = new_match(info.name, seats.split(","), games, seed=seed, **info.parse_rules(rule or []))
    if plot:
        check_plot(plot)
    if cluster is None:
        prepare(info)
    result = None
    try:
        with progress_bar(Text("Playing")) as show, closing(results_so_far(match, jobs=jobs, cluster=cluster)) as run:
            for result in run:
                show(result.games / match.games)
    except KeyboardInterrupt:
        stopped = Text("Stopped after {done} of {games} games.", done=result.games if result else 0, games=match.games)
        print(say(stopped), file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    except BotFault as fault:
        raise _with_record(fault, match) from None
    finally:
        if result:
            (_show_json if as_json else _show_table)(result)
            if plot:
                save_plot(result, plot, language())


def _with_record(fault: "BotFault", match: "Match") -> KortbordError:
    """A new file in the current folder; or, where none can be made, the record itself."""
    from tempfile import NamedTemporaryFile

    try:
        with NamedTemporaryFile("wb", prefix="fault-", suffix=".json", dir=".", delete=False) as file:
            file.write(fault.record.encode())
        record = Path(file.name).name
    except OSError:
        record = fault.record
    where = Text("The seed was {seed}. The game up to that move: {record}", seed=match.seed, record=record)
    return KortbordError(joined([fault.text, where], "\n"))


def _show_json(result: "Result") -> None:
    print(json.dumps(result.to_dict()))


def _show_table(result: "Result") -> None:
    from rich.table import Column, Table

    interval = say(Text("95% interval"))
    headings = (say(Text("Wins")), interval, say(Text("Mean score")), interval)
    columns = (Column(heading, justify="right", no_wrap=True) for heading in headings)
    table = Table(Column(say(Text("Bot")), overflow="fold"), *columns, box=None, pad_edge=False)
    for seat in result.seats:
        wins, score = _span(seat.win_interval, ".1%"), _span(seat.score_interval, ".2f")
        table.add_row(seat.bot, f"{seat.win_share:.1%}", wins, f"{seat.mean_score:.2f}", score)
    console().print(table)
    summary = plural(
        "{count} game in {seconds} s, with seed {seed}.",
        "{count} games in {seconds} s, with seed {seed}.",
        result.games,
        seconds=format(result.seconds, ".2f"),
        seed=result.seed,
    )
    lowest = [Text("The lowest score wins.")] if game_info(result.game).lowest_wins else []
    console().print(say(joined([summary, *lowest], " ")), style="dim")


def _span(interval: tuple[float, float] | None, style: str) -> str:
    return (
        say(Text("{low} to {high}", low=format(interval[0], style), high=format(interval[1], style)))
        if interval
        else "–"
    )
