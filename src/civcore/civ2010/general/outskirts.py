"""The icons that a player's cities draw on, after blockades and what scouts have sent."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from civcore.toolkit import memoized

from ..model.components import Icons
from ..model.ruleset import Context, Ground, Ruleset
from ..model.state import City, Gathering
from .map import Territory, blockaded_squares, explored_squares, territory


class SquareYield(NamedTuple):
    """A square as a city counts it."""

    square: str
    shows: str
    """The piece on it, or else its terrain, as ``"kind:id"``."""
    icons: Icons
    resource: str | None


class CityYields(NamedTuple):
    """What a player's cities hold."""

    by_city: Mapping[int, list[SquareYield]]
    """The squares that each city draws on this turn, by its number."""
    outskirts: list[SquareYield]
    """All its cities' outskirts that are not blockaded, wherever their icons are sent."""
    coins: list[tuple[str, int]]
    """What shows each of the coins on ``outskirts``."""


def square_yield(g: Context, square: str) -> SquareYield:
    """Return what a square shows: its piece, or else its terrain."""
    return _square_yield(
        g.rules, square, explored_squares(g)[square], territory(g).pieces.get(square)
    )


def _square_yield(rules: Ruleset, square: str, ground: Ground, piece: str | None) -> SquareYield:
    if piece is not None:
        return SquareYield(square, piece, rules.improvements[piece].icons, None)
    return SquareYield(square, f"terrain:{ground.terrain}", ground.icons, ground.resource)


def _yield_inputs(g: Context, seat: int) -> tuple[object, ...]:
    where, lost = territory(g), blockaded_squares(g)
    return g.rules, explored_squares(g), where, lost, g.state.gathered, seat


@memoized(_yield_inputs)
def city_yields(
    rules: Ruleset,
    explored: Mapping[str, Ground],
    where: Territory,
    blockaded: Collection[str],
    gathered: tuple[Gathering, ...],
    seat: int,
) -> CityYields:
    """Return the squares that a seat's cities draw on, with their icons."""
    sent_away = {gathering.square for gathering in gathered}

    def yields(squares: list[str]) -> list[SquareYield]:
        return [_square_yield(rules, s, explored[s], where.pieces.get(s)) for s in squares]

    by_city: dict[int, list[SquareYield]] = {}
    outskirts: list[SquareYield] = []
    for city in where.cities[seat]:
        own = yields([s for s in rules.grid.outskirts(city.centres) if s not in blockaded])
        outskirts += own
        if gathered:
            received = [e.square for e in gathered if e.seat == seat and e.city == city.number]
            own = [each for each in own if each.square not in sent_away] + yields(received)
        by_city[city.number] = own
    coins = [(each.shows, each.icons.coins) for each in outskirts if each.icons.coins]
    return CityYields(by_city, outskirts, coins)


def pieces_outside(cities: Iterable[City], squares: Collection[str], seat: int) -> tuple[str, ...]:
    """Return a seat's pieces, city by city, but for those on the squares."""
    own = sorted([city for city in cities if city.seat == seat], key=lambda city: city.number)
    pieces = [piece for city in own for piece in city.pieces]
    return tuple([piece.item for piece in pieces if piece.square not in squares])


_unblockaded = memoized(lambda g, seat: (g.state.cities, blockaded_squares(g), seat))(
    pieces_outside
)


def unblockaded_pieces(g: Context, seat: int) -> tuple[str, ...]:
    """Return a seat's buildings, wonders and great people that are not blockaded."""
    return _unblockaded(g, seat)
