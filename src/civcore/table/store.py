"""The games, in SQLite."""

import hashlib
import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import msgspec

from civcore import SetupError

from .protocol import Role, Sitter

FORMAT = 1
APPLICATION_ID = int.from_bytes(b"civT")

_CREATE = f"""
BEGIN;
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
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class Stored(msgspec.Struct, frozen=True):
    """A game as it is kept: a whole save, so that a later rules fix cannot strand it."""

    seats: tuple[Sitter, ...]
    bot_seed: str
    save: bytes


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode()).digest()


class Store:
    """One server's database. A write is on the disk when its method returns."""

    def __init__(self, path: Path) -> None:
        self._lock = threading.Lock()
        try:
            path.touch(mode=0o600)  # It holds every game's secrets.
            self._db = sqlite3.connect(path, timeout=0, check_same_thread=False)
        except (OSError, sqlite3.Error) as error:
            raise SetupError(f"cannot open {path}: {error}") from None
        try:
            self._prepare()
        except sqlite3.Error as error:
            self._db.close()
            busy = getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
            fault = "another server is using it" if busy else error
            raise SetupError(f"cannot open {path}: {fault}") from None

    def _prepare(self) -> None:
        db = self._db
        # Two servers would each overwrite the other's actions, so the first keeps the lock.
        db.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            db.executescript(_CREATE)
        if db.execute("PRAGMA application_id").fetchone()[0] != APPLICATION_ID:
            raise sqlite3.DatabaseError("it is another program's database")
        if (version := db.execute("PRAGMA user_version").fetchone()[0]) > FORMAT:
            raise sqlite3.DatabaseError(
                f"it has format {version}, newer than format {FORMAT}: upgrade civcore"
            )
        db.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
        )

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._db:
            yield self._db

    def count(self) -> int:
        with self._transaction() as db:
            return int(db.execute("SELECT count(*) FROM games").fetchone()[0])

    def add(self, id: str, game: Stored, tokens: Mapping[Role, str], *, bots_due: bool) -> None:
        row = (id, msgspec.json.encode(game.seats), game.bot_seed, bots_due, game.save)
        with self._transaction() as db:
            db.execute("INSERT INTO games VALUES (?, ?, ?, ?, ?)", row)
            db.executemany(
                "INSERT INTO tokens VALUES (?, ?, ?)",
                [(_digest(token), id, msgspec.json.encode(role)) for role, token in tokens.items()],
            )

    def update(self, id: str, save: bytes, *, bots_due: bool) -> None:
        with self._transaction() as db:
            db.execute("UPDATE games SET save = ?, bots_due = ? WHERE id = ?", (save, bots_due, id))

    def delete(self, id: str) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM games WHERE id = ?", (id,))

    def get(self, id: str) -> Stored | None:
        with self._transaction() as db:
            row = db.execute("SELECT seats, bot_seed, save FROM games WHERE id = ?", (id,))
            found = row.fetchone()
        if found is None:
            return None
        return Stored(msgspec.json.decode(found[0], type=tuple[Sitter, ...]), *found[1:])

    def role(self, id: str, token: str) -> Role | None:
        """Whom a token stands for in that game, if anyone."""
        with self._transaction() as db:
            query = "SELECT role FROM tokens WHERE digest = ? AND game = ?"
            found = db.execute(query, (_digest(token), id)).fetchone()
        return msgspec.json.decode(found[0]) if found else None

    def waiting_on_bots(self) -> list[str]:
        with self._transaction() as db:
            return [id for (id,) in db.execute("SELECT id FROM games WHERE bots_due")]

    def close(self) -> None:
        with self._lock:
            self._db.close()
