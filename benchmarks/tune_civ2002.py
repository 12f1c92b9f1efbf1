"""Fit the weights of the 2002 game's ``strong`` bot. It needs ``pip install cma``.

Each candidate plays ``heuristic`` on the same seeds, from both seats, and without its search. A
game is judged by the evaluation once it is as good as decided. Each generation is appended to the
log, and a later run goes on from there. Copy the weights that it prints into
``civ2002/bot/levels/strong.py``.
"""

import argparse
import json
from math import exp
from pathlib import Path
from random import Random
from statistics import fmean

import cma
from msgspec.structs import asdict

from civ_expansions import civ2002
from civ_expansions.civ2002.bot import HeuristicBot, prospects
from civ_expansions.civ2002.bot.levels.strong import FITTED, without_search
from civ_expansions.civ2002.bot.style import Style

CANDIDATES = 16
DEALS = 8
SEEDS = 100_000
"""The seeds from here on are kept for measuring."""
EARLIEST, LATEST = 5, 13
"""The rounds between which a game may be judged."""
DECIDED = 0.97


def style_at(point, start):
    """A point holds logarithms of factors, so weights of any size move alike and stay above 0."""
    return Style(**{name: start[name] * exp(x) for name, x in zip(start, point, strict=True)})


def chance(style, seed, seat):
    bots = [HeuristicBot(), HeuristicBot()]
    bots[seat] = without_search(style)
    game, rng, judged = civ2002.new_game(players=2, seed=seed), Random(seed), EARLIEST - 1
    while not game.is_over:
        if game.state.round > judged:
            judged = game.state.round
            if judged == LATEST or max(prospects(game)) > DECIDED:
                break
        turn = game.to_act[0]
        game.apply(turn, bots[turn].choose(game.seat(turn), rng))
    return prospects(game)[seat]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="a file of JSON lines to keep and resume from")
    parser.add_argument("--generations", type=int, default=20)
    given = parser.parse_args()
    if not given.log.exists():
        given.log.write_text(json.dumps(asdict(FITTED)) + "\n")
    start, *played = map(json.loads, given.log.read_text().splitlines())
    options = {"popsize": CANDIDATES, "seed": 1, "CMA_diagonal": True, "verbose": -9}
    search, means = cma.CMAEvolutionStrategy([0] * len(start), 0.45, options), []
    for generation in range(given.generations):
        points = search.ask()
        if generation == len(played):
            seeds = Random(generation).sample(range(SEEDS), DEALS)
            games = [(seed, seat) for seed in seeds for seat in (0, 1)]
            styles = [style_at(each, start) for each in points]
            played.append([fmean(chance(each, *game) for game in games) for each in styles])
            with given.log.open("a") as log:
                print(json.dumps(played[-1]), file=log)
        search.tell(points, [-each for each in played[generation]])
        means.append([*search.mean])
        print(f"generation {generation}: {fmean(played[generation]):.3f}", flush=True)
    # Games are noisy, so the mean wanders about the best point: average its last third.
    centre = [fmean(each) for each in zip(*means[2 * len(means) // 3 :], strict=True)]
    for name, weight in asdict(style_at(centre, start)).items():
        print(f"{name}={weight:.3g},")


if __name__ == "__main__":
    main()
