"""Rating city sites, what cities produce, and where it goes."""

from ..game.query import CityYield
from ..model.components import Building, FigureType, Improvement, UnitType, Wonder
from ..model.keys import Quantity
from ..rules.city_management.production import RUSH_TRADE
from .economy import trade_price
from .forces import alarm, mean_strength, new_unit_strength, unit_count
from .plans import MILITARY
from .position import Position, cities_wanted, limit, once

_ARMIES_TO_CONQUER = 3
_FULL_HAND = 7


def square_worth(p: Position, square: str) -> float:
    """What a square gives its city as it is, and so what is lost by covering it."""
    piece = p.pieces.get(square)
    if piece:
        card = p.rules.improvements[piece]
        return p.icons_worth(card.icons) + p.worth(*card.effects)
    ground = p.view.squares[square]
    return p.icons_worth(ground.icons) + (4.0 if ground.resource else 0.0)


def site_worth(p: Position, centre: str) -> float:
    """What a city there would have around it."""
    return sum([square_worth(p, s) for s in p.rules.grid.around[centre] if s in p.view.squares])


@once
def city_yield(p: Position, city: int) -> CityYield:
    return p.query.city_yield(p.seat, city)


@once
def _lots(p: Position, city: int | None) -> list[tuple[float, str, str]]:
    """The squares of a city, or of all: the cheapest to build over first."""
    cities = [each for number, each in p.cities.items() if city in (None, number)]
    return sorted(
        (square_worth(p, square), square, p.view.squares[square].terrain)
        for each in cities
        for square in p.rules.grid.outskirts(each.centres)
        if square not in p.enemies
    )


def _is_rival(card: Improvement, other: Improvement) -> bool:
    """Whether a city can hold only one of the two."""
    if isinstance(card, Building) and isinstance(other, Building):
        return card.limited and other.limited
    return isinstance(card, Wonder) and isinstance(other, Wonder)


def _improvement_worth(p: Position, card: Improvement, city: int | None) -> float:
    gain = p.icons_worth(card.icons) + p.worth(*card.effects)
    if isinstance(card, Building) and card.walls:
        return gain + (40 * alarm(p) if city == 0 else 0)
    if isinstance(card, Building) and p.view.building_supply[card.marker] <= 0:
        return -1.0  # It could only replace its like.
    gain += card.icons.combat * 8 * alarm(p) if card.icons.combat else 0
    for piece in p.cities[city].pieces if city in p.cities else ():
        if _is_rival(card, p.rules.improvements[piece.item]):
            return gain - square_worth(p, piece.square)
    fits = card.terrain if isinstance(card, Building) else ()
    for loss, _, terrain in _lots(p, city):
        if terrain in fits if fits else not p.rules.terrains[terrain].water:
            return gain - loss
    return 0.0


def _figure_worth(p: Position, kind: str) -> float:
    if kind == "scout":
        return 40.0 if cities_wanted(p) > p.count("scout") else 1.4 * p.horizon
    if p.plan is MILITARY:
        wanted = min(_ARMIES_TO_CONQUER, limit(p, Quantity.STACKING_LIMIT))
        ready = unit_count(p, p.seat) >= 2 * p.count("army") + 1
        return (22.0 if ready else 8.0) if p.count("army") < wanted else 0.5
    return (12.0, 3.0, 0.2)[min(2, p.count("army"))]


def _unit_worth(p: Position, kind: str) -> float:
    """A hand is drawn at random, so past a full one only a better unit adds anything."""
    count, strength = unit_count(p, p.seat), new_unit_strength(p, p.seat, kind)
    gain = strength if count < _FULL_HAND else 0.3 + strength - mean_strength(p, p.seat)
    keen = 2.2 * p.plan.strength * (2 if count < 3 else 1) + 12 * alarm(p)
    return gain * keen - 0.1 * p.me.units.get(kind, 0)


@once
def item_worth(p: Position, item: str, city: int | None) -> float:
    """What an item adds in one of the seat's cities or, with None, in the best of them."""
    card = p.rules.cards[item]
    if isinstance(card, Improvement):
        return _improvement_worth(p, card, city)
    if isinstance(card, FigureType):
        return _figure_worth(p, card.id)
    return _unit_worth(p, card.id) if isinstance(card, UnitType) else p.worth(*card.effects)


def rate_production(p: Position, item: str, city: int, rush: bool) -> float:
    worth = item_worth(p, item, city)
    if not rush or worth <= 0:
        return worth
    short = _cost(p, item) - city_yield(p, city).production.total
    rushes = -(-short // max(1, limit(p, Quantity.RUSH_PRODUCTION)))
    return worth - trade_price(p, RUSH_TRADE * rushes)


@once
def _cost(p: Position, item: str) -> int:
    return p.query.price(p.seat, item).total


def rate_placing(p: Position, item: str, square: str) -> float:
    """What is gained by putting a building, a wonder or a great person on a square."""
    card = p.rules.improvements[item]
    return p.icons_worth(card.icons) + p.worth(*card.effects) - square_worth(p, square)


def rate_sending(p: Position, square: str, city: int) -> float:
    """Any square is worth sending, and most to the capital."""
    return 1 + p.plan.yearly(p.icons(square)) - 0.1 * city
