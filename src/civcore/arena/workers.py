"""Running games elsewhere and taking their outcomes back in order."""

import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from functools import lru_cache, partial
from itertools import islice
from multiprocessing import Pipe, parent_process
from multiprocessing.connection import wait
from threading import Thread
from typing import Any, Protocol, TypeVar

from civcore import CivError, SetupError

T = TypeVar("T")
T_co = TypeVar("T_co", covariant=True)

_MOST_ON_WINDOWS = 61
_UNSENDABLE = (
    "with jobs, bots and plugins must pickle, and a new process must be able to import them ({}). "
    "Define them at the top level of a module, not in a function, a notebook or under "
    "`if __name__`; for a lambda, pass the bot itself or a functools.partial; or use jobs=1"
)
_UNGUARDED = '. A script that uses jobs must start its work under `if __name__ == "__main__":`'


class Play(Protocol[T_co]):
    def __call__(self, seed: int, /) -> T_co: ...

    def check(self) -> None:
        """Raise if this process lacks something that the games need."""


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
    try:
        parcel = pickle.dumps(play)
    except Exception as error:
        raise SetupError(_UNSENDABLE.format(error)) from error
    jobs = min(jobs, _MOST_ON_WINDOWS) if sys.platform == "win32" else jobs
    return _on_pool(partial(_play_parcel, parcel), seeds, jobs)


def _play_parcel(parcel: bytes, seed: int) -> Any:
    return _opened(parcel)(seed)


@lru_cache(maxsize=1)
def _opened(parcel: bytes) -> Play[Any]:
    """The pool would unpickle it too, but its worker would die of a fault and not say which."""
    try:
        play: Play[Any] = pickle.loads(parcel)
        play.check()
    except Exception as error:
        raise SetupError(_UNSENDABLE.format(error)) from None
    return play


def _on_pool(play: Callable[[int], T], seeds: Iterable[int], jobs: int) -> Generator[T, None, None]:
    stopped, stop = Pipe(duplex=False)
    with stopped, stop, ProcessPoolExecutor(jobs, initializer=_obey, initargs=(stopped,)) as pool:
        try:
            yield from _in_order(play, iter(seeds), pool, jobs, deque(), _UNGUARDED)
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
    play: Callable[[int], T],
    seeds: Iterator[int],
    executor: Executor,
    jobs: int,
    pending: deque[Future[T]],
    hint: str = "",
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
            hint = ""  # It is about starting the workers, and one has started.
            yield pending.popleft().result()
    except (KeyboardInterrupt, SetupError):
        yield from _finished(pending)
        raise
    except Exception as error:  # A game's own faults are in its outcome: this is the executor's.
        yield from _finished(pending)
        fault = f"{type(error).__name__}: {error}".removesuffix(".")
        raise CivError(f"the workers could not go on: {fault}{hint}") from error


def _finished(futures: Iterable[Future[T]]) -> list[T]:
    return [f.result() for f in futures if f.done() and not f.cancelled() and not f.exception()]
