"""A copy of the database, taken whether or not a server is using it."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from kortbord.core.text import Text
from kortbord.store.database import FILE_NAME, connect_read_only
from kortbord.store.errors import StoreError


def back_up(folder: Path, target: Path) -> None:
    """Write one snapshot to `target`, which appears only when it is whole, checked and on disk."""
    source = folder / FILE_NAME
    if not source.is_file():
        raise StoreError(Text("There are no saved games in {folder}.", folder=folder))
    if target.exists():
        raise StoreError(Text("{path} exists already. Choose another name.", path=target))
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=target.parent, prefix=".backup-") as scratch:
            draft = Path(scratch, FILE_NAME)
            _copy(source, draft)
            draft.rename(target)
    except (sqlite3.Error, OSError) as error:
        raise StoreError(Text("The backup failed: {reason}", reason=error)) from None


def _copy(source: Path, draft: Path) -> None:
    draft.touch(mode=0o600)
    with closing(connect_read_only(source)) as original:
        original.execute("VACUUM INTO ?", [str(draft)])
    with closing(connect_read_only(draft)) as copy:
        (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(verdict)
    with draft.open("rb+") as file:
        os.fsync(file.fileno())  # not every SQLite syncs what VACUUM INTO writes
