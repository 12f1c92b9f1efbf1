"""The map: terrain, resources, markers, tiles and layouts."""

from .. import outcomes as do
from ..model.components import (
    Disaster,
    Hut,
    Icons,
    Layout,
    Marker,
    Resource,
    Terrain,
    Tile,
    Village,
)
from ..model.effects import AtOnce

TERRAINS = (
    Terrain(id="grassland", letter="G", source="community"),
    Terrain(id="forest", letter="F", icons=Icons(production=2), source="rulebook"),
    Terrain(id="mountain", letter="M", icons=Icons(production=1), source="community"),
    Terrain(id="desert", letter="D", icons=Icons(trade=1), source="community"),
    Terrain(id="water", letter="W", icons=Icons(trade=1), water=True, source="community"),
)

DISASTERS = (
    Disaster(id="grassland-desert", faces=("grassland", "desert"), copies=12, source="rulebook"),
)

RESOURCES = (
    Resource(id="wheat", copies=4, source="rulebook"),
    Resource(id="silk", copies=4, source="rulebook"),
    Resource(id="incense", copies=4, source="rulebook"),
    Resource(id="iron", copies=4, source="rulebook"),
    Resource(id="spy", copies=0, market=False, source="rulebook"),
    Resource(id="uranium", copies=0, market=False, source="rulebook"),
)

MARKERS = (
    Marker(id="hut", copies=20, deck="hut", scouts="permitted", source="rulebook"),
    Marker(id="village", copies=10, deck="village", guarded=True, source="rulebook"),
)

HUTS = (
    Hut(id="wheat", resource="wheat", copies=5, source="community"),
    Hut(id="silk", resource="silk", copies=5, source="community"),
    Hut(id="incense", resource="incense", copies=5, source="community"),
    Hut(id="spy", resource="spy", copies=3, source="community"),
    Hut(id="iron", resource="iron", copies=2, source="community"),
)

VILLAGES = (
    Village(id="spy", resource="spy", copies=3, source="community"),
    Village(id="iron", resource="iron", copies=3, source="community"),
    Village(id="uranium", resource="uranium", copies=2, source="community"),
    Village(
        id="great-person",
        copies=2,
        effects=(AtOnce(do=(do.GainGreatPerson(),)),),
        source="community",
    ),
)


def _tile(id: str, *rows: str) -> Tile:
    """Return a tile from its four rows, north first. ``Tile`` explains how a square is written."""
    return Tile(id=id, rows=rows, home=id.startswith("home-"), source="community")


TILES = (
    _tile(
        "home-america",
        "M+iron M W G",
        "F M+silk G+capital W",
        "D D M+incense F",
        "W D W F+wheat",
    ),
    _tile(
        "home-china",
        "D D D G+wheat",
        "M+iron D+capital G G",
        "M M F F",
        "M+wonder W F W+silk",
    ),
    _tile(
        "home-egypt",
        "F W M M+incense",
        "D+wheat D+capital G D",
        "D F D D",
        "D F W+silk M",
    ),
    _tile(
        "home-germany",
        "W+silk G W W",
        "G M D+capital W",
        "F M M+iron F",
        "M+coin M D G+wheat",
    ),
    _tile(
        "home-rome",
        "M D+incense M F+silk",
        "W M D M+iron",
        "F M G+capital W",
        "W+wheat F M W",
    ),
    _tile(
        "home-russia",
        "W W M M",
        "D M G+capital W",
        "D F M W",
        "F+wheat D G M+iron",
    ),
    _tile(
        "neutral-01",
        "G+village G F F",
        "D G F+wheat F",
        "M W W G",
        "D+hut M+wonder W G",
    ),
    _tile(
        "neutral-02",
        "D D G+hut G",
        "D F+incense F G",
        "W W W M",
        "G G+hut M M",
    ),
    _tile(
        "neutral-03",
        "F+wheat D M M",
        "M G G+hut W",
        "F F G W",
        "F+hut F M F",
    ),
    _tile(
        "neutral-04",
        "D G W W",
        "D G+village F F+wheat",
        "M+coin D G F",
        "M M G G+hut",
    ),
    _tile(
        "neutral-05",
        "W W W+silk W",
        "W W G F+hut",
        "W G+village F F",
        "G F F D",
    ),
    _tile(
        "neutral-06",
        "M+silk F+hut W W",
        "G G W F",
        "M M G+hut F",
        "D D M M",
    ),
    _tile(
        "neutral-07",
        "M+incense D D W",
        "M G+village M W",
        "M F G W",
        "M+hut M F W",
    ),
    _tile(
        "neutral-08",
        "M W M M+iron",
        "D M W G+hut",
        "F+hut D G F",
        "F G F F",
    ),
    _tile(
        "neutral-09",
        "F W+wonder F+wheat M+village",
        "F W W M",
        "F G+hut W F",
        "M F W F",
    ),
    _tile(
        "neutral-10",
        "D M+hut M D",
        "D M D G",
        "D+incense D G W",
        "D D G+hut F",
    ),
    _tile(
        "neutral-11",
        "M+iron M G W",
        "D M F G+hut",
        "D+village M M F+wonder",
        "D M M M",
    ),
    _tile(
        "neutral-12",
        "M D G+village G",
        "D M G+wonder F",
        "D+incense G F F",
        "D D+hut D D",
    ),
    _tile(
        "neutral-13",
        "W W W W",
        "M+iron G+hut M D",
        "M F G D+village",
        "W W W W+silk",
    ),
    _tile(
        "neutral-14",
        "W G W W",
        "D G+hut W W",
        "D+wonder F W+silk M",
        "M G G+hut G",
    ),
)

# A tile is placed by the (row, column) of its top left square.
LAYOUTS = (
    Layout(
        id="two-players",
        players=2,
        homes=((0, 4, "south"), (12, 0, "north")),
        neutrals=((0, 0), (4, 0), (4, 4), (8, 0), (8, 4), (12, 4)),
        source="community",
    ),
    Layout(
        id="three-players",
        players=3,
        homes=((0, 6, "south"), (12, 12, "west"), (12, 0, "east")),
        neutrals=((4, 4), (4, 8), (8, 2), (8, 6), (8, 10), (12, 4), (12, 8)),
        source="community",
    ),
    Layout(
        id="four-players",
        players=4,
        homes=((0, 0, "south"), (0, 12, "south"), (12, 12, "north"), (12, 0, "north")),
        neutrals=(
            *((0, 4), (0, 8)),
            *((4, 0), (4, 4), (4, 8), (4, 12)),
            *((8, 0), (8, 4), (8, 8), (8, 12)),
            *((12, 4), (12, 8)),
        ),
        source="community",
    ),
)
