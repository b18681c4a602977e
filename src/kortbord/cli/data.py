"""The data folder, which `serve` and `backup` share."""

from pathlib import Path
from typing import Annotated

import typer

from kortbord.cli.console import say
from kortbord.core.text import Text

DataFolder = Annotated[
    Path | None,
    typer.Option(
        "--data", metavar="DIR", help=say(Text("Where games are saved. By default, your user's data folder."))
    ),
]


def data_folder(chosen: Path | None) -> Path:
    from platformdirs import user_data_path

    return chosen or user_data_path("kortbord", appauthor=False)
