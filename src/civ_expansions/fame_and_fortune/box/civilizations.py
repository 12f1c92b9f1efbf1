"""The four civilizations."""

from civcore.civ2010 import AtOnce, Civilization, Instead, Modifier, Quantity, Substitute, When
from civcore.civ2010 import outcomes as base

from .. import outcomes as do
from ..model.components import Privilege
from ..model.keys import FamePermission, FameQuantity

CIVILIZATIONS = (
    Civilization(
        id="arabia",
        leader="Harun al-Rashid",
        home_tile="home-arabia",
        starting_tech="mathematics",
        reconstructed=("leader",),
        effects=(
            AtOnce(do=(do.TakeEachResource(),)),
            When(event="resource-spent", do=(base.Gain(culture=2),)),
            When(event="coin-invested", do=(base.AdvanceFree(),)),
        ),
    ),
    Civilization(
        id="greece",
        leader="Alexander the Great",
        home_tile="home-greece",
        starting_tech="democracy",
        government="democracy",
        reconstructed=("leader", "effects"),
        effects=(
            Privilege(FamePermission.KEEP_TRADE),
            Modifier(quantity=FameQuantity.GREAT_PEOPLE_TO_CHOOSE_FROM, at_least=2),
        ),
    ),
    Civilization(
        id="india",
        leader="Gandhi",
        home_tile="home-india",
        starting_tech="agriculture",
        reconstructed=("leader",),
        effects=(
            Instead(step="found-capital", do=(do.FoundMetropolis(),)),
            Substitute(resources=("incense", "iron", "silk", "wheat"), pay=1, once_a_turn=False),
            Modifier(quantity=Quantity.ARTS, add=1, per="city-resources"),
        ),
    ),
    Civilization(
        id="spain",
        leader="Isabella",
        home_tile="home-spain",
        starting_tech="navigation",
        reconstructed=("leader",),
        effects=(
            Modifier(quantity=Quantity.SCOUT_SUPPLY, add=1),
            Modifier(quantity=Quantity.STARTING_SCOUTS, add=1),
            Modifier(quantity=Quantity.TRAVEL_SPEED, add=1),
            When(event="tile-discovered", do=(do.FreeBasicBuilding(optional=True),)),
        ),
    ),
)
