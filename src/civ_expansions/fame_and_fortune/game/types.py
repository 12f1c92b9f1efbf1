"""Every tagged class of the expansion, in the order that fixes menus and action numbers.

Add a new class to the end of its tuple, and never reorder one: trained models rest on the numbers.
"""

from .. import events
from ..model import components
from ..outcomes import cities as cities_outcomes
from ..outcomes import control as control_outcomes
from ..outcomes import economy as economy_outcomes
from ..outcomes import knowledge as knowledge_outcomes
from ..outcomes import map as map_outcomes
from ..outcomes import war as war_outcomes
from ..rules import culture_track, disbanding, governments, investments, metropolises
from ..rules.great_people import abilities, deck, moments

ACTIONS = (
    metropolises.Grow,
    investments.Invest,
    disbanding.PlaceCityMarker,
    disbanding.SpendCaravan,
    deck.KeepCard,
    abilities.TurnUp,
    culture_track.StopAt,
    cities_outcomes.PickMetropolis,
    economy_outcomes.PickCoin,
    economy_outcomes.PickInvestment,
    economy_outcomes.Convert,
    knowledge_outcomes.PickRow,
)

STEPS = (
    metropolises.GrowNow,
    disbanding.DisbandHalted,
    disbanding.LeaveMarker,
    deck.DrawGreatPerson,
    deck.ChooseCard,
    deck.ChooseMarker,
    abilities.MayTurnUp,
    culture_track.ChooseEvent,
    culture_track.Leap,
    governments.Unrest,
    governments.RestoreGovernment,
    knowledge_outcomes.DiscardAny,
    knowledge_outcomes.FillHand,
    war_outcomes.Recruit,
    disbanding.Disband,
    moments.Uphold,
)

EVENTS = (
    events.CapitalGrown,
    events.CoinInvested,
    events.GreatPeopleOffered,
    events.CardTurnedUp,
    events.CounterAdded,
    events.SlotFilled,
    events.CityMarkerPlaced,
    events.CityMarkerDiscarded,
    events.AnarchyAverted,
    events.MarkersInspected,
    events.BonusRaised,
    events.BattleTurnSkipped,
    events.CancellationFailed,
)

EFFECTS = (
    components.Privilege,
    components.Threshold,
    cities_outcomes.UntilBuilt,
)

OUTCOMES = (
    cities_outcomes.GrowCapital,
    cities_outcomes.FoundMetropolis,
    cities_outcomes.FreeBasicBuilding,
    cities_outcomes.Festival,
    cities_outcomes.SafeExtraAction,
    cities_outcomes.DiscountWonder,
    control_outcomes.Repeat,
    control_outcomes.Provided,
    control_outcomes.LeavePlay,
    control_outcomes.AddCounter,
    control_outcomes.TakeFirstPlayer,
    economy_outcomes.DiscardCoins,
    economy_outcomes.GiveCoin,
    economy_outcomes.InvestFree,
    economy_outcomes.TakeEachResource,
    economy_outcomes.ConvertFreely,
    economy_outcomes.ArtsForTrade,
    knowledge_outcomes.RenewHand,
    knowledge_outcomes.InspectMarkers,
    knowledge_outcomes.FillPyramidSlot,
    map_outcomes.Reshape,
    map_outcomes.Befriend,
    map_outcomes.Regroup,
    map_outcomes.Circumnavigate,
    map_outcomes.DoubleSpeed,
    war_outcomes.RaiseBonus,
    war_outcomes.ReplaceForce,
    war_outcomes.SkipBattleTurn,
    war_outcomes.RescueAll,
)

PARTS = (governments.OpenGovernments,)

TYPES: tuple[type, ...] = (*ACTIONS, *STEPS, *EVENTS, *EFFECTS, *OUTCOMES, *PARTS)
