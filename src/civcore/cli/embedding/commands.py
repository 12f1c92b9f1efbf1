"""``replay``, ``render``, ``schema`` and ``serve``."""

from pathlib import Path
from typing import Annotated

import msgspec
import typer

from civcore.engine import RoundBegan
from civcore.plugins import ruleset
from civcore.schema import json_schema

from ..common import (
    Expansions,
    GameArgument,
    Lang,
    Mistake,
    Options,
    Packs,
    Players,
    say,
    setup_arguments,
    write,
)
from .board import standing
from .files import read_game

SaveArgument = Annotated[Path, typer.Argument(metavar="SAVE", help="A saved game.")]
Viewer = Annotated[
    int | None,
    typer.Option("--seat", metavar="N", help="As that seat sees it; by default as a spectator."),
]


def replay(save: SaveArgument, seat: Viewer = None, lang: Lang = "en") -> None:
    """Tell the story of a saved game."""
    game = read_game(save)
    words = game.words(lang)
    for event in game.events(seat):
        if isinstance(event, RoundBegan):
            say()
        say(words.say(game.describe(event)))
    say()
    for line in standing(words, game):
        say(line)


def render(
    save: SaveArgument,
    seat: Viewer = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="By default, standard output."),
    ] = None,
    at: Annotated[
        int | None,
        typer.Option(metavar="N", help="As it stood after N records of its history; 0 is set-up."),
    ] = None,
    lang: Lang = "en",
) -> None:
    """Draw a saved game as SVG."""
    game = read_game(save)
    svg = f"{(game if at is None else game.at(at)).picture(seat, lang=lang)}\n".encode()
    if output is None:
        write(svg)
    elif output.exists() and output.samefile(save):
        raise Mistake(f"--output {output} would overwrite the save")
    else:
        output.write_bytes(svg)


def schema(
    game: GameArgument,
    players: Players = None,
    expansions: Expansions = None,
    packs: Packs = None,
    options: Options = None,
) -> None:
    """Print JSON Schema for a game's options, views, actions and events."""
    rules = ruleset(game, **setup_arguments(players, expansions, packs, options))
    write(msgspec.json.format(msgspec.json.encode(json_schema(rules))) + b"\n")


def serve(
    host: Annotated[str, typer.Option(metavar="ADDRESS", help="Where to listen.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(metavar="N", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    database: Annotated[
        Path, typer.Option("--database", "--db", metavar="FILE", help="Where the games are kept.")
    ] = Path("civcore-table.sqlite"),
    allow_host: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME", help="A name by which players reach this host. Repeatable."),
    ] = None,
    packs: Packs = None,
    max_games: Annotated[
        int, typer.Option(metavar="N", min=1, help="How many games may be kept.")
    ] = 200,
) -> None:
    """Open a table to play at in a browser, with its HTTP API."""
    try:
        from civcore import table
    except ImportError as error:
        raise Mistake(str(error)) from None
    table.serve(
        database,
        host=host,
        port=port,
        hosts=allow_host or (),
        packs=packs or (),
        max_games=max_games,
        ready=lambda address: say(f"The table is open at {address}"),
    )
