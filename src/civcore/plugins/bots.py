"""A line-up's bots. What several expansions teach the game's bot adds up."""

from functools import cache
from typing import Any

from msgspec.structs import replace

from .calling import collect
from .declarations import BotSpec
from .discovery import Lineup


def bots_of(lineup: Lineup) -> list[BotSpec]:
    """The bots that the plugins register for this game. Of two with one name, the last counts."""
    bases: dict[str, type] = {}
    taught: dict[str, tuple[type, ...]] = {}
    specs = []
    for _, plugin, spec in collect(lineup, "civcore_bots", (BotSpec,)):
        if spec.game not in (None, lineup.game.id):
            continue
        name, create = spec.name, spec.create
        if plugin == lineup.plugins[0] and isinstance(create, type):
            bases[name] = create
        elif isinstance(create, type) and bases.get(name) in create.__mro__[1:]:
            taught[name] = tuple(dict.fromkeys((create, *taught.get(name, ()))))
            try:
                spec = replace(spec, create=_composed(taught[name]))
            except TypeError as error:
                raise plugin.fault(f"its bot {name!r} cannot join the others: {error}") from None
        else:
            taught.pop(name, None)
        specs.append(spec)
    return specs


@cache
def _composed(classes: tuple[type, ...]) -> type:
    """One class with all of those, in that order, except where one extends another already."""
    own = tuple(cls for cls in classes if not any(cls in each.__mro__[1:] for each in classes))
    if len(own) == 1:
        return own[0]

    def reduce(bot: object) -> tuple[Any, ...]:
        """A pickle could not find the class by its name."""
        return _blank, (classes,), bot.__getstate__()

    return type(own[0].__name__, own, {"__reduce__": reduce})


def _blank(classes: tuple[type, ...]) -> object:
    return object.__new__(_composed(classes))
