"""What draws armies and scouts to each square."""

from math import fsum
from typing import NamedTuple

from ...model.components import Icons
from ...model.effects import When
from ...model.ids import CAPITAL
from ...model.keys import Permission, Prohibition, Quantity
from ..position import (
    Position,
    cities_wanted,
    is_warlike,
    limit,
    menace,
    once_per_decision,
    squares_of,
    turns_to_win,
)
from .cities import site_worth
from .forces import (
    armies_on,
    chance,
    edge_over_barbarians,
    might_in_city,
    might_in_field,
    unit_count,
)

_EDGE_OVER_A_POST = 5.0
"""What a marker that stays may add to the armies that defend it."""
_CONQUEST = 100.0
"""What an army gains by taking a capital."""
_RAID = 12.0
"""What an army gains by freeing one of its cities' squares, and the most that a post is worth."""
_DEFEAT = 14.0
"""What a lost battle costs in figures, units and loot."""
_SIGHT = 8
"""How many steps away a group looks for a goal."""
ANY_DISTANCE = 40
"""The same for armies that march on a capital, who also plan through unexplored tiles."""


class Lure(NamedTuple):
    """What draws a group to each square. It is nothing for a square that ``worth`` lacks."""

    worth: dict[str, float]
    unexplored: float
    sight: int
    """The most steps to look ahead."""


@once_per_decision
def _markers(p: Position) -> dict[str, str]:
    """Return the markers that can be taken, by square."""
    kinds = p.rules.markers
    return {each.square: each.marker for each in p.view.markers if not kinds[each.marker].stays}


@once_per_decision
def posts(p: Position) -> dict[str, float]:
    """Return what draws a figure to each square whose marker stays: its icons and effects."""
    kinds = {each.square: p.rules.markers[each.marker] for each in p.view.markers}
    return {
        square: min(_RAID, p.icons_worth(getattr(kind, "icons", Icons())) + p.worth(*kind.effects))
        for square, kind in kinds.items()
        if kind.stays
    }


def post_worth(p: Position, square: str, origin: str | None, kind: str) -> float:
    """Return what a group adds by holding a square: nothing, if others of the seat's do so.

    A scout relieves an army, which has more to do elsewhere.
    """
    others = [each.kind for each in p.me.figures if each.square == square]
    if square == origin:
        others = [other for other in others if other != kind]
    is_held = "scout" in others or (kind == "army" and bool(others))
    return 0.0 if is_held else posts(p)[square]


@once_per_decision
def centres(p: Position) -> dict[str, tuple[int, int]]:
    """Return the owner and the number of each opposing city, by its centres."""
    cities = [city for city in p.view.cities if city.seat != p.seat]
    return {square: (city.seat, city.number) for city in cities for square in city.centres}


@once_per_decision
def stops(p: Position) -> frozenset[str]:
    """Return the squares that end a move."""
    halting = [each.square for each in p.view.markers if p.rules.markers[each.marker].halts]
    return frozenset((*_markers(p), *halting, *centres(p), *p.enemies))


@once_per_decision
def _sites(p: Position) -> dict[str, float]:
    """Return what draws a settler to each square where it could found a city."""
    return {
        site: 12 + p._strategy.site * site_worth(p, site) for site in p.query.city_sites(p.seat)
    }


@once_per_decision
def _spoilt_sites(p: Position) -> dict[str, str]:
    """Return the squares that only one marker keeps from being a site, each with that marker."""
    explored, around, markers = p.view.squares, p.rules.grid.around, _markers(p)
    spoilt = {}
    for marker in markers:
        for site in (marker, *around[marker]):
            area = (site, *around[site])
            is_free = len(area) == 9 and all(
                each in explored
                and each not in p.owners
                and (each == marker or each not in markers)
                for each in area
            )
            if is_free and not p.rules.terrains[explored[site].terrain].water:
                spoilt[site] = marker
    return spoilt


