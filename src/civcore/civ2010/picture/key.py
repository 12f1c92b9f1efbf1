"""The key beneath the map: the seats, and the meaning of each drawing that is on the map."""

from collections.abc import Iterator, Mapping

from civcore.engine import Fragment
from civcore.toolkit.maps import KeyEntry, Stencils, scaled

from ..model.ruleset import Ruleset
from .names import Names
from .sites import NOTES, Site
from .squares import Squares

_ICONS = {
    "production": Fragment("map-key-production", "production"),
    "trade": Fragment("map-key-trade", "trade"),
    "culture": Fragment("map-key-culture", "culture"),
    "coins": Fragment("map-key-coins", "coins"),
    "combat": Fragment("map-key-combat", "combat"),
}
_NOBODYS = "#7a6a48"


def entries(
    rules: Ruleset, names: Names, sites: Mapping[str, Site], squares: Squares, stencils: Stencils
) -> Iterator[KeyEntry]:
    """Yield the key's entries. One whose drawing is not its own also says where it is."""
    for seat, name in enumerate(names.seats):
        yield KeyEntry(stencils.badge(seat, radius=9), name, ref=f"seat:{seat}")
    for icon, label in _ICONS.items():
        yield KeyEntry(scaled(stencils.use(icon), 1.4), _labelled(names, label))
    for kind, figure in rules.figures.items():
        yield KeyEntry(scaled(squares.figure(kind, _NOBODYS), 0.9), names.of(figure))
    places: dict[str, list[str]] = {}
    for square, site in sites.items():
        for ref in site.components(rules):
            places.setdefault(ref, []).append(square)
    for ref in sorted(places):
        card = rules.cards[ref]
        drawn, name = squares.drawing_of(card), names.of(card)
        words = name if drawn == ref else f"{name} ({', '.join(places[ref])})"
        yield KeyEntry(stencils.use(drawn, fill=_NOBODYS), words)
    for note in sorted({note for site in sites.values() for note in site.notes}):
        yield KeyEntry(stencils.use(note), _labelled(names, NOTES[note]))


def _labelled(names: Names, label: Fragment) -> str:
    words = names.say(names.message(label))
    return words[:1].upper() + words[1:]
