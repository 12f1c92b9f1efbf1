"""``civcore play``: setting up or resuming a game, and who sits where."""

from itertools import count, cycle
from pathlib import Path
from random import Random
from typing import Annotated

import typer

import civcore
from civcore.bots import create_bot
from civcore.plugins import registered_bots

from ..common import (
    Expansions,
    Lang,
    Mistake,
    Options,
    Packs,
    Players,
    Seed,
    parse_bots,
    setup_arguments,
)
from .files import read_game
from .sitting import Sitting

HUMAN = "human"


def play(
    name: Annotated[
        str | None,
        typer.Argument(metavar="[GAME]", help="A game's id, as `civcore games` lists them."),
    ] = None,
    players: Players = None,
    humans: Annotated[
        int | None,
        typer.Option(metavar="N", min=0, help="How many of the first seats are people's: 1."),
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B,...",
            help="The other seats' bots, in turn; or every seat's, with `human` for a person.",
        ),
    ] = None,
    seed: Seed = None,
    expansions: Expansions = None,
    packs: Packs = None,
    options: Options = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Written after each action; by default GAME-N.json."),
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on with a saved game.")
    ] = None,
    lang: Lang = "en",
) -> None:
    """Play in the terminal, against bots or hot-seat."""
    names = parse_bots(bots) if bots is not None else []
    if resume is not None:
        if players is not None or seed is not None or expansions or packs or options:
            raise Mistake("--resume takes the set-up from the save: leave out the set-up flags")
        game = read_game(resume)
        if name not in (None, game.rules.setup.game.id):
            raise Mistake(f"{resume} is a game of {game.rules.setup.game.id}, not of {name}")
    elif name is None:
        raise Mistake("name a game, or go on with one by --resume FILE")
    else:
        if players is None:
            players = len(names) if HUMAN in names else None
        arguments = setup_arguments(players, expansions, packs, options)
        game = civcore.new_game(name, seed=seed, **arguments)

    setup = game.rules.setup
    path = save or resume or _unused(setup.game.id)
    if path.exists() and not (resume and path.samefile(resume)):
        raise Mistake(f"{path} exists: go on with it by --resume, or save to another file")
    lineup = (setup.game.id, [each.id for each in setup.expansions])
    seats = _seating(game, list(registered_bots(*lineup)), humans, names)
    game.notes["seats"] = ",".join(seats)
    sitters = [None if each == HUMAN else create_bot(each, *lineup) for each in seats]
    Sitting(game, sitters, Random(seed), path, game.words(lang).lang).run()


def _unused(game: str) -> Path:
    return next(path for n in count(1) if not (path := Path(f"{game}-{n}.json")).exists())


def _seating(
    game: civcore.Game, registered: list[str], humans: int | None, bots: list[str]
) -> list[str]:
    """Each seat's bot, or ``human``."""
    noted = game.notes["seats"].split(",") if "seats" in game.notes else []
    if HUMAN in bots:
        if humans is not None or len(bots) != game.players:
            raise Mistake(f"with `human` in it, --bots names all {game.players} seats by itself")
        return bots
    if humans is None and len(noted) == game.players:
        if not bots:
            # A file must not be able to name a module to import.
            if strange := [each for each in noted if each not in (HUMAN, *registered)]:
                raise Mistake(f"{strange[0]!r:.80} is no registered bot: name the bots by --bots")
            return noted
        people = [each == HUMAN for each in noted]
    elif humans is not None and humans > game.players:
        raise Mistake(f"--humans {humans} is more than the {game.players} seats")
    else:
        people = [seat < (1 if humans is None else humans) for seat in range(game.players)]
    if len(bots) > max(1, people.count(False)):
        raise Mistake(f"--bots names {len(bots)} bots for {people.count(False)} free seats")
    turns = cycle(bots or ["heuristic" if "heuristic" in registered else "random"])
    return [HUMAN if person else next(turns) for person in people]
