"""The map, as derived from the state: terrain, markers, cities and who stands where."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import chain
from operator import attrgetter

from msgspec import Struct

from civcore.toolkit import memoized

from ..model.components import Marker
from ..model.grid import Grid
from ..model.ruleset import Context, Ground, Ruleset
from ..model.state import City, Figure, PlacedDisaster, PlacedMarker, PlacedTile

FiguresBySeat = Sequence[tuple[Figure, ...]]
_figures, _number, _square = attrgetter("figures"), attrgetter("number"), attrgetter("square")


@memoized(lambda g: (g.rules, g.state.tiles, g.state.disasters))
def explored_squares(
    rules: Ruleset, tiles: tuple[PlacedTile, ...], disasters: tuple[PlacedDisaster, ...]
) -> Mapping[str, Ground]:
    """Return what each explored square shows. For the rules, the others do not exist."""
    squares: dict[str, Ground] = {}
    for tile in tiles:
        squares.update(rules.printed(tile))
    for disaster in disasters:
        terrain = rules.terrains[disaster.terrain]
        squares[disaster.square] = Ground(
            terrain=terrain.id, water=terrain.water, icons=terrain.icons
        )
    return squares


@memoized(lambda g: (g.rules, g.state.markers))
def markers(rules: Ruleset, placed: tuple[PlacedMarker, ...]) -> Mapping[str, Marker]:
    """Return the kind of marker, such as a hut, on each square that has one."""
    return {each.square: rules.markers[each.marker] for each in placed}


class Territory(Struct, frozen=True, kw_only=True):
    """Every city, by square and by owner."""

    centres: Mapping[str, City]
    outskirts: Mapping[str, City]
    pieces: Mapping[str, str]
    """The item on each square, a city's walls included."""
    cities: Sequence[tuple[City, ...]]
    """Each seat's cities, by number."""

    def owner(self, square: str) -> City | None:
        """Return the city that a square is part of, or None."""
        return self.centres.get(square) or self.outskirts.get(square)


@memoized(lambda g: (g.rules, g.state.cities))
def territory(rules: Ruleset, cities: tuple[City, ...]) -> Territory:
    """Return where the cities are."""
    centres, outskirts, pieces = {}, {}, {}
    owned: list[tuple[City, ...]] = [()] * rules.players
    for city in sorted(cities, key=_number):
        for square in city.centres:
            centres[square] = city
        for square in rules.grid.outskirts(city.centres):
            outskirts[square] = city
        for piece in city.pieces:
            pieces[piece.square] = piece.item
        owned[city.seat] += (city,)
    return Territory(centres=centres, outskirts=outskirts, pieces=pieces, cities=owned)


def cities_of(g: Context, seat: int) -> tuple[City, ...]:
    """Return a seat's cities, the capital first."""
    return territory(g).cities[seat]


def city_of(g: Context, seat: int, number: int | None) -> City | None:
    """Return a seat's city of that number, or None if it is not on the map."""
    for city in cities_of(g, seat):
        if city.number == number:
            return city
    return None


def _opposing_figures(g: Context, seat: int) -> FiguresBySeat:
    """Return each seat's figures, with none for that seat."""
    figures = [*map(_figures, g.state.players)]
    figures[seat] = ()
    return figures


@memoized(lambda g, seat: (_opposing_figures(g, seat),))
def enemies(figures: FiguresBySeat) -> Mapping[str, int]:
    """Return, for each square with an opponent's figure on it, that opponent."""
    return {figure.square: seat for seat, own in enumerate(figures) for figure in own}


@memoized(lambda g: (territory(g).outskirts, [*map(_figures, g.state.players)]))
def blockaded_squares(outskirts: Mapping[str, City], figures: FiguresBySeat) -> set[str]:
    """Return the outskirts squares on which an opponent of their city stands."""
    return {
        square
        for seat, own in enumerate(figures)
        for square in filter(outskirts.__contains__, map(_square, own))
        if outskirts[square].seat != seat
    }


@memoized(lambda g: (g.state.cities, [*map(_figures, g.state.players)]))
def pieces_by_seat(cities: tuple[City, ...], figures: FiguresBySeat) -> list[tuple[str, ...]]:
    """Return each seat's pieces that are not blockaded, city by city."""
    occupied = [*map(_square, chain(*figures))]
    pieces: list[tuple[str, ...]] = [()] * len(figures)
    for city in sorted(cities, key=_number):
        for piece in city.pieces:
            if (
                piece.square not in occupied
                or occupied.count(piece.square)
                == [*map(_square, figures[city.seat])].count(piece.square)
                or piece.square in city.centres
            ):
                pieces[city.seat] += (piece.item,)
    return pieces


def figures_on(g: Context, seat: int, square: str) -> list[Figure]:
    """Return a seat's figures on a square."""
    return [figure for figure in g.state.players[seat].figures if figure.square == square]


def is_empty(g: Context, square: str) -> bool:
    """Say whether a square holds no figure, city, piece or marker other than a disaster's."""
    cities = territory(g)
    if square in cities.centres or square in cities.pieces or square in markers(g):
        return False
    return not any(square in map(_square, player.figures) for player in g.state.players)


def squares_within(g: Context, origins: Iterable[str], steps: int) -> set[str]:
    """Return the explored squares within so many orthogonal steps of some, over explored ones."""
    return flood(g.rules.grid, origins, steps, explored_squares(g).__contains__)


def flood(
    grid: Grid, starts: Iterable[str], steps: int, is_open: Callable[[str], bool]
) -> set[str]:
    """Return the squares within so many orthogonal steps of the starts, through open ones only."""
    beside = grid.beside
    reached = set(starts)
    edge = reached
    for _ in range(steps):
        edge = {n for square in edge for n in beside[square] if n not in reached and is_open(n)}
        reached |= edge
    return reached


@memoized(lambda g: (g.rules.grid, explored_squares(g), markers(g)))
def _open_squares(
    grid: Grid, explored: Mapping[str, Ground], marked: Mapping[str, Marker]
) -> tuple[int, int]:
    """Return, as bits, the explored squares, and those of them that no marker shields."""
    shielded = [square for square, marker in marked.items() if marker.shields]
    bits = grid._bits(explored)
    return bits, bits & ~grid._bits(shielded)


def _bits_in_range(g: Context, seat: int, distance: int | None) -> int:
    """Return, as bits, the squares that ``in_range`` lists."""
    explored, unshielded = _open_squares(g)
    if distance is None:
        return unshielded
    grid, origins = g.rules.grid, [*map(_square, g.state.players[seat].figures)]
    for city in cities_of(g, seat):
        origins += city.centres
    return grid._spread(grid._bits(origins), distance, explored) & unshielded


@memoized(lambda g, seat, distance=None: (g.rules.grid, _bits_in_range(g, seat, distance)))
def in_range(grid: Grid, bits: int) -> frozenset[str]:
    """Return the squares that a card can touch: all, or those in range of a figure or a city."""
    return frozenset([square for square, bit in grid._bit.items() if bit & bits])


def is_enemy_in_range(g: Context, seat: int, distance: int | None) -> bool:
    """Say whether an opponent's figure stands on a square that is ``in_range``."""
    reach, bit = _bits_in_range(g, seat, distance), g.rules.grid._bit
    for other, player in enumerate(g.state.players):
        for figure in player.figures if other != seat else ():
            if reach & bit[figure.square]:
                return True
    return False
