"""What a city's production could be: with a building program, shared, or once it is developed."""

from collections.abc import Callable
from math import fsum

from civcore import Action
from civcore.civ2010 import Building, City, UnlockBuilding, Wonder
from civcore.civ2010.actions import DevoteToArts, Harvest, Produce
from civcore.civ2010.bot import Position

from ..model.keys import WisdomPermission

CAPITAL = 0
_A_TURN_LATER = 0.85
"""What is left of an item's worth for coming a turn later, if a rival has not taken it first."""
_CHANCE_OF_DEVELOPING = (0.3, 0.6, 1.0)
"""The share of the game to come in which a city is developed, by its different pieces now."""


def outskirts_production(p: Position, city: City) -> int:
    """Return the production icons on a city's squares that are not blockaded."""
    squares = p.rules.grid.outskirts(city.centres)
    return sum(p.icons(square).production for square in squares if square not in p.enemies)


def production_from_sharing(p: Position) -> int:
    """Return the production that the seat's cities lack, all told, to match the best of them."""
    each = [outskirts_production(p, city) for city in p.cities.values()]
    return max(each, default=0) * len(each) - sum(each)


def developed_cities(p: Position) -> float:
    """Return how many of the seat's cities can be expected to hold two different pieces."""
    chances = []
    for city in p.cities.values():
        cards = [p.rules.cards[item] for item in {piece.item for piece in city.pieces}]
        different = sum(isinstance(card, Building | Wonder) for card in cards)
        chances.append(_CHANCE_OF_DEVELOPING[min(different, 2)])
    return fsum(chances) or _CHANCE_OF_DEVELOPING[0]


def _items(p: Position) -> list[str]:
    """Return the wonders, buildings and units that the seat could produce, at any price."""
    unlocked = [p.rules.buildings[e.building] for e in p.effects if isinstance(e, UnlockBuilding)]
    outdated = [building.upgrades for building in unlocked]
    return [
        *[p.rules.wonders[wonder].ref for wonder in p.view.wonder_market],
        *[building.ref for building in unlocked if building.id not in outdated],
        *[p.rules.unit_types[unit_type].ref for unit_type in p.me.ranks],
    ]


def rate_program(p: Position, city: int, rate: Callable[[Position, Action], float]) -> float:
    """Rate a building program: what it brings within reach, less the next action that it takes."""
    production = p.query.city_yield(p.seat, city).production.total
    shares = WisdomPermission.SHARE_PRODUCTION in p.permits
    doubled = p.cities.values() if shares else [p.cities[city]]
    most = production + max(outskirts_production(p, each) for each in doubled)
    prizes = [
        rate(p, Produce(city, item))
        for item in _items(p)
        if production < p.query.price(p.seat, item).total <= most
    ]
    if not prizes:
        return -1.0
    usual = [
        rate(p, action)
        for action in p.actions
        if isinstance(action, Produce | DevoteToArts | Harvest) and action.city == city
    ]
    return _A_TURN_LATER * (max(prizes) - max(usual, default=0.0))
