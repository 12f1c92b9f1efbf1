"""A process of low priority, which runs what must not hold up the server, and can be killed."""

import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_NICENESS = 10
_FIRST_SECONDS = 20
"""The time for a job's first item, which may take starting Python and loading a game."""
_YIELDED, _DONE, _RAISED = range(3)

# In a group of its own, it does not get the terminal's Ctrl-C.
if sys.platform == "win32":
    _APART: dict[str, Any] = {
        "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP
        | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    }
else:
    _APART: dict[str, Any] = {"process_group": 0}


class Failed(Exception):
    """A job raised or took too long, or its process died."""


class Worker:
    """The server's end. The process starts when it is first needed, and again after a failure.

    It is no ``multiprocessing`` child, which would import the host's main module a second time.
    """

    def __init__(self, patience: float) -> None:
        self.patience = patience
        """The seconds that a job may take after its first item."""
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._is_closed = False

    def run(self, job: Callable[P, Iterator[T]], *args: P.args, **more: P.kwargs) -> Iterator[T]:
        """Yield what a generator yields when it is run there. Read it to its end."""
        process = self._started()
        assert process.stdin
        assert process.stdout
        limit = _time_limit(process, _FIRST_SECONDS)
        try:
            _send(process.stdin, (job, args, more))
            reply = pickle.load(process.stdout)
            limit.cancel()
            limit = _time_limit(process, self.patience)
            while reply[0] == _YIELDED:
                yield reply[1]
                reply = pickle.load(process.stdout)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self._end_process()
            raise Failed(f"its process died, or took over {limit.interval:g} seconds") from None
        finally:
            limit.cancel()
        if reply[0] == _RAISED:
            raise Failed(reply[1])

    def _started(self) -> subprocess.Popen[bytes]:
        if self._process and self._process.poll() is not None:
            self._end_process()
        with self._lock:
            if self._is_closed:
                raise Failed("the server is stopping")
            self._process = self._process or subprocess.Popen(
                [sys.executable, "-P", "-c", f"import {__name__} as worker; worker.serve_jobs()"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
                **_APART,
            )
            return self._process

    def _end_process(self) -> None:
        with self._lock:
            process, self._process = self._process, None
        if process:
            _kill(process)
            with suppress(OSError), process:  # Leaving it closes its pipes and reaps it.
                pass

    def close(self) -> None:
        """End the process, and any job with it. Any thread may call it."""
        self._is_closed = True
        self._end_process()


def _time_limit(process: subprocess.Popen[bytes], seconds: float) -> threading.Timer:
    timer = threading.Timer(seconds, _kill, [process])
    timer.daemon = True
    timer.start()
    return timer


def _kill(process: subprocess.Popen[bytes]) -> None:
    """Whatever a bot has forked goes too, or it would hold the pipes open."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()


def _send(pipe: IO[bytes], value: object) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def serve_jobs() -> None:
    """The process's end. It lives as long as the server holds its input open."""
    jobs, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # A bot may print.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    queue: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_take_jobs, args=(jobs, queue), daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            job, args, more = queue.get()
            try:
                for item in job(*args, **more):
                    _send(replies, (_YIELDED, item))
            except Exception:
                _send(replies, (_RAISED, traceback.format_exc()))
            else:
                _send(replies, (_DONE, None))
    os._exit(0)


def _take_jobs(jobs: IO[bytes], queue: SimpleQueue[Any]) -> None:
    try:
        while True:
            queue.put(pickle.load(jobs))
    finally:
        os._exit(0)  # Even in the middle of a job, since nobody is left to kill a bot that hangs.
