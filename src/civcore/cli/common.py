"""The flags that commands share, and output that keeps users' text as text.

A command reports a user's mistake by raising any ``CivError``, such as :class:`Mistake`:
``main`` prints it as one line and exits with status 2.
"""

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated, Any

import msgspec
import typer

import civcore

GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="A game's id, as `civcore games` lists them.")
]
Players = Annotated[
    int | None,
    typer.Option("--players", metavar="N", help="Seats; by default the most that the game takes."),
]
Seed = Annotated[
    int | None, typer.Option("--seed", metavar="N", help="Fixes all chance; by default random.")
]
Expansions = Annotated[
    list[str] | None,
    typer.Option("--expansion", metavar="ID", help="An installed expansion. Repeatable."),
]
Packs = Annotated[
    list[Path] | None,
    typer.Option("--pack", metavar="FILE", help="A TOML component pack. Repeatable."),
]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar="K=V",
        help="An option, such as trading=false or EXPANSION.KEY=VALUE. Repeatable.",
    ),
]
Lang = Annotated[
    str, typer.Option("--lang", metavar="LANG", help="The players' language, such as fr.")
]
Bots = Annotated[
    str,
    typer.Option("--bots", metavar="A,B,...", help="Registered names, or module:Class."),
]


class Mistake(civcore.CivError):
    """A user's mistake on the command line."""


def setup_arguments(
    players: int | None,
    expansions: list[str] | None,
    packs: list[Path] | None,
    options: list[str] | None,
) -> dict[str, Any]:
    """The shared flags as keyword arguments for ``new_game``, ``ruleset`` or ``simulate``."""
    return {
        "players": players,
        "expansions": expansions or [],
        "packs": packs or [],
        "options": parse_options(options or []),
    }


def parse_options(pairs: Iterable[str]) -> dict[str, Any]:
    """``K=V`` pairs as a dict. A dotted key nests, and a later pair overrides an earlier one."""
    options: dict[str, Any] = {}
    for pair in pairs:
        key, equals, value = pair.partition("=")
        *path, last = key.strip().split(".")
        if not (equals and last and all(path)):
            raise Mistake(f"--option takes KEY=VALUE, not {pair!r:.80}")
        table = options
        for name in path:
            table = table.setdefault(name, {})
            if not isinstance(table, dict):
                raise Mistake(f"--option {key}: {name} was already given a value")
        table[last] = _value(value.strip())
    return options


def _value(text: str) -> object:
    """JSON if it is JSON, else a list if it has commas, else the text."""
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        if "," in text:
            return [_value(item.strip()) for item in text.removesuffix(",").split(",")]
        return text


def parse_bots(text: str) -> list[str]:
    """The names in ``--bots``. A ``module:Class`` may be in the current directory."""
    names = [name.strip() for name in text.split(",")]
    if not all(names):
        raise Mistake(f"--bots takes names separated by commas, not {text!r:.80}")
    if any(":" in name for name in names) and os.getcwd() not in sys.path:
        sys.path.append(os.getcwd())
    return names


def printable(text: object) -> str:
    """The text on one line, with each control character spelt out so no terminal obeys it."""
    spaced = str(text).replace("\N{NO-BREAK SPACE}", " ")
    return "".join(
        each if each.isprintable() else each.encode("unicode_escape").decode() for each in spaced
    )


def say(text: object = "", *, err: bool = False) -> None:
    """Print one line of text, which may be a user's."""
    print(printable(text), file=sys.stderr if err else sys.stdout, flush=True)


def say_columns(rows: Iterable[Sequence[object]]) -> None:
    """Print rows with their cells aligned."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say("  ".join(map(str.ljust, row, widths)).rstrip())


def write(data: bytes) -> None:
    """Print JSON, TOML or SVG as the UTF-8 that it is, whatever the terminal's encoding."""
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()
