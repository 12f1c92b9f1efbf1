"""How figures move. A group heads for the best goal around, less the time that it takes."""

from ...actions import Move
from ...model.grid import TILE_SIZE
from ...model.keys import Permission, Quantity
from ..position import (
    Position,
    can_cross_water,
    cities_wanted,
    is_warlike,
    limit,
    once_per_decision,
)
from .goals import (
    ANY_DISTANCE,
    attack_worth,
    centres,
    lure,
    post_worth,
    posts,
    stops,
    target_capital,
)

_TURN, _STEP = 2.0, 0.3
"""What each turn of the way, and each step of its last turn, takes off a goal's worth."""
_STRANDED = -1000.0
"""The worth of staying where a move cannot end."""


@once_per_decision
def _waters(p: Position) -> list[str]:
    """Return the water on which the seat's figures cannot stop."""
    if Permission.STOP_ON_WATER in p.permits:
        return []
    wet = [terrain.id for terrain in p.rules.terrains.values() if terrain.water]
    return [square for square, ground in p.view.squares.items() if ground.terrain in wet]


def _obstacles(p: Position, origin: str, size: int) -> tuple[set[str], set[str]]:
    """Return the squares that a group cannot enter, and those that it can only pass through."""
    own = [figure.square for figure in p.me.figures]
    room = limit(p, Quantity.STACKING_LIMIT) - size
    closed = {square for square in own if square != origin and own.count(square) > room}
    if p.question == "travel" and p.asked.get("haven") != origin:
        # A step can change what the seat reckons, as by a blockade. It is not taken back for that.
        closed.add(str(p.asked.get("haven")))
    homes = {centre for city in p.cities.values() for centre in city.centres}
    waters = set(_waters(p)).difference(centres(p), homes)
    return closed if can_cross_water(p) else closed | waters, waters | homes


@once_per_decision
def heading(
    p: Position, origin: str, armies: int, size: int, left: int
) -> tuple[float, str | None]:
    """Return the worth of a group's best goal, and the step to take now: None if it should stop.

    The search spreads out a turn at a time, from the squares on which the last could end, so that
    no route leads into water that the move cannot cross. Each square keeps the first step to it.
    """
    worth, unexplored, sight = lure(p, origin, armies)
    closed, passages = _obstacles(p, origin, size)
    explored, ends, beside = p.view.squares, stops(p), p.rules.grid.beside
    speed, most = max(1, limit(p, Quantity.TRAVEL_SPEED)), max([unexplored, *worth.values()])
    can_stay = origin not in passages
    best, best_step = worth.get(origin, 0.0) if can_stay else _STRANDED, None
    seen = closed | {origin}
    starts: list[tuple[str, str | None]] = [(origin, None)]
    for turn in range(1 + sight // speed):
        frontier, passed = starts, set[str]()
        starts = [(origin, None)] if can_stay and not turn else []
        for step in range(1, 1 + (speed if turn else left)):
            delay = turn * _TURN + step * _STEP
            if best >= most - turn * _TURN - _STEP:
                return best, best_step
            onward = []
            for here, so_far in frontier:
                for square in beside[here]:
                    if square in seen or square in passed:
                        continue
                    first = so_far if turn or so_far else square
                    if square in passages:
                        passed.add(square)
                        onward += [] if square in ends else [(square, first)]
                        continue
                    is_explored = square in explored
                    if not is_explored and here in passages:
                        continue
                    seen.add(square)
                    gain = (worth.get(square, 0.0) if is_explored else unexplored) - delay
                    if gain > best and (gain > 0 or square not in ends):
                        best, best_step = gain, first
                    if square not in ends and (is_explored or sight == ANY_DISTANCE):
                        onward.append((square, first))
                        starts.append((square, first))
            frontier = onward
    return best, best_step


def rate_move(p: Position, move: Move) -> float:
    """Rate starting a move. Scouts go alone, and so do armies, unless they do better together."""
    from_here = [each for each in p.actions if type(each) is Move and each.square == move.square]
    size, stack = move.armies + move.scouts, max(each.armies for each in from_here)
    together = is_warlike(p) and target_capital(p) is not None
    if move.armies and (move.scouts or move.armies not in (stack, stack if together else 1)):
        return -1.0
    if move.scouts > 1:
        return -1.0
    worth, step = heading(p, move.square, move.armies, size, limit(p, Quantity.TRAVEL_SPEED))
    return worth + 0.01 / size if step else -1.0


@once_per_decision
def _next_step(p: Position) -> str | None:
    """Return the square to which the group on the move should go, or None to stop."""
    group, left = [each for each in p.me.figures if each.status == "moving"], p.asked.get("left")
    if not group or not isinstance(left, int):
        return None
    armies = [figure.kind for figure in group].count("army")
    return heading(p, group[0].square, armies, len(group), left)[1]


def rate_step(p: Position, square: str) -> float:
    """Rate a step of the group on the move, or a tile that it could discover."""
    if square == _next_step(p):
        return 1.0
    return -5.0 if square in stops(p) else -1.0


def rate_mustering(p: Position, kind: str, square: str) -> float:
    """Rate a square for a new figure: toward the capital under attack, else toward the middle."""
    if square in p.enemies:
        return attack_worth(p, square, 1) - 5
    if kind == "scout" and square in posts(p) and cities_wanted(p) <= 0:
        return post_worth(p, square, None, kind) - 2
    target = target_capital(p) if kind == "army" else None
    distance = p.distance(square, target) if target else _distance_from_middle(p, square)
    return -distance / 10 - _is_hemmed_in(p, square)


def _is_hemmed_in(p: Position, square: str) -> bool:
    """Say whether water or a city bars the way from a square toward the middle."""
    here = _distance_from_middle(p, square)
    ahead = [each for each in p.rules.grid.beside[square] if _distance_from_middle(p, each) < here]
    return bool(ahead) and not can_cross_water(p) and all(each in _waters(p) for each in ahead)


def _distance_from_middle(p: Position, square: str) -> float:
    last_row = max(top for top, _ in p.rules.grid.slots) + TILE_SIZE - 1
    last_column = max(left for _, left in p.rules.grid.slots) + TILE_SIZE - 1
    row, column = p.rules.grid.position[square]
    return abs(row - last_row / 2) + abs(column - last_column / 2)
