"""Rating city sites, what cities produce, and where it goes."""

from math import ceil, fsum

from ...game.query import CityYield
from ...general.placement import walls_of
from ...model.components import Building, FigureType, Improvement, UnitType, Wonder
from ...model.effects import UnlockBuilding
from ...model.ids import CAPITAL
from ...model.keys import Prohibition, Quantity
from ...outcomes import FreeItem
from ...rules.city_management.production import RUSH_TRADE
from ..position import Position, cities_wanted, is_warlike, limit, menace, once_per_decision
from .economy import culture_gain, resource_worth, trade_price
from .forces import alarm, mean_strength, new_unit_strength, unit_count
from .worth import WIN, piece_worth

_ARMIES_TO_CONQUER = 3
_NO_GAIN = 0.01
"""Taken off every piece, so that replacing one with its like is worse than doing nothing."""
_BOOSTED = 60.0
"""Added in a city that has been given production, to spend it before the plan goes stale."""
_A_BUILDING = 7
"""The production that most early buildings take."""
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
    return fsum([square_worth(p, square) for square in outskirts if square in p.view.squares])


@once_per_decision
def city_yield(p: Position, city: int) -> CityYield:
    """Return what one of the seat's cities gives this turn."""
    return p.query.city_yield(p.seat, city)


