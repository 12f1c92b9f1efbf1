"""Reading a menu's costs and warnings, and playing whole games."""

from random import Random

import civcore
from civ_expansions.civ2002.bot import HeuristicBot
from tests.civ2002.game.test_conformance import Crowded


def choice(t, action, seat=0):
    [found] = [each for each in t.game.menu(seat) if str(each.action) == action]
    return found


def cost(t, action, seat=0):
    return [*map(str, choice(t, action, seat).cost)]


def warnings(t, action, seat=0):
    return [*map(str, choice(t, action, seat).warnings)]


def bot_game(seed, players=3):
    """Yield a game between bots at each decision, with the seat to act."""
    game, rng = civcore.new_game("civ2002", players=players, seed=seed), Random(seed)
    while not game.is_over:
        seat = game.to_act[0]
        yield game, seat
        game.apply(seat, HeuristicBot().choose(game.seat(seat), rng))


def crowded_game(seed, decisions):
    """The same for random play among fleets, aircraft and close rivals."""
    game = civcore.new_game(
        "civ2002", players=3, seed=seed, expansions=[Crowded()], packs=[Crowded.pack]
    )
    rng = Random(seed)
    while not game.is_over and len(game.history) < decisions:
        seat = game.to_act[0]
        yield game, seat
        game.apply(seat, rng.choice(game.legal_actions(seat)))
