"""What stands in cities: their markers, buildings, wonders and great people."""

from .. import outcomes as do
from ..model.components import Building, CityKind, GreatPerson, Icons, Wonder
from ..model.effects import Ability, Modifier, Permit, When
from ..model.keys import Permission, Quantity

CITY_KINDS = (
    CityKind(
        id="capital",
        source="rulebook",
        effects=(
            Modifier(quantity=Quantity.CITY_DEFENCE, add=12),
            Modifier(quantity=Quantity.ARTS, add=1),
        ),
    ),
    CityKind(
        id="city",
        copies=2,
        source="rulebook",
        effects=(
            Modifier(quantity=Quantity.CITY_DEFENCE, add=6),
            Modifier(quantity=Quantity.ARTS, add=1),
        ),
    ),
)

# An upgrade is the other face of its basic building's marker, so it has no copies of its own.
BUILDINGS = (
    Building(
        id="harbor",
        cost=7,
        copies=10,
        terrain=("water",),
        icons=Icons(production=1, trade=2),
        source="community",
    ),
    Building(
        id="trading-post",
        cost=7,
        copies=6,
        terrain=("desert",),
        icons=Icons(trade=2, culture=1),
        source="community",
    ),
    Building(
        id="workshop",
        cost=7,
        copies=6,
        terrain=("mountain",),
        icons=Icons(production=3),
        source="community",
    ),
    Building(
        id="iron-mine",
        upgrades="workshop",
        cost=10,
        copies=0,
        terrain=("mountain",),
        icons=Icons(production=4),
        source="community",
    ),
    Building(
        id="library",
        cost=5,
        copies=6,
        terrain=("grassland",),
        icons=Icons(trade=1, culture=1),
        source="community",
    ),
    Building(
        id="university",
        upgrades="library",
        cost=8,
        copies=0,
        terrain=("grassland",),
        icons=Icons(trade=2, culture=2),
        source="community",
    ),
    Building(
        id="granary",
        cost=5,
        copies=6,
        terrain=("grassland",),
        icons=Icons(production=1, trade=1),
        source="community",
    ),
    Building(
        id="aqueduct",
        upgrades="granary",
        cost=8,
        copies=0,
        terrain=("grassland",),
        icons=Icons(production=2, trade=2),
        source="community",
    ),
    Building(
        id="market",
        cost=7,
        copies=5,
        limited=True,
        icons=Icons(production=1, trade=1, culture=1),
        source="community",
    ),
    Building(
        id="bank",
        upgrades="market",
        cost=10,
        copies=0,
        limited=True,
        icons=Icons(production=1, trade=1, culture=1, coins=1),
        source="community",
    ),
    Building(
        id="temple", cost=7, copies=5, limited=True, icons=Icons(culture=2), source="community"
    ),
    Building(
        id="cathedral",
        upgrades="temple",
        cost=10,
        copies=0,
        limited=True,
        icons=Icons(culture=3),
        source="community",
    ),
    Building(
        id="barracks",
        cost=7,
        copies=5,
        limited=True,
        icons=Icons(trade=2, combat=2),
        source="community",
    ),
    Building(
        id="academy",
        upgrades="barracks",
        cost=10,
        copies=0,
        limited=True,
        icons=Icons(trade=2, combat=4),
        source="community",
    ),
    Building(
        id="city-walls",
        cost=7,
        copies=0,
        walls=True,
        source="community",
        effects=(Modifier(quantity=Quantity.CITY_DEFENCE, add=4),),
    ),
)

WONDERS = (
    Wonder(
        id="stonehenge",
        age="ancient",
        cost=10,
        icons=Icons(culture=1),
        source="community",
        effects=(When(event="turn-started", do=(do.Gain(culture=1),)),),
    ),
    Wonder(
        id="colossus",
        age="ancient",
        cost=15,
        discount_tech="metalworking",
        discount=5,
        icons=Icons(culture=1),
        source="community",
        effects=(When(event="turn-started", do=(do.Gain(trade=3),)),),
    ),
    Wonder(
        id="hanging-gardens",
        age="ancient",
        cost=15,
        discount_tech="animal-husbandry",
        discount=5,
        icons=Icons(culture=1),
        source="community",
        effects=(Ability(timing="start-of-turn", do=(do.FreeFigureHere(),)),),
    ),
    Wonder(
        id="oracle",
        age="ancient",
        cost=15,
        discount_tech="code-of-laws",
        discount=5,
        icons=Icons(culture=1),
        source="community",
        effects=(Permit(Permission.SEE_BATTLE_HAND),),
    ),
    Wonder(
        id="angkor-wat",
        age="medieval",
        cost=20,
        discount_tech="philosophy",
        discount=5,
        icons=Icons(culture=2),
        reconstructed=("effects",),
        effects=(When(event="city-action-declared", do=(do.HarvestAgain(),)),),
    ),
    Wonder(
        id="himeji-castle",
        age="medieval",
        cost=20,
        discount_tech="monarchy",
        discount=5,
        icons=Icons(culture=2),
        source="community",
        effects=(Modifier(quantity=Quantity.UNIT_STRENGTH, add=1),),
    ),
    Wonder(
        id="louvre",
        age="medieval",
        cost=20,
        discount_tech="printing-press",
        discount=5,
        icons=Icons(culture=2),
        source="community",
        effects=(When(event="turn-started", do=(do.Gain(culture=3),)),),
    ),
    Wonder(
        id="porcelain-tower",
        age="medieval",
        cost=20,
        discount_tech="construction",
        discount=5,
        icons=Icons(culture=2),
        source="community",
        effects=(Modifier(quantity=Quantity.RESEARCH_COST, add=-5),),
    ),
    Wonder(
        id="panama-canal",
        age="modern",
        cost=25,
        discount_tech="engineering",
        discount=5,
        icons=Icons(culture=3),
        source="community",
        effects=(When(event="turn-started", do=(do.EarnCoin(),)),),
    ),
    Wonder(
        id="statue-of-liberty",
        age="modern",
        cost=25,
        discount_tech="metal-casting",
        discount=5,
        icons=Icons(culture=3),
        source="community",
        effects=(Ability(timing="start-of-turn", do=(do.LearnTech(among="opponents"),)),),
    ),
    Wonder(
        id="sydney-opera-house",
        age="modern",
        cost=25,
        icons=Icons(culture=3),
        source="community",
        effects=(Ability(timing="start-of-turn", do=(do.AdvanceFree(),)),),
    ),
    Wonder(
        id="united-nations",
        age="modern",
        cost=20,
        icons=Icons(culture=3),
        source="community",
        effects=(Permit(Permission.VETO_EVENTS),),
    ),
)

GREAT_PEOPLE = (
    GreatPerson(id="artist", copies=3, icons=Icons(trade=1, culture=2), reconstructed=("copies",)),
    GreatPerson(
        id="builder", copies=3, icons=Icons(production=2, coins=1), reconstructed=("copies",)
    ),
    GreatPerson(id="general", copies=3, icons=Icons(combat=4), reconstructed=("copies",)),
    GreatPerson(
        id="humanitarian",
        copies=3,
        icons=Icons(production=1, trade=1, culture=1, coins=1),
        reconstructed=("copies",),
    ),
    GreatPerson(
        id="industrialist", copies=3, icons=Icons(culture=2, coins=1), reconstructed=("copies",)
    ),
    GreatPerson(
        id="scientist", copies=3, icons=Icons(production=1, trade=2), reconstructed=("copies",)
    ),
)