@once_per_decision
def _building_sites(p: Position, city: int) -> list[tuple[float, str, str]]:
    """Return the worth, name and terrain of the squares of a city: the worst first."""
    return sorted(
        (square_worth(p, square), square, p.view.squares[square].terrain)
        for square in p.rules.grid.outskirts(p.cities[city].centres)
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


def _improvement_worth(p: Position, card: Improvement, city: int) -> float:
    """Return what a piece adds to a city, less the piece or the square that it would cover."""
    gain = piece_worth(p, card) - _NO_GAIN
    if isinstance(card, Building) and card.walls:
        if walls_of(p.cities[city]):
            return -1.0
        return gain + (40 * alarm(p) if city == CAPITAL else 0)
    if isinstance(card, Building) and p.view.building_supply[card.marker] <= 0:
        return -1.0  # It could only replace its like.
    if card.icons.combat:
        gain += card.icons.combat * 8 * alarm(p)
    for piece in p.cities[city].pieces:
        if _excludes(card, p.rules.improvements[piece.item]):
            return gain - square_worth(p, piece.square)
    for loss, _, terrain in _building_sites(p, city):
        if _can_stand_on(p, card, terrain):
            return gain - loss
    return -1.0


def _figure_worth(p: Position, kind: str) -> float:
    """Return the worth of one more figure: a scout for each city to found, armies for a war."""
    if kind == "scout":
        if p.count("scout") >= p.rules.figures["scout"].copies:
            return 0.0
        if cities_wanted(p) > p.count("scout"):
            return p._strategy.settler * min(1.0, p.horizon / 5)
        return p._strategy.gatherer * p.horizon
    armies = p.count("army")
    if not is_warlike(p):
        at_peace = p._strategy.army * min(1.0, p.horizon / 5) / (1 << 2 * armies)
        is_blockaded = any(p.owners[each].seat == p.seat for each in p.enemies if each in p.owners)
        is_needed = menace(p) is not None or is_blockaded
        return at_peace + (6.0 if is_needed and armies < 2 else 0.0)
    if armies >= min(_ARMIES_TO_CONQUER, limit(p, Quantity.STACKING_LIMIT)):
        has_units_for_it = unit_count(p, p.seat) > 2 * armies + 1
        return 12.0 if has_units_for_it and armies < limit(p, Quantity.STACKING_LIMIT) else 0.5
    return 24.0  # Armies come first: units can be raised while they march.


def _unit_worth(p: Position, kind: str) -> float:
    """Return the worth of one more unit of a type.

    A hand is drawn at random, so past a full one only a better unit adds anything.
    """
    count, strength = unit_count(p, p.seat), new_unit_strength(p, p.seat, kind)
    hand = max(_FULL_HAND, 2 * p.count("army") + 2) if is_warlike(p) else _FULL_HAND
    strength_gained = strength if count < hand else 0.3 + strength - mean_strength(p, p.seat)
    worth_of_strength = 2.2 * p.plan.strength * (2 if count < 3 else 1) + 12 * alarm(p)
    sameness = 0.1 * p.me.units.get(kind, 0)
    return strength_gained * worth_of_strength - sameness


@once_per_decision
def item_worth(p: Position, item: str, city: int | None) -> float:
    """Return what an item adds in one of the seat's cities or, with None, in the best of them."""
    card = p.rules.cards[item]
    if isinstance(card, Improvement) and city not in p.cities:
        return max([_improvement_worth(p, card, each) for each in p.cities], default=0.0)
    if isinstance(card, Improvement) and city is not None:
        return _improvement_worth(p, card, city)
    if isinstance(card, FigureType):
        return _figure_worth(p, card.id)
    return _unit_worth(p, card.id) if isinstance(card, UnitType) else p.worth(*card.effects)


def rate_production(p: Position, item: str, city: int, rush: bool) -> float:
    """Rate producing an item, less the trade that rushing it would take."""
    worth = item_worth(p, item, city)
    if rush and worth > 0:
        worth -= _rush_price(p, item, city_yield(p, city).production.total)
    is_boosted = worth > 0 and any(boost.city == city for boost in p.me.boosts)
    return worth + _BOOSTED if is_boosted else worth


def _rush_price(p: Position, item: str, production: int) -> float:
    """Return the loss in making up for the production that an item lacks: all, if it cannot."""
    shortfall = _cost(p, item) - production
    if shortfall <= 0:
        return 0.0
    trade = RUSH_TRADE * ceil(shortfall / max(1, limit(p, Quantity.RUSH_PRODUCTION)))
    return trade_price(p, trade) if trade <= p.me.trade else WIN


def rate_arts(p: Position, city: int) -> float:
    """Rate devoting a city to the arts."""
    return culture_gain(p, city_yield(p, city).culture.total)


@once_per_decision
def unlocked_items(p: Position) -> list[str]:
    """Return all that the seat could produce, at any price."""
    unlocked = [p.rules.buildings[e.building] for e in p.effects if type(e) is UnlockBuilding]
    outdated = [building.upgrades for building in unlocked]
    return [
        *[building.ref for building in unlocked if building.id not in outdated],
        *[p.rules.wonders[wonder].ref for wonder in p.view.wonder_market],
        *[p.rules.unit_types[unit_type].ref for unit_type in p.me.ranks],
        *[figure.ref for figure in p.rules.figures.values()],
    ]


@once_per_decision
def best_action(p: Position, city: int, more_production: int) -> float:
    """Return the worth of the best that a city could do, were it to have more production."""
    yields = city_yield(p, city)
    production = yields.production.total + more_production
    prices = [(item, _rush_price(p, item, production)) for item in unlocked_items(p)]
    harvests = [resource for resource in yields.resources if p.view.market.get(resource)]
    return max(
        [
            rate_arts(p, city),
            *[resource_worth(p, resource) for resource in harvests],
            *[item_worth(p, item, city) - price for item, price in prices if price < WIN],
        ]
    )


@once_per_decision
def ready_cities(p: Position) -> list[int]:
    """Return the cities that have yet to act."""
    is_idle = Prohibition.CAPITAL_ACTION in p.forbids
    return [
        city for city in p.cities if city not in p.me.acted and (city != CAPITAL or not is_idle)
    ]


def boost_worth(p: Position, city: int, production: int) -> float:
    """Return how much better a city's action would be with more production."""
    if city not in ready_cities(p):
        return -1.0
    return best_action(p, city, production) - best_action(p, city, 0)


def gift_worth(p: Position, city: int, gift: FreeItem) -> float:
    """Return the worth of the best item that a card could give in a city."""
    of_kinds = [item for item in unlocked_items(p) if p.rules.cards[item].kind in gift.kinds]
    return max([item_worth(p, item, city) for item in (*of_kinds, *gift.items)], default=0.0)


@once_per_decision
def _cost(p: Position, item: str) -> int:
    return p.query.price(p.seat, item).total


def rate_placing(p: Position, item: str, square: str) -> float:
    """Rate putting a building, a wonder or a great person on a square."""
    return piece_worth(p, p.rules.improvements[item]) - square_worth(p, square)


def rate_sending(p: Position, square: str, city: int) -> float:
    """Rate sending a scout's square to a city. Any is worth sending, and most where it is used.

    Production goes to the weakest city that it lets build, and a resource to the weakest of all.
    """
    icons = p.icons(square)
    around = [p.icons(each) for each in p.rules.grid.outskirts(p.cities[city].centres)]
    production = sum([each.production for each in around])
    if icons.production:
        fit = 1 / (1 + production) if production + icons.production >= _A_BUILDING else 0.0
    elif icons.culture:
        fit = sum([each.culture for each in around]) / 100
    else:
        fit = -production / 100
    return 1 + p.plan.yearly(icons) + fit
