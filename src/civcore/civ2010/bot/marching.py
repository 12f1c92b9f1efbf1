"""Where figures go. A group heads for the best thing around, less the walk to it."""

from collections.abc import Callable
from typing import NamedTuple

from ..actions import Move
from ..model.components import Icons
from ..model.grid import TILE_SIZE
from ..model.ids import CAPITAL
from ..model.keys import Permission, Prohibition, Quantity
from .cities import site_worth
from .forces import armies_on, edge_over_barbarians, might_in_city, might_in_field, unit_count
from .plans import MILITARY
from .position import Position, can_cross_water, cities_wanted, limit, once_per_decision, squares_of

_STEP = 1.0
"""What each step of the way takes off a goal's worth."""
_SAFE_EDGE = 1.5
"""The margin by which the bot must expect to win a battle that it need not fight."""
_EDGE_OVER_A_POST = 6.0
"""The same against armies on a marker that stays, which may help them to defend it."""
_CONQUEST = 100.0
"""What an army gains by taking a capital."""
_RAID = 12.0
"""The most that an army gains, short of a capital."""
_MARKER = 10.0
"""What an army gains from a hut or a village."""
_SIGHT = 8
"""How many steps away a group looks for a goal."""
_ANY_DISTANCE = 40
"""The same for armies that march on a capital, who also plan through unexplored tiles."""


class Lure(NamedTuple):
    """What draws a group to each square. The bounds end the search for a goal early."""

    worth_of: Callable[[str], float]
    most: float
    """No square is worth more."""
    sight: int
    """The most steps to look ahead."""


@once_per_decision
def _markers(p: Position) -> dict[str, str]:
    """Return the markers that can be taken, by square."""
    kinds = p.rules.markers
    return {each.square: each.marker for each in p.view.markers if not kinds[each.marker].stays}


@once_per_decision
def _posts(p: Position) -> dict[str, float]:
    """Return what draws a figure to each square whose marker stays: its icons and effects."""
    kinds = {each.square: p.rules.markers[each.marker] for each in p.view.markers}
    return {
        square: min(_RAID, p.icons_worth(getattr(kind, "icons", Icons())) + p.worth(*kind.effects))
        for square, kind in kinds.items()
        if kind.stays
    }


def _post_worth(p: Position, square: str, origin: str | None, kind: str) -> float:
    """Return what a group adds by holding a square: nothing, if others of the seat's do so.

    A scout relieves an army, which has more to do elsewhere.
    """
    others = [each.kind for each in p.me.figures if each.square == square]
    if square == origin:
        others = [other for other in others if other != kind]
    is_held = "scout" in others or (kind == "army" and bool(others))
    return 0.0 if is_held else _posts(p)[square]


@once_per_decision
def _centres(p: Position) -> dict[str, tuple[int, int]]:
    """Return the owner and the number of each opposing city, by its centres."""
    cities = [city for city in p.view.cities if city.seat != p.seat]
    return {square: (city.seat, city.number) for city in cities for square in city.centres}


@once_per_decision
def _sites(p: Position) -> dict[str, float]:
    """Return what draws a scout to each square where it could found a city."""
    sites = p.query.city_sites(p.seat)
    return {site: 12 + site_worth(p, site) / (2 * p.horizon) for site in sites}


@once_per_decision
def _opposing_capitals(p: Position) -> dict[str, int]:
    """Return the owner of each opposing capital, by its centres."""
    return {square: seat for square, (seat, number) in _centres(p).items() if number == CAPITAL}


@once_per_decision
def _target_capital(p: Position) -> str | None:
    """Return the capital that a seat bent on conquest marches on, a near and weak one, or None."""
    if p.plan is not MILITARY or CAPITAL not in p.cities or unit_count(p, p.seat) < 5:
        return None
    # Measuring from the foremost army keeps it from changing its mind on the way.
    starts = [p.cities[CAPITAL].centres[0], *squares_of(p, p.seat, "army")]
    by_difficulty = []
    for square, seat in _opposing_capitals(p).items():
        distance = min(p.distance(start, square) for start in starts)
        by_difficulty.append((distance + might_in_city(p, seat, CAPITAL) / 3, square))
    return min(by_difficulty)[1] if by_difficulty else None


