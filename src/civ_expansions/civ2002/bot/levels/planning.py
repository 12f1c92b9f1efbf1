"""Whether a technology is the best use of the gold: other plans for the turn are played out."""

from math import fsum, sqrt
from random import Random

from msgspec.structs import replace

from civcore import Action
from civcore.toolkit import bot_named

from ...game.entry import Game, Seat
from ..evaluation import prospects
from ..heuristic import HeuristicBot

_ROUNDS = 3
_MOST_WORLDS = 6
_WORK = 2400
"""The decisions played out in one search, after which it starts on no other world."""
_LONGEST_PLAYOUT = 750
_IN_DOUBT = 0.85
"""Once any seat has a better chance of winning than this, one purchase will not matter."""

Plan = tuple[Action, HeuristicBot]
"""A first purchase, and the bot that makes the rest of the turn's."""


def _plans(seat: Seat, rng: Random, bot: HeuristicBot, usual: Action) -> list[Plan]:
    """Return the usual plan, then those of growth and of war if they begin otherwise."""
    growth = replace(bot.style, research=0)
    war = replace(growth, attack=3 * growth.attack, raiding=3 * growth.raiding)
    plans = {usual: bot}
    for style in (growth, war):
        other = HeuristicBot(style, bot.policies)
        plans.setdefault(other.choose(seat, rng), other)
    return list(plans.items())


def _play_out(
    game: Game, seat: int, plan: Plan, bot: HeuristicBot, rng: Random
) -> tuple[float, int]:
    """Return a seat's prospects some rounds after it follows a plan, and the decisions played."""
    first, planner = plan
    rival, now, work = bot_named(game.rules, "heuristic"), game.state.round, 0
    game.apply(seat, first)
    while not game.is_over and game.state.round <= now + _ROUNDS and work < _LONGEST_PLAYOUT:
        turn = game.to_act[0]
        player = rival if turn != seat else planner if game.state.round == now else bot
        game.apply(turn, player.choose(game.seat(turn), rng))
        work += 1
    if game.result and game.result.winners:
        return (seat in game.result.winners) / len(game.result.winners), work
    return prospects(game)[seat], work


def _sure_gain(gains: list[float]) -> float:
    """Return the mean of some gains, less its standard error."""
    mean = fsum(gains) / len(gains)
    spread = fsum([(each - mean) * (each - mean) for each in gains]) / (len(gains) - 1)
    return mean - sqrt(spread / len(gains))


def reconsider(seat: Seat, rng: Random, bot: HeuristicBot, usual: Action) -> Action:
    """Return the usual purchase, unless another plan does clearly better with the same luck."""
    if max(prospects(seat.sample(0))) > _IN_DOUBT:
        return usual
    plans = _plans(seat, rng, bot, usual)
    results: list[list[float]] = []
    work = 0
    while len(plans) > 1 and len(results) < _MOST_WORLDS and work < _WORK:
        seed = rng.getrandbits(64)
        world = seat.sample(seed)
        played = [_play_out(world.copy(), seat.number, each, bot, Random(seed)) for each in plans]
        results.append([chance for chance, _ in played])
        work += sum(decisions for _, decisions in played)
    if len(results) < 2:
        return usual  # One world does not tell a better plan from better luck.
    gains = [_sure_gain([row[n] - row[0] for row in results]) for n in range(len(plans))]
    return plans[gains.index(max(gains))][0]
