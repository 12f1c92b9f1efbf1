"""The techs of level II."""

from ... import outcomes as do
from ...model.components import Tech
from ...model.effects import (
    Ability,
    Cost,
    Modifier,
    Permit,
    UnitRank,
    UnlockBuilding,
    UnlockGovernment,
)
from ...model.keys import Permission, Quantity

TECHS = (
    Tech(
        id="chivalry",
        level=2,
        source="community",
        effects=(
            UnlockGovernment("feudalism"),
            UnitRank(unit_type="mounted", rank=2),
            Ability(
                timing="city-management",
                cost=Cost(resources=("incense",)),
                do=(do.Gain(culture=5),),
            ),
        ),
    ),
    Tech(
        id="civil-service",
        level=2,
        source="community",
        effects=(
            Modifier(quantity=Quantity.COINS, add=1),
            Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=1),
            Ability(
                timing="response",
                cost=Cost(resources=("spy",)),
                do=(do.Cancel(what=("culture-event",)),),
            ),
        ),
    ),
    Tech(
        id="construction",
        level=2,
        source="community",
        effects=(
            UnlockBuilding("workshop"),
            Ability(
                timing="city-management",
                cost=Cost(resources=("wheat",)),
                do=(do.AddProduction(amount=5),),
            ),
        ),
    ),
    Tech(
        id="democracy",
        level=2,
        source="community",
        effects=(
            UnlockGovernment("democracy"),
            UnitRank(unit_type="infantry", rank=2),
            Ability(timing="city-management", cost=Cost(trade=6), do=(do.EarnCoin(cap=4),)),
        ),
    ),
    Tech(
        id="engineering",
        level=2,
        source="community",
        effects=(UnlockBuilding("aqueduct"), Permit(Permission.SPLIT_PRODUCTION)),
    ),
    Tech(
        id="irrigation",
        level=2,
        source="community",
        effects=(Modifier(quantity=Quantity.CITY_LIMIT, at_least=3),),
    ),
    Tech(
        id="mathematics",
        level=2,
        source="community",
        effects=(
            UnitRank(unit_type="artillery", rank=2),
            Ability(timing="battle", cost=Cost(resources=("iron",)), do=(do.DealWounds(wounds=3),)),
        ),
    ),
    Tech(
        id="monarchy",
        level=2,
        source="community",
        effects=(
            UnlockGovernment("monarchy"),
            Ability(
                timing="city-management",
                cost=Cost(resources=("silk",)),
                do=(do.Either(alternatives=(do.MakeObsolete(ages=("ancient",)), do.KillUnit())),),
            ),
        ),
    ),
    Tech(
        id="printing-press",
        level=2,
        source="community",
        effects=(
            UnlockBuilding("university"),
            Modifier(quantity=Quantity.STACKING_LIMIT, at_least=4),
            Ability(timing="city-management", cost=Cost(culture=5), do=(do.EarnCoin(cap=4),)),
        ),
    ),
    Tech(
        id="sailing",
        level=2,
        source="community",
        effects=(
            Modifier(quantity=Quantity.TRAVEL_SPEED, at_least=4),
            Permit(Permission.STOP_ON_WATER),
        ),
    ),
)
