"""What the expansion's cards do, beyond the base game's outcomes."""

from .cities import (
    DiscountWonder,
    Festival,
    FoundMetropolis,
    FreeBasicBuilding,
    GrowCapital,
    SafeExtraAction,
)
from .control import AddCounter, LeavePlay, Provided, Repeat, TakeFirstPlayer
from .economy import (
    ArtsForTrade,
    ConvertFreely,
    DiscardCoins,
    GiveCoin,
    InvestFree,
    TakeEachResource,
)
from .knowledge import FillPyramidSlot, InspectMarkers, RenewHand
from .map import Befriend, Circumnavigate, DoubleSpeed, Regroup, Reshape
from .war import RaiseBonus, ReplaceForce, RescueAll, SkipBattleTurn

__all__ = [
    "AddCounter",
    "ArtsForTrade",
    "Befriend",
    "Circumnavigate",
    "ConvertFreely",
    "DiscardCoins",
    "DiscountWonder",
    "DoubleSpeed",
    "Festival",
    "FillPyramidSlot",
    "FoundMetropolis",
    "FreeBasicBuilding",
    "GiveCoin",
    "GrowCapital",
    "InspectMarkers",
    "InvestFree",
    "LeavePlay",
    "Provided",
    "RaiseBonus",
    "Regroup",
    "RenewHand",
    "Repeat",
    "ReplaceForce",
    "RescueAll",
    "Reshape",
    "SafeExtraAction",
    "SkipBattleTurn",
    "TakeEachResource",
    "TakeFirstPlayer",
]
