"""The database: transactions, migrations and backups."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from kortbord.store import schema
from kortbord.store.backup import back_up
from kortbord.store.database import FILE_NAME, Database, Insert
from kortbord.store.errors import StoreError


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path)
    yield database
    await database.close()


async def select(database, query):
    return await database.read(lambda connection: connection.execute(query).fetchall())


async def test_a_commit_is_synced_to_the_disk(database):
    def pragmas(connection):
        return [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")]

    assert await database.write(pragmas) == ["wal", 2]


async def test_writes_share_a_commit_and_one_that_fails_spoils_no_other(database):
    statements = []
    await database.write(lambda connection: connection.set_trace_callback(statements.append))
    statements.clear()

    def half_done(connection):
        Insert("owners", ("half",))(connection)
        raise KeyError

    jobs = [*(Insert("owners", (name,)) for name in "aab"), half_done, *(Insert("owners", (name,)) for name in "cd")]
    outcomes = await asyncio.gather(*map(database.write, jobs), return_exceptions=True)
    assert [type(outcome) for outcome in outcomes if outcome] == [StoreError, KeyError]
    assert await select(database, "SELECT * FROM owners") == [("a",), ("b",), ("c",), ("d",)]
    assert statements.count("COMMIT") == 1


async def test_readers_cannot_write(database):
    with pytest.raises(StoreError):
        await select(database, "DELETE FROM owners")


async def test_a_migration_is_whole_or_not_at_all(tmp_path, monkeypatch):
    await Database(tmp_path).close()
    released = schema.migrations()
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE later (x); nonsense;"])
    with pytest.raises(StoreError, match="nonsense"):
        Database(tmp_path)
    monkeypatch.setattr(schema, "migrations", lambda: [*released, "CREATE TABLE later (x);"])
    await Database(tmp_path).close()
    monkeypatch.undo()
    with pytest.raises(StoreError, match="newer Kortbord"):
        Database(tmp_path)


def test_a_file_that_is_no_database_is_named_and_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("shopping list " * 100)
    with pytest.raises(StoreError, match=FILE_NAME):
        Database(tmp_path)
    with pytest.raises(StoreError, match="backup failed"):
        back_up(tmp_path, tmp_path / "out" / "copy")
    assert (tmp_path / FILE_NAME).read_text() == "shopping list " * 100
    assert not list((tmp_path / "out").iterdir())


async def test_a_backup_has_the_latest_write_and_overwrites_nothing(tmp_path):
    folder, copy = tmp_path / "what? #1 100% Åse", tmp_path / "copy"
    with pytest.raises(StoreError, match="no saved games"):
        back_up(folder, copy)
    database = Database(folder)
    await database.write(Insert("owners", ("a",)))
    back_up(folder, copy)
    await database.close()
    with closing(sqlite3.connect(copy)) as connection:
        assert connection.execute("SELECT * FROM owners").fetchall() == [("a",)]
    with pytest.raises(StoreError, match="exists already"):
        back_up(folder, copy)
    back_up(folder, tmp_path / "while stopped")
    assert {path.stat().st_mode & 0o077 for path in (copy, folder / FILE_NAME)} == {0}
