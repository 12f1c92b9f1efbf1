"""Keeping a game going between requests: its bots' turns, and its clocks."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from .pool import Pool, Rank, log
from .protocol import Refused
from .room import Room
from .thinking import Play, think
from .worker import Failed, Worker

_BEAT_SECONDS = 0.05
"""People see bots' actions on a beat, which hides small differences in their thinking."""
_THINKING_SECONDS = {Rank.PEOPLE: 0.03, Rank.BOTS_ALONE: 0.25}
"""Quick bots go on for so long, and their actions are stored and shown together."""
_RETRY_SECONDS = 5


class Steward:
    """Sees to one room. Its bots have one task in the pool at most."""

    def __init__(self, room: Room, pool: Pool) -> None:
        self.room = room
        self._pool = pool
        self._is_thinking = False
        self._rests_until = 0.0
        room.listeners.add(self.wake_bots)

    def tick(self) -> None:
        """Play for whoever is out of time, and take up whatever a fault had stopped."""
        if self._may_work():
            with self._resting_after_a_fault():
                self.room.play_for_the_late(time.time())
            if not self._is_thinking and self.room.stored.sitting.bots_due(self.room.game):
                self.wake_bots()

    def wake_bots(self) -> None:
        room = self.room
        with room.lock:
            sitting = room.stored.sitting
            if self._may_work() and not self._is_thinking and sitting.bots_due(room.game):
                self._is_thinking = True
                self._pool.submit(self._rank(), self._think)

    def _may_work(self) -> bool:
        return not self.room.closed and time.monotonic() >= self._rests_until

    def _rank(self) -> Rank:
        has_people = self.room.stored.sitting.has_people(self.room.game)
        return Rank.PEOPLE if has_people else Rank.BOTS_ALONE

    def _think(self, worker: Worker) -> None:
        with self.room.lock:
            stored, upsets, rank = self.room.stored, self.room.upsets, self._rank()
        began, plays = time.monotonic(), {}
        seconds = min(_THINKING_SECONDS[rank], worker.patience / 10)
        job = (stored.save, stored.sitting, stored.bot_seed, seconds)
        with self._resting_after_a_fault():
            try:
                for play in worker.run(think, *job) if not self.room.closed else ():
                    plays[play.seat, play.decision] = play
            except Failed as error:
                if not plays or self.room.closed:
                    raise
                text = "the bot in seat %d of game %s failed, so its default action is played: %s"
                log.error(text, play.seat, self.room.id, error)
        if rank is Rank.BOTS_ALONE:
            self._play(_giving_way(plays.values()), upsets)
        else:
            to_the_beat = -(time.monotonic() - began) % _BEAT_SECONDS
            timer = threading.Timer(to_the_beat, self._play, (plays.values(), upsets))
            timer.daemon = True
            timer.start()

    def _play(self, plays: Iterable[Play], upsets: int) -> None:
        with self._resting_after_a_fault():
            self.room.play_for_bots(plays, upsets)
        self._is_thinking = False
        self.wake_bots()

    @contextmanager
    def _resting_after_a_fault(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._rests_until = time.monotonic() + _RETRY_SECONDS
            # The store refuses a game that has been deleted, a moment before its room is closed.
            if not self.room.closed and not isinstance(error, Refused):
                log.exception("game %s could not go on, and will be tried again", self.room.id)


def _giving_way(plays: Iterable[Play]) -> Iterator[Play]:
    """Let the threads that answer requests run between one action and the next."""
    for play in plays:
        time.sleep(0)
        yield play
