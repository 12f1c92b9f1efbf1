"""The icons that a player's cities draw on, after blockades and what scouts have sent."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from msgspec import Struct

from civcore.engine import rule
from civcore.toolkit import memoized

from ..model.components import Icons
from ..model.ruleset import Context, Ground, Ruleset
from ..model.state import City, Gathering
from .map import blockaded_squares, cities_of, explored_squares, pieces_by_seat, territory


class SquareYield(Struct, frozen=True, kw_only=True, gc=False):
    """A square as a city counts it."""

    square: str
    shows: str
    """The piece on it, or else its terrain, as ``"kind:id"``."""
    icons: Icons
    resource: str | None = None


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
        return SquareYield(square=square, shows=piece, icons=rules.improvements[piece].icons)
    return SquareYield(
        square=square,
        shows=f"terrain:{ground.terrain}",
        icons=ground.icons,
        resource=ground.resource,
    )


@memoized(lambda g, seat: (g.rules, explored_squares(g), territory(g).cities[seat]))
def _outskirts_yields(
    rules: Ruleset, explored: Mapping[str, Ground], cities: tuple[City, ...]
) -> dict[int, list[SquareYield]]:
    """Return what the outskirts of each of a seat's cities show, blockaded or not."""
    by_city = {}
    for city in cities:
        pieces = {piece.square: piece.item for piece in city.pieces}
        by_city[city.number] = [
            _square_yield(rules, square, explored[square], pieces.get(square))
            for square in rules.grid.outskirts(city.centres)
        ]
    return by_city


@memoized(lambda g: (g.rules, g.state.gathered, explored_squares(g), territory(g).pieces))
def _squares_received(
    rules: Ruleset,
    gathered: tuple[Gathering, ...],
    explored: Mapping[str, Ground],
    pieces: Mapping[str, str],
) -> list[list[tuple[int, SquareYield]]]:
    """Return, by seat, each square that a scout has sent, after the number of its city."""
    received: list[list[tuple[int, SquareYield]]] = [[] for _ in range(rules.players)]
    for each in gathered:
        sent = _square_yield(rules, each.square, explored[each.square], pieces.get(each.square))
        received[each.seat].append((each.city, sent))
    return received


def _yield_inputs(g: Context, seat: int) -> tuple[object, ...]:
    gathered = g.state.gathered
    received = gathered and _squares_received(g)[seat]
    return _outskirts_yields(g, seat), blockaded_squares(g), gathered, received


@memoized(_yield_inputs)
def _printed_yields(
    own: Mapping[int, list[SquareYield]],
    blockaded: Collection[str],
    gathered: tuple[Gathering, ...],
    received: Sequence[tuple[int, SquareYield]],
) -> CityYields:
    """Return the squares that a seat's cities draw on, with their icons."""
    sent_away = {gathering.square for gathering in gathered}
    by_city: dict[int, list[SquareYield]] = {}
    outskirts: list[SquareYield] = []
    for number, squares in own.items():
        if blockaded:
            squares = [each for each in squares if each.square not in blockaded]
        outskirts += squares
        if gathered:
            squares = [each for each in squares if each.square not in sent_away]
            squares += [each for city, each in received if city == number]
        by_city[number] = squares
    return _with_coins(by_city, outskirts)


def _with_coins(by_city: dict[int, list[SquareYield]], outskirts: list[SquareYield]) -> CityYields:
    coins = [(each.shows, each.icons.coins) for each in outskirts if each.icons.coins]
    return CityYields(by_city, outskirts, coins)


@rule
def city_squares(g: Context, city: City) -> Sequence[SquareYield]:
    """Return the squares that count as a city's this turn, after blockades and scouts.

    A square that a wrapper adds counts as outskirts in every way, coins and combat bonus included.
    List a square once for each resource that can be harvested from it, with its icons only once.
    """
    return tuple(_printed_yields(g, city.seat).by_city[city.number])


def city_yields(g: Context, seat: int) -> CityYields:
    """Return the squares that a seat's cities draw on, as ``city_squares`` has them."""
    printed = _printed_yields(g, seat)
    if not city_squares.is_amended(g):
        return printed
    by_city = {city.number: [*city_squares(g, city)] for city in cities_of(g, seat)}
    if by_city == printed.by_city:
        return printed
    before, after = ([*chain(*each.values())] for each in (printed.by_city, by_city))
    kept = [each for each in printed.outskirts if each in after or each not in before]
    return _with_coins(by_city, kept + [each for each in after if each not in before])


def held_squares(g: Context, seat: int) -> Sequence[SquareYield]:
    """Return all a seat's outskirts that are not blockaded, wherever scouts send their icons."""
    return tuple(city_yields(g, seat).outskirts)


def unblockaded_pieces(g: Context, seat: int) -> tuple[str, ...]:
    """Return a seat's buildings, wonders and great people that are not blockaded."""
    return pieces_by_seat(g)[seat]
