"""The map: its squares, the lines of tiles and cities over them, and its key."""

from collections.abc import Hashable, Iterator, Mapping

from civcore.engine import Phrase
from civcore.toolkit.maps import Stencils, seat_colour
from civcore.toolkit.svg import group, tag

from ..game.view import View
from ..model.grid import TILE_SIZE, square_at
from ..model.ruleset import Ruleset
from ..model.state import City
from .drawings import DRAWINGS
from .key import entries
from .names import Names
from .sites import Site, sites, tip
from .squares import FONT, SIZE, Squares

_MAP = Phrase("map-title", "Map")
_TILE = TILE_SIZE * SIZE
_MOST_KEPT = 4000


class World:
    """Draws the map of one ruleset."""

    def __init__(self, rules: Ruleset) -> None:
        drawings = dict(DRAWINGS)
        for added in rules.provided("civcore_drawings"):
            drawings |= added
        self._rules = rules
        self._stencils = Stencils("civ2010", rules.players, drawings)
        self._squares = Squares(rules, self._stencils)
        rows, columns = zip(*rules.grid.position.values(), strict=True)
        self._size = (max(columns) + 1) * SIZE, (max(rows) + 1) * SIZE
        self._kept: dict[Hashable, str] = {}
        """Squares as they were last drawn, since few change from one view to the next."""

    def draw(self, view: View) -> str:
        """Return the map, with its key beneath it, as an SVG document."""
        rules = self._rules
        names, found = Names(rules, view), sites(rules, view)
        if len(self._kept) > _MOST_KEPT:
            self._kept.clear()
        squares = "".join(self._square(names, name, site) for name, site in found.items())
        lines = tag("g", *self._lines(view, found), fill="none", pointer_events="none")
        return self._stencils.document(
            squares + lines,
            entries(rules, names, found, self._squares, self._stencils),
            size=self._size,
            name=names.say(names.message(_MAP)),
            font=FONT,
        )

    def _square(self, names: Names, name: str, site: Site) -> str:
        """Draw a square and all that is on it, with the same in words for a hover."""
        key = (names.key, name, site.key())
        if (drawn := self._kept.get(key)) is None:
            row, column = self._rules.grid.position[name]
            drawn = self._kept[key] = group(
                *self._squares.shapes(name, site),
                x=column * SIZE,
                y=row * SIZE,
                ref=f"square:{name}",
                tip=tip(self._rules, names, name, site),
            )
        return drawn

    def _lines(self, view: View, found: Mapping[str, Site]) -> Iterator[str]:
        """Draw the backs and edges of tiles, the edges of cities, and the ring of a battle."""
        grid, edges = self._rules.grid, ""
        for row, column in grid.slots:
            x, y = column * SIZE, row * SIZE
            edges += f"M{x} {y}h{_TILE}v{_TILE}h-{_TILE}z"
            if found[square_at(row, column)].ground is None:
                yield self._stencils.use("tile-back", x + _TILE // 2, y + _TILE // 2)
        yield tag("path", d=edges, stroke="#3d342a", stroke_width=1.2)
        yield from (_border(self._rules, city) for city in view.cities)
        if view.battle:
            row, column = grid.position[view.battle.square]
            place = {"cx": (column + 0.5) * SIZE, "cy": (row + 0.5) * SIZE, "r": SIZE // 2 + 6}
            yield tag("circle", stroke="#d01010", stroke_width=4, stroke_dasharray="5 7", **place)


def _border(rules: Ruleset, city: City) -> str:
    """Draw a line just inside the edge of a city's outskirts."""
    squares = (*city.centres, *rules.grid.outskirts(city.centres))
    places = {rules.grid.position[square] for square in squares}
    near, far = 1, SIZE - 1
    # For each neighbour: where the edge towards it starts, and which way it runs.
    edges = {
        (-1, 0): (0, near, "h"),
        (1, 0): (0, far, "h"),
        (0, -1): (near, 0, "v"),
        (0, 1): (far, 0, "v"),
    }
    outline = "".join(
        f"M{column * SIZE + x} {row * SIZE + y}{way}{SIZE}"
        for row, column in sorted(places)
        for (down, right), (x, y, way) in edges.items()
        if (row + down, column + right) not in places
    )
    return tag(
        "path", d=outline, stroke=seat_colour(city.seat), stroke_width=2.5, stroke_linecap="butt"
    )
