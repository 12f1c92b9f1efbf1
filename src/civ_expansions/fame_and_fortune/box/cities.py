"""The metropolis, fortifications and caravans, and the investments."""

from civcore.civ2010 import AtOnce, Modifier, Quantity
from civcore.civ2010 import outcomes as base

from ..model.components import CityMarker, Investment, Metropolis, Threshold

METROPOLIS = Metropolis(
    id="metropolis",
    source="rulebook",
    effects=(
        Modifier(quantity=Quantity.CITY_DEFENCE, add=14),
        Modifier(quantity=Quantity.ARTS, add=2),
    ),
)

# The box has 15 markers with both faces, which is one for every city.
CITY_MARKERS = (
    CityMarker(
        id="fortification",
        copies=15,
        left_by="army",
        spent_by_defence=True,
        source="rulebook",
        effects=(Modifier(quantity=Quantity.CITY_DEFENCE, add=2),),
    ),
    CityMarker(id="caravan", copies=0, left_by="scout", production=2, source="rulebook"),
)

INVESTMENTS = (
    Investment(
        id="infrastructure",
        source="community",
        effects=(
            Threshold(markers=1),
            Modifier(quantity=Quantity.PRODUCTION, add=1),
            Threshold(markers=2),
            Modifier(quantity=Quantity.PRODUCTION, add=2),
            Threshold(markers=3),
            Modifier(quantity=Quantity.PRODUCTION, add=3),
        ),
    ),
    Investment(
        id="military-industrial-complex",
        name="Military-Industrial Complex",
        source="community",
        effects=(
            Threshold(markers=2),
            Modifier(quantity=Quantity.COMBAT_BONUS, add=4),
            Threshold(markers=4),
            Modifier(quantity=Quantity.COMBAT_BONUS, add=8),
            Threshold(markers=6),
            Modifier(quantity=Quantity.COMBAT_BONUS, add=12),
        ),
    ),
    Investment(
        id="public-education",
        source="community",
        effects=(
            Threshold(markers=3),
            AtOnce(do=(base.LearnTech(),)),
            Threshold(markers=6),
            AtOnce(do=(base.LearnTech(),)),
            Threshold(markers=9),
            AtOnce(do=(base.LearnTech(),)),
        ),
    ),
    Investment(
        id="endowment-for-the-arts",
        source="community",
        effects=(
            Threshold(markers=1),
            Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=1),
            Threshold(markers=2),
            Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=1),
            Modifier(quantity=Quantity.TRACK_CULTURE_COST, add=-1),
            Threshold(markers=4),
            Modifier(quantity=Quantity.CULTURE_HAND_SIZE, add=1),
            Modifier(quantity=Quantity.TRACK_CULTURE_COST, add=-2),
        ),
    ),
)
