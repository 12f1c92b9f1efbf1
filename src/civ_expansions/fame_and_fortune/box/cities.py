"""The metropolis, fortifications and caravans, the wonders and the investments."""

from civcore.civ2010 import AtOnce, Icons, Modifier, Quantity, Substitute, When, Wonder
from civcore.civ2010 import outcomes as base
from civcore.civ2010.toolkit import AGES, Age, during
from civcore.engine import Effect

from .. import outcomes as do
from ..model.components import CityMarker, Investment, Metropolis, Privilege, Threshold


def _add(quantity: str, amount: int) -> Modifier:
    return Modifier(quantity=quantity, add=amount)


METROPOLIS = Metropolis(
    id="metropolis", effects=(_add(Quantity.CITY_DEFENCE, 14), _add("arts", 2)), source="rulebook"
)

# The box has 15 markers with both faces, which is one for every city.
CITY_MARKERS = (
    CityMarker(
        id="fortification",
        copies=15,
        left_by="army",
        spent_by_defence=True,
        effects=(_add(Quantity.CITY_DEFENCE, 2),),
        source="rulebook",
    ),
    CityMarker(id="caravan", copies=0, left_by="scout", production=2, source="rulebook"),
)


def _wonder(
    id: str, age: Age, cost: int, tech: str | None, *effects: Effect, discount: int = 5
) -> Wonder:
    return Wonder(
        id=id,
        age=age,
        cost=cost,
        discount_tech=tech,
        discount=discount if tech else 0,
        icons=Icons(culture=AGES.index(age) + 1),
        effects=effects,
        source="community",
    )


ANGKOR_WAT = _wonder(
    "angkor-wat",
    "medieval",
    20,
    "theology",
    When(event="harvested", do=(base.HarvestAgain(),)),
    discount=10,
)

_TWO_EVENTS = base.Either(tuple(do.Repeat(do=base.DrawEvent(age), times=2) for age in AGES))

WONDERS = (
    _wonder("chichen-itza", "ancient", 15, "currency", _add("production", 3)),
    _wonder(
        "great-wall",
        "ancient",
        15,
        "masonry",
        _add(Quantity.LOOT_GIVEN, -1),
        during("start-of-turn", base.FreeItem(items=("building:city-walls",))),
    ),
    _wonder(
        "pyramids",
        "ancient",
        15,
        "pottery",
        Privilege("every-government"),
        Privilege("immune-to-anarchy"),
    ),
    _wonder("brandenburg-gate", "medieval", 15, None, Privilege("close-outskirts")),
    _wonder(
        "machu-picchu",
        "medieval",
        20,
        "irrigation",
        When(event="coin-invested", once_a_turn=True, do=(base.TakeResource(),)),
    ),
    _wonder(
        "taj-mahal",
        "medieval",
        20,
        "chivalry",
        during("start-of-turn", base.FreeItem(kinds=("building",))),
    ),
    _wonder("big-ben", "modern", 25, "banking", during("start-of-turn", do.TakeEachResource())),
    _wonder(
        "cristo-redentor",
        "modern",
        25,
        "mass-media",
        _add(Quantity.CULTURE_HAND_SIZE, 4),
        during("start-of-turn", _TWO_EVENTS),
        discount=10,
    ),
    _wonder("kremlin", "modern", 25, "communism", Substitute(resources=("spy",), pay=2)),
)


def _investment(id: str, levels: dict[int, list[Effect]], name: str = "") -> Investment:
    effects = [effect for markers, run in levels.items() for effect in (Threshold(markers), *run)]
    return Investment(id=id, name=name, effects=tuple(effects), source="community")


_HAND = _add(Quantity.CULTURE_HAND_SIZE, 1)

INVESTMENTS = (
    _investment("infrastructure", {n: [_add("production", n)] for n in (1, 2, 3)}),
    _investment(
        "military-industrial-complex",
        {n: [_add(Quantity.COMBAT_BONUS, 2 * n)] for n in (2, 4, 6)},
        "Military-Industrial Complex",
    ),
    _investment("public-education", {n: [AtOnce((base.LearnTech(),))] for n in (3, 6, 9)}),
    _investment(
        "endowment-for-the-arts",
        {
            1: [_HAND],
            2: [_HAND, _add(Quantity.TRACK_CULTURE_COST, -1)],
            4: [_HAND, _add(Quantity.TRACK_CULTURE_COST, -2)],
        },
    ),
)
