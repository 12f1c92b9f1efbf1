"""The table's SQLite file: opening it, and bringing an older format up to date."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from civcore import SetupError

from .pieces import changes, cut

FORMAT = 2
APPLICATION_ID = int.from_bytes(b"civT")

_WAIT_SECONDS = 3
_FAULTS = {
    "SQLITE_BUSY": "another server is using it",
    "SQLITE_READONLY": "it is read-only, and games could not be kept",
    "SQLITE_READONLY_DIRECTORY": "its folder is read-only, and games could not be kept",
}

_FORMAT_1 = f"""
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    seats BLOB NOT NULL,
    bot_seed TEXT NOT NULL,
    bots_due INTEGER NOT NULL,
    save BLOB NOT NULL
);
CREATE TABLE tokens (
    digest BLOB PRIMARY KEY,
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    role BLOB NOT NULL
);
PRAGMA application_id = {APPLICATION_ID}
"""
_FORMAT_2 = """
ALTER TABLE games ADD COLUMN name TEXT NOT NULL DEFAULT '?';
ALTER TABLE games ADD COLUMN round INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN is_over INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN changed REAL NOT NULL DEFAULT 0;
CREATE TABLE pieces (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    part TEXT NOT NULL,
    start INTEGER NOT NULL,
    data BLOB NOT NULL,
    PRIMARY KEY (game, part, start)
);
UPDATE games SET seats = CAST('{"places":' || CAST(seats AS TEXT) || '}' AS BLOB)
"""


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Turn what goes wrong with the file into an error that names it."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        fault = _FAULTS.get(getattr(error, "sqlite_errorname", ""), error)
        raise SetupError(f"cannot open {path}: {fault}") from None


def connect(path: Path) -> sqlite3.Connection:
    """Open a file that exists, and is empty or the table's. Nothing is written."""
    if not path.is_file():
        raise sqlite3.DatabaseError("there is no such file")
    db = sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        is_empty = not db.execute("SELECT 1 FROM sqlite_master").fetchone()
        if not is_empty and db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise sqlite3.DatabaseError("it is another program's database")
        if (version := format_of(db)) > FORMAT:
            raise sqlite3.DatabaseError(
                f"it has format {version}, newer than format {FORMAT}: upgrade civcore"
            )
        db.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
    except sqlite3.Error:
        db.close()
        raise
    return db


def require_writable(path: Path) -> None:
    """Ask before SQLite does, which would leave read-only files of its own beside the database."""
    for ending in ("", "-wal", "-shm", "-lock"):
        file = Path(f"{path.resolve()}{ending}")
        if file.exists() and not os.access(file, os.W_OK):
            raise sqlite3.DatabaseError(f"{file.name} is read-only, and games could not be kept")


def claim(path: Path) -> sqlite3.Connection:
    """Keep other servers away until the result is closed, since each would undo the other's work.

    The lock is on a file beside the database, which the operator's commands can then still use.
    """
    lock = sqlite3.connect(f"{path.resolve()}-lock", timeout=0, check_same_thread=False)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.Error:
        lock.close()
        raise
    return lock


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    with db:
        db.execute("BEGIN IMMEDIATE")
        yield db


def format_of(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def bring_up_to_date(db: sqlite3.Connection) -> None:
    """Make or migrate the tables, wholly or not at all. It always writes, to show that it can."""
    with transaction(db):
        if format_of(db) < 1:
            _run(db, _FORMAT_1)
        if format_of(db) < 2:
            _run(db, _FORMAT_2)
            for (id,) in db.execute("SELECT id FROM games").fetchall():
                _cut_up(db, id)
        db.execute(f"PRAGMA user_version = {FORMAT}")


def _run(db: sqlite3.Connection, script: str) -> None:
    for statement in script.split(";"):  # executescript would commit first.
        db.execute(statement)


class _Release(Struct):
    id: str


class _Setup(Struct):
    game: _Release


class _Position(Struct):
    round: int = 0
    result: object = None


class _Outline(Struct):
    setup: _Setup
    position: _Position


def _cut_up(db: sqlite3.Connection, id: str) -> None:
    """Store a whole save as pieces. One that is damaged stays as it is."""
    db.execute("UPDATE games SET changed = ? WHERE id = ?", (time.time(), id))
    [save] = db.execute("SELECT CAST(save AS BLOB) FROM games WHERE id = ?", (id,)).fetchone()
    with suppress(msgspec.DecodeError, UnicodeError):
        outline, (head, parts) = msgspec.json.decode(save, type=_Outline), cut(save)
        position = outline.position
        db.execute(
            "UPDATE games SET save = ?, name = ?, round = ?, is_over = ? WHERE id = ?",
            (head, outline.setup.game.id, position.round, position.result is not None, id),
        )
        pieces = [(id, *piece) for piece in changes({}, parts)]
        db.executemany("INSERT INTO pieces VALUES (?, ?, ?, ?)", pieces)
