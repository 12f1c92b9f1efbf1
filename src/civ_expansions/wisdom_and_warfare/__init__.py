"""Wisdom and Warfare, the second expansion of Civilization (2010): ``wisdom-and-warfare``."""

from . import actions, events, hooks, outcomes
from .model.components import CityState, SocialPolicy
from .model.effects import AfterBattle, InDevelopedCities, SecondTech, StrongerUnits, UnitCostCap

__all__ = [
    "AfterBattle",
    "CityState",
    "InDevelopedCities",
    "SecondTech",
    "SocialPolicy",
    "StrongerUnits",
    "UnitCostCap",
    "actions",
    "events",
    "hooks",
    "outcomes",
]
