"""The icons that a player's cities draw on, after blockades and what scouts have sent."""

from collections.abc import Mapping
from typing import NamedTuple

from ..model.components import Icons
from ..model.ruleset import Context, Ground, Ruleset
from ..model.state import City
from .map import blockaded, cities_of, explored_squares, territory


class Plot(NamedTuple):
    """A square as a city counts it."""

    square: str
    shows: str
    """The piece on it, or else its terrain, as ``"kind:id"``."""
    icons: Icons
    resource: str | None


class Realm(NamedTuple):
    """What a player's cities hold."""

    plots: Mapping[int, list[Plot]]
    """The squares that each city draws on this turn, by its number."""
    held: list[Plot]
    """The outskirts that are not blockaded, wherever their icons are sent."""
    standing: tuple[str, ...]
    """The pieces that are not blockaded."""
    coins: list[tuple[str, int]]
    """What shows each of the coins on ``held``."""


def plot(g: Context, square: str) -> Plot:
    """What a square shows."""
    return _plot(g.rules, square, explored_squares(g)[square], territory(g).pieces.get(square))


def _plot(rules: Ruleset, square: str, ground: Ground, piece: str | None) -> Plot:
    if piece is not None:
        return Plot(square, piece, rules.improvements[piece].icons, None)
    return Plot(square, f"terrain:{ground.terrain}", ground.icons, ground.resource)


def realm(g: Context, seat: int) -> Realm:
    """A seat's cities and their icons."""
    state = g.state
    inputs = (state.cities, state.gathered, state.tiles, state.disasters, blockaded(g))
    return g.derived(("realm", seat), inputs, _own_realm, seat)


def _own_realm(g: Context, seat: int) -> Realm:
    state, lost = g.state, blockaded(g)
    elsewhere = {gathering.square for gathering in state.gathered}
    plots = {}
    held: list[Plot] = []
    for city in cities_of(g, seat):
        inputs = (city, state.disasters, state.tiles)
        own = g.derived(("plots", seat, city.number), inputs, _outskirts, city)
        if lost:
            own = [each for each in own if each.square not in lost]
        held += own
        if elsewhere:
            own = [each for each in own if each.square not in elsewhere] + [
                plot(g, gathering.square)
                for gathering in state.gathered
                if gathering.seat == seat and gathering.city == city.number
            ]
        plots[city.number] = own
    return Realm(
        plots,
        held,
        unblockaded_pieces(g, seat),
        [(p.shows, p.icons.coins) for p in held if p.icons.coins],
    )


def _outskirts(g: Context, city: City) -> list[Plot]:
    explored, pieces = explored_squares(g), {piece.square: piece.item for piece in city.pieces}
    squares = g.rules.grid.outskirts(city.centres)
    return [_plot(g.rules, square, explored[square], pieces.get(square)) for square in squares]


def unblockaded_pieces(g: Context, seat: int) -> tuple[str, ...]:
    """A seat's pieces that are not blockaded."""
    lost = blockaded(g)
    return tuple(
        [p.item for city in cities_of(g, seat) for p in city.pieces if p.square not in lost]
    )
