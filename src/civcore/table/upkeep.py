"""What an operator does to the database, whether or not a server is using it."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import msgspec

from civcore import SetupError

from . import database
from .sitting import Place, Sitting


class Listed(NamedTuple):
    id: str
    game: str
    round: int
    is_over: bool
    changed: float
    places: tuple[Place, ...]


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    with database.opening(path), closing(database.connect(path)) as db:
        yield db


def listed(path: Path) -> list[Listed]:
    """Return the games, the longest unchanged first. An older format is left as it is."""
    with _opened(path) as db, closing(sqlite3.connect(":memory:", isolation_level=None)) as copy:
        is_current = database.format_of(db) == database.FORMAT
        if not is_current:
            db.backup(copy)
            database.bring_up_to_date(copy)
        rows = (db if is_current else copy).execute(
            "SELECT id, name, round, is_over, changed, seats FROM games ORDER BY changed, id"
        )
        return [
            Listed._make((*row, msgspec.json.decode(seats, type=Sitting).places))
            for *row, seats in rows
        ]


def back_up(path: Path, target: Path) -> None:
    """Write a copy of one moment of the database, as a single new file."""
    with _opened(path) as db:
        try:
            target.touch(mode=0o600, exist_ok=False)
        except OSError as error:
            raise SetupError(f"cannot back up to {target}: {error.strerror}") from None
        try:
            db.execute("VACUUM INTO ?", (str(target.absolute()),))
        except sqlite3.Error as error:
            target.unlink()
            raise SetupError(f"cannot back up to {target}: {error}") from None


def delete(path: Path, id: str) -> None:
    with _opened(path) as db:
        db.execute("DELETE FROM games WHERE id = ?", (id,))


def delete_unchanged(path: Path, games: Iterable[Listed]) -> int:
    """Delete those of the games that nobody has touched since they were listed, and count them."""
    with _opened(path) as db, database.transaction(db):
        if database.format_of(db) < database.FORMAT:
            return 0
        rows = [(game.id, game.changed) for game in games]
        return db.executemany("DELETE FROM games WHERE id = ? AND changed = ?", rows).rowcount
