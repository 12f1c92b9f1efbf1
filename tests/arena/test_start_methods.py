"""``jobs`` under each way that Python starts a process, from a script and from a notebook."""

import multiprocessing
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

from civcore.arena import simulate, workers

every_method = pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())

PRELUDE = """
import functools, multiprocessing, sys
import civcore
from civcore.arena import simulate
from civcore.bots import MctsBot
multiprocessing.set_start_method(sys.argv[1], force=True)

def compare(**more):
    def batch(jobs):
        options = {"max_rounds": 1}
        return [*simulate("path", games=3, players=2, seed=1, options=options, jobs=jobs, **more)]
    try:
        print("the same" if batch(2) == batch(1) and not batch(1)[0].failure else "different")
    except civcore.CivError as error:
        print(type(error).__name__, error)
"""
OWN = """
class First:
    def choose(self, seat, rng):
        return seat.legal_actions()[0]

class House:
    @civcore.hookimpl
    def civcore_rules(self):
        return []
"""
GUARD = '\nif __name__ == "__main__":\n    '
USES = "compare(bots=[First()]); compare(bots=['__main__:First']); compare(expansions=[House()])"


def run(method, code, script=None):
    """A notebook is a main module with no file, as ``-c`` makes."""
    if script:
        script.write_text(PRELUDE + code)
    command = [sys.executable, *([script] if script else ["-c", PRELUDE + code]), method]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=120)
    return (ran.stderr if ran.returncode else ran.stdout).splitlines()


@every_method
def test_a_script_plays_its_own_bots_and_plugins(method, tmp_path):
    more = "; compare(bots=['heuristic', functools.partial(MctsBot, iterations=1)])"
    assert run(method, OWN + GUARD + USES + more, tmp_path / "mine.py") == ["the same"] * 4


@every_method
def test_what_a_notebook_defines_plays_or_is_refused_with_the_remedy(method):
    *own, installed = run(method, f"{OWN}\n{USES}; compare()")
    assert installed == "the same"
    assert len(own) == 3
    for line, name in zip(own, ["First", "First", "House"], strict=True):
        if method == "fork":
            assert line == "the same"
        else:
            assert line.startswith("SetupError")
            assert name in line
            assert "top level of a module" in line


def test_a_script_without_the_guard_is_told_of_it(tmp_path):
    last = run("spawn", "[*simulate('path', games=2, jobs=2)]", tmp_path / "mine.py")[-1]
    assert "CivError: the workers could not go on" in last
    assert last.endswith('must start its work under `if __name__ == "__main__":`')


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    asked = []

    def pool(jobs, **more):
        asked.append(jobs)
        return ProcessPoolExecutor(1, **more)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", pool)
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        batch = simulate("path", games=100, bots=["random"], options={"max_rounds": 1}, jobs=64)
    assert next(batch).failure is None
    batch.close()
    assert asked == [61]
