"""Measure what a front end's calls cost, late in four-player games between heuristic bots.

Each call is made once at a position that play has just reached, as a front end would make it, and
in this order. A figure is the median CPU time over the positions, with the 95th centile after it.
"""

import argparse
from random import Random
from statistics import median, quantiles
from time import process_time

import civcore
from civcore.bots import create_bot

RULESETS = {
    "civ2010": ("civ2010", []),
    "fame-and-fortune": ("civ2010", ["fame-and-fortune"]),
    "wisdom-and-warfare": ("civ2010", ["wisdom-and-warfare"]),
    "both-expansions": ("civ2010", ["fame-and-fortune", "wisdom-and-warfare"]),
    "path": ("path", []),
    "civ2002": ("civ2002", []),
}
CALLS = ("panels", "menu", "inspect", "preview", "can_take_back")
LATE = 0.8
POSITIONS = 60


def history_of(name, seed):
    """A new game, and the records of a whole game from there."""
    game_id, expansions = RULESETS[name]
    options = {"max_rounds": 60}
    start = civcore.new_game(game_id, players=4, seed=seed, expansions=expansions, options=options)
    game, bot, rng = start.copy(), create_bot("heuristic", game_id, expansions), Random(seed)
    while not game.is_over:
        seat = game.to_act[0]
        game.apply(seat, bot.choose(game.seat(seat), rng))
    return start, game.history


def measure(name, seed, times):
    """Add each call's milliseconds to ``times``, at positions in the last fifth of a game."""

    def timed(call, *arguments):
        started = process_time()
        answer = getattr(game, call)(seat, *arguments)
        times[call].append(1000 * (process_time() - started))
        return answer

    (game, history), rng = history_of(name, seed), Random(seed)
    late = range(int(LATE * len(history)), len(history))
    chosen = set(rng.sample(late, min(POSITIONS, len(late))))
    game.panels(0)  # Panels are loaded on first use.
    for number, record in enumerate(history):
        seat = record.seat
        if number in chosen:
            rows = [row for panel in timed("panels") for row in panel.rows]
            refs = [item.ref for row in rows for item in row.items if item.ref]
            refs += [ref for choice in timed("menu") for ref in choice.concerns]
            timed("inspect", rng.choice(refs))
            timed("preview", record.action)
        game.apply(seat, record.action)
        if number in chosen:
            timed("can_take_back")


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", help=f"any of {', '.join(RULESETS)}; by default all")
    parser.add_argument("--games", type=int, default=3, help="how many of each, from seed 1")
    given = parser.parse_args(arguments)
    if given.games < 1 or not set(given.rulesets) <= set(RULESETS):
        parser.error(f"give one game or more, of any of {', '.join(RULESETS)}")
    print(f"| ms | {' | '.join(f'`{call}`' for call in CALLS)} |\n|---|{'--:|' * len(CALLS)}")
    for name in given.rulesets or RULESETS:
        times = {call: [] for call in CALLS}
        for seed in range(1, given.games + 1):
            measure(name, seed, times)
        cells = [f"{median(ms):.2f} ({quantiles(ms, n=20)[-1]:.2f})" for ms in times.values()]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
