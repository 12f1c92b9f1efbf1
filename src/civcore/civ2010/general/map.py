"""The map, as derived from the state: terrain, markers, cities and who stands where."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import attrgetter

from msgspec import Struct

from ..model.components import Marker
from ..model.ruleset import Context, Ground, Ruleset
from ..model.state import City, Figure, PlacedDisaster, PlacedMarker, PlacedTile

figures_of = attrgetter("figures")


def explored_squares(g: Context) -> Mapping[str, Ground]:
    """The explored squares. The others do not exist."""
    return g.cached("land", _land, g.state.tiles, g.state.disasters)


def _land(
    rules: Ruleset, tiles: tuple[PlacedTile, ...], disasters: tuple[PlacedDisaster, ...]
) -> dict[str, Ground]:
    squares: dict[str, Ground] = {}
    for tile in tiles:
        squares.update(rules.printed(tile))
    for disaster in disasters:
        terrain = rules.terrains[disaster.terrain]
        squares[disaster.square] = Ground(
            terrain=terrain.id, water=terrain.water, icons=terrain.icons
        )
    return squares


def markers(g: Context) -> Mapping[str, Marker]:
    """The kind of marker on each square that has one."""
    return g.cached("markers", _markers, g.state.markers)


def _markers(rules: Ruleset, placed: tuple[PlacedMarker, ...]) -> dict[str, Marker]:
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
        """The city that a square is part of."""
        return self.centres.get(square) or self.outskirts.get(square)


def territory(g: Context) -> Territory:
    """Where the cities are."""
    return g.cached("territory", _territory, g.state.cities)


def _territory(rules: Ruleset, cities: tuple[City, ...]) -> Territory:
    centres, outskirts, pieces = {}, {}, {}
    owned: list[tuple[City, ...]] = [()] * rules.players
    for city in sorted(cities, key=lambda city: city.number):
        centres.update(dict.fromkeys(city.centres, city))
        outskirts.update(dict.fromkeys(rules.grid.outskirts(city.centres), city))
        pieces.update({piece.square: piece.item for piece in city.pieces})
        owned[city.seat] += (city,)
    return Territory(centres=centres, outskirts=outskirts, pieces=pieces, cities=owned)


def cities_of(g: Context, seat: int) -> tuple[City, ...]:
    """A seat's cities, the capital first."""
    return territory(g).cities[seat]


def city_of(g: Context, seat: int, number: int | None) -> City | None:
    """One of a seat's cities, if it is on the map."""
    for city in cities_of(g, seat):
        if city.number == number:
            return city
    return None


def enemies(g: Context, seat: int) -> Mapping[str, int]:
    """For each square with an opponent's figure on it, that opponent."""
    figures = [*map(figures_of, g.state.players)]
    figures[seat] = ()
    return g.cached(("enemies", seat), _enemies, *figures)


def _enemies(rules: Ruleset, *figures: tuple[Figure, ...]) -> dict[str, int]:
    return {figure.square: seat for seat, own in enumerate(figures) for figure in own}


def blockaded(g: Context) -> set[str]:
    """The outskirts squares on which an opponent of their city stands."""
    state = g.state
    inputs = (state.cities, *map(figures_of, state.players))
    return g.derived("blockaded", inputs, _blockaded, None)


def _blockaded(g: Context, _: None) -> set[str]:
    outskirts = territory(g).outskirts
    return {
        figure.square
        for seat, player in enumerate(g.state.players)
        for figure in player.figures
        if figure.square in outskirts and outskirts[figure.square].seat != seat
    }


def figures_on(g: Context, seat: int, square: str) -> list[Figure]:
    """A seat's figures on a square."""
    return [figure for figure in g.state.players[seat].figures if figure.square == square]


def flood(
    g: Context, starts: Iterable[str], steps: int, is_open: Callable[[str], bool]
) -> set[str]:
    """The squares within so many orthogonal steps of the starts, through open ones only."""
    beside = g.rules.grid.beside
    reached = set(starts)
    edge = reached
    for _ in range(steps):
        edge = {n for square in edge for n in beside[square] if n not in reached and is_open(n)}
        reached |= edge
    return reached


def in_range(g: Context, seat: int, distance: int | None = None) -> frozenset[str]:
    """The squares that a card can touch: all, or those within range of a figure or a city."""
    state = g.state
    inputs: tuple[object, ...] = (state.tiles, state.markers)
    if distance is not None:
        inputs += (state.cities, [figure.square for figure in state.players[seat].figures])
    return g.derived(("range", seat, distance), inputs, _in_range, (seat, distance))


def _in_range(g: Context, asked: tuple[int, int | None]) -> frozenset[str]:
    seat, distance = asked
    shielded = [square for square, marker in markers(g).items() if marker.shields]
    if distance is None:
        return frozenset(explored_squares(g)).difference(shielded)
    starts = [figure.square for figure in g.state.players[seat].figures]
    starts += [centre for city in cities_of(g, seat) for centre in city.centres]
    return frozenset(flood(g, starts, distance, explored_squares(g).__contains__)).difference(
        shielded
    )
