"""Fitting a bot's weights by CMA-ES, in a run that can be resumed. It needs ``pip install cma``."""

import argparse
import json
from math import exp
from pathlib import Path
from statistics import fmean

import cma
from msgspec.structs import asdict


def fit(usual, judge, *, about, candidates, step, generations):
    """Return the fitted weights by name, starting from the Struct ``usual``.

    ``judge(weights, generation)`` gives a merit for each of a generation's weights. The log's path,
    and any other number of generations, are read from the command line.
    """
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("log", type=Path, help="a file of JSON lines to keep and resume from")
    parser.add_argument("--generations", type=int, default=generations)
    given = parser.parse_args()
    if not given.log.exists():
        given.log.write_text(json.dumps(asdict(usual)) + "\n")
    start, *played = map(json.loads, given.log.read_text().splitlines())

    def at(point):
        """A point holds logarithms of factors, so all weights move alike and stay above 0."""
        return type(usual)(**{n: start[n] * exp(x) for n, x in zip(start, point, strict=True)})

    options = {"popsize": candidates, "seed": 1, "CMA_diagonal": True, "verbose": -9}
    search, means = cma.CMAEvolutionStrategy([0] * len(start), step, options), []
    for generation in range(given.generations):
        points = search.ask()
        if generation == len(played):
            played.append(judge([*map(at, points)], generation))
            with given.log.open("a") as log:
                print(json.dumps(played[-1]), file=log)
        search.tell(points, [-merit for merit in played[generation]])
        means.append([*search.mean])
        print(f"generation {generation}: {fmean(played[generation]):.3f}", flush=True)
    # Games are noisy, so the mean wanders about the best point: average its last third.
    return asdict(at([fmean(each) for each in zip(*means[2 * len(means) // 3 :], strict=True)]))
