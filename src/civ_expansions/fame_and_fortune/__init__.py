"""Fame and Fortune, the first expansion of Civilization (2010): ``fame-and-fortune``."""

from civ_expansions.relics import Relic

from . import actions, events, hooks, outcomes
from .model.components import (
    CityMarker,
    GreatPersonCard,
    Investment,
    Metropolis,
    Privilege,
    Threshold,
)
from .options import Options

__all__ = [
    "CityMarker",
    "GreatPersonCard",
    "Investment",
    "Metropolis",
    "Options",
    "Privilege",
    "Relic",
    "Threshold",
    "actions",
    "events",
    "hooks",
    "outcomes",
]
