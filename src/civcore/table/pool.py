"""A few workers, shared by all the games."""

import heapq
import logging
import os
import threading
from collections.abc import Callable
from enum import IntEnum
from itertools import count

from .worker import Worker

log = logging.getLogger("civcore.table")

_MOST_BY_DEFAULT = 4

Task = Callable[[Worker], object]


class Rank(IntEnum):
    """Whose work comes first."""

    PEOPLE = 0
    UPLOAD = 1
    BOTS_ALONE = 2


class Pool:
    """Runs tasks by rank, and in turn within one. One worker is kept for games with people."""

    def __init__(self, size: int | None, patience: float) -> None:
        size = size or max(2, min(os.cpu_count() or 1, _MOST_BY_DEFAULT))
        self._waiting: list[tuple[Rank, int, Task]] = []
        self._turns = count()
        self._changed = threading.Condition()
        self._is_open = True
        self._workers = [Worker(patience) for _ in range(size)]
        for number, worker in enumerate(self._workers):
            lowest = Rank.PEOPLE if number == 1 else Rank.BOTS_ALONE
            name = f"civcore-worker-{number}"
            threading.Thread(None, self._serve, name, (worker, lowest), daemon=True).start()

    def submit(self, rank: Rank, task: Task) -> None:
        """Have a thread of the pool call the task with a worker, unless the pool closes first."""
        with self._changed:
            heapq.heappush(self._waiting, (rank, next(self._turns), task))
            self._changed.notify_all()

    def _serve(self, worker: Worker, lowest: Rank) -> None:
        while task := self._next(lowest):
            try:
                task(worker)
            except Exception:
                log.exception("a task of the pool failed")

    def _next(self, lowest: Rank) -> Task | None:
        with self._changed:
            while self._is_open and not (self._waiting and self._waiting[0][0] <= lowest):
                self._changed.wait()
            return heapq.heappop(self._waiting)[2] if self._is_open else None

    def close(self) -> None:
        with self._changed:
            self._is_open = False
            self._changed.notify_all()
        for worker in self._workers:
            worker.close()