@once_per_decision
def target_capital(p: Position) -> str | None:
    """Return the capital that the seat's armies march on, or None.

    That is the capital of an opponent about to win or, for a conqueror, a near and weak one.
    """
    is_settled = len(p.cities) > 1 or p.view.round > 4
    if menace(p) is None and not (is_warlike(p) and is_settled):
        return None
    # Measuring from the foremost army keeps it from changing its mind on the way.
    starts = [*(city.centres[0] for city in p.cities.values()), *squares_of(p, p.seat, "army")]
    by_difficulty = [
        (
            min(p.distance(start, square) for start in starts) + might_in_city(p, seat, number) / 3,
            square,
        )
        for square, (seat, number) in centres(p).items()
        if number == CAPITAL and menace(p) in (None, seat) and starts
    ]
    return min(by_difficulty)[1] if by_difficulty else None


@once_per_decision
def _reward(p: Position, event: str) -> float:
    """Return what the seat's cards give it on an event, but for those full of coins."""
    full = [
        effect
        for card in dict.fromkeys(p.me.coin_tokens)
        for effect in p.rules.cards[card].effects
        if type(effect) is When
        and 0 < getattr(effect.do[0], "cap", 0) <= p.me.coin_tokens.count(card)
    ]
    triggered = [e for e in p.effects if type(e) is When and e.event == event and e not in full]
    return fsum([p.worth(*effect.do) for effect in triggered]) / 2


def _gamble(p: Position, edge: float, prize: float) -> float:
    """Return the worth of a battle for a prize, given what losing it would cost."""
    odds = chance(p, edge)
    return odds * (prize + _reward(p, "battle-won")) - (1 - odds) * _DEFEAT


@once_per_decision
def attack_worth(p: Position, square: str, armies: int) -> float:
    """Return the worth of entering a square with a marker, an opposing city or figures."""
    if square in centres(p):
        return _storming_worth(p, *centres(p)[square], armies)
    if square in p.enemies:
        seat, owner = p.enemies[square], p.owners.get(square)
        prize = _RAID if owner and owner.seat == p.seat else posts(p).get(square, 5.0)
        prize += _RAID if seat == menace(p) else 0.0
        guards = armies_on(p, seat, square)
        if not guards:
            return prize
        edge = might_in_field(p, p.seat, armies) - might_in_field(p, seat, guards)
        return _gamble(p, edge - (_EDGE_OVER_A_POST if square in posts(p) else 0), prize)
    if square in posts(p):
        return post_worth(p, square, None, "army")
    if square not in _markers(p):
        return 0.0
    prize = p._strategy.marker
    if cities_wanted(p) > 0 and not _sites(p) and square in _spoilt_sites(p).values():
        prize += p._strategy.marker
    if not p.rules.markers[_markers(p)[square]].guarded:
        return prize + _reward(p, "hut-explored")
    return _gamble(p, edge_over_barbarians(p, armies), prize + _reward(p, "village-defeated"))


def _storming_worth(p: Position, seat: int, city: int, armies: int) -> float:
    if Prohibition.ATTACK_CITIES in p.forbids or unit_count(p, p.seat) < 4:
        return 0.0
    edge = might_in_field(p, p.seat, armies) - might_in_city(p, seat, city)
    if city != CAPITAL:
        return _gamble(p, edge - 1, 3 * _RAID)
    is_last_chance = seat == menace(p) and turns_to_win(p, seat) <= 1.5
    return _CONQUEST if chance(p, edge) > (0.1 if is_last_chance else 0.55) else 0.0


def _blockades(p: Position, origin: str, armies: int) -> dict[str, float]:
    """Return what armies deny an opponent on each of its squares, if they can hold it."""
    own = [figure.square for figure in p.me.figures if figure.status != "moving"]
    worth = {}
    for city in p.view.cities:
        if city.seat == p.seat:
            continue
        is_menace = city.seat == menace(p)
        if not is_menace and might_in_field(p, p.seat, armies) < might_in_field(p, city.seat, 1):
            continue
        weight = p._strategy.blockade * (5 if is_menace else 1)
        coin = 1 + p.view.players[city.seat].coins / 3
        for square in p.rules.grid.outskirts(city.centres):
            if square == origin or square not in own:
                icons = p.icons(square)
                denied = icons.trade + icons.production + icons.culture + icons.combat
                worth[square] = weight * (denied + icons.coins * coin)
    return worth


