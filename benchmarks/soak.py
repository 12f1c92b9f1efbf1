"""Play seeded games across games, player counts, options and bots, with the invariants on.

Run it with ``make soak``. It ends by listing the kinds of action and event that never occurred,
and the components with effects that no action or event ever named.
"""

import argparse
import sys
import traceback
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from random import Random

import msgspec

import civcore
from civcore import engine
from civcore.bots import create_bot
from civcore.testing import check_position

BOTH = (True, False)
CIV2010 = {"rulings": ("rulebook", "faq"), "trading": BOTH, "max_rounds": (10, 20, 40)}
RULESETS = {
    "civ2010": ("civ2010", [], range(2, 5), CIV2010 | {"learning_game": (False,) * 9 + (True,)}),
    "fame-and-fortune": ("civ2010", ["fame-and-fortune"], range(2, 6), CIV2010),
    "path": ("path", [], range(1, 6), {}),
    "civ2002": ("civ2002", [], range(2, 7), {"trading": BOTH, "max_rounds": (10, 20, 60)}),
}
MAX_DECISIONS_A_ROUND = 5000


def switches(options, rng):
    """A random setting for each of an options Struct's flags."""
    fields = msgspec.structs.asdict(options)
    return {
        name: rng.random() < 0.7 if value else rng.random() < 0.3
        for name, value in fields.items()
        if isinstance(value, bool)
    }


def start(name, seed):
    game, expansions, players, choices = RULESETS[name]
    rng = Random(seed)
    defaults = civcore.plugins.ruleset(game, expansions=expansions).options
    options = switches(defaults, rng) | {key: rng.choice(values) for key, values in choices.items()}
    options |= {
        each: switches(own, rng) for each, own in zip(expansions, defaults.expansions, strict=True)
    }
    count = rng.choice(players)
    if name == "path":
        options = (
            {"expert": options["expert"], "difficulty": rng.randint(1, 5)} if count == 1 else {}
        )
    return civcore.new_game(game, players=count, seed=seed, expansions=expansions, options=options)


def play(job):
    """One game, as (ruleset, how it ended, what occurred in it)."""
    name, seed = job
    rng = Random(seed)
    try:
        game = start(name, seed)
        kinds = rng.choice([["random"], ["heuristic"], ["random", "heuristic"]])
        bots = [create_bot(rng.choice(kinds), *RULESETS[name][:2]) for _ in range(game.players)]
        asked, met = Counter(), set()
        while not game.is_over:
            seat = rng.choice(game.to_act)
            asked[game.state.round] += 1
            assert game.legal_actions(seat), "a seat is due to act, with no action"
            assert asked[game.state.round] < MAX_DECISIONS_A_ROUND, "a round does not end"
            game.apply(seat, bots[seat].choose(game.seat(seat), rng))
            if rng.random() < 0.02:
                check_position(game)
        check_position(game)
        civcore.load(game.save())
    except Exception:
        print(f"{name}, seed {seed}: {traceback.format_exc()}", file=sys.stderr)
        return name, "error", set()
    told = {event for seat in range(game.players) for event in game.events(seat)}
    for each in told | {record.action for record in game.history}:
        met.add(engine.tag_of(type(each)))
        for value in msgspec.structs.astuple(each):
            met.update(value if isinstance(value, tuple) else [value])
    return name, game.result.reason, {each for each in met if isinstance(each, str)}


def never_met(name, met):
    rules = civcore.plugins.ruleset(RULESETS[name][0], expansions=RULESETS[name][1])
    classes = [*rules.types(engine.Action), *rules.types(engine.Event)]
    tags = [tag for tag in map(engine.tag_of, classes) if tag not in met]
    for kind in rules.kinds:
        active = [c for c in rules.catalogue.values() if c.kind == kind and c.effects]
        missed = [c.ref for c in active if not {c.id, c.ref} & met]
        # The log names some kinds, such as the spaces of a track, only by number.
        tags += [f"{kind}:*"] if missed and len(missed) == len(active) else missed
    return tags


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rulesets", nargs="*", default=list(RULESETS))
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    seeds = range(args.seed, args.seed + args.games)
    jobs = [(args.rulesets[seed % len(args.rulesets)], seed) for seed in seeds]
    endings, met = defaultdict(Counter), defaultdict(set)
    with ProcessPoolExecutor(args.jobs) as pool:
        for name, ending, occurred in pool.map(play, jobs, chunksize=8):
            endings[name][ending] += 1
            met[name] |= occurred
    for name, counts in endings.items():
        print(f"{name}: {counts.total()} games, {dict(counts.most_common())}")
        print(f"  never in the log: {', '.join(never_met(name, met[name])) or 'nothing'}")
    sys.exit(any(counts["error"] for counts in endings.values()))


if __name__ == "__main__":
    main()
