"""Measure a batch's rate with several jobs against its rate with one, by the wall clock.

One job plays for a minute; the pool then plays the same games, and must get the same outcomes.
Run it on an idle machine with at least as many cores as jobs.
"""

import argparse
import os
from time import perf_counter, process_time

from civcore.arena import simulate


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="civ2010")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=60, help="how long one job plays")
    given = parser.parse_args()

    alone, started, cpu = [], perf_counter(), process_time()
    for outcome in simulate(given.game, games=10**9, seed=1):
        alone.append(outcome)
        if perf_counter() - started >= given.seconds:
            break
    one, cpu = perf_counter() - started, process_time() - cpu

    started = perf_counter()
    pooled = list(simulate(given.game, games=len(alone), seed=1, jobs=given.jobs))
    several = perf_counter() - started
    if pooled != alone:
        raise SystemExit("the pool's outcomes differ from one job's")
    workers = os.times().children_user + os.times().children_system

    print(f"{len(alone)} games of {given.game}, on {os.cpu_count()} cores")
    print(f"1 job: {one:.1f} s, {cpu:.1f} s of CPU")
    print(f"{given.jobs} jobs: {several:.1f} s, {workers:.1f} s of CPU in the workers")
    print(f"{one / several:.2f} times the rate")


if __name__ == "__main__":
    main()