def _attack_worth(p: Position, square: str, armies: int) -> float:
    """Return the worth of entering a square with a marker, an opposing city or figures."""
    if square in _centres(p):
        seat, number = _centres(p)[square]
        if Prohibition.ATTACK_CITIES in p.forbids or unit_count(p, p.seat) < 4:
            return 0.0
        edge = might_in_field(p, p.seat, armies) - might_in_city(p, seat, number)
        if number == CAPITAL:
            return _CONQUEST if edge > 0 else 0.0
        return _RAID if edge > _SAFE_EDGE else 0.0
    if square in p.enemies:
        seat, owner = p.enemies[square], p.owners.get(square)
        guards = armies_on(p, seat, square)
        if guards:
            edge = might_in_field(p, p.seat, armies) - might_in_field(p, seat, guards)
            if edge < (_EDGE_OVER_A_POST if square in _posts(p) else _SAFE_EDGE):
                return 0.0
        return _RAID if owner and owner.seat == p.seat else _posts(p).get(square, 4.0)
    if square in _posts(p):
        return _post_worth(p, square, None, "army")
    if not p.rules.markers[_markers(p)[square]].guarded:
        return _MARKER
    return _MARKER if edge_over_barbarians(p, armies) >= _SAFE_EDGE else 0.0


def _rallying_squares(p: Position, origin: str, armies: int, target: str) -> dict[str, float]:
    """Return where armies gather before they attack a capital, with the worth of each square.

    They join the stack nearest to it, which waits just outside its outskirts.
    """
    others = [square for square in squares_of(p, p.seat, "army") if square != origin]
    foremost = min(others, key=lambda square: p.distance(square, target), default=origin)
    has_room = armies_on(p, p.seat, foremost) + armies <= limit(p, Quantity.STACKING_LIMIT)
    is_ahead = p.distance(foremost, target) <= p.distance(origin, target)
    if foremost != origin and has_room and is_ahead:
        return {foremost: 40.0}
    grid = p.rules.grid
    ring = [square for outskirts in grid.around[target] for square in grid.beside[outskirts]]
    return {
        square: 30.0 for square in ring if p.distance(square, target) == 2 and _can_stop(p, square)
    }


def _army_lure(p: Position, origin: str, armies: int) -> Lure:
    """Return what draws armies: unexplored tiles, what they can beat or hold, and a capital."""
    explored, stops, target = p.view.squares, _stops(p), _target_capital(p)
    stations = {square: _post_worth(p, square, origin, "army") for square in _posts(p)}
    stations |= _rallying_squares(p, origin, armies, target) if target else {}

    def worth_of(square: str) -> float:
        if square not in explored:
            return 7.0
        if square in stops and square != origin:
            return _attack_worth(p, square, armies)
        return stations.get(square, 0.0)

    if target:
        return Lure(worth_of, most=_CONQUEST, sight=_ANY_DISTANCE)
    capital_in_sight = any(p.distance(origin, square) <= _SIGHT for square in _opposing_capitals(p))
    could_conquer = capital_in_sight and unit_count(p, p.seat) > 3
    return Lure(worth_of, most=_CONQUEST if could_conquer else _RAID, sight=_SIGHT)


def _settler_lure(p: Position) -> Lure:
    """Return what draws a scout while there are cities to found: sites, and unexplored tiles."""
    explored, sites, unexplored_worth = p.view.squares, _sites(p), 8.0

    def worth_of(square: str) -> float:
        return sites.get(square, 0.0) if square in explored else unexplored_worth

    return Lure(worth_of, most=max(sites.values(), default=unexplored_worth), sight=_SIGHT)


def _gatherer_lure(p: Position, origin: str) -> Lure:
    """Return what draws any other scout: a marker to hold, or a rich square to send to a city."""
    explored, stops, posts = p.view.squares, _stops(p), _posts(p)
    taken = [square for square in squares_of(p, p.seat, "scout") if square != origin]

    def worth_of(square: str) -> float:
        if square in posts and square not in stops:
            return _post_worth(p, square, origin, "scout")
        if square in p.owners or square in stops or square in taken or not _can_stop(p, square):
            return 0.0
        icons = explored[square].icons
        return 3 * p.plan.yearly(icons) + icons.coins * p.plan.coin

    return Lure(worth_of, most=_RAID, sight=_SIGHT if posts else 3)


