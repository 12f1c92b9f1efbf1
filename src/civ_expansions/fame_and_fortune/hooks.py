"""The hooks that the expansion declares, for plugins that require ``fame-and-fortune``.

Each returns new components, ``Replace(component)`` or ``Remove(Kind, id)``.
"""

from civ_expansions.relics.hooks import civcore_relics
from civcore.civ2010 import Options
from civcore.plugins import Changes, component_hook

from .model.components import CityMarker, GreatPersonCard, Investment, Metropolis


@component_hook(Metropolis)
def civcore_metropolises(options: Options, players: int) -> Changes[Metropolis]:
    """Add, replace or remove the kinds of metropolis into which a capital can grow."""
    raise NotImplementedError


@component_hook(Investment)
def civcore_investments(options: Options, players: int) -> Changes[Investment]:
    """Add, replace or remove investment cards."""
    raise NotImplementedError


@component_hook(GreatPersonCard)
def civcore_great_person_cards(options: Options, players: int) -> Changes[GreatPersonCard]:
    """Add, replace or remove cards of the great person deck."""
    raise NotImplementedError


@component_hook(CityMarker)
def civcore_city_markers(options: Options, players: int) -> Changes[CityMarker]:
    """Add, replace or remove the markers that a disbanded figure can leave in a city."""
    raise NotImplementedError


__all__ = [
    "civcore_city_markers",
    "civcore_great_person_cards",
    "civcore_investments",
    "civcore_metropolises",
    "civcore_relics",
]
