"""`kortbord backup`"""

from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from kortbord.cli.console import say
from kortbord.cli.data import DataFolder, data_folder
from kortbord.core.text import Text

HELP = Text("Copy every saved game to one file. The server may be running.")


def backup(
    target: Annotated[
        Path, typer.Argument(metavar="FILE", help=say(Text("The file to write, or a folder to put it in.")))
    ] = Path(),
    data: DataFolder = None,
) -> None:
    from kortbord.store.backup import back_up

    if target.is_dir():
        target /= f"kortbord-{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3"
    back_up(data_folder(data), target)
    print(say(Text("Saved a backup as {path}", path=target)))
