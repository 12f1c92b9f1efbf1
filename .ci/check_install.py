"""Run in a clean environment that holds civcore and no extras."""

import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import civcore


def run(*command):
    return subprocess.run(command, capture_output=True, text=True)


command = str(Path(sys.executable).with_name("civcore"))
assert "site-packages" in civcore.__file__
assert all((files(package) / "py.typed").is_file() for package in ("civcore", "civ_expansions"))
assert list(Path(civcore.__file__).parent.glob("table/**/*.html")), "the table's page is missing"

for game in (["civ2010", "--expansion", "fame-and-fortune"], ["path"], ["civ2002"]):
    played = run(command, "simulate", *game, "--games", "1", "--option", "max_rounds=2", "--json")
    assert played.returncode == 0, played.stderr
    assert '"round-limit"' in played.stdout
    assert "<svg" in civcore.new_game(game[0]).picture()
    assert "Écriture" in run(command, "components", *game, "--lang", "fr").stdout

assert "[table]" in run(command, "serve").stderr
assert "[cluster]" in run(command, "simulate", "path", "--dask", "127.0.0.1:1").stderr
assert "[rl]" in run(sys.executable, "-c", "import civcore.rl; civcore.rl.env('path')").stderr
