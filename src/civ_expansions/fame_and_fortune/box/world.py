"""The map: huts, villages, relics, disaster markers, tiles and the layout for five."""

from civcore.civ2010 import AtOnce, Disaster, Hut, Layout, Marker, Resource, Tile, Village
from civcore.civ2010 import outcomes as base
from civcore.civ2010.toolkit import during, each_turn
from civcore.engine import Effect

from .. import outcomes as do
from ..model.components import Relic

RESTOCKED_RESOURCES = tuple(
    Resource(id=id, copies=5, source="rulebook") for id in ("wheat", "silk", "incense", "iron")
)

RESTOCKED_MARKERS = (
    Marker(id="hut", copies=30, deck="hut", scouts="permitted", source="rulebook"),
    Marker(id="village", copies=15, deck="village", guarded=True, source="rulebook"),
    *(
        Hut(id=id, resource=id, copies=copies, source="community")
        for id, copies in {"wheat": 7, "silk": 6, "incense": 6, "spy": 4, "iron": 3}.items()
    ),
    Village(id="spy", resource="spy", copies=4, source="community"),
    Village(id="uranium", resource="uranium", copies=3, source="community"),
)
"""The base game's markers of which the expansion brings more, counting both boxes."""

MARKERS = (
    Hut(id="friendly-barbarians", copies=2, effects=(AtOnce((do.Befriend(),)),), source="rulebook"),
    Hut(
        id="teacher",
        effects=(during("start-of-turn", base.LearnTech(max_level=1)),),
        source="rulebook",
    ),
    Hut(id="native-art", effects=(AtOnce((base.Gain(culture=3),)),), source="community"),
    Village(
        id="friendly-workers",
        effects=(during("city-management", base.AddProduction(4)),),
        source="rulebook",
    ),
    Village(id="wealth", effects=(AtOnce((base.Gain(coins=1),)),), source="rulebook"),
    Village(id="native-art", effects=(AtOnce((base.Gain(culture=6),)),), source="community"),
    Disaster(id="forest-water", faces=("forest", "water"), copies=8, source="rulebook"),
)


def relics(faq: bool) -> list[Relic]:
    """The FAQ lets a lone scout onto a relic, and halves the School's reward."""
    rewards: dict[str, Effect] = {
        "atlantis": each_turn(do.LeavePlay(), base.LearnTech()),
        "school-of-confucius": AtOnce((base.GainGreatPerson(),) * (1 if faq else 2)),
        "seven-cities-of-gold": each_turn(do.LeavePlay(), do.InvestFree(), do.InvestFree()),
    }
    return [
        Relic(
            id=id,
            effects=(reward,),
            scouts="freely" if faq else "escorted",
            source="community" if faq else "rulebook",
        )
        for id, reward in rewards.items()
    ]


def _tile(id: str, *rows: str) -> Tile:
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

_NEUTRAL_COLUMNS = {
    0: (12,),
    2: (8, 16),
    6: (4, 8, 16, 20),
    10: (0, 4, 8, 16, 20, 24),
    14: (2, 10, 14, 22),
}

LAYOUT = Layout(
    id="five-players",
    players=5,
    homes=((4, 12, "south"), (6, 24, "west"), (14, 18, "north"), (14, 6, "north"), (6, 0, "east")),
    neutrals=tuple(
        (row, column) for row, columns in _NEUTRAL_COLUMNS.items() for column in columns
    ),
    source="rulebook",
)
