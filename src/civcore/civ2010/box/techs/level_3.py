"""The techs of level III."""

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
        id="banking",
        level=3,
        source="community",
        effects=(
            UnlockBuilding("bank"),
            Ability(
                timing="city-management",
                cost=Cost(resources=("wheat",)),
                do=(do.AddProduction(amount=7),),
            ),
        ),
    ),
    Tech(
        id="biology",
        level=3,
        source="community",
        effects=(
            Modifier(quantity=Quantity.STACKING_LIMIT, at_least=5),
            Ability(timing="battle", limit="battle", do=(do.HealWounds(),)),
        ),
    ),
    Tech(
        id="communism",
        level=3,
        source="community",
        effects=(
            UnlockGovernment("communism"),
            Ability(timing="any-movement", cost=Cost(resources=("spy",)), do=(do.LockSquare(),)),
        ),
    ),
    Tech(
        id="gunpowder",
        level=3,
        source="community",
        effects=(
            UnitRank(unit_type="infantry", rank=3),
            Ability(
                timing="city-management",
                cost=Cost(any_resources=2),
                do=(
                    do.Either(
                        alternatives=(
                            do.MakeObsolete(ages=("ancient", "medieval")),
                            do.DestroyBuildings(),
                        )
                    ),
                ),
            ),
        ),
    ),
    Tech(
        id="metal-casting",
        level=3,
        source="community",
        effects=(
            UnitRank(unit_type="artillery", rank=3),
            Ability(
                timing="city-management",
                cost=Cost(resources=("incense",)),
                do=(do.Gain(culture=7),),
            ),
        ),
    ),
    Tech(
        id="military-science",
        level=3,
        source="community",
        effects=(
            UnlockBuilding("academy"),
            Modifier(quantity=Quantity.PRODUCTION, add=1, per="coins", every=3),
        ),
    ),
    Tech(
        id="railroad",
        level=3,
        source="community",
        effects=(
            UnlockBuilding("iron-mine"),
            UnitRank(unit_type="mounted", rank=3),
            Modifier(quantity=Quantity.COINS, add=1),
        ),
    ),
    Tech(
        id="steam-power",
        level=3,
        source="community",
        effects=(
            Modifier(quantity=Quantity.TRAVEL_SPEED, at_least=5),
            Permit(Permission.STOP_ON_WATER),
            Ability(timing="city-management", cost=Cost(resources=("silk",)), do=(do.Relocate(),)),
        ),
    ),
    Tech(
        id="theology",
        level=3,
        source="community",
        effects=(
            UnlockGovernment("fundamentalism"),
            UnlockBuilding("cathedral"),
            Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=1),
        ),
    ),
)
