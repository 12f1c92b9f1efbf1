"""Plugins and packs made on the spot."""

import civcore
from civcore.civ2010 import Tech
from civcore.plugins import Expansion, ruleset


def plugin(name, **hooks):
    """A plugin object with those functions as its hooks, named without their ``civcore_``."""
    marked = {f"civcore_{hook}": staticmethod(civcore.hookimpl(f)) for hook, f in hooks.items()}
    return type(name, (), marked)()


def expansion(id, *requires, game="civ2010", version="1", **hooks):
    """As :func:`plugin`, for one that declares itself."""
    declared = Expansion(id=id, game=game, requires=requires, version=version)
    return plugin(id, expansions=lambda: [declared], **hooks)


def tech(id, level=1, *effects):
    return Tech(id=id, level=level, effects=effects)


def assembled(*expansions, packs=()):
    return ruleset("civ2010", players=2, expansions=expansions, packs=packs)


def started(*expansions, **arguments):
    return civcore.new_game("civ2010", players=2, seed=1, expansions=expansions, **arguments)


def loading_order(rules):
    return [each.id for each in rules.setup.expansions]
