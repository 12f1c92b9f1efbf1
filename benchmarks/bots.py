"""Measure every bot against ``heuristic`` in every game, and print the manual's table.

Games have two players, and each seed is played twice with the seats swapped. Each finished game is
added to a log under a digest of the code that played it. So a run goes on where another stopped,
and plays again only what a change could have altered.
"""

import argparse
import inspect
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from time import process_time
from typing import NamedTuple

import civcore
from civcore.arena import WinRate, simulate
from civcore.bots import create_bot

from . import logs

GAMES = ("civ2010", "path", "civ2002")
BOTS = ("random", "easy", "mcts", "strong")
RIVAL = "heuristic"
FIRST_SEED = 1_000_000
"""Bots are tuned on lower seeds."""

SHARED_CODE = ("civcore.bots", "civcore.engine", "civcore.plugins", "civcore.toolkit")
SHARED_FILES = ("arena/match.py", "arena/recipe.py")


class Pairing(NamedTuple):
    game: str
    expansions: tuple[str, ...]
    bot: str


class Timed:
    """A bot that counts its CPU time, and its decisions that offer a choice."""

    def __init__(self, bot):
        self.bot = bot
        self.seconds = self.decisions = 0

    def choose(self, seat, rng):
        started = process_time()
        action = self.bot.choose(seat, rng)
        self.seconds += process_time() - started
        self.decisions += len(seat.legal_actions()) > 1
        return action


def files_of(module):
    """The code and data of a game's or a plugin's package, or a lone module's file."""
    top, *rest = module.split(".")
    name = f"{top}.{rest[0]}" if top in ("civcore", "civ_expansions") else top
    path = Path(inspect.getfile(import_module(name)))
    found = path.parent.rglob("*") if path.name == "__init__.py" else [path]
    return sorted(each for each in found if each.suffix in (".py", ".toml"))


def key(pairing):
    """A digest of the pairing and of the rules and bots that play it."""
    game, expansions, bot = pairing
    rules = civcore.plugins.ruleset(game, expansions=expansions)
    players = [type(create_bot(each, game, expansions)) for each in (bot, RIVAL)]
    classes = [
        *rules.types(civcore.Event),
        *(base for each in players for base in each.__mro__[:-1]),
    ]
    modules = {*SHARED_CODE, type(rules).__module__, *(each.__module__ for each in classes)}
    if ":" in bot:
        modules.add(bot.partition(":")[0])
    files = {path for module in modules - {"typing", "abc"} for path in files_of(module)}
    files |= {Path(civcore.__file__).parent / each for each in SHARED_FILES}
    return logs.digest(files, repr(pairing))


def play(task):
    """Play a pairing's game of that number, and return its line of the log."""
    (game, expansions, name), number = task
    bot, rival = (Timed(create_bot(each, game, expansions)) for each in (name, RIVAL))
    seed, swapped = FIRST_SEED + number // 2, number % 2
    bots = [lambda: bot, lambda: rival][:: -1 if swapped else 1]
    [outcome] = simulate(game, games=1, players=2, seed=seed, bots=bots, expansions=expansions)
    if outcome.failure:
        raise RuntimeError(f"{name} in {game}: {outcome}\n{outcome.failure.traceback}")
    seat = (seed + swapped) % 2
    return {
        "game": game,
        "bot": name,
        "number": number,
        "wins": 1 / len(outcome.winners) if seat in outcome.winners else 0,
        "rival_wins": 1 / len(outcome.winners) if 1 - seat in outcome.winners else 0,
        "cost": [bot.seconds, bot.decisions],
        "rival_cost": [rival.seconds, rival.decisions],
    }


def cost(rows, field):
    seconds, decisions = map(sum, zip(*(row[field] for row in rows), strict=True))
    return f"{1000 * seconds / decisions:,.3f} ms"


def table(results):
    yield "| Game | Bot | Games | Won | Lost | Rate | 95% interval | CPU a decision |"
    yield "|---|---|--:|--:|--:|--:|---|--:|"
    for game in dict.fromkeys(pairing.game for pairing in results):
        own = {pairing.bot: rows for pairing, rows in results.items() if pairing.game == game}
        for bot, rows in own.items():
            won, lost = (sum(row[field] for row in rows) for field in ("wins", "rival_wins"))
            rate = WinRate(games=len(rows), wins=won)
            low, high = rate.interval
            yield (
                f"| `{game}` | `{bot}` | {rate.games} | {won:g} | {lost:g} | {rate.rate:.1%} "
                f"| {low:.1%} to {high:.1%} | {cost(rows, 'cost')} |"
            )
        every = [row for rows in own.values() for row in rows]
        yield f"| `{game}` | `{RIVAL}` | {len(every)} | | | | | {cost(every, 'rival_cost')} |"


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="*", default=GAMES, help="by default all three")
    parser.add_argument("--expansion", action="append", default=[], help="for one game")
    parser.add_argument("--bots", default=",".join(BOTS), help="names, or module:object")
    parser.add_argument("--games", type=int, default=100, help="for each bot in each game")
    parser.add_argument("--mcts-games", type=int, help="for mcts; by default a fifth as many")
    parser.add_argument("--jobs", type=int, default=1, help="processes to play in")
    parser.add_argument("--log", type=Path, default=Path("bench-bots.jsonl"))
    given = parser.parse_args(arguments)
    for_mcts = max(2, given.games // 10 * 2) if given.mcts_games is None else given.mcts_games
    wanted = {
        Pairing(game, tuple(given.expansion), bot): count
        for game in given.game
        for bot in given.bots.split(",")
        if (count := for_mcts if bot == "mcts" else given.games) > 0
    }
    try:
        keys = {pairing: key(pairing) for pairing in wanted}
    except civcore.CivError as error:
        parser.error(str(error))
    done = {(row["key"], row["number"]): row for row in logs.read(given.log)}
    tasks = [
        (p, n) for p, count in wanted.items() for n in range(count) if (keys[p], n) not in done
    ]
    # The costly games come last, and the games share them, so that a shorter run can be tabled.
    tasks.sort(key=lambda task: (task[0].bot == "mcts", task[1]))
    with ExitStack() as stack:
        each = map
        if given.jobs > 1:
            pool = ProcessPoolExecutor(given.jobs)
            stack.callback(pool.shutdown, cancel_futures=True)
            each = pool.map
        for count, ((pairing, number), row) in enumerate(
            zip(tasks, each(play, tasks), strict=True), 1
        ):
            done[keys[pairing], number] = row
            logs.append(given.log, {"key": keys[pairing], **row})
            print(f"{count}/{len(tasks)}: {pairing.bot} in {pairing.game}", file=sys.stderr)
    results = {p: [done[keys[p], n] for n in range(count)] for p, count in wanted.items()}
    print(*table(results), sep="\n")


if __name__ == "__main__":
    main()
