"""Saved games."""

import os
import tempfile
from datetime import datetime
from pathlib import Path

from platformdirs import user_data_path

from kortbord.core.game import Game


def new_save_file(game: Game) -> Path:
    """A file of this game's own in the user's data folder."""
    folder = user_data_path("kortbord", appauthor=False) / "saves"
    folder.mkdir(parents=True, exist_ok=True)
    handle, name = tempfile.mkstemp(".json", f"{game.info.name}-{datetime.now():%Y-%m-%d}-", folder)
    os.close(handle)
    return Path(name)


def save(game: Game, path: Path) -> None:
    """The file holds the old game or the new one at every moment."""
    partial = path.with_name(f".{path.name}.partial")
    with partial.open("w", encoding="utf-8") as file:
        file.write(game.to_json())
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
