"""All that is on a square of the map."""

from collections.abc import Iterator

from msgspec.structs import asdict

from civcore.engine import Item, Panel, Phrase, Row
from civcore.toolkit.panels import number

from ..game.reading import covering_icons, face_ref, holder
from ..game.view import View
from ..general.figures import UNEXPLORED
from ..general.map import blockaded_squares, cities_of, markers, territory
from ..general.outskirts import city_yields, square_yield
from ..model.ruleset import Context
from ..model.state import City
from . import cities
from .shorthand import card, filled, listed, seat_item, token

_TITLE = Phrase("panel-square", "Square {square}")
_TERRAIN = Phrase("row-terrain", "Terrain")
_ICONS = {
    "production": Phrase("row-production-icons", "Production"),
    "trade": Phrase("row-trade-dial", "Trade"),
    "culture": Phrase("row-culture-tokens", "Culture"),
    "coins": Phrase("coins", "Coins"),
    "combat": Phrase("row-combat-bonus", "Combat bonus"),
}
_RESOURCE = Phrase("row-square-resource", "Resource")
_PIECE = Phrase("row-square-piece", "Piece")
_MARKERS = Phrase("row-markers", "Markers")
_HIDDEN_FACE = Phrase("row-marker-face", "Its hidden face")
_HELD_BY = Phrase("row-held-by", "Held by")
_FIGURES = Phrase("row-square-figures", "Figures")
_CENTRE = Phrase("row-city-centre", "City centre")
_OWNER = Phrase("row-city-owner", "Belongs to")
_OUTSKIRTS = Phrase("row-outskirts-of", "Outskirts of")
_SERVES = Phrase("row-square-serves", "Its icons go to")
_STATUSES = {
    "ready": Phrase("item-figure", "{component:name} of {seat:seat}"),
    "moving": Phrase("item-figure-moving", "{component:name} of {seat:seat} (moving)"),
    "moved": Phrase("item-figure-moved", "{component:name} of {seat:seat} (has moved)"),
}
_BLOCKADED = Phrase("row-blockaded", "It is blockaded: its city gets nothing from it.")
_DISASTER = Phrase("row-disaster", "A disaster has changed its terrain.")
_LOCKED = Phrase("row-square-locked", "No figure can leave it this turn.")
_SHIELDED = Phrase("row-square-shielded", "No card or ability can touch it.")
_BATTLE = Phrase("row-square-battle", "A battle is being fought here.")


def about(g: Context, view: View, square: str) -> Panel | None:
    """Return a panel about a square, or None if the map has none of that name."""
    if square not in g.rules.grid.position:
        return None
    rows = _rows(g, view, square) if square in view.squares else [Row(label=g.say(UNEXPLORED))]
    return Panel(id=f"square:{square}", title=g.say(_TITLE, square=square), rows=tuple(rows))


def about_own_city(g: Context, view: View, number: str) -> Panel | None:
    """Return the panel of the centre of the viewer's city of that number, or None."""
    own = () if view.seat is None else cities_of(g, view.seat)
    return next((about(g, view, c.centres[0]) for c in own if str(c.number) == number), None)


def _rows(g: Context, view: View, square: str) -> Iterator[Row]:
    land = territory(g)
    centre = land.centres.get(square)
    yield listed(g, _TERRAIN, [card(g, f"terrain:{view.squares[square].terrain}")])
    yield from _centre(g, centre) if centre else _ground(g, square)
    yield from _markers(g, view, square)
    figures = [
        card(g, f"figure:{figure.kind}", _STATUSES[figure.status], seat=seat)
        for seat, player in enumerate(view.players)
        for figure in player.figures
        if figure.square == square
    ]
    yield from filled(listed(g, _FIGURES, figures))
    yield from _notes(g, view, square)


def _centre(g: Context, city: City) -> Iterator[Row]:
    yield listed(g, _CENTRE, [card(g, g.rules.city_kinds[city.kind].ref)])
    yield listed(g, _OWNER, [seat_item(g, city.seat)])
    yield from filled(listed(g, _MARKERS, [card(g, ref) for ref in city.markers]))
    yield from cities.details(g, city)


def _ground(g: Context, square: str) -> Iterator[Row]:
    """Yield what a square shows, and the cities that it belongs to and serves."""
    land, shown = territory(g), square_yield(g, square)
    cover = covering_icons(markers(g).get(square))
    if square in land.pieces:
        yield listed(g, _PIECE, [card(g, land.pieces[square])])
    for icon, count in asdict(cover or shown.icons).items():
        if count:
            yield number(g, _ICONS[icon], count)
    if shown.resource and not cover:
        yield listed(g, _RESOURCE, [card(g, f"resource:{shown.resource}")])
    owner = land.outskirts.get(square)
    if owner:
        yield listed(g, _OUTSKIRTS, _city_items(g, owner))
    for city in g.state.cities:
        drawn_on = city_yields(g, city.seat).by_city[city.number]
        if city != owner and any(each.square == square for each in drawn_on):
            yield listed(g, _SERVES, _city_items(g, city))


def _city_items(g: Context, city: City) -> list[Item]:
    return [cities.item(g, city), seat_item(g, city.seat)]


def _markers(g: Context, view: View, square: str) -> Iterator[Row]:
    for placed in view.markers:
        if placed.square != square:
            continue
        marker = g.rules.markers[placed.marker]
        yield listed(g, _MARKERS, [card(g, marker.ref)])
        if placed.face:
            face = face_ref(g.rules, marker.deck or marker.id, placed.face)
            yield listed(g, _HIDDEN_FACE, [token(g, face)])
        if marker.stays and not marker.has_own_row and (seat := holder(view, square)) is not None:
            yield listed(g, _HELD_BY, [seat_item(g, seat)])


def _notes(g: Context, view: View, square: str) -> Iterator[Row]:
    marker = markers(g).get(square)
    notes = {
        _BLOCKADED: square in blockaded_squares(g),
        _DISASTER: any(each.square == square for each in view.disasters),
        _LOCKED: square in view.locked,
        _SHIELDED: marker and marker.shields,
        _BATTLE: view.battle and view.battle.square == square,
    }
    return (Row(label=g.say(note)) for note, applies in notes.items() if applies)
