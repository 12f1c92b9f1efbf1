"""The twelve map tiles, which a model read from scans and nobody has checked."""

from civcore.civ2010 import Tile


def _tile(id: str, *rows: str) -> Tile:
    """Return a tile from its four rows, north first. ``Tile`` explains how a square is written."""
    return Tile(id=id, rows=rows, home=id.startswith("home-"), reconstructed=("rows",))


TILES = (
    _tile(
        "home-aztecs",
        "F F F W",
        "F W+coin G+wheat+capital W",
        "M G M F",
        "M D F D+incense",
    ),
    _tile(
        "home-england",
        "W M+iron M W+silk",
        "W M F W",
        "W+silk M+wheat F+capital G+wonder",
        "G F W W+silk",
    ),
    _tile(
        "home-france",
        "W W+silk F F",
        "G+wheat G+capital F M",
        "W G M+iron D+incense",
        "W F D W",
    ),
    _tile(
        "home-japan",
        "W+wheat W M F",
        "W+silk F M+iron W",
        "G+coin M+capital F W+wheat",
        "M W W W",
    ),
    _tile(
        "home-mongols",
        "M W+wonder F M",
        "M F F G",
        "D G+silk+capital M D",
        "D+silk D D+incense D",
    ),
    _tile(
        "home-zulu",
        "D+incense M D+silk D",
        "M G+capital G F",
        "M D F W",
        "D+silk F+wheat W W",
    ),
    _tile(
        "neutral-24",
        "M M+village M+iron D",
        "M W+coin M D",
        "F W F G",
        "F W W F+village",
    ),
    _tile(
        "neutral-25",
        "G M W+silk M+coin+village",
        "G+wheat G+hut W W",
        "G M M M",
        "F F G D",
    ),
    _tile(
        "neutral-26",
        "G G G+village G",
        "F W W F",
        "F W W F",
        "G+wheat F G G+hut",
    ),
    _tile(
        "neutral-27",
        "D D D D",
        "W G+hut G+hut D+incense",
        "F G W W",
        "F F F F",
    ),
)

RELIC_TILES = (
    _tile(
        "neutral-22",
        "G F F G+wheat",
        "M M+iron G+attilas-village G",
        "G G W G",
        "F F F W",
    ),
    _tile(
        "neutral-23",
        "D+silk D M M",
        "D D D+ark-of-the-covenant M",
        "M D D D",
        "M M D D",
    ),
)
