"""What is on each square of the map."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from civcore.engine import Fragment, Message, Phrase
from civcore.toolkit.panels import COMPONENT

from ..game.reading import covering_icons, face_ref, holder
from ..game.view import MarkerView, SquareView, View
from ..model.components import Card, Icons, Marker
from ..model.ruleset import Ruleset
from ..model.state import City
from .names import Names

_TIP = Fragment("map-tip", "{square}: {contents}.")
_UNDISCOVERED = Fragment("map-undiscovered", "undiscovered")
_RESOURCE = Fragment("map-resource", "{resource:words}")
_CITY = Phrase("map-city", "{city_kind:name} of {seat:seat}")
_FIGURES = Fragment("map-figures", "{figure:words} x{count} of {seat:seat}")
_KNOWN_MARKER = Phrase("map-known-marker", "{marker:name} ({face:name})")
_HELD = Phrase("map-marker-held", "{marker:name}, held by {seat:seat}")
_NOT_HELD = Phrase("map-marker-not-held", "{marker:name}, held by nobody")
_EXPLAINED = Phrase("map-marker-explained", "{marker} ({description:clause})")
NOTES = {
    "disaster": Fragment("map-disaster", "disaster"),
    "locked": Fragment("map-locked", "locked"),
    "gathered": Fragment("map-gathered", "gathered"),
}


@dataclass
class Site:
    """A square. ``ground`` is None until its tile is discovered."""

    ground: SquareView | None
    city: City | None = None
    """The city whose centre it is."""
    pieces: list[Card] = field(default_factory=list)
    builder: int | None = None
    """The seat whose city has those pieces."""
    markers: list[MarkerView] = field(default_factory=list)
    figures: dict[tuple[int, str], int] = field(default_factory=dict)
    """How many there are, by seat and kind."""
    moving: bool = False
    notes: list[str] = field(default_factory=list)
    fixture: Marker | None = None
    """The one of its markers that stays."""
    holder: int | None = None
    """The seat whose figures hold that marker."""

    def key(self) -> Hashable:
        """Return a value that is equal for sites that show the same."""
        built = (self.city, self.builder, *(piece.ref for piece in self.pieces))
        standing = (self.holder, self.moving, *self.figures.items())
        return self.ground, built, standing, *self.markers, *self.notes

    def components(self, rules: Ruleset) -> Iterator[str]:
        """Yield the ref of each component that is drawn here, but for the terrain and figures."""
        yield from (piece.ref for piece in self.pieces)
        yield from (rules.markers[each.marker].ref for each in self.markers)
        if self.city:
            yield from (rules.city_kinds[self.city.kind].ref, *self.city.markers)
        elif self.resource and not self.pieces:
            yield f"resource:{self.resource}"

    def icons(self, rules: Ruleset) -> Icons:
        """Return the icons that show. A piece, or a marker with icons, covers the printed ones."""
        if self.pieces:
            return rules.improvements[self.pieces[0].ref].icons
        return covering_icons(self.fixture) or (self.ground.icons if self.ground else Icons())

    @property
    def resource(self) -> str | None:
        """The resource printed on the square, unless a marker with icons hides it."""
        return self.ground.resource if self.ground and not covering_icons(self.fixture) else None


def sites(rules: Ruleset, view: View) -> dict[str, Site]:
    """Return what a view shows on each square, by the square's name."""
    found = {square: Site(view.squares.get(square)) for square in rules.grid.position}
    for city in view.cities:
        for centre in city.centres:
            found[centre].city = city
        for piece in city.pieces:
            found[piece.square].pieces.append(rules.cards[piece.item])
            found[piece.square].builder = city.seat
    for marker in view.markers:
        site, kind = found[marker.square], rules.markers[marker.marker]
        site.markers.append(marker)
        if kind.stays:
            site.fixture, site.holder = kind, holder(view, marker.square)
    for seat, player in enumerate(view.players):
        for figure in player.figures:
            site, stack = found[figure.square], (seat, figure.kind)
            site.figures[stack] = site.figures.get(stack, 0) + 1
            site.moving |= figure.status == "moving"
    for disaster in view.disasters:
        found[disaster.square].notes.append("disaster")
    for square in view.locked:
        found[square].notes.append("locked")
    for sent in view.gathered:
        found[sent.square].notes.append("gathered")
    return found


def tip(rules: Ruleset, names: Names, square: str, site: Site) -> str:
    """Return a square in words: its terrain, all that stands on it, and its icons."""
    ground = [names.message(_UNDISCOVERED)]
    if site.ground:
        ground = [names.message(COMPONENT, component=f"terrain:{site.ground.terrain}")]
    if site.resource:
        ground.append(names.message(_RESOURCE, resource=f"resource:{site.resource}"))
    listed = (*ground, *contents(rules, names, site))
    words = names.say(names.message(_TIP, square=square, contents=listed))
    says_its_icons = site.city or covering_icons(site.fixture)
    if site.ground and not says_its_icons:
        return f"{words} {names.icons(site.icons(rules))}"
    return words


def contents(rules: Ruleset, names: Names, site: Site) -> Iterator[Message]:
    """Yield, in words, all that stands on a square."""
    refs = [piece.ref for piece in site.pieces]
    if city := site.city:
        yield names.message(_CITY, city_kind=rules.city_kinds[city.kind].ref, seat=city.seat)
        refs = [*city.markers, *refs]
    yield from (names.message(COMPONENT, component=ref) for ref in refs)
    yield from (_marker(rules, names, site, marker) for marker in site.markers)
    for (seat, kind), count in sorted(site.figures.items()):
        yield names.message(_FIGURES, figure=f"figure:{kind}", count=count, seat=seat)
    yield from (names.message(NOTES[note]) for note in site.notes)


def _marker(rules: Ruleset, names: Names, site: Site, marker: MarkerView) -> Message:
    kind = rules.markers[marker.marker]
    if kind.stays:
        phrase = _NOT_HELD if site.holder is None else _HELD
        held = names.message(phrase, marker=kind.ref, seat=site.holder)
        with rules.naming():
            about = kind.in_words()
        return names.message(_EXPLAINED, marker=held, description=about) if about.text else held
    if marker.face:
        face = face_ref(rules, kind.deck or kind.id, marker.face)
        return names.message(_KNOWN_MARKER, marker=kind.ref, face=face)
    return names.message(COMPONENT, component=kind.ref)
