"""Arguments and options that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

from kortbord.cli.console import say
from kortbord.core.text import Text, joined
from kortbord.games import GAMES

GameName = Annotated[str, typer.Argument(metavar="GAME", help=say(joined(GAMES)))]
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help=say(Text("A saved game, or - for standard input.")))]
Rules = Annotated[
    list[str] | None,
    typer.Option("--rule", metavar="KEY=VALUE", help=say(Text("A house rule. May be given several times."))),
]
Seed = Annotated[int | None, typer.Option(metavar="N", help=say(Text("The same seed gives the same cards.")))]
Json = Annotated[bool, typer.Option("--json", help=say(Text("Print JSON, for programs.")))]
