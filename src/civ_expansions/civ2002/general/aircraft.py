"""Aircraft, and the bases at which they must end their move."""

from collections.abc import Iterable, Sequence

from ..model.ruleset import Context
from ..model.state import Piece
from .pieces import destroy_pieces


def land_bases(g: Context, seat: int, pieces: Iterable[Piece]) -> set[str]:
    """The regions where a player's aircraft can stay."""
    bases = {each.space for each in pieces if each.kind in g.rules.armies and not each.aboard}
    return bases.union(each.region for each in g.state.players[seat].settlements)


def in_flight(g: Context, seat: int, pieces: Sequence[Piece]) -> list[Piece]:
    """The aircraft that are not at a base."""
    aloft = [each for each in pieces if each.kind in g.rules.aircraft and not each.aboard]
    if not aloft:
        return aloft
    bases = land_bases(g, seat, pieces)
    return [each for each in aloft if each.space not in bases]


def ground_aircraft(g: Context, seat: int) -> None:
    """Destroy a player's aircraft that have no base."""
    if stranded := in_flight(g, seat, g.state.players[seat].pieces):
        destroy_pieces(g, seat, [each.number for each in stranded])


def doomed(g: Context, seat: int, pieces: Sequence[Piece]) -> int:
    """How many aircraft in flight cannot all be brought to a base with the movement left."""
    flying = in_flight(g, seat, pieces)
    if not flying:
        return 0
    rules, bases = g.rules, land_bases(g, seat, pieces)
    berths = [
        fleet.space
        for fleet in pieces
        for _ in range(
            rules.piece_types[fleet.kind].berths
            - sum(each.aboard == fleet.number and each.kind in rules.aircraft for each in pieces)
        )
    ]
    booked: dict[int, Piece] = {}

    def in_reach(aircraft: Piece, space: str) -> bool:
        left = rules.movement[aircraft.kind] - aircraft.spent
        return max(1, rules.board.by_air(aircraft.space).get(space, left + 1)) <= left

    def book(aircraft: Piece, tried: set[int]) -> bool:
        """Find it a berth, if need be by moving another aircraft's booking."""
        for berth, space in enumerate(berths):
            if berth not in tried and in_reach(aircraft, space):
                tried.add(berth)
                if berth not in booked or book(booked[berth], tried):
                    booked[berth] = aircraft
                    return True
        return False

    return sum(
        not (any(in_reach(each, base) for base in bases) or book(each, set())) for each in flying
    )
