"""The map. Terrain has a motif as well as a colour, and a seat's pieces carry its badge."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from civcore.engine import Fragment, Phrase
from civcore.toolkit.svg import group, rect, tag

from ..game.view import View
from ..model.components import Card, Icons, Marker
from ..model.grid import TILE_SIZE
from ..model.ruleset import Ruleset
from ..model.state import City
from .names import Names
from .shapes import ALERT, CARD, CHIP, FAINT, GLYPHS, INK, PAPER, colour, fitted, glyph, path, text
from .sites import Site, sites, tip


class _Look(NamedTuple):
    """How a terrain is drawn."""

    fill: str
    stroke: str
    motif: str


SIZE = 56
"""The side of a square."""
_MIDDLE = SIZE // 2
_KEY_WIDTH, _KEY_LINE = 110, 20
_UNEXPLORED = "#ddd6c6"
_OTHER_TERRAIN = "#dcc8d8"
_TERRAINS = {
    "grassland": _Look(
        fill="#c3dd94",
        stroke="#74a044",
        motif="M17 30l-2-6m4 6v-8m2 8l2-6M36 36l-2-6m4 6v-8m2 8l2-6",
    ),
    "forest": _Look(
        fill="#86b97c", stroke="#2f6636", motif="M20 38v-5h-7l7-16 7 16h-7M36 39v-4h-6l6-13 6 13h-6"
    ),
    "mountain": _Look(
        fill="#c5bcb2", stroke="#6d6258", motif="M9 38l13-21 13 21M30 30l6-9 11 17M18 24l4 3 4-3"
    ),
    "desert": _Look(
        fill="#f1dfa2",
        stroke="#b8953c",
        motif="M11 35q10-12 22 0M27 29q9-8 18 3M17 22h1m20-3h1m-1 19h1",
    ),
    "water": _Look(
        fill="#a3cdea",
        stroke="#4a88b8",
        motif="M12 25q4-5 8 0t8 0 8 0 8 0M12 34q4-5 8 0t8 0 8 0 8 0",
    ),
}
_MARKERS = {"hut": "M17 38v-10l11-11 11 11v10z", "village": "M11 39v-12l8-9 5 5h8l5-5 8 9v12z"}
_OTHER_MARKER = "M28 14l14 13-14 13-14-13z"
_FIGURES = {"army": "M-9-9h18v11q0 6-9 9-9-3-9-9z", "scout": "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0"}
_MAP = Phrase("map-title", "Map")
_ICONS = {
    "production": Fragment("map-key-production", "production"),
    "trade": Fragment("map-key-trade", "trade"),
    "culture": Fragment("map-key-culture", "culture"),
    "coins": Fragment("map-key-coins", "coins"),
    "combat": Fragment("map-key-combat", "combat"),
}
_PLAQUES = {"building": CARD, "wonder": "#ffe08a", "great-person": "#ead6f5"}


def _extent(rules: Ruleset) -> tuple[int, int]:
    """Return the map's width and height."""
    rows, columns = zip(*rules.grid.position.values(), strict=True)
    return (max(columns) + 1) * SIZE, (max(rows) + 1) * SIZE


def draw_map(rules: Ruleset, view: View) -> str:
    """Return the map, with its key beneath it, as an SVG document."""
    width, height = _extent(rules)
    names = Names(rules, view)
    key, key_height = _key(rules, names, width)
    return tag(
        "svg",
        rect(0, 0, width, height + key_height, PAPER),
        _land(rules, view, names),
        group(key, y=height + 4),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height + key_height}",
        font_family="Verdana, 'DejaVu Sans', sans-serif",
        role="img",
        aria_label=names.say(names.message(_MAP)),
    )


def _land(rules: Ruleset, view: View, names: Names) -> str:
    """Draw the squares, and over them the edges of tiles and cities and the ring of a battle."""
    squares = [_square(rules, names, name, site) for name, site in sites(rules, view).items()]
    side = TILE_SIZE * SIZE
    lines = [
        rect(column * SIZE, row * SIZE, side, side, "none", stroke=FAINT, stroke_width=1.5)
        for row, column in rules.grid.slots
    ]
    lines += [_border(rules, city) for city in view.cities]
    if view.battle:
        lines.append(_battle_ring(rules, view.battle.square))
    return "".join(squares) + tag("g", *lines, pointer_events="none")


def _battle_ring(rules: Ruleset, square: str) -> str:
    """Draw a dashed ring around the square of a battle."""
    row, column = rules.grid.position[square]
    place = {"cx": column * SIZE + _MIDDLE, "cy": row * SIZE + _MIDDLE, "r": _MIDDLE + 6}
    ring = {"stroke": "#d01010", "stroke_width": 4, "stroke_dasharray": "7 4"}
    return tag("circle", fill="none", **place, **ring)


