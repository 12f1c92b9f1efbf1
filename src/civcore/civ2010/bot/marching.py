"""Where figures go. A group heads for the best thing around, less the walk to it."""

from collections.abc import Callable
from typing import NamedTuple

from ..actions import Move
from ..model.keys import Permission, Prohibition, Quantity
from .cities import site_worth
from .forces import armies_on, edge_over_barbarians, might, unit_count
from .plans import MILITARY
from .position import Position, cities_wanted, limit, once

_STEP = 1.0
"""What each step of the way takes off a goal's worth."""
_SAFE_EDGE = 1.5
_CAPITAL = 100.0
_RAID = 12.0
"""The most that an army gains, short of a capital."""
_SIGHT, _ANY_DISTANCE = 8, 40


class Lure(NamedTuple):
    """What draws a group to each square. The bounds end the search for a goal early."""

    of: Callable[[str], float]
    most: float
    sight: int


@once
def _markers(p: Position) -> dict[str, str]:
    return {marker.square: marker.marker for marker in p.view.markers}


@once
def _centres(p: Position) -> dict[str, tuple[int, int]]:
    """The owner and the number of each opposing city, by its centres."""
    cities = [city for city in p.view.cities if city.seat != p.seat]
    return {square: (city.seat, city.number) for city in cities for square in city.centres}


@once
def _sites(p: Position) -> dict[str, float]:
    sites = p.query.city_sites(p.seat)
    return {site: 12 + site_worth(p, site) / (2 * p.horizon) for site in sites}


@once
def _quarry(p: Position) -> str | None:
    """The capital that a seat bent on conquest marches on: a near and weak one."""
    if p.plan is not MILITARY or 0 not in p.cities or unit_count(p, p.seat) < 5:
        return None
    # Measuring from the foremost army keeps it from changing its mind on the way.
    starts = [p.cities[0].centres[0], *(f.square for f in p.me.figures if f.kind == "army")]
    capitals = [
        (min(p.distance(start, square) for start in starts) + might(p, seat, 0, 0) / 3, square)
        for square, (seat, number) in _centres(p).items()
        if number == 0
    ]
    return min(capitals)[1] if capitals else None


def _attack_worth(p: Position, square: str, armies: int) -> float:
    """What entering a square with a marker, an opposing city or opposing figures is worth."""
    if square in _centres(p):
        seat, number = _centres(p)[square]
        if Prohibition.ATTACK_CITIES in p.forbids or unit_count(p, p.seat) < 4:
            return 0.0
        edge = might(p, p.seat, armies, None) - might(p, seat, 0, number)
        if number == 0:
            return _CAPITAL if edge > 0 else 0.0
        return _RAID if edge > _SAFE_EDGE else 0.0
    if square in p.enemies:
        seat, owner = p.enemies[square], p.owners.get(square)
        guards = armies_on(p, seat, square)
        if guards and might(p, p.seat, armies, None) - might(p, seat, guards, None) < _SAFE_EDGE:
            return 0.0
        return _RAID if owner and owner.seat == p.seat else 4.0
    if not p.rules.markers[_markers(p)[square]].guarded:
        return 10.0
    return 10.0 if edge_over_barbarians(p, armies) >= _SAFE_EDGE else 0.0


def _army_lure(p: Position, origin: str, armies: int) -> Lure:
    explored, stops, quarry = p.view.squares, _stops(p), _quarry(p)
    lures: dict[str, float] = {}
    if quarry:
        # Armies gather on the stack nearest the quarry, which waits just outside its outskirts.
        stacks = [f.square for f in p.me.figures if f.kind == "army" and f.square != origin]
        van = min(stacks, key=lambda square: p.distance(square, quarry), default=origin)
        room = armies_on(p, p.seat, van) + armies <= limit(p, Quantity.STACKING_LIMIT)
        if van != origin and room and p.distance(van, quarry) <= p.distance(origin, quarry):
            lures[van] = 40.0
        else:
            grid = p.rules.grid
            ring = [s for near in grid.around[quarry] for s in grid.beside[near]]
            lures = {s: 30.0 for s in ring if p.distance(s, quarry) == 2 and _is_dry(p, s)}

    def lure(square: str) -> float:
        if square not in explored:
            return 7.0
        if square in stops and square != origin:
            return _attack_worth(p, square, armies)
        return lures.get(square, 0.0)

    if quarry:
        return Lure(lure, _CAPITAL, _ANY_DISTANCE)
    capitals = [square for square, (_, number) in _centres(p).items() if number == 0]
    near = any(p.distance(origin, square) <= _SIGHT for square in capitals)
    return Lure(lure, _CAPITAL if near and unit_count(p, p.seat) > 3 else _RAID, _SIGHT)


