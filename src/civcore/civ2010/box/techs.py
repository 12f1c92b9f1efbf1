"""The techs."""

from civcore.engine import Effect

from .. import outcomes as do
from ..model.components import Tech
from ..model.effects import (
    Ability,
    AtOnce,
    Cost,
    Modifier,
    Permit,
    UnitRank,
    UnlockBuilding,
    UnlockGovernment,
    When,
)
from ..model.keys import Permission, Quantity
from .shorthand import spend


def _tech(id: str, level: int, *effects: Effect) -> Tech:
    return Tech(id=id, level=level, effects=effects, source="community")


def _speed(squares: int) -> Modifier:
    return Modifier(quantity=Quantity.TRAVEL_SPEED, at_least=squares)


def _stacking(figures: int) -> Modifier:
    return Modifier(quantity=Quantity.STACKING_LIMIT, at_least=figures)


_COIN = Modifier(quantity=Quantity.COINS, add=1)
_HAND = Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=1)
_SEAFARING = Permit(Permission.STOP_ON_WATER)
_TASK = do.EarnCoin(cap=4)

TECHS = (
    _tech(
        "animal-husbandry",
        1,
        Ability(timing="battle", limit="battle", do=(do.HealWounds(3),)),
        spend("wheat", "city-management", do.AddProduction(3)),
    ),
    _tech(
        "code-of-laws",
        1,
        UnlockGovernment("republic"),
        UnlockBuilding("trading-post"),
        When(event="battle-won", once_a_turn=True, do=(_TASK,)),
    ),
    _tech(
        "currency",
        1,
        UnlockBuilding("market"),
        spend("incense", "city-management", do.Gain(culture=3)),
    ),
    _tech(
        "horseback-riding",
        1,
        _speed(3),
        spend("silk", "trade", do.Gain(trade=9), do.OpponentGains(trade=6)),
    ),
    _tech("masonry", 1, UnlockBuilding("city-walls"), _stacking(3)),
    _tech(
        "metalworking",
        1,
        UnlockBuilding("barracks"),
        spend("iron", "unit-play", do.StrikeHarder(3)),
    ),
    _tech("navigation", 1, UnlockBuilding("harbor"), Permit(Permission.CROSS_WATER)),
    _tech(
        "philosophy", 1, UnlockBuilding("temple"), spend(3, "city-management", do.GainGreatPerson())
    ),
    _tech("pottery", 1, UnlockBuilding("granary"), _HAND, spend(2, "city-management", _TASK)),
    _tech(
        "writing",
        1,
        UnlockBuilding("library"),
        spend("spy", "response", do.Cancel(what=("city-action",))),
    ),
    _tech(
        "chivalry",
        2,
        UnlockGovernment("feudalism"),
        UnitRank("mounted", 2),
        spend("incense", "city-management", do.Gain(culture=5)),
    ),
    _tech(
        "civil-service",
        2,
        _COIN,
        _HAND,
        spend("spy", "response", do.Cancel(what=("culture-event",))),
    ),
    _tech(
        "construction",
        2,
        UnlockBuilding("workshop"),
        spend("wheat", "city-management", do.AddProduction(5)),
    ),
    _tech(
        "democracy",
        2,
        UnlockGovernment("democracy"),
        UnitRank("infantry", 2),
        Ability(timing="city-management", cost=Cost(trade=6), do=(_TASK,)),
    ),
    _tech("engineering", 2, UnlockBuilding("aqueduct"), Permit(Permission.SPLIT_PRODUCTION)),
    _tech("irrigation", 2, Modifier(quantity=Quantity.CITY_LIMIT, at_least=3)),
    _tech("mathematics", 2, UnitRank("artillery", 2), spend("iron", "battle", do.DealWounds(3))),
    _tech(
        "monarchy",
        2,
        UnlockGovernment("monarchy"),
        spend("silk", "city-management", do.Either((do.MakeObsolete(("ancient",)), do.KillUnit()))),
    ),
    _tech(
        "printing-press",
        2,
        UnlockBuilding("university"),
        _stacking(4),
        Ability(timing="city-management", cost=Cost(culture=5), do=(_TASK,)),
    ),
    _tech("sailing", 2, _speed(4), _SEAFARING),
    _tech(
        "banking", 3, UnlockBuilding("bank"), spend("wheat", "city-management", do.AddProduction(7))
    ),
    _tech(
        "biology", 3, _stacking(5), Ability(timing="battle", limit="battle", do=(do.HealWounds(),))
    ),
    _tech(
        "communism", 3, UnlockGovernment("communism"), spend("spy", "any-movement", do.LockSquare())
    ),
    _tech(
        "gunpowder",
        3,
        UnitRank("infantry", 3),
        spend(
            2,
            "city-management",
            do.Either((do.MakeObsolete(("ancient", "medieval")), do.DestroyBuildings())),
        ),
    ),
    _tech(
        "metal-casting",
        3,
        UnitRank("artillery", 3),
        spend("incense", "city-management", do.Gain(culture=7)),
    ),
    _tech(
        "military-science",
        3,
        UnlockBuilding("academy"),
        Modifier(quantity=Quantity.PRODUCTION, add=1, per="coins", every=3),
    ),
    _tech("railroad", 3, UnlockBuilding("iron-mine"), UnitRank("mounted", 3), _COIN),
    _tech("steam-power", 3, _speed(5), _SEAFARING, spend("silk", "city-management", do.Relocate())),
    _tech("theology", 3, UnlockGovernment("fundamentalism"), UnlockBuilding("cathedral"), _HAND),
    _tech(
        "atomic-theory",
        4,
        spend("uranium", "city-management", do.ExtraActions()),
        spend("uranium", "movement", do.DestroyCity()),
    ),
    _tech("ballistics", 4, UnitRank("artillery", 4), spend("iron", "battle", do.DealWounds(6))),
    _tech(
        "combustion",
        4,
        UnitRank("mounted", 4),
        When(event="move-ended", do=(do.RazeBuilding(),)),
        Permit(Permission.BREACH_WALLS),
    ),
    _tech(
        "computers",
        4,
        _COIN,
        Modifier(quantity=Quantity.BATTLE_HAND_SIZE, add=1, per="coins", every=5),
        Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=1, per="coins", every=5),
    ),
    _tech("flight", 4, UnitRank("aircraft", 1), _speed(6), _SEAFARING, Permit(Permission.FLY_OVER)),
    _tech(
        "mass-media",
        4,
        Permit(Permission.UNCANCELLABLE_EVENTS),
        spend("spy", "response", do.Cancel(what=("resource-ability",))),
    ),
    _tech("replaceable-parts", 4, UnitRank("infantry", 4), _stacking(6)),
    Tech(id="space-flight", level=5, effects=(AtOnce((do.Win("technology"),)),), source="rulebook"),
)
