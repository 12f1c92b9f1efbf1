"""Components of the kinds that Fame and Fortune declares."""

from civ_expansions.fame_and_fortune import Investment, Metropolis, Relic, Threshold
from civcore.civ2010 import AtOnce, Modifier, Tile
from civcore.civ2010.outcomes import Gain

FOUNTAIN = Relic(
    id="fountain-of-youth",
    effects=(AtOnce((Gain(culture=3),)), Modifier(quantity="travel-speed", add=1)),
)

OASIS = Tile(id="oasis", rows=("D D D M", "D G+fountain-of-youth W D", "D F G D", "M D D D"))

FREE_PORT = Metropolis(
    id="free-port",
    effects=(
        Modifier(quantity="city-defence", add=10),
        Modifier(quantity="arts", add=2),
        Modifier(quantity="trade-income", add=3),
    ),
)

MERCHANT_FLEET = Investment(
    id="merchant-fleet",
    effects=(
        Threshold(1),
        Modifier(quantity="trade-income", add=2),
        Threshold(3),
        Modifier(quantity="trade-income", add=5),
    ),
)