def _scout_lure(p: Position, origin: str) -> Lure:
    explored, stops = p.view.squares, _stops(p)
    if cities_wanted(p) > 0:
        sites = _sites(p)
        most = max(sites.values(), default=8.0)
        return Lure(lambda s: sites.get(s, 0.0) if s in explored else 8.0, most, _SIGHT)
    taken = [f.square for f in p.me.figures if f.kind == "scout" and f.square != origin]

    def lure(square: str) -> float:
        if square not in explored or square in p.owners or square in stops or square in taken:
            return 0.0
        icons = explored[square].icons
        return 3 * p.plan.yearly(icons) + icons.coins * p.plan.coin if _is_dry(p, square) else 0.0

    return Lure(lure, _RAID, 3)


def _is_dry(p: Position, square: str) -> bool:
    ground = p.view.squares.get(square)
    return ground is not None and (
        not p.rules.terrains[ground.terrain].water or Permission.STOP_ON_WATER in p.permits
    )


@once
def _stops(p: Position) -> frozenset[str]:
    """The squares that end a move."""
    return frozenset((*_markers(p), *_centres(p), *p.enemies))


@once
def heading(p: Position, origin: str, armies: int) -> tuple[float, str | None]:
    """The worth of a group's best goal, and the first step there: None if it should stay."""
    lure, most, sight = _army_lure(p, origin, armies) if armies else _scout_lure(p, origin)
    explored, stops, beside = p.view.squares, _stops(p), p.rules.grid.beside
    centres = _centres(p)
    afloat = Permission.CROSS_WATER in p.permits or Permission.STOP_ON_WATER in p.permits
    barred = () if afloat else [t.id for t in p.rules.terrains.values() if t.water]
    best, best_step = lure(origin), None
    seen, edge = {origin}, [(square, square) for square in beside[origin]]
    for steps in range(1, sight + 1):
        if best >= most - steps * _STEP:
            break
        onward = []
        for square, first in edge:
            if square in seen:
                continue
            seen.add(square)
            ground = explored.get(square)
            if ground and ground.terrain in barred and square not in centres:
                continue
            if (worth := lure(square) - steps * _STEP) > best:
                best, best_step = worth, first
            if square not in stops and (ground or sight == _ANY_DISTANCE):
                onward += [(each, first) for each in beside[square] if each not in seen]
        edge = onward
    return best, best_step


def rate_move(p: Position, move: Move) -> float:
    """Armies on one square march together, and scouts go alone."""
    alike = [a for a in p.actions if type(a) is Move and a.square == move.square]
    if move.scouts != (not move.armies) or 0 < move.armies < max(a.armies for a in alike):
        return -1.0
    worth, step = heading(p, move.square, move.armies)
    return worth if step else -1.0


@once
def _next_step(p: Position) -> str | None:
    group = [figure for figure in p.me.figures if figure.status == "moving"]
    armies = [figure.kind for figure in group].count("army")
    return heading(p, group[0].square, armies)[1] if group else None


def rate_step(p: Position, square: str) -> float:
    """A step of the group on the move, or a tile that it could discover."""
    if square == _next_step(p):
        return 1.0
    return -5.0 if square in _stops(p) else -1.0


def rate_mustering(p: Position, kind: str, square: str) -> float:
    """Where a new figure goes: beside its fellows if there is a war, else toward the middle."""
    if square in p.enemies:
        return _attack_worth(p, square, 1) - 11
    rows, columns = zip(*p.rules.grid.slots, strict=True)
    row, column = p.rules.grid.position[square]
    middle = abs(row - max(rows) / 2 - 1.5) + abs(column - max(columns) / 2 - 1.5)
    quarry = _quarry(p) if kind == "army" else None
    return -(p.distance(square, quarry) if quarry else middle) / 10
