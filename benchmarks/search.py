"""Measure how often ``mcts`` beats ``heuristic`` in two-player games.

The budget is in iterations, so that results do not depend on the machine's load. Unless given, it
is calibrated to a CPU time a decision. Each seed is played twice, with the seats swapped. With
``--log``, each game is appended to a file, and a later run goes on from there.
"""

import argparse
import json
from pathlib import Path
from random import Random
from time import process_time

import civcore
from civcore.arena import WinRate, simulate
from civcore.bots import MctsBot, create_bot


class Timed:
    """An ``mcts`` that counts its CPU time over the decisions that offer a choice."""

    name = "mcts"

    def __init__(self, iterations):
        self.bot = MctsBot(iterations=iterations)
        self.seconds = self.searches = 0

    def choose(self, seat, rng):
        started = process_time()
        action = self.bot.choose(seat, rng)
        self.seconds += process_time() - started
        self.searches += len(seat.legal_actions()) > 1
        return action


def calibrate(game_id, seconds, setup):
    """The iterations that take that long, at positions along a game between heuristic bots."""
    game, rng, probe = civcore.new_game(game_id, seed=0, **setup), Random(0), Timed(8)
    heuristic = create_bot("heuristic", game_id, setup["expansions"])
    positions = []
    while not game.is_over:
        positions.append(game.copy())
        seat = game.to_act[0]
        game.apply(seat, heuristic.choose(game.seat(seat), rng))
    for position in rng.sample(positions, min(60, len(positions))):
        probe.choose(position.seat(position.to_act[0]), rng)
    return max(2, round(8 * seconds * probe.searches / probe.seconds))


def play(game_id, number, iterations, setup):
    bot = Timed(iterations)
    bots = [lambda: bot, "heuristic"][:: -1 if number % 2 else 1]
    [outcome] = simulate(game_id, games=1, seed=1 + number // 2, bots=bots, **setup)
    if outcome.failure:
        raise SystemExit(outcome.failure.traceback)
    won = sum(outcome.bots[seat] != "heuristic" for seat in outcome.winners)
    return {
        "result": "undecided" if len(outcome.winners) != 1 else "won" if won else "lost",
        "wins": won / max(1, len(outcome.winners)),
        "seconds": bot.seconds,
        "searches": bot.searches,
    }


def report(rows):
    rate = WinRate(games=len(rows), wins=sum(row["wins"] for row in rows))
    results = [row["result"] for row in rows]
    counts = ", ".join(f"{results.count(each)} {each}" for each in ("won", "lost", "undecided"))
    cost = sum(row["seconds"] for row in rows) / sum(row["searches"] for row in rows)
    low, high = rate.interval
    return (
        f"{rate.games} games: {counts}; {rate.rate:.1%} ({low:.1%} to {high:.1%}); "
        f"{rows[0]['iterations']} iterations and {cost:.3f} s of CPU a decision"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--expansion", action="append", default=[])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--max-rounds", type=int, default=60)
    parser.add_argument("--seconds", type=float, default=0.1, help="the time to calibrate to")
    parser.add_argument("--iterations", type=int, help="the budget, instead of calibrating")
    parser.add_argument("--log", type=Path, help="a file of JSON lines to keep and resume from")
    given = parser.parse_args()
    options = {"max_rounds": given.max_rounds}
    setup = {"players": 2, "expansions": given.expansion, "options": options}
    kept = given.log.read_text().splitlines() if given.log and given.log.exists() else []
    rows = [json.loads(line) for line in kept]
    iterations = given.iterations or (rows and rows[0]["iterations"])
    iterations = iterations or calibrate(given.game, given.seconds, setup)
    common = {"game": given.game, "setup": setup, "iterations": iterations}
    if any(row | common != row for row in rows):
        parser.error(f"{given.log} holds games of another set-up or budget")
    if rows:
        print(report(rows))
    for number in range(len(rows), given.games):
        rows.append(common | play(given.game, number, iterations, setup))
        if given.log:
            with given.log.open("a") as log:
                print(json.dumps(rows[-1]), file=log)
        print(report(rows), flush=True)


if __name__ == "__main__":
    main()
