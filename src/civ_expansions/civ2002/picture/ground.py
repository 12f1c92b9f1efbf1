"""What never changes on the map: the sea, the land, and the borders that shapes do not show."""

from collections.abc import Iterable, Iterator
from itertools import pairwise, product
from math import dist
from random import Random

from civcore.toolkit.maps import Paint, disc, drawing
from civcore.toolkit.svg import rect, tag

from ..model.map import Board
from .layout import Edge, Point, Territory, lay_out

SEA, SEA_INK, LAND, LAND_INK = "#b7dde4", "#1f566e", "#f5efd8", "#7a6a48"
_SHALLOWS = "#d6edf0"
_WAVE = 17
"""The length of one bend of a coast."""
_FOOTHOLD = 12
"""How far a crossing reaches into each of its spaces."""


def barrier(outline: str) -> str:
    """Draw the line between spaces that touch, but do not border each other."""
    return tag("path", d=outline, fill="none", stroke="#3a3128", stroke_width=6)


def crossing(one: Point, other: Point) -> str:
    """Draw the line between spaces that border each other, but do not touch."""
    (x, y), (u, v) = one, other
    # It bows, so as not to be taken for the border that it may run beside.
    bow = f"M{x} {y}Q{(x + u) // 2 + (v - y) // 4} {(y + v) // 2 + (x - u) // 4} {u} {v}"
    return drawing(
        (Paint.LINE, bow), (Paint.WHITE, disc(x, y, 3) + disc(u, v, 3)), ink="#8a3b12", pen=2.5
    )


class Ground:
    """The shapes of one board."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self.territories: dict[str, list[Territory]] = {space: [] for space in board.spaces}
        self._owners: dict[Edge, str] = {}
        for each in lay_out(board):
            self.territories[each.space].append(each)
            self._owners |= dict.fromkeys(each.edges, each.space)
        self.size = max(x for (x, _), _ in self._owners), max(y for (_, y), _ in self._owners)
        self.outlines = {
            space: [self._path(each.edges, wanders=space not in board.seas) + "z" for each in parts]
            for space, parts in self.territories.items()
        }
        """The path data of each space's territories."""
        self.rooms = {space: parts[0].room for space, parts in self.territories.items()}
        sides = {
            edge: (space, other)
            for edge, space in self._owners.items()
            if (other := self._owners.get(edge[::-1])) and space < other
        }
        self.barriers = [e for e, (one, other) in sides.items() if other not in board.adjacent[one]]
        borders = {(a, b) for a, near in board.adjacent.items() for b in near if a < b}
        self.crossings = sorted(borders - {*sides.values()})
        self.drawn = self._draw([e for e, pair in sides.items() if board.seas.issuperset(pair)])

    def _draw(self, at_sea: list[Edge]) -> str:
        land = "".join(self._path(shore) + "z" for shore in self._shores())
        zones, walls = ("".join(self._path([e]) for e in each) for each in (at_sea, self.barriers))
        return tag(
            "g",
            rect(0, 0, *self.size, SEA),
            tag("path", d=land, fill=LAND, stroke=_SHALLOWS, stroke_width=14, paint_order="stroke"),
            tag("path", d=zones, fill="none", stroke="#5b93ba", stroke_dasharray="6 4"),
            barrier(walls) if walls else "",
            *(self._crossing(*pair) for pair in self.crossings),
            stroke_width=1.4,
        )

    def _is_land(self, edge: Edge) -> bool:
        return edge in self._owners and self._owners[edge] not in self._board.seas

    def _shores(self) -> Iterator[list[Edge]]:
        """Yield the edges around each land mass, and around each sea that land encloses."""
        onward: dict[Point, list[Point]] = {}
        for start, end in self._owners:
            if self._is_land((start, end)) and not self._is_land((end, start)):
                onward.setdefault(start, []).append(end)
        for start in onward:
            shore = [start]
            while onward.get(shore[-1]):
                shore.append(onward[shore[-1]].pop())
            if len(shore) > 1:
                yield [*pairwise(shore)]

    def _path(self, edges: list[Edge], *, wanders: bool = True) -> str:
        points = [edges[0][0]]
        for edge in edges:
            points += self._course(edge) if wanders else edge[1:]
        steps = " ".join(f"{u - x} {v - y}" for (x, y), (u, v) in pairwise(points))
        return f"M{points[0][0]} {points[0][1]}l{steps}".replace(" -", "-")

    def _course(self, edge: Edge) -> list[Point]:
        """Return an edge's points after its first. Land's wanders, alike from either side."""
        (x, y), (u, v) = sorted(edge)
        length, bends = dist(*edge), []
        lands = self._is_land(edge) + self._is_land(edge[::-1])
        if lands and edge[::-1] in self._owners:
            rng, count = Random(f"{x} {y} {u} {v}"), round(length / _WAVE / lands)
            for n in range(1, count):
                along, aside = n / count, rng.uniform(-3.5, 3.5) / length
                dx, dy = along * (u - x) + aside * (v - y), along * (v - y) - aside * (u - x)
                bends.append((round(x + dx), round(y + dy)))
        return [*(bends if edge[0] < edge[1] else reversed(bends)), edge[1]]

    def _crossing(self, one: str, other: str) -> str:
        """Join two spaces where they are nearest, or round the side if that is shorter."""
        ends = product(*(_footholds(self.territories[each]) for each in (one, other)))
        west, east = sorted(min(ends, key=lambda pair: dist(*pair)))
        spaces, width = self._board.spaces, self.size[0]
        if abs(spaces[one].longitude - spaces[other].longitude) <= 180:
            return crossing(west, east)
        level = (west[1] + east[1]) // 2
        return crossing(west, (0, level)) + crossing(east, (width, level))


def _footholds(territories: Iterable[Territory]) -> Iterator[Point]:
    """Yield a point a little inside each corner."""
    for _, (u, v), corners in territories:
        for x, y in corners:
            share = _FOOTHOLD / max(_FOOTHOLD, dist((x, y), (u, v)))
            yield round(x + share * (u - x)), round(y + share * (v - y))
