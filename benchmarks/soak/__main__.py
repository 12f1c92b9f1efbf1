"""Run the soak, and list the actions, events and effects that never occurred.

Each game is added to a log under a digest of the code, so a run goes on where another stopped.
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import civ_expansions
import civcore

from .. import logs
from .games import play_batch
from .setups import GAMES, RULESETS, SEEDS_A_SETUP


def code_digest():
    folders = [*civcore.__path__, *civ_expansions.__path__, Path(__file__).parent]
    files = (path for folder in folders for path in Path(folder).rglob("*"))
    return logs.digest(path for path in files if path.suffix in (".py", ".toml"))


def batches(wanted, done):
    """The games still to play, a set-up at a time. The rulesets advance together."""
    found = []
    for name, seeds in wanted.items():
        for start in range(0, len(seeds), SEEDS_A_SETUP):
            games = [(name, seed) for seed in seeds[start : start + SEEDS_A_SETUP]]
            found.append((start / len(seeds), [each for each in games if each not in done]))
    return [games for _, games in sorted(found) if games]


def report(name, rows):
    endings, done = Counter(row["ending"] for row in rows), Counter()
    for row in rows:
        done.update(row["done"])
    known, met = ({each for row in rows for each in row[field]} for field in ("known", "met"))
    yield f"{name}: {len(rows):,} games, " + ", ".join(f"{n:,} {k}" for k, n in done.most_common())
    yield f"  endings: {dict(endings.most_common())}"
    yield f"  {len(known & met)} of {len(known)} actions, events and effects occurred"
    yield from (f"  never: {each}" for each in sorted(known - met))
    yield from (f"  FAILED, seed {row['seed']}: {row['error']}" for row in rows if row["error"])


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m benchmarks.soak", description=__doc__)
    parser.add_argument("rulesets", nargs="*", help=f"of {', '.join(RULESETS)}; by default all")
    parser.add_argument("--games", type=int, help="of each ruleset; by default 50,000 in all")
    parser.add_argument("--seed", type=int, default=0, help="of each ruleset's first game")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--log", type=Path, default=Path("soak.jsonl"))
    given = parser.parse_args(arguments)
    if unknown := set(given.rulesets).difference(RULESETS):
        parser.error(f"no such ruleset: {', '.join(unknown)}")
    wanted = {
        name: range(given.seed, given.seed + (given.games or GAMES[name]))
        for name in given.rulesets or RULESETS
    }
    code = code_digest()
    done = {(r["ruleset"], r["seed"]): r for r in logs.read(given.log) if r["code"] == code}
    due = batches(wanted, done)
    with ProcessPoolExecutor(given.jobs) as pool:
        for count, rows in enumerate(pool.map(play_batch, due), 1):
            for row in rows:
                done[row["ruleset"], row["seed"]] = row
                logs.append(given.log, {"code": code, **row})
                if row["error"]:
                    print(f"{row['ruleset']}, seed {row['seed']} failed", file=sys.stderr)
            if count % 50 == 0:
                print(f"{count / len(due):.0%} played", file=sys.stderr)
    results = {name: [done[name, seed] for seed in seeds] for name, seeds in wanted.items()}
    for name, rows in results.items():
        print(*report(name, rows), sep="\n")
    return any(row["error"] for rows in results.values() for row in rows)


if __name__ == "__main__":
    sys.exit(main())
