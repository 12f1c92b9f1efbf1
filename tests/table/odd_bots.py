"""Bots that misbehave. They run in a worker, so they signal through files."""

import os
import time
from pathlib import Path

from civcore import hookimpl
from civcore.plugins import BotSpec
from tests.platforms import IS_POSIX


def _file(name):
    return Path(os.environ["ODD_BOTS"]) / name


def _is_first_time(name):
    is_first = not _file(name).exists()
    _file(name).touch()
    return is_first


def waits(seat):
    _file(f"thinking-{os.getpid()}").write_text(str(os.nice(0) if IS_POSIX else 0))
    while not _file("release").exists():
        time.sleep(0.01)
    return seat.legal_actions()[0]


def hangs_once(seat):
    while _is_first_time("hung"):
        time.sleep(600)
    return seat.legal_actions()[-1]


def forks_and_hangs_once(seat):
    """As one does that searches with ``multiprocessing``."""
    if _is_first_time("forked"):
        os.fork()
        time.sleep(40)
        os._exit(0)
    return seat.legal_actions()[-1]


def dies_once(seat):
    if _is_first_time("died"):
        os._exit(3)
    return seat.legal_actions()[-1]


def raises(seat):
    return 1 / 0


def answers_nonsense(seat):
    return None


def prints(seat):
    print("Let me see.", flush=True)
    return seat.legal_actions()[0]


def ponders_choices(seat):
    """It passes either way, but in a window it takes its time if it has a choice."""
    if seat.view().question.is_window and len(seat.legal_actions()) > 1:
        time.sleep(0.4)
    return seat.default_action()


@hookimpl
def civcore_bots():
    failing = (hangs_once, forks_and_hangs_once, dies_once, raises, answers_nonsense)
    for each in (*failing, waits, prints, ponders_choices):
        bot = type("Odd", (), {"choose": lambda self, seat, rng, choose=each: choose(seat)})
        yield BotSpec(name=each.__name__.replace("_", "-"), create=bot)
