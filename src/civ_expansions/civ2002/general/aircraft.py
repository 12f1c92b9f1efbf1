"""Aircraft, and the bases at which they must end their move."""

from collections.abc import Iterable, Iterator, Sequence

from civcore.engine import Cause, Message, Phrase

from ..model.ruleset import Context
from ..model.state import Piece
from .labels import the_piece
from .pieces import destroy_pieces

_NO_BASE = Phrase("destroys-baseless-aircraft", "{aircraft} will have no base, and is destroyed.")


def land_bases(g: Context, seat: int, pieces: Iterable[Piece]) -> set[str]:
    """Return the regions where a player's aircraft can stay: with an army or a settlement."""
    return army_bases(g, pieces).union(each.region for each in g.state.players[seat].settlements)


def army_bases(g: Context, pieces: Iterable[Piece]) -> set[str]:
    """Return the regions that the armies among those pieces make bases."""
    return {each.space for each in pieces if each.kind in g.rules.armies and not each.aboard}


def aircraft_in_flight(g: Context, seat: int, pieces: Sequence[Piece]) -> list[Piece]:
    """Return the aircraft that are not at a base."""
    aloft = [each for each in pieces if each.kind in g.rules.aircraft and not each.aboard]
    if not aloft:
        return aloft
    bases = land_bases(g, seat, pieces)
    return [each for each in aloft if each.space not in bases]


def destroy_stranded_aircraft(g: Context, seat: int) -> None:
    """Destroy a player's aircraft that have no base."""
    if stranded := aircraft_in_flight(g, seat, g.state.players[seat].pieces):
        destroy_pieces(g, seat, [each.number for each in stranded], cause=Cause("no-base"))


def baseless_warnings(g: Context, aircraft: Iterable[Piece]) -> Iterator[Message]:
    """Warn that each of those aircraft will be destroyed."""
    for each in aircraft:
        yield g.say(_NO_BASE, aircraft=the_piece(g, each))


def count_stranded_aircraft(g: Context, seat: int, pieces: Sequence[Piece]) -> int:
    """Count the aircraft in flight that could reach no base, however well they were all flown."""
    flying = aircraft_in_flight(g, seat, pieces)
    if not flying:
        return 0
    rules, bases, berths = g.rules, land_bases(g, seat, pieces), _free_berths(g, pieces)
    booked: dict[int, Piece] = {}

    def in_reach(aircraft: Piece, space: str) -> bool:
        points_left = rules.movement[aircraft.kind] - aircraft.spent
        steps = rules.board.by_air(aircraft.space).get(space)
        # Landing on a ship in the same zone still takes a point.
        return steps is not None and max(1, steps) <= points_left

    def book_berth(aircraft: Piece, tried: set[int]) -> bool:
        """Find it a berth, if need be by moving another aircraft's booking."""
        for berth, space in enumerate(berths):
            if berth not in tried and in_reach(aircraft, space):
                tried.add(berth)
                if berth not in booked or book_berth(booked[berth], tried):
                    booked[berth] = aircraft
                    return True
        return False

    stranded = 0
    for aircraft in flying:
        reaches_land = any(in_reach(aircraft, base) for base in bases)
        if not reaches_land and not book_berth(aircraft, set()):
            stranded += 1
    return stranded


def _free_berths(g: Context, pieces: Sequence[Piece]) -> list[str]:
    """Return each fleet's sea zone, once for each aircraft that it still has room for."""
    ships_in_use = [each.aboard for each in pieces if each.kind in g.rules.aircraft]
    zones: list[str] = []
    for fleet in pieces:
        if berths := g.rules.piece_types[fleet.kind].berths:
            zones += [fleet.space] * (berths - ships_in_use.count(fleet.number))
    return zones
