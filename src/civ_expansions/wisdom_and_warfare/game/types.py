"""Every tagged class of the expansion, in the order that fixes menus and action numbers.

Add a new class to the end of its tuple, and never reorder one: trained models rest on the numbers.
"""

from .. import events, outcomes
from ..model import effects
from ..rules import battles, building_program, exploration, great_people, policies, research

ACTIONS = (policies.AdoptPolicy, policies.DropPolicy, building_program.StartProgram)

STEPS = (
    policies.MeetPolicyLimit,
    building_program.GainProgram,
    exploration.ExploreHuts,
    research.BuySecondTech,
    great_people.KeepGreatPerson,
)

EVENTS = (
    events.PolicyAdopted,
    events.PolicyDropped,
    events.ProgramStarted,
    events.ProgramUsed,
    events.CityStateFound,
    events.CityStateDestroyed,
    events.VillagePlaced,
)

EFFECTS = (
    effects.AfterBattle,
    effects.InDevelopedCities,
    effects.SecondTech,
    effects.StrongerUnits,
    effects.UnitCostCap,
)

OUTCOMES = (
    outcomes.SwitchPolicies,
    outcomes.LearnOfLevel,
    outcomes.DrawSectionEvent,
    outcomes.ExtraAction,
    outcomes.HarvestFree,
    outcomes.MusterWithFirstArmy,
    outcomes.FindCityState,
    outcomes.PlaceVillage,
    outcomes.LooseBarbarians,
    outcomes.ShiftFigure,
)

PARTS = (battles.Casualties,)

TYPES: tuple[type, ...] = (*ACTIONS, *STEPS, *EVENTS, *EFFECTS, *OUTCOMES, *PARTS)
