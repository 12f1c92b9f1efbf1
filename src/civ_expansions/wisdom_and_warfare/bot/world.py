"""Taking villages, and aiming the cards that put villages, barbarians and figures on the map.

The base bot already takes and holds city-states, as it does any marker that stays.
"""

from civcore.civ2010 import Figure, Quantity
from civcore.civ2010.actions import Go, Move
from civcore.civ2010.bot import Position

from ..model.components import CityState
from ..model.keys import WisdomPermission

_FAR = 99
_A_CITY, _AN_ARMY = 6.0, 3.0
"""What a rival loses when barbarians win. A capital suffers only its dead units."""


def _city_states(p: Position) -> set[str]:
    kinds = p.rules.markers
    return {each.square for each in p.view.markers if isinstance(kinds[each.marker], CityState)}


def held(p: Position) -> set[str]:
    """Return the squares of the city-states that the seat controls."""
    return _city_states(p) & {figure.square for figure in p.me.figures}


def _armies_on(p: Position, seat: int, square: str) -> int:
    return sum(f.kind == "army" and f.square == square for f in p.view.players[seat].figures)


def _goals(p: Position, kind: str) -> list[str]:
    """Return where a figure is wanted: at a city's site, a free city-state or a marker to take."""
    if kind == "scout" and len(p.cities) < p.query.limit(p.seat, Quantity.CITY_LIMIT).total:
        return list(p.query.city_sites(p.seat))
    occupied = {*p.enemies, *held(p)}
    return [
        each.square
        for each in p.view.markers
        if each.square not in occupied and not p.rules.markers[each.marker].guarded
        if kind == "army" or each.square in _city_states(p)
    ]


def _steps_to(p: Position, square: str, goals: list[str]) -> int:
    return min((p.distance(square, goal) for goal in goals), default=_FAR)


def shifting_gain(p: Position, figure: Figure) -> float:
    """Return how much a figure gains by being shifted: the more, the longer its way."""
    steps = _steps_to(p, figure.square, _goals(p, figure.kind))
    if steps == _FAR or figure.square in held(p):
        return -1.0
    return min(steps, 6) - 2.5


def rate_destination(p: Position, square: str) -> float:
    """Rate a square for the figure that gains most by a shift, which is the one that was picked."""
    figure = max(p.me.figures, key=lambda each: shifting_gain(p, each))
    return -_steps_to(p, square, _goals(p, figure.kind))


def route_to_village(p: Position, action: Move | Go) -> tuple[str, ...]:
    """Return the shortest route by which that army takes a village with no battle in this move."""
    if WisdomPermission.TAKE_VILLAGES not in p.permits:
        return ()
    if isinstance(action, Move):
        is_free = action.armies == 1 and not action.scouts and action.square not in held(p)
        reach = p.query.reach(p.seat, action.square, 1) if is_free else {}
    else:
        group = [figure.kind for figure in p.me.figures if figure.status == "moving"]
        reach = p.query.remaining_reach() if group == ["army"] else {}
    villages = [each.square for each in p.view.markers if p.rules.markers[each.marker].guarded]
    return min((reach[square] for square in villages if square in reach), key=len, default=())


def rate_village(p: Position, square: str) -> float:
    """Rate a square for a new village: near the seat's armies, and clear of its scouts' sites."""
    armies = [figure.square for figure in p.me.figures if figure.kind == "army"]
    scouts = [figure.square for figure in p.me.figures if figure.kind == "scout"]
    return min(_steps_to(p, square, scouts), 4) - _steps_to(p, square, armies)


def rate_raid(p: Position, square: str) -> float:
    """Rate a target for barbarians: much to lose, little to defend it with, and near to winning."""
    city = next((each for each in p.view.cities if square in each.centres), None)
    seat, number = (city.seat, city.number) if city else (p.enemies[square], None)
    drawn = p.query.battle_hand_size(seat, _armies_on(p, seat, square), number).total
    units = min(drawn, sum(p.view.players[seat].units.values()))
    defence = 2 * units + p.query.combat_bonus(seat, number).total
    loss = _AN_ARMY if city is None else _A_CITY * bool(number)
    return loss + 5 * p.lead(seat) - defence / 2
