"""How often the heuristic bot uses what Wisdom and Warfare adds, and how often it beats chance."""

import argparse
from collections import Counter
from random import Random

import civcore
from civ_expansions.wisdom_and_warfare import CityState, SocialPolicy, actions, events
from civcore.arena import simulate
from civcore.bots import create_bot
from civcore.civ2010.actions import Use

LINE_UPS = {
    "base": [],
    "alone": ["wisdom-and-warfare"],
    "both": ["fame-and-fortune", "wisdom-and-warfare"],
}
OPTIONS = {"max_rounds": 40}


def deeds(expansions, seed):
    """Play a game between bots, and return what each seat did at least once."""
    players = 2 + seed % 3
    game = civcore.new_game(
        "civ2010", players=players, seed=seed, expansions=expansions, options=OPTIONS
    )
    bot, rng = create_bot("heuristic", "civ2010", expansions), Random(seed)
    done = [set() for _ in range(players)]
    while not game.is_over:
        seat = game.to_act[0]
        action = bot.choose(game.seat(seat), rng)
        if isinstance(action, Use):
            done[seat].add(f"use {action.source}")
        elif isinstance(action, actions.DropPolicy):
            done[seat].add("switch or lose a policy")
        if game.state.phase == "trade" and _holds_a_city_state(game, seat):
            done[seat].add("hold a city-state in the Trade phase")
        game.apply(seat, action)
    for event in game.events(None):
        if isinstance(event, events.PolicyAdopted):
            done[event.seat].add(f"adopt {event.policy}")
        elif isinstance(event, events.ProgramUsed):
            done[event.seat].add("produce with a building program")
        elif isinstance(event, events.CityStateFound):
            done[event.seat].add("find a city-state")
    return done


def _holds_a_city_state(game, seat):
    squares = {figure.square for figure in game.state.players[seat].figures}
    kinds = [game.rules.markers[m.marker] for m in game.state.markers if m.square in squares]
    return any(isinstance(kind, CityState) for kind in kinds)


def report_use(expansions, games):
    seats = [each for seed in range(games) for each in deeds(expansions, seed)]
    counts = Counter(deed for each in seats for deed in each)
    rules, base = (civcore.new_game("civ2010", expansions=each).rules for each in (expansions, []))
    policies = rules.all(SocialPolicy).values()
    cards = [*policies, *rules.governments.values()]
    cards += [
        c for c in rules.cards.values() if c.kind == "culture-event" and c.ref not in base.cards
    ]
    rows = [f"adopt {policy.id}" for policy in policies]
    rows += [f"use {card.ref}" for card in cards if card.abilities]
    rows += sorted(deed for deed in counts if not deed.startswith(("adopt", "use")))
    print(f"  of {len(seats)} seats in {games} games:")
    for row in rows:
        print(f"  {counts[row]:4} {counts[row] / len(seats):4.0%}  {row}", flush=True)


def report_strength(expansions, games, rival):
    bots = ["heuristic", rival]
    outcomes = simulate(
        "civ2010", players=2, games=games, seed=0, bots=bots, expansions=expansions, options=OPTIONS
    )
    wins = sum([each.bots[seat] for seat in each.winners] == ["heuristic"] for each in outcomes)
    print(f"  wins {wins} of {games} against {rival}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("line_ups", nargs="*", default=LINE_UPS, help=", ".join(LINE_UPS))
    parser.add_argument("--games", type=int, default=60, help="between heuristic bots")
    parser.add_argument("--duels", type=int, default=60, help="against the rival")
    parser.add_argument("--rival", default="random")
    args = parser.parse_args()
    for name in args.line_ups:
        print(name)
        if LINE_UPS[name] and args.games:
            report_use(LINE_UPS[name], args.games)
        if args.duels:
            report_strength(LINE_UPS[name], args.duels, args.rival)


if __name__ == "__main__":
    main()
