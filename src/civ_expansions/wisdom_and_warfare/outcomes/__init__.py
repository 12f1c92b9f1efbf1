"""What the expansion's abilities and triggers can do, besides the base game's outcomes."""

from .cities import ExtraAction, HarvestFree, MusterWithFirstArmy
from .map import FindCityState, LooseBarbarians, PlaceVillage, ShiftFigure
from .society import DrawSectionEvent, LearnOfLevel, SwitchPolicies

__all__ = [
    "DrawSectionEvent",
    "ExtraAction",
    "FindCityState",
    "HarvestFree",
    "LearnOfLevel",
    "LooseBarbarians",
    "MusterWithFirstArmy",
    "PlaceVillage",
    "ShiftFigure",
    "SwitchPolicies",
]
