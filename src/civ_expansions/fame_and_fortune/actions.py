"""Every action that the expansion adds."""

from .culture import StopAt
from .disbanding import PlaceCityMarker, SpendCaravan
from .face_down import TurnUp
from .great_people import KeepCard
from .investments import Invest
from .metropolises import Grow
from .outcomes.cities import PickMetropolis
from .outcomes.economy import Convert, PickCoin, PickInvestment
from .outcomes.knowledge import PickRow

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
