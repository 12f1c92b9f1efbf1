"""``civcore new-plugin`` writes a package that works as it is."""

import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest


@pytest.mark.parametrize("game", ["civ2010", "path", "civ2002"])
def test_the_package_passes_its_own_tests_and_mypy(run, site, game, tmp_path_factory):
    ran = run(f"new-plugin sea-peoples --game {game}")
    assert (ran.status, ran.err) == (0, "")
    root = Path("sea-peoples").resolve()
    project = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["project"]
    [(name, module)] = project["entry-points"]["civcore"].items()
    info = site / "sea_peoples-1.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: sea-peoples\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[civcore]\n{name} = {module}\n")
    path = os.pathsep.join([str(site), str(root / "src"), os.environ.get("PYTHONPATH", "")])
    cache = str(tmp_path_factory.getbasetemp() / "mypy")
    for tool, environment, success in (
        ("pytest", {"PYTHONPATH": path}, "3 passed"),
        ("mypy", {"MYPY_CACHE_DIR": cache}, "no issues found in 2 source files"),
    ):
        command, environment = [sys.executable, "-m", tool], os.environ | environment
        done = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
        assert success in done.stdout, done.stdout + done.stderr


def test_it_overwrites_nothing(run):
    Path("mine").mkdir()
    Path("mine/README.md").write_text("Mine.")
    assert run("new-plugin mine --game path") == (
        2,
        "",
        "civcore: mine exists already, and is left as it is\n",
    )
    assert [path.read_text() for path in Path("mine").iterdir()] == ["Mine."]


@pytest.mark.parametrize(
    ("name", "game", "fault"),
    [
        *[
            (name, "path", "is no name for a plugin")
            for name in ("", "Sea Peoples", "a_b", "7-seas", "a-", "a/b", "a\n", "é", "a" * 61)
        ],
        *[
            (name, "path", "is taken")
            for name in ("class", "random", "msgspec", "civcore", "path", "fame-and-fortune")
        ],
        ("mine", "civ2001", "unknown game 'civ2001' (did you mean"),
    ],
)
def test_a_bad_name_is_one_line_and_writes_nothing(run, name, game, fault):
    ran = run("new-plugin", name, "--game", game)
    assert (ran.status, ran.out, ran.err.count("\n")) == (2, "", 1)
    assert fault in ran.err
    assert os.listdir() == ["site"]
