"""The eight social policies, on four two-sided cards."""

from civcore.civ2010 import Ability, Cost, Modifier, Permission, Permit, Quantity, Tally, When
from civcore.civ2010 import outcomes as base
from civcore.civ2010.toolkit import during

from .. import outcomes as do
from ..model.components import SocialPolicy
from ..model.effects import InDevelopedCities
from ..model.keys import WisdomQuantity, WisdomTally

POLICIES = (
    SocialPolicy(
        id="expansionism",
        other_face="urban-development",
        source="rulebook",
        effects=(
            during(
                "start-of-turn",
                base.Gain(trade=1, per=Tally.CITIES),
                base.Gain(trade=1, per=WisdomTally.CITY_STATES),
            ),
        ),
    ),
    SocialPolicy(
        id="urban-development",
        other_face="expansionism",
        reconstructed=("effects",),
        effects=(
            InDevelopedCities(quantity=Quantity.PRODUCTION, add=3),
            InDevelopedCities(quantity=Quantity.ARTS, add=2),
        ),
    ),
    SocialPolicy(
        id="rationalism",
        other_face="patronage",
        source="rulebook",
        effects=(
            Ability(timing="start-of-turn", cost=Cost(trade=6), do=(do.LearnOfLevel(1),)),
            Ability(timing="start-of-turn", cost=Cost(trade=11), do=(do.LearnOfLevel(2),)),
        ),
    ),
    SocialPolicy(
        id="patronage",
        other_face="rationalism",
        reconstructed=("effects",),
        effects=(
            Ability(timing="start-of-turn", cost=Cost(culture=1), do=(do.DrawSectionEvent(),)),
        ),
    ),
    SocialPolicy(
        id="natural-religion",
        other_face="organized-religion",
        reconstructed=("effects",),
        effects=(Modifier(quantity=WisdomQuantity.LONE_ARMY_SPEED, add=1),),
    ),
    SocialPolicy(
        id="organized-religion",
        other_face="natural-religion",
        reconstructed=("effects",),
        effects=(
            Modifier(quantity=Quantity.COINS, add=1),
            Modifier(quantity=WisdomQuantity.GREAT_PEOPLE_TO_CHOOSE_FROM, add=1),
        ),
    ),
    SocialPolicy(
        id="pacifism",
        other_face="military-tradition",
        reconstructed=("effects",),
        effects=(
            Permit(Permission.SCOUTS_EXPLORE_HUTS),
            during(
                "start-of-turn",
                base.If(
                    count=Tally.SCOUTS,
                    at_least=1,
                    do=base.Gain(culture=2),
                    otherwise=base.Gain(culture=1),
                ),
            ),
        ),
    ),
    SocialPolicy(
        id="military-tradition",
        other_face="pacifism",
        reconstructed=("effects",),
        effects=(When(event="piece-placed", do=(do.MusterWithFirstArmy(),)),),
    ),
)
