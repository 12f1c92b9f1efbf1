"""The map. Terrain has a motif as well as a colour, and a seat's pieces carry its badge."""

from collections.abc import Iterator

from ..game.view import View
from ..model.components import Icons
from ..model.grid import TILE_SIZE
from ..model.ruleset import Ruleset
from ..model.state import City
from .facts import badge
from .sites import Site, contents, sites
from .svg import CARD, FAINT, GLYPHS, INK, colour, fitted, glyph, group, path, rect, tag, text

SIZE = 56
_MIDDLE = SIZE // 2
_UNEXPLORED = "#ddd6c6"
_TERRAINS = {
    "grassland": ("#c3dd94", "#74a044", "M17 30l-2-6m4 6v-8m2 8l2-6M36 36l-2-6m4 6v-8m2 8l2-6"),
    "forest": ("#86b97c", "#2f6636", "M20 38v-5h-7l7-16 7 16h-7M36 39v-4h-6l6-13 6 13h-6"),
    "mountain": ("#c5bcb2", "#6d6258", "M9 38l13-21 13 21M30 30l6-9 11 17M18 24l4 3 4-3"),
    "desert": ("#f1dfa2", "#b8953c", "M11 35q10-12 22 0M27 29q9-8 18 3M17 22h1m20-3h1m-1 19h1"),
    "water": ("#a3cdea", "#4a88b8", "M12 25q4-5 8 0t8 0 8 0 8 0M12 34q4-5 8 0t8 0 8 0 8 0"),
}
_MARKERS = {"hut": "M17 38v-10l11-11 11 11v10z", "village": "M11 39v-12l8-9 5 5h8l5-5 8 9v12z"}
_OTHER_MARKER = "M28 14l14 13-14 13-14-13z"
_FIGURES = {"army": "M-9-9h18v11q0 6-9 9-9-3-9-9z", "scout": "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0"}
_PLAQUES = {"building": CARD, "wonder": "#ffe08a", "great-person": "#ead6f5"}


def extent(rules: Ruleset) -> tuple[int, int]:
    """The map's width and height."""
    rows, columns = zip(*rules.grid.position.values(), strict=True)
    return (max(columns) + 1) * SIZE, (max(rows) + 1) * SIZE


def draw_map(rules: Ruleset, view: View) -> str:
    squares = [_square(rules, view, name, site) for name, site in sites(rules, view).items()]
    side = TILE_SIZE * SIZE
    lines = [
        rect(column * SIZE, row * SIZE, side, side, "none", stroke=FAINT, stroke_width=1.5)
        for row, column in rules.grid.slots
    ]
    lines += [_border(rules, city) for city in view.cities]
    if view.battle:
        row, column = rules.grid.position[view.battle.square]
        place = {"cx": column * SIZE + _MIDDLE, "cy": row * SIZE + _MIDDLE, "r": _MIDDLE + 6}
        ring = {"stroke": "#d01010", "stroke_width": 4, "stroke_dasharray": "7 4"}
        lines.append(tag("circle", fill="none", **place, **ring))
    return "".join(squares) + tag("g", *lines, pointer_events="none")


def _border(rules: Ruleset, city: City) -> str:
    """A line just inside the edge of a city's outskirts."""
    places = {rules.grid.position[s] for s in (*city.centres, *rules.grid.outskirts(city.centres))}
    near, far = 2, SIZE - 2
    edges = {
        (-1, 0): (0, near, "h"),
        (1, 0): (0, far, "h"),
        (0, -1): (near, 0, "v"),
        (0, 1): (far, 0, "v"),
    }
    d = "".join(
        f"M{column * SIZE + x} {row * SIZE + y}{way}{SIZE}"
        for row, column in sorted(places)
        for (down, right), (x, y, way) in edges.items()
        if (row + down, column + right) not in places
    )
    return path(d, stroke=colour(city.seat), stroke_width=3)


def _square(rules: Ruleset, view: View, name: str, site: Site) -> str:
    row, column = rules.grid.position[name]
    ground, fill, words = site.ground, _UNEXPLORED, ["undiscovered"]
    shapes: list[str] = []
    if ground:
        fill = _TERRAINS.get(ground.terrain, ("#dcc8d8",))[0]
        words = [rules.terrains[ground.terrain].name, *filter(None, [ground.resource])]
        shapes += _standing(rules, view, name, site, ground.terrain)
    shapes.append(text(name, 5, 13, 9, INK if ground else FAINT))
    if ground and ground.resource and not site.pieces and not site.city:
        label = fitted(rules.names[f"resource:{ground.resource}"], 9, 40)
        shapes += [
            rect(7, 30, 42, 12, INK, rx=6),
            text(label, _MIDDLE, 39, 9, CARD, anchor="middle"),
        ]
    if site.notes:
        top = 13 if site.pieces else 20
        label = text(site.notes[0], _MIDDLE, top + 8, 8, CARD, anchor="middle")
        shapes += [rect(7, top, 42, 10, "#8a1010", rx=2), label]
    shapes += _figures(rules, view, site)
    tip = f"{name}: {', '.join([*words, *contents(rules, view, site)])}."
    return group(
        rect(0, 0, SIZE, SIZE, fill, stroke="#fff", stroke_opacity=0.55),
        *shapes,
        x=column * SIZE,
        y=row * SIZE,
        ref=f"square:{name}",
        tip=f"{tip} {site.icons(rules).describe()}" if ground and not site.city else tip,
    )


