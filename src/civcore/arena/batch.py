"""Playing many games."""

import secrets
from collections.abc import Generator, Iterable, Sequence
from concurrent.futures import Executor
from copy import deepcopy
from numbers import Integral

from civcore import SetupError
from civcore.bots import BotSource, bot_name, create_bot
from civcore.plugins import PackSource

from .match import Match, Rematch
from .outcome import GameOutcome
from .recipe import GivenOptions, Recipe
from .workers import Play, T, on_executor, on_processes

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
    keep: bool = False,
    details: bool = False,
) -> Generator[GameOutcome, None, None]:
    """Play games between bots, and yield their outcomes in seed order, in constant memory.

    Arguments are checked at once; games are played as the result is iterated. Those not
    described here are as for ``new_game``, but ``max_rounds`` is 100 unless the options set it.

    :param games: how many. Their seeds count up from ``seed``, which by default is random.
    :param bots: names, ``"module:Class"``, classes or objects. Seat ``s`` of the game with seed
        ``n`` goes to ``bots[(n + s) % len(bots)]``. Each seat of each game gets a fresh copy.
    :param jobs: how many processes to play in; with ``executor``, about how many workers it has.
    :param executor: where to play. It is not shut down.
    :param keep: give each outcome the ``save`` of its game.
    :param details: go through each game again, for a report's components and plots.
    """
    seeds = _seeds(seed, games)
    match = _match(Recipe(game, players, expansions, options, packs), bots, seeds, keep, details)
    return _played(match, seeds, jobs, executor)


def simulate_pairs(
    game: str,
    change: PackSource,
    *,
    games: int,
    players: int | None,
    seed: int | None,
    bots: Sequence[BotSource],
    expansions: Sequence[object],
    options: GivenOptions,
    packs: Sequence[PackSource],
    jobs: int,
    executor: Executor | None,
    keep: bool,
    details: bool,
) -> Generator[tuple[GameOutcome, GameOutcome], None, None]:
    """As ``simulate`` without one more pack and with it, zipped, but on one set of workers."""
    seeds = _seeds(seed, games)
    before, after = (
        _match(Recipe(game, players, expansions, options, each), bots, seeds, keep, details)
        for each in (packs, [*packs, change])
    )
    return _played(Rematch(before, after), seeds, jobs, executor)


def _seeds(seed: int | None, games: int) -> range:
    if type(games) is not int or games < 0:
        raise SetupError(f"games must be a whole number from 0, not {games!r:.20}")
    first = secrets.randbelow(10**9) if seed is None else seed
    if not isinstance(first, Integral):
        raise SetupError(f"a seed is an integer, not {first!r:.20}")
    return range(first, first + games)


def _match(
    recipe: Recipe, bots: Sequence[BotSource], seeds: range, keep: bool, details: bool
) -> Match:
    for name, flag in {"keep": keep, "details": details}.items():
        if not isinstance(flag, bool):
            raise SetupError(f"{name} must be True or False, not {flag!r:.20}")
    match = Match(recipe, checked_bots(bots, recipe, recipe.players), keep, details)
    _rehearse(recipe, seeds.start)
    return match


def _played(
    play: Play[T], seeds: range, jobs: int, executor: Executor | None
) -> Generator[T, None, None]:
    if type(jobs) is not int or not 1 <= jobs <= MAX_JOBS:
        raise SetupError(f"jobs must be a whole number from 1 to {MAX_JOBS}, not {jobs!r:.20}")
    if executor is not None:
        return on_executor(play, seeds, executor, jobs)
    jobs = min(jobs, seeds.stop - seeds.start)
    if jobs <= 1:
        return (play(each) for each in seeds)
    return on_processes(play, seeds, jobs)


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
