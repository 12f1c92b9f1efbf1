"""One square: its terrain, what stands on it, and its icons. Its name is its only word."""

from collections.abc import Iterator
from itertools import product

from civcore.toolkit.maps import Paint, Stencils, label, scaled, seat_colour
from civcore.toolkit.svg import group, rect, tag

from ..model.components import Card, Icons
from ..model.grid import TILE_SIZE, square_at
from ..model.ruleset import Ruleset
from ..model.state import City
from .drawings import ICONS, TERRAIN_COLOURS
from .sites import Site

SIZE = 56
"""The side of a square."""
FONT = 11
_MIDDLE = SIZE // 2
_CORNER = SIZE - 10, 10
"""Where a square's resource goes, or else the emblem of whoever owns what covers it."""
_FACE_DOWN, _ON_FACE_DOWN, _OTHER_TERRAIN = "#44576a", "#c3ccd4", "#dcc8d8"
_PLAQUES = {"wonder": "#ffe9a3", "great-person": "#ecdcf5"}
_MOVING = "#ffe600"


class Squares:
    """Draws the squares of one ruleset, each with its top left corner at the origin."""

    def __init__(self, rules: Ruleset, stencils: Stencils) -> None:
        self._rules, self._stencils = rules, stencils
        self._rims = {
            square_at(top + row, left + column)
            for top, left in rules.grid.slots
            for row, column in product(range(TILE_SIZE), repeat=2)
            if {row, column} & {0, TILE_SIZE - 1}
        }
        """The squares by which a face-down tile can be discovered, and which are named on it."""

    def drawing_of(self, card: Card) -> str:
        """Return the name of a component's own drawing, or else of its kind's."""
        kinds = [vars(each).get("kind", "") for each in type(card).__mro__]
        return next(each for each in (card.ref, *kinds, "marker") if each in self._stencils)

    def figure(self, kind: str, fill: str) -> str:
        """Draw an army or a scout, around the origin."""
        return self._stencils.use(f"figure:{kind}", fill=fill)

    def shapes(self, name: str, site: Site) -> Iterator[str]:
        """Yield all that a square shows, from the back."""
        if site.ground is None:
            yield tag("rect", width=SIZE, height=SIZE, fill=_FACE_DOWN, stroke="#4d6174")
            if name in self._rims:
                yield label(name, _MIDDLE, _MIDDLE + 4, fill=_ON_FACE_DOWN)
            return
        fill = TERRAIN_COLOURS.get(site.ground.terrain, _OTHER_TERRAIN)
        yield tag("rect", width=SIZE, height=SIZE, fill=fill, stroke="#fff8")
        if site.city:
            yield from self._city(name, site, site.city)
        else:
            yield from self._occupant(site, site.ground.terrain)
            yield from self._icons(site.icons(self._rules))
        yield label(name, 4, 13, text_anchor="start")
        yield from self._figures(site)
        for n, note in enumerate(site.notes):
            yield self._stencils.use(note, 9, 40 - 12 * n)

    def _large(self, card: Card) -> str:
        return scaled(self._stencils.use(self.drawing_of(card)), 1.25, _MIDDLE, 29.5)

    def _occupant(self, site: Site, terrain: str) -> Iterator[str]:
        """Draw the piece or marker on a square, or else its scenery; then its corner."""
        rules, stencils = self._rules, self._stencils
        if card := site.pieces[0] if site.pieces else site.fixture:
            owner = site.builder if site.pieces else site.holder
            rim = "#7a6a48" if owner is None else seat_colour(owner)
            plaque = rect(11, 15, 34, 29, _PLAQUES.get(card.kind, Paint.WHITE), rx=5, stroke=rim)
            # A menu that names a building means the one in the market.
            yield group(
                plaque, self._large(card), ref=None if card.kind == "building" else card.ref
            )
            if owner is not None:
                yield stencils.badge(owner, SIZE - 11, 11)
                return
        elif site.markers:
            yield self._large(rules.markers[site.markers[0].marker])
        elif f"terrain:{terrain}" in stencils:
            yield stencils.use(f"terrain:{terrain}")
        else:
            yield label(rules.terrains[terrain].letter, _MIDDLE, 37, font_size=20)
        if site.resource:
            yield stencils.use(self.drawing_of(rules.cards[f"resource:{site.resource}"]), *_CORNER)

    def _city(self, name: str, site: Site, city: City) -> Iterator[str]:
        """Draw a city with its emblem, any walls before it, and its markers down the right."""
        rules, use = self._rules, self._stencils.use
        town = use(self.drawing_of(rules.city_kinds[city.kind]), fill=seat_colour(city.seat))
        walls = [use(self.drawing_of(each)) for each in site.pieces if _is_wall(each)]
        yield scaled(town + "".join(walls), 2.15, _MIDDLE, 35.5)
        yield scaled(use(f"seat-{city.seat}"), 1.3, _MIDDLE, 39)
        tokens = [each for each in site.pieces if not _is_wall(each)]
        if name == city.centres[0]:
            tokens += [rules.cards[ref] for ref in city.markers]
        for n, card in enumerate(tokens):
            token = tag("circle", r=13, fill=Paint.WHITE, stroke=Paint.INK) + use(
                self.drawing_of(card)
            )
            yield scaled(token, 0.7, _CORNER[0], _CORNER[1] + 36 * n // max(2, len(tokens) - 1))

    def _icons(self, icons: Icons) -> Iterator[str]:
        """Draw each icon while they fit, and else each kind after its number."""
        counts = {icon: count for icon in ICONS if (count := getattr(icons, icon))}
        cells = [icon for icon, count in counts.items() for _ in range(count)]
        if len(cells) > 4:
            cells = []
            for icon, count in counts.items():
                cells += [str(count), icon] if count > 1 else [icon]
        step = min(12, 52 / max(1, len(cells)))
        for index, cell in enumerate(cells):
            x = _MIDDLE + step * (index - (len(cells) - 1) / 2)
            yield self._stencils.use(cell, x, 49) if cell in ICONS else label(cell, x, 53)

    def _figures(self, site: Site) -> Iterator[str]:
        """Draw each stack with its count: in the middle, or beside whatever else is there."""
        stacks = len(site.figures)
        is_alone = stacks == 1 and not (site.city or site.pieces or site.markers)
        for n, ((seat, kind), count) in enumerate(sorted(site.figures.items())):
            shapes = [
                self.figure(kind, seat_colour(seat)),
                self._stencils.use(f"seat-{seat}", y=-1),
            ]
            if site.moving:
                shapes.insert(
                    0, tag("circle", r=13, fill=_MOVING, stroke=Paint.INK, stroke_width=0.7)
                )
            if count > 1:
                shapes.append(tag("circle", cx=7, cy=8, r=6.5, fill=Paint.WHITE, stroke=Paint.INK))
                shapes.append(label(count, 7, 12, font_weight="bold"))
            if is_alone:
                yield scaled("".join(shapes), 1.25, _MIDDLE, 28)
            else:
                y = 30 if stacks <= 2 else 20 + 21 * (n // 2)
                yield group(*shapes, x=42 - 26 * (n % 2), y=y)


def _is_wall(card: Card) -> bool:
    return getattr(card, "walls", False)
