"""Run the soak, and list the actions, events and effects that never occurred."""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from .games import play
from .setups import RULESETS, SEEDS_A_SETUP


def soak(name, seeds, jobs):
    """Print one ruleset's report, and return how many of its games failed."""
    endings, decisions, known, met = Counter(), 0, set(), set()
    with ProcessPoolExecutor(jobs) as pool:
        reports = pool.map(partial(play, name), seeds, chunksize=SEEDS_A_SETUP)
        for seed, report in zip(seeds, reports, strict=True):
            endings[report.ending] += 1
            decisions += report.decisions
            known |= report.known
            met |= report.met
            if report.error:
                print(f"{name}, seed {seed}: {report.error}", file=sys.stderr)
            if endings.total() % 500 == 0:
                print(f"{name}: {endings.total():,} games played", file=sys.stderr)
    print(f"{name}: {endings.total():,} games, {decisions:,} decisions")
    print(f"  endings: {dict(endings.most_common())}")
    print(f"  {len(known & met)} of {len(known)} actions, events and effects occurred", flush=True)
    for each in sorted(known - met):
        print(f"  never: {each}", flush=True)
    return endings["error"]


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("rulesets", nargs="*", help=f"of {', '.join(RULESETS)}; by default all")
    parser.add_argument("--games", type=int, default=5000, help="of each ruleset")
    parser.add_argument("--seed", type=int, default=0, help="of each ruleset's first game")
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    if unknown := set(args.rulesets).difference(RULESETS):
        parser.error(f"no such ruleset: {', '.join(unknown)}")
    seeds = range(args.seed, args.seed + args.games)
    sys.exit(sum(soak(name, seeds, args.jobs) for name in args.rulesets or RULESETS) > 0)


if __name__ == "__main__":
    main()
