"""Fit the weights of Path of Civilization's bots by self-play. It needs ``pip install cma``.

The candidates of a generation play each other, mostly two to a table and in every seat, and are
ranked by their mean lead in VP. Each generation is appended to the log, and a later run goes on
from there. Copy the weights that it prints into ``path_of_civilization/bot/weights.py``.
"""

import argparse
import json
from math import exp
from pathlib import Path
from random import Random
from statistics import fmean

import cma
from msgspec.structs import asdict

from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization.bot.heuristic import priced_highest
from civ_expansions.path_of_civilization.bot.weights import FITTED, Weights

CANDIDATES = 24
TABLES = (2,) * 14 + (3, 3, 4)
"""The number of players in each deal of a generation."""
SEEDS = 100_000
"""The seeds from here on are kept for measuring."""


def weights_at(point, start):
    """A point holds logarithms of factors, so weights of any size move alike and stay above 0."""
    return Weights(**{name: start[name] * exp(x) for name, x in zip(start, point, strict=True)})


def scores(seats, seed):
    game, rng = path.new_game(players=len(seats), seed=seed), Random(seed)
    while not game.is_over:
        seat = game.to_act[0]
        game.apply(seat, priced_highest(game.seat(seat), rng, seats[seat]))
    return game.result.scores


def leads(candidates, rng):
    """Return each candidate's mean lead over its tables. All tables of a deal share a seed."""
    found = [[] for _ in candidates]
    for players in TABLES:
        seed, order = rng.randrange(SEEDS), rng.sample(range(len(candidates)), len(candidates))
        for first in range(0, len(order), players):
            table = order[first : first + players]
            for turn in range(players):
                seated = table[turn:] + table[:turn]
                points = scores([candidates[each] for each in seated], seed)
                for each, own in zip(seated, points, strict=True):
                    found[each].append(own - (sum(points) - own) / (players - 1))
    return [fmean(each) for each in found]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="a file of JSON lines to keep and resume from")
    parser.add_argument("--generations", type=int, default=30)
    given = parser.parse_args()
    if not given.log.exists():
        given.log.write_text(json.dumps(asdict(FITTED)) + "\n")
    start, *played = map(json.loads, given.log.read_text().splitlines())
    options = {"popsize": CANDIDATES, "seed": 1, "CMA_diagonal": True, "verbose": -9}
    search, means = cma.CMAEvolutionStrategy([0] * len(start), 0.3, options), []
    for generation in range(given.generations):
        points = search.ask()
        if generation == len(played):
            played.append(leads([weights_at(each, start) for each in points], Random(generation)))
            with given.log.open("a") as log:
                print(json.dumps(played[-1]), file=log)
        search.tell(points, [-lead for lead in played[generation]])
        means.append([*search.mean])
    # Games are noisy, so the mean wanders about the best point: average its last third.
    centre = [fmean(each) for each in zip(*means[2 * len(means) // 3 :], strict=True)]
    for name, weight in asdict(weights_at(centre, start)).items():
        print(f"{name}: float = {weight:.3g}")


if __name__ == "__main__":
    main()
