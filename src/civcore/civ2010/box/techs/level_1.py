"""The techs of level I."""

from ... import outcomes as do
from ...model.components import Tech
from ...model.effects import Ability, Cost, Modifier, Permit, UnlockBuilding, UnlockGovernment, When
from ...model.keys import Permission, Quantity

TECHS = (
    Tech(
        id="animal-husbandry",
        level=1,
        source="community",
        effects=(
            Ability(timing="battle", limit="battle", do=(do.HealWounds(wounds=3),)),
            Ability(
                timing="city-management",
                cost=Cost(resources=("wheat",)),
                do=(do.AddProduction(amount=3),),
            ),
        ),
    ),
    Tech(
        id="code-of-laws",
        level=1,
        source="community",
        effects=(
            UnlockGovernment("republic"),
            UnlockBuilding("trading-post"),
            When(event="battle-won", once_a_turn=True, do=(do.EarnCoin(cap=4),)),
        ),
    ),
    Tech(
        id="currency",
        level=1,
        source="community",
        effects=(
            UnlockBuilding("market"),
            Ability(
                timing="city-management",
                cost=Cost(resources=("incense",)),
                do=(do.Gain(culture=3),),
            ),
        ),
    ),
    Tech(
        id="horseback-riding",
        level=1,
        source="community",
        effects=(
            Modifier(quantity=Quantity.TRAVEL_SPEED, at_least=3),
            Ability(
                timing="trade",
                cost=Cost(resources=("silk",)),
                do=(do.Gain(trade=9), do.OpponentGains(trade=6)),
            ),
        ),
    ),
    Tech(
        id="masonry",
        level=1,
        source="community",
        effects=(
            UnlockBuilding("city-walls"),
            Modifier(quantity=Quantity.STACKING_LIMIT, at_least=3),
        ),
    ),
    Tech(
        id="metalworking",
        level=1,
        source="community",
        effects=(
            UnlockBuilding("barracks"),
            Ability(
                timing="unit-play", cost=Cost(resources=("iron",)), do=(do.StrikeHarder(wounds=3),)
            ),
        ),
    ),
    Tech(
        id="navigation",
        level=1,
        source="community",
        effects=(UnlockBuilding("harbor"), Permit(Permission.CROSS_WATER)),
    ),
    Tech(
        id="philosophy",
        level=1,
        source="community",
        effects=(
            UnlockBuilding("temple"),
            Ability(
                timing="city-management", cost=Cost(any_resources=3), do=(do.GainGreatPerson(),)
            ),
        ),
    ),
    Tech(
        id="pottery",
        level=1,
        source="community",
        effects=(
            UnlockBuilding("granary"),
            Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=1),
            Ability(timing="city-management", cost=Cost(any_resources=2), do=(do.EarnCoin(cap=4),)),
        ),
    ),
    Tech(
        id="writing",
        level=1,
        source="community",
        effects=(
            UnlockBuilding("library"),
            Ability(
                timing="response",
                cost=Cost(resources=("spy",)),
                do=(do.Cancel(what=("city-action",)),),
            ),
        ),
    ),
)
