"""The server's games, in SQLite."""

import hashlib
import sqlite3
import threading
import time
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, Self

import msgspec

from civcore import Game

from . import database, protocol
from .pieces import Parts, Piece, changes, cut, gathered, joined
from .protocol import Role
from .sitting import Sitting


class Stored(NamedTuple):
    """A game as it is kept. Its position is there, so that no later rules fix can strand it."""

    sitting: Sitting
    bot_seed: str
    head: bytes
    parts: Parts

    @classmethod
    def of(cls, game: Game, sitting: Sitting, bot_seed: str) -> Self:
        return cls(sitting, bot_seed, *cut(game.save()))

    @property
    def save(self) -> bytes:
        return joined(self.head, self.parts)


def _digest(token: str) -> bytes:
    return hashlib.sha256(token.encode(errors="replace")).digest()


class Store:
    """One server's database. A write is on the disk when its method returns."""

    def __init__(self, path: Path) -> None:
        with database.opening(path), ExitStack() as opened:
            with suppress(FileExistsError):
                path.touch(mode=0o600, exist_ok=False)  # It holds every game's secrets.
            database.require_writable(path)
            self._writer = opened.enter_context(closing(database.connect(path)))
            opened.enter_context(closing(database.claim(path)))
            database.bring_up_to_date(self._writer)
            self._writer.execute("PRAGMA journal_mode = WAL")
            # With a connection of their own, readers do not wait for the disk.
            self._reader = opened.enter_context(closing(database.connect(path)))
            self._opened = opened.pop_all()
        self._write_lock, self._read_lock = threading.Lock(), threading.Lock()
        self._is_open = True

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._write_lock:
            if not self._is_open:
                raise protocol.closing()
            with database.transaction(self._writer) as db:
                yield db

    @contextmanager
    def _reading(self) -> Iterator[sqlite3.Connection]:
        with self._read_lock:
            if not self._is_open:
                raise protocol.closing()
            yield self._reader

    def add(self, id: str, game: Game, stored: Stored, tokens: Mapping[Role, str]) -> None:
        with self._writing() as db:
            db.execute(
                "INSERT INTO games (id, seats, bot_seed, bots_due, save, name) "
                "VALUES (?, '', ?, 0, '', ?)",
                (id, stored.bot_seed, game.rules.setup.game.id),
            )
            db.executemany(
                "INSERT INTO tokens VALUES (?, ?, ?)",
                [(_digest(token), id, msgspec.json.encode(role)) for role, token in tokens.items()],
            )
            _write(db, id, game, {}, stored)

    def update(self, id: str, game: Game, old: Stored, new: Stored) -> None:
        with self._writing() as db:
            _write(db, id, game, old.parts, new)

    def delete(self, id: str) -> None:
        with self._writing() as db:
            db.execute("DELETE FROM games WHERE id = ?", (id,))

    def get(self, id: str) -> Stored | None:
        with self._reading() as db:
            query = "SELECT part, start, data FROM pieces WHERE game = ? ORDER BY part, start"
            parts = gathered(map(Piece._make, db.execute(query, (id,))))
            query = "SELECT seats, bot_seed, CAST(save AS BLOB) FROM games WHERE id = ?"
            found = db.execute(query, (id,)).fetchone()
        if found is None:
            return None
        return Stored(msgspec.json.decode(found[0], type=Sitting), found[1], found[2], parts)

    def role(self, id: str, token: str) -> Role | None:
        """Whom a token stands for in that game, if anyone."""
        with self._reading() as db:
            query = "SELECT role FROM tokens WHERE digest = ? AND game = ?"
            found = db.execute(query, (_digest(token), id)).fetchone()
        return msgspec.json.decode(found[0]) if found else None

    def ids(self) -> set[str]:
        with self._reading() as db:
            return {id for (id,) in db.execute("SELECT id FROM games")}

    def running(self) -> list[str]:
        """The games in which a bot is due, or a clock runs."""
        with self._reading() as db:
            return [id for (id,) in db.execute("SELECT id FROM games WHERE bots_due")]

    def close(self) -> None:
        with self._write_lock, self._read_lock:
            self._is_open = False
            self._opened.close()


def _write(db: sqlite3.Connection, id: str, game: Game, old: Parts, new: Stored) -> None:
    seats, is_running = msgspec.json.encode(new.sitting), new.sitting.is_running(game)
    written = db.execute(
        "UPDATE games SET seats = ?, bots_due = ?, save = ?, round = ?, is_over = ?, changed = ? "
        "WHERE id = ?",
        (seats, is_running, new.head, game.state.round, game.is_over, time.time(), id),
    )
    if not written.rowcount:
        raise protocol.unknown_game()
    for part, start, data in changes(old, new.parts):
        db.execute(
            "DELETE FROM pieces WHERE game = ? AND part = ? AND start >= ?", (id, part, start)
        )
        db.execute("INSERT INTO pieces VALUES (?, ?, ?, ?)", (id, part, start, data))