def _standing(rules: Ruleset, view: View, name: str, site: Site, terrain: str) -> Iterator[str]:
    """The city, piece or marker on a square, or else its terrain's motif; then its icons."""
    if site.city:
        yield _city(rules, view, name, site, site.city)
        return
    if site.pieces:
        piece = site.pieces[0]
        first, _, rest = piece.name.removeprefix("The ").partition(" ")
        lines = [(first, 28), (rest, 38)] if rest else [(first, 33)]
        yield group(
            rect(3, 18, 50, 24, _PLAQUES.get(piece.kind, CARD), rx=3, stroke=INK),
            *(text(fitted(w, 9, 49), _MIDDLE, y, 9, anchor="middle") for w, y in lines),
            # A menu that names a building means the one in the market.
            ref=None if piece.kind == "building" else piece.ref,
        )
    elif site.markers:
        marker = rules.markers[site.markers[0].marker]
        shape = _MARKERS.get(marker.id, _OTHER_MARKER)
        yield path(shape, "#7a3b1d" if marker.guarded else "#e8c27a", stroke=INK)
        initials = "".join(word[0] for word in marker.name.split()[:2])
        yield text(initials, _MIDDLE, 35, 10, CARD if marker.guarded else INK, anchor="middle")
    else:
        yield motif(rules, terrain)
    yield from _icons(site.icons(rules))


def motif(rules: Ruleset, terrain: str) -> str:
    if terrain not in _TERRAINS:
        return text(rules.terrains[terrain].letter, _MIDDLE, 35, 20, FAINT, anchor="middle")
    _, stroke, d = _TERRAINS[terrain]
    return path(d, stroke=stroke, stroke_width=1.8, stroke_linecap="round", stroke_linejoin="round")


def _icons(icons: Icons) -> Iterator[str]:
    """One glyph an icon while they fit, and else each kind with its number."""
    counts = {icon: count for icon in GLYPHS if (count := getattr(icons, icon))}
    cells = [icon for icon, count in counts.items() for _ in range(count)]
    if len(cells) > 4:
        cells = [c for icon, n in counts.items() for c in ([str(n), icon] if n > 1 else [icon])]
    step = min(12, 50 / max(1, len(cells)))
    for index, cell in enumerate(cells):
        x = round(_MIDDLE + step * (index - (len(cells) - 1) / 2), 1)
        yield glyph(cell, x, 48) if cell in GLYPHS else text(cell, x, 52, 10, anchor="middle")


def _city(rules: Ruleset, view: View, name: str, site: Site, city: City) -> str:
    """A keep, with a star if it is the capital, and a heavy line if it has walls."""
    keep = "M6 52V17h8v5h4v-5h8v5h4v-5h8v5h4v-5h8v35z"
    walled = any(piece.square in city.centres for piece in city.pieces)
    shapes = [path(keep, colour(city.seat), stroke=INK, stroke_width=4 if walled else 1)]
    label = badge(rules, view, city.seat) + "★" * (city.number == 0)
    shapes.append(text(label, _MIDDLE, 38, 13, CARD, anchor="middle", bold=True))
    if name == city.centres[0]:
        extras = [*(p.name for p in site.pieces), *(rules.cards[ref].name for ref in city.markers)]
    else:
        extras = [rules.city_kinds[city.kind].name, *(piece.name for piece in site.pieces)]
    shapes.append(text(fitted(", ".join(extras), 8, 43), _MIDDLE, 48, 8, CARD, anchor="middle"))
    return "".join(shapes)


def _figures(rules: Ruleset, view: View, site: Site) -> Iterator[str]:
    """Shields for armies and discs for scouts, along the top edge from the right."""
    for index, ((seat, kind), count) in enumerate(site.figures.items()):
        ring = {"stroke": "#ffe600", "stroke_width": 3} if site.moving else {"stroke": CARD}
        shapes = [
            path(_FIGURES[kind], colour(seat), **ring),
            text(badge(rules, view, seat), 0, 3, 9, CARD, anchor="middle", bold=True),
        ]
        if count > 1:
            shapes.append(tag("circle", cx=5, cy=11, r=6, fill=CARD, stroke=INK))
            shapes.append(text(count, 5, 14, 9, anchor="middle", bold=True))
        yield group(*shapes, x=SIZE - 12 - 18 * (index % 3), y=12 + 22 * (index // 3))


def legend(width: int) -> tuple[str, int]:
    """The key to the map, and its height."""
    entries = [(glyph(icon, 0, 0), icon) for icon in GLYPHS]
    entries += [(path(d, FAINT, transform="scale(.7)"), kind) for kind, d in _FIGURES.items()]
    across = max(1, width // 100)
    shapes = [
        group(shape, text(name, 11, 4, 11, FAINT), x=8 + n % across * 100, y=9 + n // across * 18)
        for n, (shape, name) in enumerate(entries)
    ]
    return "".join(shapes), -(-len(entries) // across) * 18
