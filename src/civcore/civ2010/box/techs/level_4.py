"""The techs of level IV."""

from ... import outcomes as do
from ...model.components import Tech
from ...model.effects import Ability, Cost, Modifier, Permit, UnitRank, When
from ...model.keys import Permission, Quantity

TECHS = (
    Tech(
        id="atomic-theory",
        level=4,
        source="community",
        effects=(
            Ability(
                timing="city-management", cost=Cost(resources=("uranium",)), do=(do.ExtraActions(),)
            ),
            Ability(timing="movement", cost=Cost(resources=("uranium",)), do=(do.DestroyCity(),)),
        ),
    ),
    Tech(
        id="ballistics",
        level=4,
        source="community",
        effects=(
            UnitRank(unit_type="artillery", rank=4),
            Ability(timing="battle", cost=Cost(resources=("iron",)), do=(do.DealWounds(wounds=6),)),
        ),
    ),
    Tech(
        id="combustion",
        level=4,
        source="community",
        effects=(
            UnitRank(unit_type="mounted", rank=4),
            When(event="move-ended", do=(do.RazeBuilding(),)),
            Permit(Permission.BREACH_WALLS),
        ),
    ),
    Tech(
        id="computers",
        level=4,
        source="community",
        effects=(
            Modifier(quantity=Quantity.COINS, add=1),
            Modifier(quantity=Quantity.BATTLE_HAND_SIZE, add=1, per="coins", every=5),
            Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=1, per="coins", every=5),
        ),
    ),
    Tech(
        id="flight",
        level=4,
        source="community",
        effects=(
            UnitRank(unit_type="aircraft", rank=1),
            Modifier(quantity=Quantity.TRAVEL_SPEED, at_least=6),
            Permit(Permission.STOP_ON_WATER),
            Permit(Permission.FLY_OVER),
        ),
    ),
    Tech(
        id="mass-media",
        level=4,
        source="community",
        effects=(
            Permit(Permission.UNCANCELLABLE_EVENTS),
            Ability(
                timing="response",
                cost=Cost(resources=("spy",)),
                do=(do.Cancel(what=("resource-ability",)),),
            ),
        ),
    ),
    Tech(
        id="replaceable-parts",
        level=4,
        source="community",
        effects=(
            UnitRank(unit_type="infantry", rank=4),
            Modifier(quantity=Quantity.STACKING_LIMIT, at_least=6),
        ),
    ),
)
