"""Playing many games."""

import pickle
import secrets
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Executor
from copy import deepcopy

from civcore import SetupError
from civcore.bots import BotSource, bot_name, create_bot
from civcore.plugins import PackSource

from .match import Match
from .outcome import GameOutcome
from .recipe import GivenOptions, Recipe
from .workers import on_executor, on_processes

MAX_JOBS = 1024


def simulate(
    game: str,
    *,
    games: int,
    players: int | None = None,
    seed: int | None = None,
    bots: Sequence[BotSource] = ("heuristic",),
    expansions: Iterable[object] = (),
    options: GivenOptions = None,
    packs: Iterable[PackSource] = (),
    jobs: int = 1,
    executor: Executor | None = None,
) -> Generator[GameOutcome, None, None]:
    """Play games between bots, and yield their outcomes in seed order, in constant memory.

    Arguments are checked at once; games are played as the result is iterated. Those not
    described here are as for ``new_game``, but ``max_rounds`` is 100 unless the options set it.

    :param games: how many. Their seeds count up from ``seed``, which by default is random.
    :param bots: names, ``"module:Class"``, classes or objects. Seat ``s`` of the game with seed
        ``n`` goes to ``bots[(n + s) % len(bots)]``. Each seat of each game gets a fresh copy.
    :param jobs: how many processes to play in; with ``executor``, about how many workers it has.
    :param executor: where to play. It is not shut down.
    """
    if type(games) is not int or games < 0:
        raise SetupError(f"games must be a whole number from 0, not {games!r:.20}")
    if type(jobs) is not int or not 1 <= jobs <= MAX_JOBS:
        raise SetupError(f"jobs must be a whole number from 1 to {MAX_JOBS}, not {jobs!r:.20}")
    recipe = Recipe(game, players, expansions, options, packs)
    match = Match(recipe, checked_bots(bots, recipe, recipe.players))
    first = secrets.randbelow(10**9) if seed is None else seed
    _rehearse(recipe, first)
    seeds = range(first, first + games)
    if executor is not None:
        return on_executor(match, seeds, executor, jobs)
    if min(jobs, games) <= 1:
        return (match(each) for each in seeds)
    try:
        pickle.dumps(match)
    except Exception as error:
        raise SetupError(f"with jobs, bots and plugins must pickle: {error}") from error
    return on_processes(match, seeds, min(jobs, games))


def checked_bots(bots: Sequence[BotSource], recipe: Recipe, seats: int) -> tuple[BotSource, ...]:
    """The bots, once each is known to be fit for one of that many seats."""
    if isinstance(bots, str) or not isinstance(bots, Sequence) or not bots:
        raise SetupError("bots must be a list of one or more names or bots")
    if len(bots) > seats:
        raise SetupError(f"too many bots: {len(bots)} for {seats} seat{'s' * (seats != 1)}")
    for bot in bots:
        create_bot(bot, recipe.game, recipe.expansions)
        try:
            deepcopy(bot)
        except Exception as error:
            raise SetupError(
                f"bot {bot_name(bot)!r} cannot be copied ({error}): pass a function that makes it"
            ) from error
    return tuple(bots)


def _rehearse(recipe: Recipe, seed: int) -> None:
    """Raise now for a set-up that the game refuses. A plugin's crash is that game's outcome."""
    try:
        recipe.start(seed)
    except Exception as error:
        if isinstance(error, SetupError):
            raise
