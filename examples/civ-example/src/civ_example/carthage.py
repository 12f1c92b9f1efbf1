"""A civilization and its home tile."""

from civcore.civ2010 import Civilization, Permit, Tile, When
from civcore.civ2010.outcomes import Gain

HOME = Tile(
    id="home-carthage",
    home=True,
    rows=("W W+silk W W", "D G+capital F W", "D+incense M F G", "D D M+iron G+wheat"),
)

CARTHAGE = Civilization(
    id="carthage",
    leader="Hannibal",
    home_tile="home-carthage",
    starting_tech="navigation",
    effects=(
        Permit("stop-on-water"),
        When(event="tile-discovered", do=(Gain(trade=2),)),
    ),
)
