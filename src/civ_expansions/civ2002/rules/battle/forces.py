"""The battle being fought, and the units that players have in it."""

from collections.abc import Iterable

from ...model.ruleset import Context
from ...model.state import Battle, Piece

Unit = tuple[int, Piece]
"""A piece, after its owner."""


def battle_of(g: Context) -> Battle:
    """Return the battle being fought."""
    assert g.state.battle is not None
    return g.state.battle


def fighters_of(g: Context, seats: Iterable[int], space: str) -> list[Unit]:
    """Return those players' armies in a region, or their fleets in a sea zone."""
    return _pieces_of(g, seats, space, g.rules.fighters(space))


def aircraft_of(g: Context, seats: Iterable[int], space: str) -> list[Unit]:
    """Return those players' aircraft in a space."""
    return _pieces_of(g, seats, space, g.rules.aircraft)


def units_of(g: Context, seats: Iterable[int], space: str) -> list[Unit]:
    """Return those players' fighters and aircraft in a space: all that take part in a battle."""
    return _pieces_of(g, seats, space, g.rules.fighters(space) | g.rules.aircraft)


def _pieces_of(g: Context, seats: Iterable[int], space: str, kinds: frozenset[str]) -> list[Unit]:
    return [
        (seat, piece)
        for seat in seats
        for piece in g.state.players[seat].pieces
        if piece.space == space and piece.kind in kinds
    ]
