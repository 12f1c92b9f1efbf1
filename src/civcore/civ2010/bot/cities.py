"""Rating city sites, what cities produce, and where it goes."""

from math import ceil

from ..game.query import CityYield
from ..model.components import Building, FigureType, Improvement, UnitType, Wonder
from ..model.ids import CAPITAL
from ..model.keys import Quantity
from ..rules.city_management.production import RUSH_TRADE
from .economy import trade_price
from .forces import alarm, mean_strength, new_unit_strength, unit_count
from .plans import MILITARY
from .position import Position, cities_wanted, limit, once_per_decision
from .worth import piece_worth

_ARMIES_TO_CONQUER = 3
_FULL_HAND = 7
"""The most units that the bot expects to draw in a battle."""
_RESOURCE_SQUARE = 4.0
"""What a resource adds to the worth of its square."""


def square_worth(p: Position, square: str) -> float:
    """Return what a square gives its city as it is, and so what is lost by covering it."""
    piece = p.pieces.get(square)
    if piece:
        return piece_worth(p, p.rules.improvements[piece])
    ground = p.view.squares[square]
    return p.icons_worth(ground.icons) + (_RESOURCE_SQUARE if ground.resource else 0.0)


def site_worth(p: Position, centre: str) -> float:
    """Return the worth of the explored squares that a city there would have around it."""
    outskirts = p.rules.grid.around[centre]
    return sum([square_worth(p, square) for square in outskirts if square in p.view.squares])


@once_per_decision
def city_yield(p: Position, city: int) -> CityYield:
    """Return what one of the seat's cities gives this turn."""
    return p.query.city_yield(p.seat, city)


@once_per_decision
def _building_sites(p: Position, city: int | None) -> list[tuple[float, str, str]]:
    """Return the worth, name and terrain of the squares of a city, or of all: the worst first."""
    cities = [each for number, each in p.cities.items() if city in (None, number)]
    return sorted(
        (square_worth(p, square), square, p.view.squares[square].terrain)
        for each in cities
        for square in p.rules.grid.outskirts(each.centres)
        if square not in p.enemies
    )


def _excludes(card: Improvement, other: Improvement) -> bool:
    """Say whether a city can hold only one of the two."""
    if isinstance(card, Building) and isinstance(other, Building):
        return card.limited and other.limited
    return isinstance(card, Wonder) and isinstance(other, Wonder)


def _can_stand_on(p: Position, card: Improvement, terrain: str) -> bool:
    if isinstance(card, Building) and card.terrain:
        return terrain in card.terrain
    return not p.rules.terrains[terrain].water


def _improvement_worth(p: Position, card: Improvement, city: int | None) -> float:
    """Return what a piece adds to a city, less the piece or the square that it would cover."""
    gain = piece_worth(p, card)
    if isinstance(card, Building) and card.walls:
        return gain + (40 * alarm(p) if city == CAPITAL else 0)
    if isinstance(card, Building) and p.view.building_supply[card.marker] <= 0:
        return -1.0  # It could only replace its like.
    if card.icons.combat:
        gain += card.icons.combat * 8 * alarm(p)
    built = p.cities[city].pieces if city in p.cities else ()
    for piece in built:
        if _excludes(card, p.rules.improvements[piece.item]):
            return gain - square_worth(p, piece.square)
    for loss, _, terrain in _building_sites(p, city):
        if _can_stand_on(p, card, terrain):
            return gain - loss
    return 0.0


def _figure_worth(p: Position, kind: str) -> float:
    """Return the worth of one more figure: a scout for each city to found, armies for a war."""
    if kind == "scout":
        return 40.0 if cities_wanted(p) > p.count("scout") else 1.4 * p.horizon
    armies = p.count("army")
    if p.plan is not MILITARY:
        return {0: 12.0, 1: 3.0}.get(armies, 0.2)
    if armies >= min(_ARMIES_TO_CONQUER, limit(p, Quantity.STACKING_LIMIT)):
        return 0.5
    has_units_for_it = unit_count(p, p.seat) > 2 * armies
    return 22.0 if has_units_for_it else 8.0


def _unit_worth(p: Position, kind: str) -> float:
    """Return the worth of one more unit of a type.

    A hand is drawn at random, so past a full one only a better unit adds anything.
    """
    count, strength = unit_count(p, p.seat), new_unit_strength(p, p.seat, kind)
    strength_gained = strength if count < _FULL_HAND else 0.3 + strength - mean_strength(p, p.seat)
    worth_of_strength = 2.2 * p.plan.strength * (2 if count < 3 else 1) + 12 * alarm(p)
    sameness = 0.1 * p.me.units.get(kind, 0)
    return strength_gained * worth_of_strength - sameness


@once_per_decision
def item_worth(p: Position, item: str, city: int | None) -> float:
    """Return what an item adds in one of the seat's cities or, with None, in the best of them."""
    card = p.rules.cards[item]
    if isinstance(card, Improvement):
        return _improvement_worth(p, card, city)
    if isinstance(card, FigureType):
        return _figure_worth(p, card.id)
    return _unit_worth(p, card.id) if isinstance(card, UnitType) else p.worth(*card.effects)


def rate_production(p: Position, item: str, city: int, rush: bool) -> float:
    """Rate producing an item, less the trade that rushing it would take."""
    worth = item_worth(p, item, city)
    if not rush or worth <= 0:
        return worth
    shortfall = _cost(p, item) - city_yield(p, city).production.total
    rushes = ceil(shortfall / max(1, limit(p, Quantity.RUSH_PRODUCTION)))
    return worth - trade_price(p, RUSH_TRADE * rushes)


@once_per_decision
def _cost(p: Position, item: str) -> int:
    return p.query.price(p.seat, item).total


def rate_placing(p: Position, item: str, square: str) -> float:
    """Rate putting a building, a wonder or a great person on a square."""
    return piece_worth(p, p.rules.improvements[item]) - square_worth(p, square)


def rate_sending(p: Position, square: str, city: int) -> float:
    """Rate sending a scout's square to a city. Any is worth sending, and most to the capital."""
    return 1 + p.plan.yearly(p.icons(square)) - 0.1 * city
