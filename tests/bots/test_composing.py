"""What several expansions teach the game's bot adds up."""

import pickle
from importlib import import_module
from random import Random

import pytest

from civcore import PluginError
from civcore.bots import MctsBot, RandomBot, create_bot
from civcore.civ2010.bot import HeuristicBot
from civcore.plugins import BotSpec
from tests.plugins.making import expansion, started


class Adds(HeuristicBot):
    def worth(self, position, part):
        return 1 if part is None else super().worth(position, part)


class Doubles(HeuristicBot):
    def worth(self, position, part):
        return 2 * super().worth(position, part)


class Negates(Doubles):
    def worth(self, position, part):
        return -super().worth(position, part)


def teaching(*bots, game="civ2010"):
    specs = [[BotSpec(name="heuristic", create=bot)] for bot in bots]
    return [expansion(f"mod-{n}", game=game, bots=lambda s=s: s) for n, s in enumerate(specs)]


def taught(*bots, game="civ2010"):
    return create_bot("heuristic", game, teaching(*bots, game=game))


def test_each_reaches_the_earlier_through_super():
    assert taught(Adds, Doubles).worth(None, None) == 2
    assert taught(Doubles, Adds).worth(None, None) == 1


def test_a_class_counts_once_however_it_comes():
    assert taught(Adds, Doubles, Negates, Doubles).worth(None, None) == -2
    assert type(taught(Negates, Doubles)) is Negates


def test_anything_else_replaces():
    assert type(taught(Adds, RandomBot)) is RandomBot
    assert type(taught(Adds, lambda: Doubles())) is Doubles
    assert type(taught(Adds, RandomBot, Doubles)) is Doubles


@pytest.mark.parametrize(("game", "package"), [("path", "path_of_civilization"), ("civ2002",) * 2])
def test_every_games_bot_can_be_taught(game, package):
    base = import_module(f"civ_expansions.{package}.bot").HeuristicBot
    first, second = type("First", (base,), {}), type("Second", (base,), {})
    assert type(taught(first, second, game=game)).__mro__[1:4] == (second, first, base)


def test_a_composed_bot_pickles():
    bot = taught(Adds, Doubles)
    bot.mood = "calm"
    twin = pickle.loads(pickle.dumps(bot))
    assert (twin.worth(None, None), twin.mood) == (2, "calm")


def test_search_plays_out_with_the_composed_bot():
    asked = []

    class Watches(HeuristicBot):
        def choose(self, seat, rng):
            asked.append(seat)
            return super().choose(seat, rng)

    game = started(*teaching(Watches, Adds))
    MctsBot(iterations=2, depth=1).choose(game.seat(game.to_act[0]), Random(0))
    assert asked


def test_classes_that_cannot_be_composed_name_the_plugin():
    with pytest.raises(PluginError, match="'mod-1': its bot 'heuristic' cannot join"):
        taught(type("A", (Adds, Doubles), {}), type("B", (Doubles, Adds), {}))
