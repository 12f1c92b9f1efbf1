"""Print a digest of bot games of every ruleset, for two Pythons to be compared."""

from hashlib import sha256
from random import Random

import civcore
from benchmarks.soak.setups import RULESETS
from civcore.arena import simulate
from civcore.bots import MctsBot

# The bots, the number of games, and the round limit.
BATCHES = [
    (["heuristic"], 3, 40),
    (["easy", "random", "heuristic"], 1, 20),
    (["strong", "heuristic", "heuristic"], 1, 3),
    ([MctsBot(iterations=3), "random", "random"], 1, 1),
]


def saves(game, expansions):
    setup = {"players": 3, "seed": 12, "expansions": expansions}
    for bots, games, rounds in BATCHES:
        options = {"max_rounds": rounds}
        for outcome in simulate(game, games=games, bots=bots, options=options, keep=True, **setup):
            assert outcome.failure is None, outcome.failure.traceback
            yield "/".join(outcome.bots), outcome.save
    played = civcore.new_game(game, **setup).playout(1, rounds=3)
    yield "playout", played.save()
    yield "sample", played.sample(0, Random(1).getrandbits(64)).save()


if __name__ == "__main__":
    for game, expansions, _ in RULESETS.values():
        for what, save in saves(game, expansions):
            print(sha256(save).hexdigest()[:16], game, *expansions, what)
