"""Fit the weights of Path of Civilization's bots by self-play. It needs ``pip install cma``.

The candidates of a generation play each other, mostly two to a table and in every seat, and are
ranked by their mean lead in VP. Each generation is appended to the log, and a later run goes on
from there. Copy the weights that it prints into ``path_of_civilization/bot/weights.py``.
"""

from random import Random
from statistics import fmean

from tuning import fit

from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization.bot.heuristic import priced_highest
from civ_expansions.path_of_civilization.bot.weights import FITTED

CANDIDATES = 24
TABLES = (2,) * 14 + (3, 3, 4)
"""The number of players in each deal of a generation."""
SEEDS = 100_000
"""The seeds from here on are kept for measuring."""


def scores(seats, seed):
    game, rng = path.new_game(players=len(seats), seed=seed), Random(seed)
    while not game.is_over:
        seat = game.to_act[0]
        game.apply(seat, priced_highest(game.seat(seat), rng, seats[seat]))
    return game.result.scores


def leads(candidates, generation):
    """Return each candidate's mean lead over its tables. All tables of a deal share a seed."""
    found, rng = [[] for _ in candidates], Random(generation)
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
    fitted = fit(FITTED, leads, about=__doc__, candidates=CANDIDATES, step=0.3, generations=30)
    for name, weight in fitted.items():
        print(f"{name}: float = {weight:.3g}")


if __name__ == "__main__":
    main()
