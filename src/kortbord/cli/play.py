"""`kortbord play`"""

from pathlib import Path
from typing import Annotated

import typer

from kortbord.cli.console import load_game, prepare, say
from kortbord.cli.flags import Rules, Seed
from kortbord.core.errors import BadSetup
from kortbord.core.text import Text, joined
from kortbord.games import GAMES, game_info, new_game

HELP = Text("Play in the terminal.")
_DEFAULT_SEATS = "human,normal,normal"


def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=say(joined(GAMES)))] = None,
    seats: Annotated[
        str | None,
        typer.Option(metavar="A,B,...", help=say(Text("human or a bot for each seat: {seats}", seats=_DEFAULT_SEATS))),
    ] = None,
    name: Annotated[
        list[str] | None, typer.Option(metavar="TEXT", help=say(Text("A name, once for each human seat.")))
    ] = None,
    rule: Rules = None,
    seed: Seed = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help=say(Text("Go on with a saved game.")))] = None,
) -> None:
    from kortbord.bots import bot
    from kortbord.cli.terminal.seats import HUMAN, name_seats, read_seats, seats_of
    from kortbord.cli.terminal.sitting import Sitting

    if resume:
        playing = load_game(resume)
        levels = read_seats(seats) if seats else seats_of(playing.players)
        if (
            rule
            or name
            or len(levels) != len(playing.players)
            or (game and game_info(game.lower()) is not playing.info)
        ):
            raise BadSetup(Text("A saved game keeps its game, its house rules, its names and its number of seats"))
    elif game:
        info = game_info(game.lower())
        levels = read_seats(_DEFAULT_SEATS if seats is None else seats)
        names, options = info.seat_names(name_seats(levels, name or [])), info.parse_rules(rule or [])
        prepare(info)
        playing = new_game(info.name, names, seed=seed, **options)
    else:
        raise BadSetup(Text("Name a game ({choices}), or give --resume FILE", choices=joined(GAMES)))
    bots = [
        None if level == HUMAN else bot(level, seed=None if seed is None else seed + seat)
        for seat, level in enumerate(levels, 1)
    ]
    Sitting(playing, bots, resume if resume and resume.is_file() else None).run()
