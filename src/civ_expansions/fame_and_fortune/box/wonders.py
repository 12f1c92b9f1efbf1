"""The nine new wonders, and the card that replaces the base game's Angkor Wat."""

from civcore.civ2010 import Ability, Icons, Modifier, Quantity, Substitute, When, Wonder
from civcore.civ2010 import outcomes as base
from civcore.civ2010.toolkit import AGES

from .. import outcomes as do
from ..model.components import Privilege
from ..model.keys import FamePermission

ANGKOR_WAT = Wonder(
    id="angkor-wat",
    age="medieval",
    cost=20,
    discount_tech="theology",
    discount=10,
    icons=Icons(culture=2),
    source="community",
    effects=(When(event="city-action-declared", do=(base.HarvestAgain(),)),),
)

_DRAW_TWO_EVENTS_OF_ONE_AGE = base.Either(
    tuple(do.Repeat(times=2, do=base.DrawEvent(age=age)) for age in AGES)
)

WONDERS = (
    Wonder(
        id="chichen-itza",
        age="ancient",
        cost=15,
        discount_tech="currency",
        discount=5,
        icons=Icons(culture=1),
        source="community",
        effects=(Modifier(quantity=Quantity.PRODUCTION, add=3),),
    ),
    Wonder(
        id="great-wall",
        age="ancient",
        cost=15,
        discount_tech="masonry",
        discount=5,
        icons=Icons(culture=1),
        source="community",
        effects=(
            Modifier(quantity=Quantity.LOOT_GIVEN, add=-1),
            Ability(timing="start-of-turn", do=(base.FreeItem(items=("building:city-walls",)),)),
        ),
    ),
    Wonder(
        id="pyramids",
        age="ancient",
        cost=15,
        discount_tech="pottery",
        discount=5,
        icons=Icons(culture=1),
        source="community",
        effects=(
            Privilege(FamePermission.EVERY_GOVERNMENT),
            Privilege(FamePermission.IMMUNE_TO_ANARCHY),
        ),
    ),
    Wonder(
        id="brandenburg-gate",
        age="medieval",
        cost=15,
        icons=Icons(culture=2),
        source="community",
        effects=(Privilege(FamePermission.CLOSE_OUTSKIRTS),),
    ),
    Wonder(
        id="machu-picchu",
        age="medieval",
        cost=20,
        discount_tech="irrigation",
        discount=5,
        icons=Icons(culture=2),
        source="community",
        effects=(When(event="coin-invested", once_a_turn=True, do=(base.TakeResource(),)),),
    ),
    Wonder(
        id="taj-mahal",
        age="medieval",
        cost=20,
        discount_tech="chivalry",
        discount=5,
        icons=Icons(culture=2),
        source="community",
        effects=(Ability(timing="start-of-turn", do=(base.FreeItem(kinds=("building",)),)),),
    ),
    Wonder(
        id="big-ben",
        age="modern",
        cost=25,
        discount_tech="banking",
        discount=5,
        icons=Icons(culture=3),
        source="community",
        effects=(Ability(timing="start-of-turn", do=(do.TakeEachResource(),)),),
    ),
    Wonder(
        id="cristo-redentor",
        age="modern",
        cost=25,
        discount_tech="mass-media",
        discount=10,
        icons=Icons(culture=3),
        source="community",
        effects=(
            Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=4),
            Ability(timing="start-of-turn", do=(_DRAW_TWO_EVENTS_OF_ONE_AGE,)),
        ),
    ),
    Wonder(
        id="kremlin",
        age="modern",
        cost=25,
        discount_tech="communism",
        discount=5,
        icons=Icons(culture=3),
        source="community",
        effects=(Substitute(resources=("spy",), pay=2),),
    ),
)
