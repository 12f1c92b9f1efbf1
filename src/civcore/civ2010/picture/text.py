"""A view as plain text: the map at five characters a square, then all that lies beside it."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from ..game.view import BattleView, View
from ..model.grid import square_at
from ..model.ruleset import Ruleset
from . import facts
from .sites import Site, contents, sites

_KEY = "* capital, # city, ! army, ? scout, + piece, ^ marker, . undiscovered"


def write(rules: Ruleset, view: View) -> str:
    """Return a view as lines of text."""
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
    for seat in range(rules.players):
        lines += _section(_seat_heading(rules, view, seat), facts.holdings(rules, view, seat))
    lines += _section("Market", facts.market(rules, view))
    if deal := view.deal:
        lines += _section(facts.deal_heading(rules, view, deal), facts.deal_rows(rules, view, deal))
    if battle := view.battle:
        lines += _section(facts.battle_heading(battle), _battle_rows(rules, view, battle))
    return "\n".join(lines)


def _seat_heading(rules: Ruleset, view: View, seat: int) -> str:
    """Return a seat's name, government, dials and culture."""
    player, you = view.players[seat], " (you)" if seat == view.seat else ""
    return (
        f"{facts.seat_name(rules, view, seat)}{you}: "
        f"{rules.governments[player.government].name}, trade {player.trade}, "
        f"coins {player.coins}, culture {player.culture}, "
        f"space {player.culture_space} of {len(rules.track)}"
    )


def _battle_rows(rules: Ruleset, view: View, battle: BattleView) -> Iterator[facts.Row]:
    """Yield each side's row, followed by its units in play."""
    for (name, chips), side in zip(
        facts.battle_rows(rules, view, battle), battle.sides, strict=True
    ):
        in_play = [
            facts.Chip(
                f"front {each.front}: {rules.units[each.unit].unit_type} "
                f"of strength {each.strength}"
                f"{f' and health {each.health}' if facts.has_health(rules, each) else ''} "
                f"with {each.wounds} wounds"
            )
            for each in side.fighters
        ]
        yield name, chips + in_play


def _section(heading: str, rows: Iterable[facts.Row]) -> Iterator[str]:
    """Yield a heading, then its rows, indented and wrapped."""
    yield heading
    for label, chips in rows:
        words = "; ".join(
            f"{each.words} (face down)" if each.face_down else each.words for each in chips
        )
        line = f"{label}: {words}" if label else words
        yield from wrap(line, 100, initial_indent="  ", subsequent_indent="    ")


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
        return f"{'#' if site.city.number else '*'}{facts.badge(rules, view, site.city.seat)}"
    if site.figures:
        seat, kind = min(site.figures)
        return f"{letter}{'!' if kind == 'army' else '?'}{facts.badge(rules, view, seat)}"
    if site.pieces:
        return f"{letter}+{site.pieces[0].name.removeprefix('The ')[:2]}"
    if site.markers:
        return f"{letter}^{rules.markers[site.markers[0].marker].name[:2]}"
    return letter + (site.ground.resource or "")[:3]
