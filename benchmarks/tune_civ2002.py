"""Fit the weights of the 2002 game's ``strong`` bot. It needs ``pip install cma``.

Each candidate plays ``heuristic`` on the same seeds, from both seats, and without its search. A
game is judged by the evaluation once it is as good as decided. Each generation is appended to the
log, and a later run goes on from there. Copy the weights that it prints into
``civ2002/bot/levels/strong.py``.
"""

from random import Random
from statistics import fmean

from tuning import fit

from civ_expansions import civ2002
from civ_expansions.civ2002.bot import HeuristicBot, prospects
from civ_expansions.civ2002.bot.levels.strong import FITTED, without_search

CANDIDATES = 16
DEALS = 8
SEEDS = 100_000
"""The seeds from here on are kept for measuring."""
EARLIEST, LATEST = 5, 13
"""The rounds between which a game may be judged."""
DECIDED = 0.97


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


def chances(styles, generation):
    seeds = Random(generation).sample(range(SEEDS), DEALS)
    games = [(seed, seat) for seed in seeds for seat in (0, 1)]
    return [fmean(chance(each, *game) for game in games) for each in styles]


def main():
    fitted = fit(FITTED, chances, about=__doc__, candidates=CANDIDATES, step=0.45, generations=20)
    for name, weight in fitted.items():
        print(f"{name}={weight:.3g},")


if __name__ == "__main__":
    main()
