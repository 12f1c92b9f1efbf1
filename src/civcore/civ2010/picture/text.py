"""The map as plain text, at five characters a square, then all that stands on it."""

from collections.abc import Iterator
from textwrap import wrap

from ..game.view import View
from ..model.grid import square_at
from ..model.ruleset import Ruleset
from .names import badge, seat_name
from .sites import Site, contents, sites

_KEY = "* capital, # city, ! army, ? scout, + piece, ^ marker, . undiscovered"


def map_lines(rules: Ruleset, view: View) -> Iterator[str]:
    """Yield the map, its key, and in words what is on each square that holds something."""
    found = sites(rules, view)
    yield from _map(rules, view, found)
    terrains = ", ".join(f"{each.letter} {each.name.lower()}" for each in rules.terrains.values())
    yield f"{terrains}; then any resource"
    yield _KEY
    seats = range(rules.players)
    yield ", ".join(f"{badge(rules, view, seat)} {seat_name(rules, view, seat)}" for seat in seats)
    standing = [
        f"{square} {' + '.join(words)}"
        for square, site in found.items()
        if (words := contents(rules, view, site))
    ]
    if standing:
        yield from ("", "On the map")
        yield from wrap("; ".join(standing), 100, initial_indent="  ", subsequent_indent="    ")


def _map(rules: Ruleset, view: View, found: dict[str, Site]) -> Iterator[str]:
    """Yield the columns' letters, then each row of the map."""
    places = rules.grid.position.values()
    rows = range(max(row for row, _ in places) + 1)
    columns = range(max(column for _, column in places) + 1)
    letters = [square_at(0, column).removesuffix("1") for column in columns]
    yield "    " + "".join(letter.ljust(5) for letter in letters).rstrip()
    for row in rows:
        cells = (_cell(rules, view, found.get(square_at(row, column))) for column in columns)
        yield f"{row + 1:3} " + "".join(cell.ljust(5) for cell in cells).rstrip()


def _cell(rules: Ruleset, view: View, site: Site | None) -> str:
    """Return a square in the signs of ``_KEY``, or nothing for a place off the map."""
    if site is None:
        return ""
    if site.ground is None:
        return "."
    letter = rules.terrains[site.ground.terrain].letter
    if site.city:
        return f"{'#' if site.city.number else '*'}{badge(rules, view, site.city.seat)}"
    if site.figures:
        seat, kind = min(site.figures)
        return f"{letter}{'!' if kind == 'army' else '?'}{badge(rules, view, seat)}"
    if site.pieces:
        return f"{letter}+{site.pieces[0].name.removeprefix('The ')[:2]}"
    if site.markers:
        return f"{letter}^{rules.markers[site.markers[0].marker].name[:2]}"
    return letter + (site.ground.resource or "")[:3]