def _rallying_squares(p: Position, origin: str, armies: int, target: str) -> dict[str, float]:
    """Return where armies gather before they attack a capital, with the worth of each square.

    The first wait just outside its outskirts, and the others join the largest stack there.
    """
    others = squares_of(p, p.seat, "army")
    for _ in range(armies):
        others.remove(origin)
    room = limit(p, Quantity.STACKING_LIMIT) - armies
    camps = [s for s in others if p.distance(s, target) <= 3 and others.count(s) <= room]
    if camps:
        return {max(camps, key=lambda square: (others.count(square), square)): 45.0}
    grid = p.rules.grid
    ring = [square for outskirts in grid.around[target] for square in grid.beside[outskirts]]
    return {square: 35.0 for square in ring if p.distance(square, target) <= 2}


def _army_lure(p: Position, origin: str, armies: int) -> Lure:
    """Return what draws armies: unexplored tiles, what they can beat or hold, and a capital."""
    target = target_capital(p)
    worth = _blockades(p, origin, armies)
    worth |= {square: post_worth(p, square, origin, "army") for square in posts(p)}
    if target and is_warlike(p):
        for square, gathering in _rallying_squares(p, origin, armies, target).items():
            worth[square] = gathering + min(5.0, worth.get(square, 0.0))
    if Permission.ARMIES_FOUND_CITIES in p.permits and _is_settler(p, origin, "army"):
        worth |= _sites(p)
    for square in stops(p):
        # A group in flight has entered its goal, and has yet to stop there.
        if square != origin or square not in posts(p) or square in p.enemies:
            worth[square] = attack_worth(p, square, armies)
    return Lure(worth, p._strategy.discovery, ANY_DISTANCE if target else _SIGHT)


def _is_settler(p: Position, origin: str, kind: str) -> bool:
    """Say whether a figure is one of those nearest to a site: one for each city to found."""
    wanted = cities_wanted(p)
    if wanted <= 0 or not _sites(p):
        return wanted > 0
    kinds = ("scout", "army") if Permission.ARMIES_FOUND_CITIES in p.permits else ("scout",)
    founders = [(each.square, each.kind) for each in p.me.figures if each.kind in kinds]
    founders.sort(key=lambda each: (min(p.distance(each[0], site) for site in _sites(p)), each))
    return (origin, kind) in founders[:wanted]


def _settler_lure(p: Position) -> Lure:
    """Return what draws a scout that is to found a city: sites, and else where one may open up."""
    if _sites(p):
        return Lure(_sites(p), unexplored=8.0, sight=2 * _SIGHT)
    worth = {site: 4.0 for site in _spoilt_sites(p) if site not in stops(p)}
    return Lure(worth | _huts_for_scouts(p), unexplored=9.0, sight=_SIGHT)


def _huts_for_scouts(p: Position) -> dict[str, float]:
    if Permission.SCOUTS_EXPLORE_HUTS not in p.permits:
        return {}
    kinds = p.rules.markers
    return {
        square: attack_worth(p, square, 0)
        for square, marker in _markers(p).items()
        if kinds[marker].scouts == "permitted" and square not in p.enemies
    }


def _gatherer_lure(p: Position, origin: str) -> Lure:
    """Return what draws any other scout: a marker, a rich square to send, or a site for later."""
    taken = squares_of(p, p.seat, "scout")
    taken.remove(origin)
    barred = {*p.owners, *stops(p), *taken}
    worth = {
        square: 3 * p.plan.yearly(ground.icons) + ground.icons.coins * p.plan.coin
        for square, ground in p.view.squares.items()
        if square not in barred
    }
    if len(p.cities) == 2 and cities_wanted(p) <= 0:
        for site in _sites(p):
            if site in worth and not any(square in _sites(p) for square in taken):
                worth[site] += _sites(p)[site] / 5
    for square in posts(p):
        if square not in stops(p):
            worth[square] = post_worth(p, square, origin, "scout")
    return Lure(worth | _huts_for_scouts(p), unexplored=0.0, sight=_SIGHT)


def lure(p: Position, origin: str, armies: int) -> Lure:
    """Return what draws so many armies from a square or, with none, a scout."""
    if armies:
        return _army_lure(p, origin, armies)
    return _settler_lure(p) if _is_settler(p, origin, "scout") else _gatherer_lure(p, origin)
