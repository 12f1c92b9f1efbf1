"""Measure civcore beside its peers, alternately, in CPU time. Run it with ``make bench``.

The workload is uniformly random legal play through the public, validating API.
"""

import argparse
import compileall
import gc
import pickle
import platform
import random
import subprocess
import sys
import tracemalloc
from collections import defaultdict
from functools import cache
from statistics import mean, median
from time import process_time

import civcore
from civcore.civ2010 import Civilization, Modifier

QUIET = {"max_rounds": 30, "trading": False}
GAMES = {
    "civ2010": ("civ2010", [], QUIET),
    "civ2010 + fame": ("civ2010", ["fame-and-fortune"], QUIET),
    "civ2010 + wisdom": ("civ2010", ["wisdom-and-warfare"], QUIET),
    "civ2010 + both": ("civ2010", ["fame-and-fortune", "wisdom-and-warfare"], QUIET),
    "path": ("path", [], {"max_rounds": 30}),
    "civ2002": ("civ2002", [], QUIET),
}


class Idle:
    """Fifty components that are named but not in play: no seat is given these civilizations."""

    @civcore.hookimpl
    def civcore_civilizations(self):
        effects = (Modifier(quantity="production", add=1),)
        return [
            Civilization(
                id=f"idle-{n}", home_tile="home-rome", starting_tech="pottery", effects=effects
            )
            for n in range(50)
        ]


def start(name, seed, extra=(), **changes):
    game, expansions, options = GAMES[name]
    return civcore.new_game(
        game, players=4, seed=seed, expansions=[*expansions, *extra], options=options | changes
    )


def play(game, seed, stop=None):
    """Play on at random, and count the decisions that offered a choice."""
    choice, decisions = random.Random(seed).choice, 0
    while not game.is_over and decisions != stop:
        seat = game.to_act[0]
        actions = game.legal_actions(seat)
        decisions += len(actions) > 1
        game.apply(seat, choice(actions))
    return decisions


def per_decision(play_one, seconds, first_seed):
    began, decisions, seed = process_time(), 0, first_seed
    while process_time() - began < seconds:
        decisions += play_one(seed)
        seed += 1
    return (process_time() - began) / decisions


def per_call(function, calls):
    began = process_time()
    for _ in range(calls):
        function()
    return (process_time() - began) / calls


def ours(name, extra=(), **changes):
    return lambda seed: play(start(name, seed, extra, **changes), seed)


@cache
def decisions_in_a_game(name):
    """The real decisions of a random game, on average. A playout does not count its own."""
    return mean(ours(name)(seed) for seed in range(20))


def per_playout_decision(name, seconds, first_seed):
    length = decisions_in_a_game(name)

    def play_out(seed):
        start(name, seed).playout(seed)
        return length

    return per_decision(play_out, seconds, first_seed)


def part_way(name, seed, fraction):
    length = play(start(name, seed), seed)
    game = start(name, seed)
    play(game, seed, stop=int(length * fraction))
    return game


def catanatron_game(seed, stop=None):
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(color) for color in Color], seed=seed + 1)
    choice, decisions = random.Random(seed).choice, 0
    while game.winning_color() is None and game.state.num_turns < 1000 and decisions != stop:
        game.execute(choice(game.state.playable_actions))
        decisions += 1
    return game, decisions


def backgammon(seed):
    import pyspiel

    state, choice, decisions = (
        pyspiel.load_game("backgammon").new_initial_state(),
        random.Random(seed).choice,
        0,
    )
    while not state.is_terminal():
        decisions += not state.is_chance_node()
        state.apply_action(choice(state.legal_actions()))
    return decisions


def import_time(module):
    code = f"from time import process_time as t; a = t(); import {module}; print(t() - a)"
    return float(subprocess.check_output([sys.executable, "-c", code]))


