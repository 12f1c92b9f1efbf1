"""A view as plain text: the map at five characters a square, then all that lies beside it."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from ..game.view import View
from ..model.grid import square_at
from ..model.ruleset import Ruleset
from . import facts
from .sites import Site, contents, sites

_KEY = "* capital, # city, ! army, ? scout, + piece, ^ marker, . undiscovered"


def write(rules: Ruleset, view: View) -> str:
    found = sites(rules, view)
    terrains = ", ".join(f"{each.letter} {each.name.lower()}" for each in rules.terrains.values())
    lines = [facts.headline(rules, view), *_map(rules, view, found)]
    lines += [f"{terrains}; then any resource", _KEY, ""]
    standing = [
        facts.Chip(f"{square} {' + '.join(words)}")
        for square, site in found.items()
        if (words := contents(rules, view, site))
    ]
    lines += _section("On the map", [("", standing)] if standing else [])
    for seat, player in enumerate(view.players):
        heading = (
            f"{facts.seat_name(rules, view, seat)}{' (you)' * (seat == view.seat)}: "
            f"{rules.governments[player.government].name}, trade {player.trade}, "
            f"coins {player.coins}, culture {player.culture}, "
            f"space {player.culture_space} of {len(rules.track)}"
        )
        lines += _section(heading, facts.holdings(rules, view, seat))
    lines += _section("Market", facts.market(rules, view))
    if deal := view.deal:
        lines += _section(facts.deal_heading(rules, view, deal), facts.deal_rows(rules, view, deal))
    if battle := view.battle:
        rows = facts.battle_rows(rules, view, battle)
        for (_, chips), side in zip(rows, battle.sides, strict=True):
            chips += [
                facts.Chip(
                    f"front {each.front}: {rules.units[each.unit].unit_type} "
                    f"of strength {each.strength} with {each.wounds} wounds"
                )
                for each in side.fighters
            ]
        lines += _section(f"Battle at {battle.square}", rows)
    return "\n".join(lines)


def _section(heading: str, rows: Iterable[facts.Row]) -> Iterator[str]:
    yield heading
    for label, chips in rows:
        words = "; ".join(each.words + " (face down)" * each.face_down for each in chips)
        line = f"{label}: {words}" if label else words
        yield from wrap(line, 100, initial_indent="  ", subsequent_indent="    ")


def _map(rules: Ruleset, view: View, found: dict[str, Site]) -> Iterator[str]:
    rows, columns = (
        range(max(axis) + 1) for axis in zip(*rules.grid.position.values(), strict=True)
    )
    yield "    " + "".join(square_at(0, column)[:-1].ljust(5) for column in columns).rstrip()
    for row in rows:
        cells = (_cell(rules, view, found.get(square_at(row, column))) for column in columns)
        yield f"{row + 1:3} " + "".join(cell.ljust(5) for cell in cells).rstrip()


def _cell(rules: Ruleset, view: View, site: Site | None) -> str:
    if site is None or site.ground is None:
        return "." if site else ""
    letter = rules.terrains[site.ground.terrain].letter
    if site.city:
        return f"{'#' if site.city.number else '*'}{facts.badge(rules, view, site.city.seat)}"
    if site.figures:
        seat, kind = min(site.figures)
        return f"{letter}{'!' if kind == 'army' else '?'}{facts.badge(rules, view, seat)}"
    if site.pieces:
        return f"{letter}+{site.pieces[0].name.removeprefix('The ')[:2]}"
    if site.markers:
        return f"{letter}^{rules.markers[site.markers[0].marker].name[:2]}"
    return letter + (site.ground.resource or "")[:3]