def _lure(p: Position, origin: str, armies: int) -> Lure:
    if armies:
        return _army_lure(p, origin, armies)
    return _settler_lure(p) if cities_wanted(p) > 0 else _gatherer_lure(p, origin)


def _can_stop(p: Position, square: str) -> bool:
    """Say whether a square is explored, and of a terrain on which the seat's figures may stop."""
    ground = p.view.squares.get(square)
    if ground is None:
        return False
    return not p.rules.terrains[ground.terrain].water or Permission.STOP_ON_WATER in p.permits


@once_per_decision
def _stops(p: Position) -> frozenset[str]:
    """Return the squares that end a move."""
    halting = [each.square for each in p.view.markers if p.rules.markers[each.marker].halts]
    return frozenset((*_markers(p), *halting, *_centres(p), *p.enemies))


@once_per_decision
def heading(p: Position, origin: str, armies: int) -> tuple[float, str | None]:
    """Return the worth of a group's best goal, and the first step there: None if it should stay.

    The search spreads out a step at a time. Each square keeps the first step that led to it.
    """
    worth_of, most, sight = _lure(p, origin, armies)
    explored, stops, centres = p.view.squares, _stops(p), _centres(p)
    beside, terrains = p.rules.grid.beside, p.rules.terrains.values()
    barred = () if can_cross_water(p) else [terrain.id for terrain in terrains if terrain.water]
    best, best_step = worth_of(origin), None
    seen, frontier = {origin}, [(square, square) for square in beside[origin]]
    for steps in range(1, sight + 1):
        if best >= most - steps * _STEP:
            break
        onward = []
        for square, first_step in frontier:
            if square in seen:
                continue
            seen.add(square)
            ground = explored.get(square)
            if ground and ground.terrain in barred and square not in centres:
                continue
            if (worth := worth_of(square) - steps * _STEP) > best:
                best, best_step = worth, first_step
            if square not in stops and (ground or sight == _ANY_DISTANCE):
                onward += [(each, first_step) for each in beside[square] if each not in seen]
        frontier = onward
    return best, best_step


def rate_move(p: Position, move: Move) -> float:
    """Rate starting a move. Armies on one square march together, and scouts go alone."""
    from_here = [each for each in p.actions if type(each) is Move and each.square == move.square]
    if move.armies:
        is_right_group = not move.scouts and move.armies >= max(each.armies for each in from_here)
    else:
        is_right_group = move.scouts == 1
    if not is_right_group:
        return -1.0
    worth, step = heading(p, move.square, move.armies)
    return worth if step else -1.0


@once_per_decision
def _next_step(p: Position) -> str | None:
    """Return the square to which the group on the move should go, or None to stop."""
    group = [figure for figure in p.me.figures if figure.status == "moving"]
    armies = [figure.kind for figure in group].count("army")
    return heading(p, group[0].square, armies)[1] if group else None


def rate_step(p: Position, square: str) -> float:
    """Rate a step of the group on the move, or a tile that it could discover."""
    if square == _next_step(p):
        return 1.0
    return -5.0 if square in _stops(p) else -1.0


def rate_mustering(p: Position, kind: str, square: str) -> float:
    """Rate a square for a new figure: toward the capital under attack, else toward the middle."""
    if square in p.enemies:
        return _attack_worth(p, square, armies=1) - 11
    if kind == "scout" and square in _posts(p) and cities_wanted(p) <= 0:
        return _post_worth(p, square, None, kind) - 2
    target = _target_capital(p) if kind == "army" else None
    distance = p.distance(square, target) if target else _distance_from_middle(p, square)
    return -distance / 10


def _distance_from_middle(p: Position, square: str) -> float:
    last_row = max(top for top, _ in p.rules.grid.slots) + TILE_SIZE - 1
    last_column = max(left for _, left in p.rules.grid.slots) + TILE_SIZE - 1
    row, column = p.rules.grid.position[square]
    return abs(row - last_row / 2) + abs(column - last_column / 2)
