"""A stranger's save, checked in full by a worker before the server opens it."""

import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress

import msgspec
from msgspec import Raw

import civcore
from civcore import Game, SaveError
from civcore.engine import Setup

from .pool import Pool, Rank, log
from .protocol import Refused, closing
from .worker import Failed, Worker

_MOST_WAITING = 4

Checked = tuple[bytes, Setup]
"""A save as this installation writes it, and the set-up that the upload named."""


class Uploads:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._waiting: set[Future[Checked | str]] = set()
        self._lock = threading.Lock()
        self._is_open = True

    def checked(self, upload: bytes) -> Checked:
        """Wait for a worker to find it safe to load."""
        verdict: Future[Checked | str] = Future()

        def task(worker: Worker) -> None:
            try:
                [outcome] = worker.run(_check, upload)
            except (Failed, OSError) as error:
                log.warning("an uploaded save could not be checked: %s", error)
                outcome = "it could not be checked in the time allowed"
            with self._lock:
                if not verdict.done():
                    verdict.set_result(outcome)

        with self._lock:
            if not self._is_open:
                raise closing()
            if len(self._waiting) >= _MOST_WAITING:
                text = "Other saves are being checked. Try again shortly."
                raise Refused(429, "too-many-uploads", text)
            self._waiting.add(verdict)
        try:
            self._pool.submit(Rank.UPLOAD, task)
            outcome = verdict.result()
        finally:
            with self._lock:
                self._waiting.discard(verdict)
        if isinstance(outcome, str):
            raise Refused(400, "bad-save", f"That save is refused: {outcome}")
        return outcome

    def close(self) -> None:
        with self._lock:
            self._is_open = False
            for verdict in self._waiting:
                if not verdict.done():
                    verdict.set_exception(closing())


def _check(upload: bytes) -> Iterator[Checked | str]:
    """Yield the save, or what is wrong with it. Its digest is not trusted."""
    try:
        fields = _fields(upload)
        game = civcore.load(msgspec.json.encode({**fields, "digest": ""}))
        _show_all(game)
        yield game.save(), msgspec.json.decode(fields["setup"], type=Setup)
    except Exception as error:  # Whatever a save trips in the rules, the save is at fault.
        yield f"{str(error) or repr(error):.500}"


def _fields(upload: bytes) -> dict[str, Raw]:
    """A save comes as a JSON object, or as a string that holds its file's text."""
    text = msgspec.json.decode(upload, type=str).lstrip("\ufeff") if upload[:1] == b'"' else upload
    return msgspec.json.decode(text, type=dict[str, Raw])


def _show_all(game: Game) -> None:
    """Do all that the server will, so that nothing in the save fails or hangs there."""
    for seat in (None, *range(game.players)):
        game.panels(seat)
        if game.rules.provided("civcore_picture"):
            game.picture(seat)
        for event in game.events(seat):
            game.describe(event)
        if seat is not None:
            game.can_take_back(seat)
    records = len(game.history)
    with suppress(SaveError):  # A history from under older rules may not replay, and need not.
        game.at(records)