def _border(rules: Ruleset, city: City) -> str:
    """Draw a line just inside the edge of a city's outskirts."""
    squares = (*city.centres, *rules.grid.outskirts(city.centres))
    places = {rules.grid.position[square] for square in squares}
    near, far = 2, SIZE - 2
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
    return path(outline, stroke=colour(city.seat), stroke_width=3)


def _square(rules: Ruleset, names: Names, name: str, site: Site) -> str:
    """Draw a square and all that is on it, with the same in words for a hover."""
    row, column = rules.grid.position[name]
    ground, fill = site.ground, _UNEXPLORED
    shapes: list[str] = []
    if ground:
        fill = _TERRAINS[ground.terrain].fill if ground.terrain in _TERRAINS else _OTHER_TERRAIN
        shapes += _occupant(rules, names, name, site, ground.terrain)
    shapes.append(text(name, 5, 13, size=9, fill=INK if ground else FAINT))
    if site.resource and not site.pieces and not site.city:
        shapes.append(_resource(names.of(rules.cards[f"resource:{site.resource}"])))
    if site.notes:
        shapes.append(_note(names.say(site.notes[0]), top=13 if site.pieces else 20))
    shapes += _figures(names, site)
    return group(
        rect(0, 0, SIZE, SIZE, fill, stroke="#fff", stroke_opacity=0.55),
        *shapes,
        x=column * SIZE,
        y=row * SIZE,
        ref=f"square:{name}",
        tip=tip(rules, names, name, site),
    )


def _resource(name: str) -> str:
    """Draw the label of a square's resource."""
    label = text(fitted(name, size=9, room=40), _MIDDLE, 39, size=9, fill=CARD, anchor="middle")
    return rect(7, 30, 42, 12, INK, rx=6) + label


def _note(words: str, *, top: int) -> str:
    """Draw a red label, such as "locked", across a square."""
    label = text(words, _MIDDLE, top + 8, size=8, fill=CARD, anchor="middle")
    return rect(7, top, 42, 10, ALERT, rx=2) + label


def _occupant(rules: Ruleset, names: Names, name: str, site: Site, terrain: str) -> Iterator[str]:
    """Draw the city, piece or marker on a square, or else its terrain's motif; then its icons."""
    if site.city:
        yield _city(rules, names, name, site, site.city)
        return
    if site.pieces:
        yield _plaque(names, site.pieces[0])
    elif site.fixture:
        yield _fixture(names, site.fixture, site.holder)
    elif site.markers:
        yield _marker(names, rules.markers[site.markers[0].marker])
    else:
        yield _motif(rules, terrain)
    yield from _icons(site.icons(rules))


def _name(name: str, ink: str = INK) -> Iterator[str]:
    """Write a name across the middle of a square, on one line or two."""
    first, _, rest = name.partition(" ")
    for words, y in [(first, 28), (rest, 38)] if rest else [(first, 33)]:
        yield text(fitted(words, size=9, room=49), _MIDDLE, y, size=9, fill=ink, anchor="middle")


def _initials(name: str) -> str:
    """Return the first letters of a name's first and last words."""
    first, *rest = name.split() or ["?"]
    return first[0] + "".join(word[0] for word in rest[-1:])


def _fixture(names: Names, marker: Marker, holder: int | None) -> str:
    """Draw a marker that stays as its name, in the colour of the seat that holds it."""
    fill, ink = (CHIP, INK) if holder is None else (colour(holder), CARD)
    plate = rect(2, 18, 52, 24, fill, rx=10, stroke=INK, stroke_width=1.5)
    return group(plate, *_name(names.of(marker), ink), ref=marker.ref)


def _plaque(names: Names, piece: Card) -> str:
    """Draw a building, wonder or great person as its name."""
    return group(
        rect(3, 18, 50, 24, _PLAQUES.get(piece.kind, CARD), rx=3, stroke=INK),
        *_name(names.of(piece)),
        # A menu that names a building means the one in the market.
        ref=None if piece.kind == "building" else piece.ref,
    )


def _marker(names: Names, marker: Marker) -> str:
    """Draw a marker, such as a hut, with its initials. It is dark if barbarians guard it."""
    fill, ink = ("#7a3b1d", CARD) if marker.guarded else ("#e8c27a", INK)
    shape = path(_MARKERS.get(marker.id, _OTHER_MARKER), fill, stroke=INK)
    baseline = 35 if marker.id in _MARKERS else 31
    initials = _initials(names.of(marker))
    return shape + text(initials, _MIDDLE, baseline, size=10, fill=ink, anchor="middle")


