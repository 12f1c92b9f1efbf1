"""The territory of each space: from the atlas, or else all that is nearest to its place."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from math import dist, sqrt
from typing import NamedTuple

from ..model.map import Board
from .atlas import ATLAS

Point = tuple[int, int]
Edge = tuple[Point, Point]
_Place = Sequence[float]

_PITCH = 125
"""The least distance between two spaces, which leaves room for what stands in each."""
_ROOM = 180
"""The side of an average space."""
_MOST_PASSES = 60


class Territory(NamedTuple):
    """A space's shape. Its corners run clockwise, and its neighbours have the same ones."""

    space: str
    middle: Point
    corners: list[Point]

    @property
    def edges(self) -> list[Edge]:
        return [*zip(self.corners, self.corners[1:] + self.corners[:1], strict=True)]

    @property
    def room(self) -> int:
        """The width of the longest line that fits when it is centred on the middle."""
        x, y = self.middle
        sides = [
            abs(a + (c - a) * (y - b) / (d - b) - x)
            for (a, b), (c, d) in self.edges
            if min(b, d) <= y < max(b, d)
        ]
        return round(2 * min(sides, default=0))


def lay_out(board: Board) -> list[Territory]:
    """Return territories that fill a rectangle. A space's first is where its pieces stand."""
    if board.spaces.keys() == {space for space, _, _ in ATLAS}:
        return [Territory(*each) for each in ATLAS]
    places = _spread([*_plotted(board)])
    width, height = (max(axis) + _PITCH * 2 // 3 for axis in zip(*places, strict=True))
    found = []
    for space, place in zip(board.spaces, places, strict=True):
        cell: list[_Place] = [(0, 0), (width, 0), (width, height), (0, height)]
        for other in sorted(places, key=lambda each: dist(each, place))[1:]:
            cell = [*_nearer(cell, place, other)]
        # The first rounding makes both neighbours round a half the same way.
        corners = dict.fromkeys((round(round(x, 4)), round(round(y, 4))) for x, y in cell)
        found.append(Territory(space, place, [*corners]))
    return found


def _plotted(board: Board) -> Iterator[list[float]]:
    """Plot longitude and latitude, at a scale that suits the number of spaces."""
    spaces = board.spaces.values()
    west, north = min(s.longitude for s in spaces), max(s.latitude for s in spaces)
    across = max(s.longitude for s in spaces) - west
    down = north - min(s.latitude for s in spaces)
    count = len(spaces)
    scale = _ROOM * min(sqrt(count / max(1, across * down)), count / max(1, across, down))
    for n, space in enumerate(spaces):
        # Spaces that share a place start a little apart, so that they can be parted.
        apart = divmod(n, 20)
        x, y = scale * (space.longitude - west), scale * (north - space.latitude)
        yield [x + apart[1] / 100, y + apart[0] / 100]


def _spread(places: list[list[float]]) -> list[Point]:
    """Nudge crowded places apart, and leave a margin above and to the left."""
    for _ in range(_MOST_PASSES):
        crowded = [pair for pair in combinations(places, 2) if dist(*pair) < _PITCH - 1]
        for one, other in crowded:
            gap = dist(one, other) or 1
            for axis in (0, 1):
                push = (other[axis] - one[axis]) * max(0, _PITCH - gap) / gap / 2
                one[axis] -= push
                other[axis] += push
        if not crowded:
            break
    left, top = (min(axis) - _PITCH * 2 // 3 for axis in zip(*places, strict=True))
    return [(round(x - left), round(y - top)) for x, y in places]


def _nearer(cell: list[_Place], place: Point, other: Point) -> Iterator[_Place]:
    """Yield the corners of the part of a cell that is nearer to its place than to another."""
    (x, y), (u, v) = place, other
    leads = [(u - x) * (u + x - 2 * a) + (v - y) * (v + y - 2 * b) for a, b in cell]
    for n, corner in enumerate(cell):
        last, before, lead = cell[n - 1], leads[n - 1], leads[n]
        if before * lead < 0:
            share = before / (before - lead)
            yield [a + share * (b - a) for a, b in zip(last, corner, strict=True)]
        if lead >= 0:
            yield corner
