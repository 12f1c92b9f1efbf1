"""Measure how Path of Civilization's reconstructed figures play, between ``heuristic`` bots.

With ``--log``, each game is appended to a file, and a later run goes on from there.
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from random import Random
from statistics import mean, quantiles

from civ_expansions import path_of_civilization as path
from civ_expansions.path_of_civilization import events
from civcore.bots import create_bot


def play(seed, setup):
    """Return a game's scores, and the (part, whole) of each share that the report gives."""
    game, rng, bot = (
        path.new_game(seed=seed, **setup),
        Random(seed),
        create_bot("heuristic", "path"),
    )
    while not game.is_over:
        seat = game.to_act[0]
        game.apply(seat, bot.choose(game.seat(seat), rng))
    parts, wholes, winners = Counter(), Counter(), game.result.winners
    for seat, player in enumerate(game.state.players):
        share = "games won" if game.players == 1 else f"games won by {player.civilization}"
        parts[share], wholes[share] = (seat in winners) / max(1, len(winners)), 1
    count_markets(game, parts, wholes)
    count_battles(game, parts, wholes)
    shares = {share: (parts[share], whole) for share, whole in wholes.items()}
    return {"scores": game.result.scores, "shares": shares}


def count_markets(game, parts, wholes):
    def share(ref):
        card = game.rules.cards[ref]
        return f"level {card.level} {card.kind}s bought"

    on_sale = set()
    for event in game.events(None):
        if isinstance(event, events.MarketStocked):
            on_sale.update(event.cards)
            wholes.update(map(share, event.cards))
        elif isinstance(event, events.CardObtained) and event.card in on_sale:
            parts[share(event.card)] += 1


def count_battles(game, parts, wholes):
    for event in game.events(None):
        if isinstance(event, events.BattleBegan):
            battle = game.rules.battles[event.battle]
        elif isinstance(event, events.Ranked) and event.seat is not None:
            share = f"players who match round {battle.round}'s outside force"
            parts[share] += event.power >= battle.outside_force
            wholes[share] += 1


def report(rows):
    low, *_, median, _, _, _, high = quantiles([n for row in rows for n in row["scores"]], n=10)
    best = mean(max(row["scores"]) for row in rows)
    print(f"{len(rows)} games: median score {median:.0f}, 80% from {low:.0f} to {high:.0f}")
    print(f"{best:6.1f} is the mean best score")
    for share in sorted({share for row in rows for share in row["shares"]}):
        pairs = [row["shares"][share] for row in rows if share in row["shares"]]
        parts, wholes = zip(*pairs, strict=True)
        print(f"{sum(parts) / sum(wholes):6.1%} of {share}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--difficulty", type=int, default=2)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--pack", action="append", default=[], help="other figures to try")
    parser.add_argument("--log", type=Path, help="a file of JSON lines to keep and resume from")
    given = parser.parse_args()
    options = {"difficulty": given.difficulty}
    setup = {"players": given.players, "options": options, "packs": given.pack}
    common = {"setup": setup, "first": given.seed}
    kept = given.log.read_text().splitlines() if given.log and given.log.exists() else []
    rows = [json.loads(line) for line in kept]
    if any(row | common != row for row in rows):
        parser.error(f"{given.log} holds games of another set-up")
    for number in range(len(rows), given.games):
        rows.append(common | play(given.seed + number, setup))
        if given.log:
            with given.log.open("a") as log:
                print(json.dumps(rows[-1]), file=log)
    report(rows)


if __name__ == "__main__":
    main()
