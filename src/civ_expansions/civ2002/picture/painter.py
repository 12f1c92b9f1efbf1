"""The whole picture: a headline, the map, what is on sale and what each player holds."""

from collections.abc import Iterable

from civcore.engine import Component

from ..game.view import View
from ..general.era import is_past, progress_of
from ..model.ruleset import Ruleset
from . import svg
from .layout import HEIGHT, WIDTH
from .text import headline
from .world import World

_HEADER, _ROW, _MARGIN, _INDENT = 44, 30, 12, 290
_LEGEND = (
    "A square is a settlement: its owner's seat, then a tower for each size. A chip is a seat's "
    "pieces: Settlers, Infantry, Cavalry, Artillery, Fleets, Planes. ? is unexplored. "
    "Solid lines join land, dashed ones seas, dotted ones coasts."
)
_FILLS = {"technology": "#e3ecfa", "wonder": "#fbe9b7", "improvement": "#dff0dc"}

Chip = tuple[Component, str]
"""A component, and a note after its name."""


def _row(y: float, chips: Iterable[Chip]) -> tuple[str, float]:
    """Chips that wrap to the picture's width, and the height at which they end."""
    x: float = _INDENT
    drawn = []
    for card, note in chips:
        words = f"{card.name} {note}".strip()
        width = min(svg.width_of(words, 14) + 14, WIDTH - _INDENT - _MARGIN)
        if x + width > WIDTH - _MARGIN:
            x, y = _INDENT, y + _ROW
        style = f'fill="{_FILLS.get(card.kind, "#eee")}" stroke="#778"'
        shapes = (
            svg.box(x, y, width, 24, style),
            svg.text(x + width / 2, y + 17, words, 14, 'text-anchor="middle"', width - 8),
        )
        drawn.append(svg.clickable(card.ref, f"{card.name}. {card.describe()}", *shapes))
        x += width + 6
    return "".join(drawn), y + _ROW + 4


class Painter:
    """Draws the views of one ruleset."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._world = World(rules)

    def _on_sale(self, view: View) -> list[Chip]:
        rules, on_sale = self._rules, progress_of(self._rules, view.in_play, view.era)
        improvement = str(rules.eras[view.era].improvement_cost)
        return [
            *((rules.technologies[each], str(n)) for each, n in on_sale.technologies.items()),
            *((rules.wonders[each], str(n)) for each, n in on_sale.wonders.items()),
            *((rules.improvements[each], improvement) for each in on_sale.improvements),
            *((rules.piece_types[each], str(n)) for each, (n, _) in on_sale.pieces.items()),
        ]

    def _holdings(self, view: View, seat: int) -> list[Chip]:
        rules, player = self._rules, view.players[seat]
        wonders = [rules.wonders[each] for each in player.wonders]
        return [
            *((rules.technologies[each], "") for each in player.technologies),
            *(
                (each, "(obsolete)" if is_past(each.era, view.era) else "(wonder)")
                for each in wonders
            ),
            *((rules.improvements[each], "(built)") for each in player.improvements),
        ]

    def __call__(self, view: View) -> str:
        top = _HEADER + HEIGHT
        parts = [
            svg.text(_MARGIN, 30, headline(view), 22, 'font-weight="bold"'),
            f'<g transform="translate(0 {_HEADER})">{self._world.draw(view)}</g>',
            svg.text(_MARGIN, top + 22, _LEGEND, 14, "", WIDTH - 2 * _MARGIN),
            svg.text(_MARGIN, top + 55, "On sale, before discounts", 16, 'font-weight="bold"'),
        ]
        chips, y = _row(top + 38, self._on_sale(view))
        parts.append(chips)
        for seat, player in enumerate(view.players):
            standing = f"{player.gold} gold, {view.scores[seat]} points"
            name = f"Seat {seat}{' (first)' if seat == view.first_player else ''}"
            words = f"{name}: {'eliminated' if player.eliminated else standing}"
            label = (
                svg.box(_MARGIN, y, _INDENT - 22, 24, f'fill="{svg.seat_colour(seat)}"'),
                svg.text(_MARGIN + 6, y + 17, words, 15, 'fill="#fff"', _INDENT - 34),
            )
            chips, y = _row(y, self._holdings(view, seat))
            parts += [svg.clickable(f"seat:{seat}", words, *label), chips]
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {y:.0f}" role="img" '
            f'aria-label="The world map" font-family="sans-serif" fill="{svg.INK}">'
            + svg.box(0, 0, WIDTH, y, 'fill="#faf8f2"', 0)
            + "".join(parts)
            + "</svg>"
        )
