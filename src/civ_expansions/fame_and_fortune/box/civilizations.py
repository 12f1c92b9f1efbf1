"""The four civilizations, and the four techs."""

from civcore.civ2010 import (
    AtOnce,
    Civilization,
    Instead,
    Modifier,
    Quantity,
    Substitute,
    Tech,
    When,
)
from civcore.civ2010 import outcomes as base
from civcore.civ2010.toolkit import during, spend
from civcore.engine import Effect

from .. import outcomes as do
from ..model.components import Privilege

CIVILIZATIONS = (
    Civilization(
        id="arabia",
        leader="Harun al-Rashid",
        home_tile="home-arabia",
        starting_tech="mathematics",
        reconstructed=("leader",),
        effects=(
            AtOnce((do.TakeEachResource(),)),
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
            Privilege("keep-trade"),
            Modifier(quantity="great-people-to-choose-from", at_least=2),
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


def _tech(id: str, level: int, *effects: Effect) -> Tech:
    return Tech(id=id, level=level, effects=effects, source="community")


_LOWLAND = ("grassland", "forest", "desert", "water")
_RESHAPE = base.Either(
    tuple(do.Reshape(of=tuple(of for of in _LOWLAND if of != to), to=to) for to in _LOWLAND)
)

TECHS = (
    _tech("agriculture", 1, AtOnce((do.GrowCapital(),)), Privilege("grow-capital")),
    _tech(
        "mysticism",
        2,
        Modifier(quantity="culture-events-to-choose-from", at_least=2),
        spend("spy", "city-management", do.DiscardCoins(1)),
    ),
    _tech(
        "ecology",
        3,
        Modifier(quantity=Quantity.TRACK_TRADE_COST, add=-1, per="coins", every=3),
        spend("wheat", "start-of-turn", _RESHAPE),
    ),
    _tech(
        "plastics",
        4,
        during("start-of-turn", base.FreeItem(kinds=("figure", "unit-type", "building"))),
        spend("wheat", "city-management", base.AddProduction(10)),
    ),
)
