"""The icons that a player's cities draw on, after blockades and what scouts have sent."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from civcore.toolkit import memoized

from ..model.components import Icons
from ..model.ruleset import Context, Ground, Ruleset
from ..model.state import City, Gathering
from .map import Territory, blockaded_squares, cities_of, explored_squares, territory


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
    coins: list[tuple[str, int]]
    """What shows each of the coins on ``held``."""


def plot(g: Context, square: str) -> Plot:
    """What a square shows."""
    return _plot(g.rules, square, explored_squares(g)[square], territory(g).pieces.get(square))


def _plot(rules: Ruleset, square: str, ground: Ground, piece: str | None) -> Plot:
    if piece is not None:
        return Plot(square, piece, rules.improvements[piece].icons, None)
    return Plot(square, f"terrain:{ground.terrain}", ground.icons, ground.resource)


def _realm_inputs(g: Context, seat: int) -> tuple[object, ...]:
    where, lost = territory(g), blockaded_squares(g)
    return g.rules, explored_squares(g), where, lost, g.state.gathered, seat


@memoized(_realm_inputs)
def realm(
    rules: Ruleset,
    explored: Mapping[str, Ground],
    where: Territory,
    blockaded: Collection[str],
    gathered: tuple[Gathering, ...],
    seat: int,
) -> Realm:
    """Return a seat's cities and their icons."""
    sent = {gathering.square for gathering in gathered}
    plots = {}
    held: list[Plot] = []
    for city in where.cities[seat]:
        outskirts = [s for s in rules.grid.outskirts(city.centres) if s not in blockaded]
        own = [_plot(rules, s, explored[s], where.pieces.get(s)) for s in outskirts]
        held += own
        if sent:
            received = [e.square for e in gathered if e.seat == seat and e.city == city.number]
            own = [each for each in own if each.square not in sent]
            own += [_plot(rules, s, explored[s], where.pieces.get(s)) for s in received]
        plots[city.number] = own
    coins = [(each.shows, each.icons.coins) for each in held if each.icons.coins]
    return Realm(plots, held, coins)


def pieces_outside(squares: Collection[str], cities: Iterable[City], seat: int) -> tuple[str, ...]:
    """Return a seat's pieces, city by city, but for those on the squares."""
    own = sorted([city for city in cities if city.seat == seat], key=lambda city: city.number)
    return tuple([each.item for city in own for each in city.pieces if each.square not in squares])


def unblockaded_pieces(g: Context, seat: int) -> tuple[str, ...]:
    """Return a seat's buildings, wonders and great people that are not blockaded."""
    return pieces_outside(blockaded_squares(g), cities_of(g, seat), seat)
