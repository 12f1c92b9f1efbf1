"""The four techs."""

from civcore.civ2010 import (
    Ability,
    Cost,
    Modifier,
    Permit,
    Quantity,
    Tech,
    UnitRank,
    UnlockBuilding,
    When,
)
from civcore.civ2010 import outcomes as base
from civcore.civ2010.toolkit import during

from .. import outcomes as do
from ..model.keys import WisdomPermission

TECHS = (
    Tech(
        id="navy",
        level=1,
        source="community",
        effects=(UnlockBuilding("shipyard"), Permit(WisdomPermission.ARMIES_AT_SHIPYARDS)),
    ),
    Tech(
        id="bureaucracy",
        level=2,
        reconstructed=("effects",),
        effects=(Modifier(quantity=Quantity.COINS, add=1), during("research", do.SwitchPolicies())),
    ),
    Tech(
        id="logistics",
        level=2,
        source="community",
        effects=(
            UnitRank("infantry", rank=2),
            UnitRank("mounted", rank=2),
            UnitRank("artillery", rank=2),
        ),
    ),
    Tech(
        id="education",
        level=3,
        source="community",
        effects=(
            Ability(
                timing="city-management",
                cost=Cost(resources=("incense", "iron", "silk", "wheat")),
                do=(base.LearnTech(),),
            ),
            When(event="wonder-built", once_a_turn=True, do=(base.EarnCoin(cap=4),)),
        ),
    ),
)
