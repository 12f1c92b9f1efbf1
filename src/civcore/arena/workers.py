"""Running games elsewhere and taking their outcomes back in order."""

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from itertools import islice
from multiprocessing import Pipe, parent_process
from multiprocessing.connection import wait
from threading import Thread
from typing import Any, TypeVar

from civcore import CivError

T = TypeVar("T")

Play = Callable[[int], T]


def on_executor(
    play: Play[T], seeds: Iterable[int], executor: Executor, jobs: int
) -> Generator[T, None, None]:
    """Play on the caller's executor, which is left running but with none of our games waiting."""
    pending: deque[Future[T]] = deque()
    try:
        yield from _in_order(play, iter(seeds), executor, jobs, pending)
    finally:
        for future in pending:
            future.cancel()


def on_processes(play: Play[T], seeds: Iterable[int], jobs: int) -> Generator[T, None, None]:
    """Play on a pool of our own, which stops at once when the batch does."""
    stopped, stop = Pipe(duplex=False)
    with stopped, stop, ProcessPoolExecutor(jobs, initializer=_obey, initargs=(stopped,)) as pool:
        try:
            yield from _in_order(play, iter(seeds), pool, jobs, deque())
        except BaseException:
            stop.send(None)
            raise


def _obey(stopped: Any) -> None:
    """In a worker: leave Ctrl-C to the parent, and exit mid-game if it says so or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = parent_process()
    assert parent is not None

    def watch() -> None:
        wait([stopped, parent.sentinel])
        os._exit(0)

    Thread(target=watch, daemon=True).start()


def _in_order(
    play: Play[T],
    seeds: Iterator[int],
    executor: Executor,
    jobs: int,
    pending: deque[Future[T]],
) -> Iterator[T]:
    # Enough games ahead that a long one idles no worker, and few enough for constant memory.
    window = 64 + 8 * jobs
    try:
        while True:
            for seed in islice(seeds, window - len(pending)):
                pending.append(executor.submit(play, seed))
            if not pending:
                return
            pending[0].result()
            yield pending.popleft().result()
    except KeyboardInterrupt:
        yield from _finished(pending)
        raise
    except Exception as error:  # A game's own faults are in its outcome: this is the executor's.
        yield from _finished(pending)
        raise CivError(f"the workers could not go on: {type(error).__name__}: {error}") from error


def _finished(futures: Iterable[Future[T]]) -> list[T]:
    return [f.result() for f in futures if f.done() and not f.cancelled() and not f.exception()]