def measure(names, seed, seconds):
    """One pass over everything, as (what, whose, seconds)."""
    peers_decision = per_decision(lambda s: catanatron_game(s)[1], seconds, seed)
    yield "decision", "Catanatron", peers_decision
    yield "playout decision", "Catanatron", peers_decision
    yield "decision", "OpenSpiel backgammon", per_decision(backgammon, seconds / 2, seed)
    peer, _ = catanatron_game(seed, stop=catanatron_game(seed)[1] // 2)
    pickled = pickle.dumps(peer)
    yield "copy", "Catanatron", per_call(peer.copy, 200)
    yield "sample", "Catanatron", per_call(peer.copy, 200)
    yield "save", "Catanatron", per_call(lambda: pickle.dumps(peer), 20)
    yield "load", "Catanatron", per_call(lambda: pickle.loads(pickled), 20)
    yield "import", "Catanatron", import_time("catanatron")
    yield "import", "civcore", import_time("civcore")
    for name in names:
        yield "decision", name, per_decision(ours(name), seconds, seed)
        yield "playout decision", name, per_playout_decision(name, seconds, seed)
        yield from measure_calls(name, seed)


def measure_calls(name, seed):
    game = part_way(name, seed, 0.5)
    saved = game.save()
    yield "copy", name, per_call(game.copy, 2000)
    yield "sample", name, per_call(lambda: game.sample(0, 1), 100)
    yield "save", name, per_call(game.save, 20)
    yield "load", name, per_call(lambda: civcore.load(saved), 20)


def compare(label, first, second, passes):
    ratios = [second(seed) / first(seed) for seed in range(passes)]
    print(f"{label:58}{median(ratios):6.2f}")


def whole_game(play_one):
    def timed(seed):
        began = process_time()
        decisions = play_one(seed)
        return (process_time() - began) / decisions

    return timed


def retained(games):
    """The bytes still allocated after so many short games."""
    tracemalloc.start()
    for seed in range(games):
        ours("civ2010", max_rounds=3)(seed)
    gc.collect()
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return held


def scaling(passes):
    print("\nRatios within civ2010")
    seats = {"civilizations": ["america", "china", "egypt", "rome"]}
    idle = [Idle()]
    start("civ2010", 0, idle, **seats)
    plain = whole_game(ours("civ2010", **seats))
    compare(
        "time per decision, 50 idle components : none",
        plain,
        whole_game(ours("civ2010", idle, **seats)),
        3 * passes,
    )
    compare(
        "time per decision, 100 rounds : 10",
        whole_game(ours("civ2010", max_rounds=10)),
        whole_game(ours("civ2010", max_rounds=100)),
        passes,
    )
    early, late = (
        lambda seed, at=at: per_call(part_way("civ2010", seed, at).copy, 5000) for at in (0.1, 0.9)
    )
    compare("copy, late : early", early, late, passes)
    reused = start("civ2010", 1).rules is start("civ2010", 2).rules
    print(f"{'a second new_game reuses the ruleset':58}{reused!s:>6}")
    few, many = retained(10) >> 10, retained(100) >> 10
    print(f"{'KiB retained after 10 games, and after 100':58}{few:6}{many:6}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--passes", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.0, help="of play per game and pass")
    args = parser.parse_args()
    # An editable install may have no bytecode, while the peers' was compiled by pip.
    compileall.compile_dir(civcore.__path__[0], quiet=1)
    for name in args.games:
        play(start(name, 0), 0)
    times = defaultdict(lambda: defaultdict(list))
    for number in range(args.passes):
        for what, whose, seconds in measure(args.games, 1000 * number, args.seconds):
            times[what][whose].append(seconds)
    print(
        f"Python {platform.python_version()}, {platform.machine()}; medians of {args.passes} passes"
    )
    for what, by_whom in times.items():
        print(f"\n{what:24}{'µs':>10}{'per second':>12}{'time ratio':>12}{'rate ratio':>12}")
        for whose, values in by_whom.items():
            ratio = median(
                mine / peer for mine, peer in zip(values, by_whom["Catanatron"], strict=True)
            )
            time = median(values)
            print(f"{whose:24}{time * 1e6:10.1f}{1 / time:12,.0f}{ratio:12.2f}{1 / ratio:12.2f}")
    if "civ2010" in args.games:
        scaling(args.passes)


if __name__ == "__main__":
    main()
