"""Fit the weights of the 2010 game's `strong` bot, by CMA-ES over games against `heuristic`.

It needs `pip install cma`. It prints the strategy to put in `civcore/civ2010/bot/fitted.py`.
With the same log and settings, a run carries on from its last whole generation.
"""

import argparse
import json
from math import exp
from pathlib import Path
from random import Random
from statistics import fmean

import cma
from msgspec.structs import asdict, replace

import civcore
from civcore.bots import create_bot
from civcore.civ2010.bot.heuristic import following
from civcore.civ2010.bot.plans import ECONOMIC, nearest_victory, turns_to_victories

# `trade` is the unit in which the others count.
WEIGHTS = [name for name in asdict(ECONOMIC) if name not in ("victory", "trade")]
WIDEST_MARGIN = 7
LAST_SEED = 100_000


def strategy(genes):
    """Scale each of the heuristic's own weights. One that is 0 is shifted instead."""
    usual = asdict(ECONOMIC)
    weights = {
        name: round(usual[name] * exp(gene) if usual[name] else 3 * float(gene), 2)
        for name, gene in zip(WEIGHTS, genes, strict=True)
    }
    return replace(ECONOMIC, **weights)


def margin(plan, seed):
    """Play a game, and return the turns by which the plan won or lost, and 1 more for a win."""
    game = civcore.new_game("civ2010", players=2, seed=seed, options={"max_rounds": 25})
    me, rngs = seed % 2, [Random(2 * seed), Random(2 * seed + 1)]
    bots = [create_bot("heuristic", "civ2010")] * 2
    bots[me] = following(
        game.rules, lambda rules, view, seat: nearest_victory(rules, view.players[seat], plan)
    )
    while not game.is_over:
        seat = game.to_act[0]
        game.apply(seat, bots[seat].choose(game.seat(seat), rngs[seat]))
    won = me in game.result.winners
    loser = game.view(me).players[1 - me if won else me]
    behind = 1 + min(WIDEST_MARGIN, *turns_to_victories(game.rules, loser))
    return behind if won else -behind


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path)
    parser.add_argument("--generations", type=int, default=18)
    parser.add_argument("--population", type=int, default=24)
    parser.add_argument("--games", type=int, default=12, help="for each candidate")
    args = parser.parse_args()
    if 1000 + args.generations * args.games > LAST_SEED:
        parser.error(f"seeds from {LAST_SEED} are kept for measuring")

    lines = args.log.read_text(encoding="utf-8").splitlines() if args.log.exists() else []
    options = {"seed": 1, "popsize": args.population, "CMA_diagonal": True, "verbose": -9}
    search = cma.CMAEvolutionStrategy([0.0] * len(WEIGHTS), 0.4, options)
    for generation in range(args.generations):
        candidates = search.ask()
        if generation < len(lines):
            margins = json.loads(lines[generation])
        else:
            # All play the same seeds, which cancels most luck. The next generation has new ones.
            seeds = [1000 + generation * args.games + game for game in range(args.games)]
            margins = [fmean(margin(strategy(each), seed) for seed in seeds) for each in candidates]
            with args.log.open("a", encoding="utf-8") as log:
                print(json.dumps(margins), file=log)
        search.tell(candidates, [-each for each in margins])
        print(f"generation {generation}: mean margin {fmean(margins):+.2f} turns", flush=True)
    print(strategy(search.mean))


if __name__ == "__main__":
    main()
