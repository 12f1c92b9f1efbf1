"""``replay``, ``render`` and ``schema``."""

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
