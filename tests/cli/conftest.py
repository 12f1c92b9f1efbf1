import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from civcore.cli import main

ROOT = Path(__file__).parents[2]


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def site(tmp_path, monkeypatch):
    """Work in an empty folder, with nim installed as a stranger's package is."""
    package = tmp_path / "site" / "nim-1.dist-info"
    package.mkdir(parents=True)
    (package / "METADATA").write_text("Name: nim\nVersion: 1\n")
    (package / "entry_points.txt").write_text(
        "[civcore]\nnim = tests.arena.nim\nwreck = tests.no_such_module\n"
    )
    monkeypatch.syspath_prepend(package.parent)
    monkeypatch.chdir(tmp_path)
    return package.parent


@pytest.fixture
def run(site, capsys):
    """Run a command line in this process."""

    def run(line, *more):
        return Ran(main([*line.split(), *more]), *capsys.readouterr())

    return run


@pytest.fixture
def start(site):
    """Start `python -m ...` as a process, which is killed after the test."""
    processes = []

    def start(line, **arguments):
        environment = os.environ | {"PYTHONPATH": f"{site}{os.pathsep}{ROOT}", "TERM": "xterm"}
        arguments = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | arguments
        command = [sys.executable, "-m", *line.split()]
        processes.append(subprocess.Popen(command, env=environment, text=True, **arguments))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()