def _motif(rules: Ruleset, terrain: str) -> str:
    """Draw a terrain's motif. A plugin's terrain has none, and shows its letter."""
    if terrain not in _TERRAINS:
        return text(
            rules.terrains[terrain].letter, _MIDDLE, 35, size=20, fill=FAINT, anchor="middle"
        )
    look = _TERRAINS[terrain]
    return path(
        look.motif,
        stroke=look.stroke,
        stroke_width=1.8,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _icons(icons: Icons) -> Iterator[str]:
    """Draw a glyph for each icon while they fit, and else each kind with its number."""
    counts = {icon: count for icon in GLYPHS if (count := getattr(icons, icon))}
    cells = [icon for icon, count in counts.items() for _ in range(count)]
    if len(cells) > 4:
        cells = []
        for icon, count in counts.items():
            cells += [str(count), icon] if count > 1 else [icon]
    step = min(12, 50 / max(1, len(cells)))
    for index, cell in enumerate(cells):
        x = round(_MIDDLE + step * (index - (len(cells) - 1) / 2), 1)
        yield glyph(cell, x, 48) if cell in GLYPHS else text(cell, x, 52, size=10, anchor="middle")


def _city(rules: Ruleset, names: Names, name: str, site: Site, city: City) -> str:
    """Draw a keep, with a star if it is the capital, and a heavy line if it has walls."""
    keep = "M6 52V17h8v5h4v-5h8v5h4v-5h8v5h4v-5h8v35z"
    walled = any(piece.square in city.centres for piece in city.pieces)
    shapes = [path(keep, colour(city.seat), stroke=INK, stroke_width=4 if walled else 1)]
    label = names.badge(city.seat) + ("★" if city.number == 0 else "")
    shapes.append(text(label, _MIDDLE, 38, size=13, fill=CARD, anchor="middle", bold=True))
    pieces = [names.of(piece) for piece in site.pieces]
    if name == city.centres[0]:
        extras = pieces
        shapes += [
            _city_marker(names.of(rules.cards[ref]), n) for n, ref in enumerate(city.markers)
        ]
    else:
        extras = [names.of(rules.city_kinds[city.kind]), *pieces]
    shapes.append(
        text(
            fitted(", ".join(extras), size=8, room=43),
            _MIDDLE,
            48,
            size=8,
            fill=CARD,
            anchor="middle",
        )
    )
    return "".join(shapes)


def _city_marker(name: str, index: int) -> str:
    """Draw a marker on a city as a disc with its initials, along the top edge from the right."""
    disc = tag("circle", r=8, fill="#ffe08a", stroke=INK)
    initials = text(_initials(name), 0, 3, size=8, anchor="middle", bold=True)
    return group(disc, initials, x=SIZE - 9 - 16 * index, y=11)


def _figures(names: Names, site: Site) -> Iterator[str]:
    """Draw shields for armies and discs for scouts, along the top edge from the right."""
    for index, ((seat, kind), count) in enumerate(site.figures.items()):
        ring = {"stroke": "#ffe600", "stroke_width": 3} if site.moving else {"stroke": CARD}
        shapes = [
            path(_FIGURES[kind], colour(seat), **ring),
            text(names.badge(seat), 0, 3, size=9, fill=CARD, anchor="middle", bold=True),
        ]
        if count > 1:
            shapes.append(tag("circle", cx=5, cy=11, r=6, fill=CARD, stroke=INK))
            shapes.append(text(count, 5, 14, size=9, anchor="middle", bold=True))
        yield group(*shapes, x=SIZE - 12 - 18 * (index % 3), y=12 + 22 * (index // 3))


def _key(rules: Ruleset, names: Names, width: int) -> tuple[str, int]:
    """Return the key to the map's icons, figures and seats, and its height."""
    entries: list[tuple[str, str, str | None]] = [
        (glyph(icon, 0, 0), names.say(names.message(label)), None) for icon, label in _ICONS.items()
    ]
    for kind, shape in _FIGURES.items():
        figure = names.of(rules.figures[kind]).lower()
        entries.append((path(shape, FAINT, transform="scale(.7)"), figure, None))
    for seat in range(rules.players):
        letters = text(names.badge(seat), 0, 3, size=9, fill=CARD, anchor="middle", bold=True)
        disc = tag("circle", r=8.5, fill=colour(seat)) + letters
        entries.append((disc, names.seats[seat], f"seat:{seat}"))
    across = max(1, width // _KEY_WIDTH)
    shapes = [
        group(
            shape,
            text(fitted(name, size=12, room=_KEY_WIDTH - 24), 12, 4, size=12, fill=FAINT),
            x=12 + n % across * _KEY_WIDTH,
            y=11 + n // across * _KEY_LINE,
            ref=ref,
        )
        for n, (shape, name, ref) in enumerate(entries)
    ]
    return "".join(shapes), ceil(len(entries) / across) * _KEY_LINE + 8
