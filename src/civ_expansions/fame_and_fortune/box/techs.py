"""The four techs."""

from civcore.civ2010 import Ability, AtOnce, Cost, Modifier, Quantity, Tech
from civcore.civ2010 import outcomes as base

from .. import outcomes as do
from ..model.components import Privilege
from ..model.keys import FamePermission, FameQuantity

_RESHAPE_ANY_BUT_MOUNTAINS = base.Either(
    (
        do.Reshape(of=("forest", "desert", "water"), to="grassland"),
        do.Reshape(of=("grassland", "desert", "water"), to="forest"),
        do.Reshape(of=("grassland", "forest", "water"), to="desert"),
        do.Reshape(of=("grassland", "forest", "desert"), to="water"),
    )
)

TECHS = (
    Tech(
        id="agriculture",
        level=1,
        source="community",
        effects=(AtOnce(do=(do.GrowCapital(),)), Privilege(FamePermission.GROW_CAPITAL)),
    ),
    Tech(
        id="mysticism",
        level=2,
        source="community",
        effects=(
            Modifier(quantity=FameQuantity.CULTURE_EVENTS_TO_CHOOSE_FROM, at_least=2),
            Ability(
                timing="city-management",
                cost=Cost(resources=("spy",)),
                do=(do.DiscardCoins(up_to=1),),
            ),
        ),
    ),
    Tech(
        id="ecology",
        level=3,
        source="community",
        effects=(
            Modifier(quantity=Quantity.TRACK_TRADE_COST, add=-1, per="coins", every=3),
            Ability(
                timing="start-of-turn",
                cost=Cost(resources=("wheat",)),
                do=(_RESHAPE_ANY_BUT_MOUNTAINS,),
            ),
        ),
    ),
    Tech(
        id="plastics",
        level=4,
        source="community",
        effects=(
            Ability(
                timing="start-of-turn",
                do=(base.FreeItem(kinds=("figure", "unit-type", "building")),),
            ),
            Ability(
                timing="city-management",
                cost=Cost(resources=("wheat",)),
                do=(base.AddProduction(amount=10),),
            ),
        ),
    ),
)
