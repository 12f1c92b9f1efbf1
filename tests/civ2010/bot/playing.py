"""Games played by the heuristic bot."""

from functools import cache
from random import Random

import civcore
from civcore.civ2010.bot import HeuristicBot


def decisions(game, bot=None, seed=0):
    """Play a game out, yielding each seat and action before it is applied."""
    bot, rng = bot or HeuristicBot(), Random(seed)
    while not game.is_over:
        seat = game.to_act[0]
        action = bot.choose(game.seat(seat), rng)
        yield seat, action
        game.apply(seat, action)


def choice(table, seat=0, bot=None):
    return str((bot or HeuristicBot()).choose(table.game.seat(seat), Random(0)))


@cache
def positions():
    """Every 15th position of a four-player game, then its end. Tests must not change them."""
    game = civcore.new_game("civ2010", players=4, seed=1, options={"max_rounds": 40})
    return [*(game.copy() for n, _ in enumerate(decisions(game)) if n % 15 == 0), game]


def phase_played(table, phase, bot=None):
    """Have a bot play a phase for every seat, and return what seat 0 did."""
    table.start(phase)
    played = []
    for seat, action in decisions(table.game, bot):
        if table.state.phase != phase:
            break
        played += [str(action)] * (seat == 0)
    return played
