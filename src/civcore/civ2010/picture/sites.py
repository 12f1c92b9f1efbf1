"""What is on each square of the map."""

from collections import Counter
from dataclasses import dataclass, field

from ..game.reading import covering_icons, face_ref, holder
from ..game.view import MarkerView, SquareView, View
from ..model.components import Card, Icons, Marker
from ..model.ruleset import Ruleset
from ..model.state import City
from .names import seat_name


@dataclass
class Site:
    """A square. ``ground`` is None until its tile is discovered."""

    ground: SquareView | None
    city: City | None = None
    """The city whose centre it is."""
    pieces: list[Card] = field(default_factory=list)
    markers: list[MarkerView] = field(default_factory=list)
    figures: Counter[tuple[int, str]] = field(default_factory=Counter)
    """How many there are, by seat and kind."""
    moving: bool = False
    notes: list[str] = field(default_factory=list)
    fixture: Marker | None = None
    """The one of its markers that stays."""
    holder: int | None = None
    """The seat whose figures hold that marker."""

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
    for marker in view.markers:
        site, kind = found[marker.square], rules.markers[marker.marker]
        site.markers.append(marker)
        if kind.stays:
            site.fixture, site.holder = kind, holder(view, marker.square)
    for seat, player in enumerate(view.players):
        for figure in player.figures:
            found[figure.square].figures[seat, figure.kind] += 1
            found[figure.square].moving |= figure.status == "moving"
    for disaster in view.disasters:
        found[disaster.square].notes.append("disaster")
    for square in view.locked:
        found[square].notes.append("locked")
    for sent in view.gathered:
        found[sent.square].notes.append("gathered")
    return found


def contents(rules: Ruleset, view: View, site: Site) -> list[str]:
    """Return, in words, all that stands on a square."""
    words = []
    if city := site.city:
        words.append(f"{rules.city_kinds[city.kind].name} of {seat_name(rules, view, city.seat)}")
        words += [rules.cards[ref].name for ref in city.markers]
    words += [piece.name for piece in site.pieces]
    for marker in site.markers:
        kind = rules.markers[marker.marker]
        known = marker.face and rules.cards[face_ref(rules, kind.deck or kind.id, marker.face)]
        if kind.stays:
            held = "nobody" if site.holder is None else seat_name(rules, view, site.holder)
            about = kind.describe().removesuffix(".")
            words.append(f"{kind.name}, held by {held}{f' ({about})' if about else ''}")
        else:
            words.append(f"{kind.name} ({known.name})" if known else kind.name)
    for (seat, figure), count in site.figures.items():
        words.append(f"{figure} x{count} of {seat_name(rules, view, seat)}")
    return words + site.notes
