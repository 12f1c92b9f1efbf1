"""Run the soak, and list the actions, events and effects that never occurred."""

import argparse
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor

from .games import play
from .setups import RULESETS, SEEDS_A_SETUP


def main():
    parser = argparse.ArgumentParser(prog="make soak ARGS=", description=__doc__)
    parser.add_argument("rulesets", nargs="*", help=f"of {', '.join(RULESETS)}; by default all")
    parser.add_argument("--games", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    rulesets, seeds = args.rulesets or list(RULESETS), range(args.seed, args.seed + args.games)
    if unknown := set(rulesets).difference(RULESETS):
        parser.error(f"no such ruleset: {', '.join(unknown)}")
    names = [rulesets[seed % len(rulesets)] for seed in seeds]

    endings, decisions = defaultdict(Counter), Counter()
    known, met = defaultdict(set), defaultdict(set)
    with ProcessPoolExecutor(args.jobs) as pool:
        reports = pool.map(play, names, seeds, chunksize=SEEDS_A_SETUP)
        for done, (name, seed, report) in enumerate(zip(names, seeds, reports, strict=True), 1):
            endings[name][report.ending] += 1
            decisions[name] += report.decisions
            known[name] |= report.known
            met[name] |= report.met
            if report.error:
                print(f"{name}, seed {seed}: {report.error}", file=sys.stderr)
            if done % 500 == 0:
                print(f"{done:,} games played", file=sys.stderr)

    for name, counts in endings.items():
        print(f"{name}: {counts.total():,} games, {decisions[name]:,} decisions")
        print(f"  endings: {dict(counts.most_common())}")
        print(f"  {len(known[name] & met[name])} of {len(known[name])} occurred")
        for each in sorted(known[name] - met[name]):
            print(f"  never: {each}")
    sys.exit(any(counts["error"] for counts in endings.values()))


if __name__ == "__main__":
    main()
