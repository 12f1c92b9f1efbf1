"""A token's stay in a game, for one request or one socket."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Self, TypeVar

from starlette.concurrency import run_in_threadpool as in_thread
from starlette.requests import HTTPConnection

from civcore import IllegalAction

from .hall import Hall
from .protocol import Refused, Show, Snapshot, Wording
from .room import Room
from .sight import Sight

T = TypeVar("T")


def hall_of(connection: HTTPConnection) -> Hall:
    hall: Hall = connection.app.state.hall
    return hall


class Visit:
    """All work on the game is done in threads, so the event loop only waits."""

    def __init__(self, room: Room, seat: int | None) -> None:
        self.room, self._seat = room, seat

    @classmethod
    async def begin(cls, connection: HTTPConnection, token: str) -> Self:
        enter = hall_of(connection).enter
        room, role = await in_thread(enter, connection.path_params["id"], token)
        return cls(room, role if isinstance(role, int) else None)

    @property
    def seat(self) -> int:
        if self._seat is None:
            raise Refused(403, "not-seated", "That token is an onlooker's, and cannot act.")
        return self._seat

    async def look(self, wording: Wording, at: Callable[[Sight], T]) -> T:
        return await in_thread(self._in_words, wording, self.room.look, self._seat, wording, at)

    async def snapshot(self, show: Show) -> Snapshot:
        return await self.look(show, lambda sight: sight.snapshot(show))

    async def do(self, wording: Wording, deed: Callable[..., None], *args: Any) -> None:
        """Call a method of the room for the seat, unless its answer could not be worded."""
        await in_thread(self._in_words, wording, deed, self.room, self.seat, *args)

    def _in_words(self, wording: Wording, call: Callable[..., T], *args: Any) -> T:
        words = self.room.words(wording)
        try:
            return call(*args)
        except IllegalAction as error:
            with self.room.lock:
                raise type(error)(words.translate(error.reason)) from None

    @contextmanager
    def watching(self) -> Iterator[asyncio.Event]:
        """Give an event that is set whenever the game changes or closes."""
        loop, changed = asyncio.get_running_loop(), asyncio.Event()

        def listener() -> None:
            with suppress(RuntimeError):  # The loop has been closed.
                loop.call_soon_threadsafe(changed.set)

        self.room.listeners.add(listener)
        try:
            yield changed
        finally:
            self.room.listeners.discard(listener)
