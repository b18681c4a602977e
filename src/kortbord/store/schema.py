"""Migrations. `migrations/NNN_name.sql` takes the schema to version NNN; a released one is never edited."""

import sqlite3
from importlib.resources import files

from kortbord.core.text import Text
from kortbord.store.errors import StoreError


def migrations() -> list[str]:
    folder = files("kortbord.store") / "migrations"
    return [script.read_text("utf-8") for script in sorted(folder.iterdir(), key=str) if script.name.endswith(".sql")]


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the schema up to date. Each step and its version number are one transaction."""
    scripts = migrations()
    (current,) = connection.execute("PRAGMA user_version").fetchone()
    if current > len(scripts):
        raise StoreError(
            Text("The saved games are from a newer Kortbord. Upgrade it, or choose another --data folder.")
        )
    for version, script in enumerate(scripts[current:], current + 1):
        connection.executescript(f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {version};\nCOMMIT;")
