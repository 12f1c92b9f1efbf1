"""Every action that the expansion adds."""

from .outcomes.cities import PickMetropolis
from .outcomes.economy import Convert, PickCoin, PickInvestment
from .outcomes.knowledge import PickRow
from .rules.culture_track import StopAt
from .rules.disbanding import PlaceCityMarker, SpendCaravan
from .rules.great_people.abilities import TurnUp
from .rules.great_people.deck import KeepCard
from .rules.investments import Invest
from .rules.metropolises import Grow

__all__ = [
    "Convert",
    "Grow",
    "Invest",
    "KeepCard",
    "PickCoin",
    "PickInvestment",
    "PickMetropolis",
    "PickRow",
    "PlaceCityMarker",
    "SpendCaravan",
    "StopAt",
    "TurnUp",
]
