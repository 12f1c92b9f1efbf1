"""The icons that a player's cities draw on, after blockades and what scouts have sent."""

from collections.abc import Mapping
from typing import NamedTuple

from .catalogue import Catalogue, Context, Ground
from .components import Icons
from .land import enemies, land, territory
from .state import City, Gathering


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


def plot(g: Context, square: str) -> Plot:
    """What a square shows."""
    return _plot(g.rules, square, land(g)[square], territory(g).pieces.get(square))


def _plot(rules: Catalogue, square: str, ground: Ground, piece: str | None) -> Plot:
    if piece is not None:
        return Plot(square, piece, rules.improvements[piece].icons, None)
    return Plot(square, f"terrain:{ground.terrain}", ground.icons, ground.resource)


def realm(g: Context, seat: int) -> Realm:
    """A seat's cities and their icons."""
    where = territory(g)
    outskirts = where.outskirts
    blockaded = {s for s in enemies(g, seat) if s in outskirts and outskirts[s].seat == seat}
    sent = [
        (each, where.pieces.get(each.square))
        for each in g.state.gathered
        if each.seat == seat or each.square in outskirts
    ]
    return g.cached(("realm", seat), _realm, where.cities[seat], blockaded, sent, land(g))


def _realm(
    rules: Catalogue,
    cities: tuple[City, ...],
    blockaded: set[str],
    sent: list[tuple[Gathering, str | None]],
    squares: Mapping[str, Ground],
) -> Realm:
    plots = {}
    held: list[Plot] = []
    elsewhere = {gathering.square for gathering, _ in sent}
    for city in cities:
        pieces = {piece.square: piece.item for piece in city.pieces}
        own = [
            _plot(rules, square, squares[square], pieces.get(square))
            for square in rules.grid.outskirts(city.centres)
            if square not in blockaded
        ]
        held += own
        plots[city.number] = [each for each in own if each.square not in elsewhere] + [
            _plot(rules, gathering.square, squares[gathering.square], piece)
            for gathering, piece in sent
            if gathering.seat == city.seat and gathering.city == city.number
        ]
    standing = tuple(p.item for city in cities for p in city.pieces if p.square not in blockaded)
    return Realm(plots, held, standing)
