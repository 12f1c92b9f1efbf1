"""What stands in cities: their markers, buildings, wonders and great people."""

from msgspec.structs import replace

from civcore.engine import Effect

from .. import outcomes as do
from ..model.components import Building, CityKind, GreatPerson, Icons, Wonder
from ..model.effects import Modifier, Permit, When
from ..model.ids import Age
from ..model.keys import Permission, Quantity
from .shorthand import during, each_turn


def _defence(bonus: int) -> Modifier:
    return Modifier(quantity=Quantity.CITY_DEFENCE, add=bonus)


_ARTS = Modifier(quantity=Quantity.ARTS, add=1)

CITY_KINDS = (
    CityKind(id="capital", effects=(_defence(12), _ARTS), source="rulebook"),
    CityKind(id="city", copies=2, effects=(_defence(6), _ARTS), source="rulebook"),
)


def _basic(id: str, cost: int, copies: int, icons: Icons, terrain: str | None = None) -> Building:
    """The buildings that fit any land are the limited ones."""
    return Building(
        id=id,
        cost=cost,
        copies=copies,
        icons=icons,
        terrain=(terrain,) if terrain else (),
        limited=terrain is None,
        source="community",
    )


def _faces(basic: Building, id: str, cost: int, icons: Icons) -> tuple[Building, Building]:
    return basic, replace(
        basic, id=id, name="", cost=cost, icons=icons, copies=0, upgrades=basic.id
    )


BUILDINGS = (
    _basic("harbor", 7, 10, Icons(production=1, trade=2), "water"),
    _basic("trading-post", 7, 6, Icons(trade=2, culture=1), "desert"),
    *_faces(
        _basic("workshop", 7, 6, Icons(production=3), "mountain"),
        "iron-mine",
        10,
        Icons(production=4),
    ),
    *_faces(
        _basic("library", 5, 6, Icons(trade=1, culture=1), "grassland"),
        "university",
        8,
        Icons(trade=2, culture=2),
    ),
    *_faces(
        _basic("granary", 5, 6, Icons(production=1, trade=1), "grassland"),
        "aqueduct",
        8,
        Icons(production=2, trade=2),
    ),
    *_faces(
        _basic("market", 7, 5, Icons(production=1, trade=1, culture=1)),
        "bank",
        10,
        Icons(production=1, trade=1, culture=1, coins=1),
    ),
    *_faces(_basic("temple", 7, 5, Icons(culture=2)), "cathedral", 10, Icons(culture=3)),
    *_faces(
        _basic("barracks", 7, 5, Icons(trade=2, combat=2)), "academy", 10, Icons(trade=2, combat=4)
    ),
    Building(
        id="city-walls", cost=7, copies=0, walls=True, effects=(_defence(4),), source="community"
    ),
)


def _wonder(id: str, age: Age, cost: int, tech: str | None, effect: Effect) -> Wonder:
    culture = {"ancient": 1, "medieval": 2, "modern": 3}[age]
    return Wonder(
        id=id,
        age=age,
        cost=cost,
        discount_tech=tech,
        discount=5 if tech else 0,
        icons=Icons(culture=culture),
        effects=(effect,),
        source="community",
    )


WONDERS = (
    _wonder("stonehenge", "ancient", 10, None, each_turn(do.Gain(culture=1))),
    _wonder("colossus", "ancient", 15, "metalworking", each_turn(do.Gain(trade=3))),
    _wonder(
        "hanging-gardens",
        "ancient",
        15,
        "animal-husbandry",
        during("start-of-turn", do.FreeFigureHere()),
    ),
    _wonder("oracle", "ancient", 15, "code-of-laws", Permit(Permission.SEE_BATTLE_HAND)),
    replace(
        _wonder(
            "angkor-wat",
            "medieval",
            20,
            "philosophy",
            When(event="harvested", do=(do.HarvestAgain(),)),
        ),
        source="reconstructed",
        reconstructed=("effects",),
    ),
    _wonder(
        "himeji-castle",
        "medieval",
        20,
        "monarchy",
        Modifier(quantity=Quantity.UNIT_STRENGTH, add=1),
    ),
    _wonder("louvre", "medieval", 20, "printing-press", each_turn(do.Gain(culture=3))),
    _wonder(
        "porcelain-tower",
        "medieval",
        20,
        "construction",
        Modifier(quantity=Quantity.RESEARCH_COST, add=-5),
    ),
    _wonder("panama-canal", "modern", 25, "engineering", each_turn(do.EarnCoin())),
    _wonder(
        "statue-of-liberty",
        "modern",
        25,
        "metal-casting",
        during("start-of-turn", do.LearnTech(among="opponents")),
    ),
    _wonder("sydney-opera-house", "modern", 25, None, during("start-of-turn", do.AdvanceFree())),
    _wonder("united-nations", "modern", 20, None, Permit(Permission.VETO_EVENTS)),
)

GREAT_PEOPLE = tuple(
    GreatPerson(id=id, icons=icons, copies=3, reconstructed=("copies",))
    for id, icons in {
        "artist": Icons(trade=1, culture=2),
        "builder": Icons(production=2, coins=1),
        "general": Icons(combat=4),
        "humanitarian": Icons(production=1, trade=1, culture=1, coins=1),
        "industrialist": Icons(culture=2, coins=1),
        "scientist": Icons(production=1, trade=2),
    }.items()
)
