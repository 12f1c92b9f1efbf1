"""The map as plain text, at five characters a square, then all that stands on it."""

from collections.abc import Iterator
from textwrap import wrap

from civcore.engine import Phrase

from ..game.view import View
from ..model.grid import square_at
from ..model.ruleset import Ruleset
from .names import Names
from .sites import Site, contents, sites

_TERRAIN = Phrase("map-key-terrain", "{letter} {terrain:words}")
_TERRAINS = Phrase("map-key-terrains", "{terrains}; then any resource")
_KEY = Phrase("map-key", "* capital, # city, ! army, ? scout, + piece, ^ marker, . undiscovered")
_ON_THE_MAP = Phrase("map-contents", "On the map")


def map_lines(rules: Ruleset, view: View) -> Iterator[str]:
    """Yield the map, its key, and in words what is on each square that holds something."""
    found, names = sites(rules, view), Names(rules, view)
    yield from _map(rules, names, found)
    terrains = [
        names.message(_TERRAIN, letter=each.letter, terrain=each.ref)
        for each in rules.terrains.values()
    ]
    yield names.say(names.message(_TERRAINS, terrains=tuple(terrains)))
    yield names.say(names.message(_KEY))
    yield ", ".join(f"{names.badge(seat)} {name}" for seat, name in enumerate(names.seats))
    standing = [
        f"{square} {words}"
        for square, site in found.items()
        if (words := " + ".join(map(names.say, contents(rules, names, site))))
    ]
    if standing:
        yield from ("", names.say(names.message(_ON_THE_MAP)))
        yield from wrap("; ".join(standing), 100, initial_indent="  ", subsequent_indent="    ")


def _map(rules: Ruleset, names: Names, found: dict[str, Site]) -> Iterator[str]:
    """Yield the columns' letters, then each row of the map."""
    places = rules.grid.position.values()
    rows = range(max(row for row, _ in places) + 1)
    columns = range(max(column for _, column in places) + 1)
    letters = [square_at(0, column).removesuffix("1") for column in columns]
    yield "    " + "".join(letter.ljust(5) for letter in letters).rstrip()
    for row in rows:
        cells = (_cell(rules, names, found.get(square_at(row, column))) for column in columns)
        yield f"{row + 1:3} " + "".join(cell.ljust(5) for cell in cells).rstrip()


def _cell(rules: Ruleset, names: Names, site: Site | None) -> str:
    """Return a square in the signs of ``_KEY``, or nothing for a place off the map."""
    if site is None:
        return ""
    if site.ground is None:
        return "."
    letter = rules.terrains[site.ground.terrain].letter
    if site.city:
        return f"{'#' if site.city.number else '*'}{names.badge(site.city.seat)}"
    if site.figures:
        seat, kind = min(site.figures)
        return f"{letter}{'!' if kind == 'army' else '?'}{names.badge(seat)}"
    if site.pieces:
        return f"{letter}+{names.of(site.pieces[0])[:2]}"
    if site.markers:
        return f"{letter}^{names.of(rules.markers[site.markers[0].marker])[:2]}"
    if resource := site.ground.resource:
        return letter + names.of(rules.cards[f"resource:{resource}"]).lower()[:3]
    return letter
