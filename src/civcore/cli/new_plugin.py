"""``new-plugin``: a package to start an expansion from."""

import keyword
import re
import sys
from importlib.metadata import packages_distributions, version
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from civcore.engine import unknown
from civcore.plugins import installed

from .common import Mistake, say

_TEMPLATES = files(__package__) / "templates"
_NAME = re.compile(r"(?=.{1,60}\Z)[a-z][a-z0-9]*(-[a-z0-9]+)*")


def new_plugin(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="The expansion's id, such as sea-peoples.")
    ],
    game: Annotated[str, typer.Option("--game", metavar="GAME", help="The game that it expands.")],
) -> None:
    """Write an expansion's package, with its tests, in a new folder."""
    games = sorted(each.name for each in _TEMPLATES.iterdir() if each.is_dir())
    if game not in games:
        raise Mistake(unknown("game", game, games))
    if not _NAME.fullmatch(name):
        raise Mistake(
            f"{name!r:.80} is no name for a plugin: use up to 60 lower-case letters, digits "
            "and hyphens, starting with a letter, as in sea-peoples"
        )
    root, package = Path(name), name.replace("-", "_")
    if root.exists():
        raise Mistake(f"{name} exists already, and is left as it is")
    if _is_taken(name, package):
        raise Mistake(f"the name {name!r} is taken by Python or by something installed")
    values = {"name": name, "package": package, "game": game, "version": version("civcore")}

    def filled(template: str) -> str:
        return Template((_TEMPLATES / f"{template}.in").read_text("utf-8")).substitute(values)

    texts = {
        "pyproject.toml": filled("pyproject.toml"),
        "README.md": filled("README.md"),
        f"src/{package}/__init__.py": f'"""An expansion for civcore\'s ``{game}``."""\n',
        f"src/{package}/py.typed": "",
        f"src/{package}/plugin.py": filled(f"{game}/plugin.py"),
        "tests/test_plugin.py": filled(f"{game}/test_plugin.py"),
    }
    root.mkdir()
    for path, text in texts.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, "utf-8")
    say(f"Wrote {name}. Its rules are in {root / 'src' / package / 'plugin.py'}. Next:")
    for command in (f"cd {name}", "pip install -e '.[dev]'", "pytest && mypy"):
        say(f"  {command}")


def _is_taken(name: str, package: str) -> bool:
    """Whether the package could not be imported, or would stand in for another."""
    found = installed()
    ids = {game.id for plugin in found for game in plugin.games}
    ids |= {expansion.id for plugin in found for expansion in plugin.expansions}
    ours = {"civcore", "civ_expansions", "mypy", "pytest", "tests"}
    modules = {*keyword.kwlist, *sys.stdlib_module_names, *packages_distributions(), *ours}
    return name in ids or package in modules
