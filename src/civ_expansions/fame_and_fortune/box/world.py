"""The map: huts, villages, relics, disaster markers, tiles and the layout for five."""

from functools import partial

from civ_expansions.relics import Relic
from civcore.civ2010 import (
    Ability,
    AtOnce,
    Disaster,
    Hut,
    Layout,
    Marker,
    Resource,
    Tile,
    Village,
    When,
)
from civcore.civ2010 import outcomes as base

from .. import outcomes as do

RESOURCES = tuple(Resource(id=id, source="rulebook") for id in ("wheat", "silk", "incense", "iron"))
"""One more token of each, for a fifth player."""

MARKERS = (
    Marker(id="hut", copies=10, deck="hut", scouts="permitted", source="rulebook"),
    Marker(id="village", copies=5, deck="village", guarded=True, source="rulebook"),
    Hut(id="wheat", resource="wheat", copies=2, source="rulebook"),
    Hut(id="silk", resource="silk", source="rulebook"),
    Hut(id="incense", resource="incense", source="rulebook"),
    Hut(id="spy", resource="spy", source="rulebook"),
    Hut(id="iron", resource="iron", source="rulebook"),
    Village(id="spy", resource="spy", source="rulebook"),
    Village(id="uranium", resource="uranium", source="rulebook"),
    Hut(
        id="friendly-barbarians",
        copies=2,
        source="rulebook",
        effects=(AtOnce(do=(do.Befriend(),)),),
    ),
    Hut(
        id="teacher",
        source="rulebook",
        effects=(Ability(timing="start-of-turn", do=(base.LearnTech(max_level=1),)),),
    ),
    Hut(id="native-art", source="community", effects=(AtOnce(do=(base.Gain(culture=3),)),)),
    Village(
        id="friendly-workers",
        source="rulebook",
        effects=(Ability(timing="city-management", do=(base.AddProduction(amount=4),)),),
    ),
    Village(id="wealth", source="rulebook", effects=(AtOnce(do=(base.Gain(coins=1),)),)),
    Village(id="native-art", source="community", effects=(AtOnce(do=(base.Gain(culture=6),)),)),
    Disaster(id="forest-water", faces=("forest", "water"), copies=8, source="rulebook"),
)
"""They join the pools, so their copies add to any that another box has."""


def relics(faq: bool) -> list[Relic]:
    """Return the relics. The FAQ lets a lone scout onto one, and halves the School's reward."""
    relic = partial(
        Relic, scouts="freely" if faq else "escorted", source="community" if faq else "rulebook"
    )
    great_people = 1 if faq else 2
    return [
        relic(
            id="atlantis",
            effects=(When(event="turn-started", do=(do.LeavePlay(), base.LearnTech())),),
        ),
        relic(
            id="school-of-confucius", effects=(AtOnce(do=(base.GainGreatPerson(),) * great_people),)
        ),
        relic(
            id="seven-cities-of-gold",
            effects=(
                When(event="turn-started", do=(do.LeavePlay(), do.InvestFree(), do.InvestFree())),
            ),
        ),
    ]


def _tile(id: str, *rows: str) -> Tile:
    """Return a tile from its four rows, north first. ``Tile`` explains how a square is written."""
    return Tile(id=id, rows=rows, home=id.startswith("home-"), source="community")


TILES = (
    _tile(
        "home-arabia",
        "D+wonder D D W",
        "F+wheat M G F",
        "W F D+capital W+silk",
        "F W+incense M W",
    ),
    _tile(
        "home-greece",
        "W F F M",
        "F M M+capital W+silk",
        "W G D W+incense",
        "W F+wheat W W+wonder",
    ),
    _tile(
        "home-india",
        "M M M G",
        "M G+capital F+capital M",
        "W F+incense D W",
        "W F W W",
    ),
    _tile(
        "home-spain",
        "W W M+iron M",
        "W F M+capital W",
        "W+silk G+wheat F W+incense",
        "W M D W+coin",
    ),
    _tile(
        "neutral-18",
        "F+wheat W W W+silk",
        "G+village W F W",
        "M G+hut F G",
        "F F D D",
    ),
    _tile(
        "neutral-19",
        "G+hut W+coin W G",
        "F G W M+iron",
        "F W W+silk G+hut",
        "G W G+wheat D+incense",
    ),
    _tile(
        "neutral-20",
        "D G D+incense G",
        "G F+wheat G+village F",
        "F G+village F G",
        "W F W F",
    ),
    _tile(
        "neutral-21",
        "F F W G",
        "F M M+iron G+hut",
        "G+wheat M M F",
        "G+village W F F",
    ),
)

RELIC_TILES = (
    _tile(
        "neutral-15",
        "W+silk W W W",
        "W W W+atlantis W",
        "W W W W",
        "M+iron M F G",
    ),
    _tile(
        "neutral-16",
        "W M M D+incense",
        "W M+school-of-confucius M G",
        "W W+wonder M G",
        "M M F F",
    ),
    _tile(
        "neutral-17",
        "M D D G",
        "M M M W",
        "W W F+coin+seven-cities-of-gold W",
        "W F+wheat F F",
    ),
)

# Each place is the row and the column of a tile's top left square.
LAYOUT = Layout(
    id="five-players",
    players=5,
    homes=((4, 12, "south"), (6, 24, "west"), (14, 18, "north"), (14, 6, "north"), (6, 0, "east")),
    neutrals=(
        (0, 12),
        *((2, 8), (2, 16)),
        *((6, 4), (6, 8), (6, 16), (6, 20)),
        *((10, 0), (10, 4), (10, 8), (10, 16), (10, 20), (10, 24)),
        *((14, 2), (14, 10), (14, 14), (14, 22)),
    ),
    source="rulebook",
)
