"""Where a building, a wonder or a great person fits, and how many buildings are left."""

from collections.abc import Mapping

from civcore.engine import Phrase, Refusal
from civcore.toolkit import memoized

from ..model.components import Building, Improvement, Wonder
from ..model.ruleset import Context, Ground, Ruleset
from ..model.state import City, Piece
from .map import blockaded_squares, city_of, explored_squares, markers

NOT_OUTSKIRTS = Phrase("not-outskirts", "That square is not in the city's outskirts.")
BLOCKADED = Phrase("blockaded", "That square is blockaded.")
WRONG_TERRAIN = Phrase("wrong-terrain", "That cannot stand on this terrain.")
ONE_LIMITED = Phrase("one-limited-building", "A city holds only one limited building.")
ONE_WONDER = Phrase("one-wonder", "A city holds only one wonder.")
WALLED = Phrase("already-walled", "That city already has walls.")
NO_ROOM_FOR_BOTH = Phrase("no-room-for-both", "That city has one square for the two of them.")
NONE_LEFT = Phrase("none-left", "There are none of those left.")


def walls_of(city: City) -> Piece | None:
    """Return a city's walls, or None."""
    return next((piece for piece in city.pieces if piece.square in city.centres), None)


@memoized(lambda g: (g.rules, g.state.cities))
def building_supply(rules: Ruleset, cities: tuple[City, ...]) -> Mapping[str, int]:
    """Return how many markers of each basic building, either face up, the market has left."""
    left = {each.id: each.copies for each in rules.buildings.values() if not each.upgrades}
    for city in cities:
        for piece in city.pieces:
            card = rules.improvements[piece.item]
            if isinstance(card, Building) and not card.walls:
                left[card.marker] -= 1
    return left


class BuildingSites:
    """Judges a city's squares for a piece, each as if the piece there now were gone."""

    def __init__(
        self,
        rules: Ruleset,
        city: City,
        grounds: list[Ground],
        marked: list[str],
        blockaded: list[str],
        sold_out: list[str],
    ) -> None:
        self._rules, self._city, self._sold_out = rules, city, sold_out
        self._ground = dict(zip(rules.grid.outskirts(city.centres), grounds, strict=True))
        self._marked, self._blockaded = marked, blockaded
        self._pieces = {each.square: rules.improvements[each.item] for each in city.pieces}
        self._limited = [
            (square, limit) for square, piece in self._pieces.items() if (limit := _limit(piece))
        ]
        self._no_room: dict[str, Refusal] = {}
        self._inputs = (city, grounds, marked, blockaded, sold_out)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, BuildingSites) and other._inputs == self._inputs

    def refusal(self, item: str, square: str) -> Refusal:
        """Return why a piece cannot go on a square, or None."""
        piece = self._rules.improvements[item]
        if isinstance(piece, Building) and piece.walls:
            if square != self._city.centres[0]:
                return WRONG_TERRAIN
            return WALLED if walls_of(self._city) else None
        ground = self._ground.get(square)
        if ground is None or square in self._marked:
            return NOT_OUTSKIRTS
        if not _suits(piece, ground):
            return WRONG_TERRAIN
        if square in self._blockaded:
            return BLOCKADED
        for taken, limit in self._limited:
            if taken != square and limit is _limit(piece):
                return limit
        if isinstance(piece, Building) and piece.marker in self._sold_out:
            replaced = self._pieces.get(square)
            frees_one = isinstance(replaced, Building) and replaced.marker == piece.marker
            return None if frees_one else NONE_LEFT
        return None

    def open_to(self, item: str) -> list[str]:
        """Return the squares on which a piece can go."""
        return [s for s in (self._city.centres[0], *self._ground) if self.refusal(item, s) is None]

    def no_room_refusal(self, item: str) -> Refusal:
        """Return the most telling reason why no square will take a piece, or None if one will."""
        if item not in self._no_room:
            reasons = []
            for square in (*self._ground, self._city.centres[0]):
                reasons.append(self.refusal(item, square))
                if reasons[-1] is None:
                    break
            telling = (None, WALLED, NONE_LEFT, ONE_LIMITED, ONE_WONDER, BLOCKADED)
            self._no_room[item] = next((r for r in telling if r in reasons), WRONG_TERRAIN)
        return self._no_room[item]


def building_sites(g: Context, city: City) -> BuildingSites:
    """Return the judge of a city's squares."""
    return _building_sites(g, city.seat, city.number)


def _surroundings(g: Context, seat: int, number: int) -> tuple[object, ...]:
    city = city_of(g, seat, number)
    assert city is not None
    outskirts = g.rules.grid.outskirts(city.centres)
    return (
        g.rules,
        city,
        [*map(explored_squares(g).__getitem__, outskirts)],
        [*filter(markers(g).__contains__, outskirts)],
        [*filter(blockaded_squares(g).__contains__, outskirts)],
        [marker for marker, left in building_supply(g).items() if left <= 0],
    )


_building_sites = memoized(_surroundings)(BuildingSites)


def two_pieces_refusal(g: Context, city: City, one: Improvement, other: Improvement) -> Refusal:
    """Return why a city cannot gain both pieces, each of which it could gain alone, or None."""
    if (limit := _limit(one)) and limit is _limit(other):
        return limit
    if isinstance(one, Building) and isinstance(other, Building) and one.marker == other.marker:
        if one.walls:
            return WALLED
        if building_supply(g)[one.marker] < 2:
            return NONE_LEFT
    squares = building_sites(g, city)
    return (
        NO_ROOM_FOR_BOTH
        if len({*squares.open_to(one.ref), *squares.open_to(other.ref)}) < 2
        else None
    )


def _suits(piece: Improvement, ground: Ground) -> bool:
    """Say whether a piece may stand on a terrain: those that it names, or else any dry one."""
    if isinstance(piece, Building) and piece.terrain:
        return ground.terrain in piece.terrain
    return not ground.water


def _limit(piece: Improvement) -> Phrase | None:
    """Return the rule by which a city holds only one such piece, or None."""
    if isinstance(piece, Building) and piece.limited:
        return ONE_LIMITED
    return ONE_WONDER if isinstance(piece, Wonder) else None
