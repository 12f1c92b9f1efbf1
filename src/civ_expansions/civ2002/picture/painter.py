"""The whole picture: a headline, the map, what is on sale and what each player holds."""

from collections.abc import Iterable

from msgspec.structs import replace

from civcore.engine import Component
from civcore.toolkit import svg

from ..game.view import View
from ..general.era import is_past, unlocked_by
from ..model.ruleset import Ruleset
from .layout import HEIGHT, WIDTH
from .shapes import INK, box, clickable, label, seat_colour, width_of
from .text import headline, piece_type_name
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
    """Draw chips that wrap to the picture's width. Return them, and the y at which they end."""
    x: float = _INDENT
    drawn = []
    for card, note in chips:
        words = f"{card.name} {note}".strip()
        width = min(width_of(words, 14) + 14, WIDTH - _INDENT - _MARGIN)
        if x + width > WIDTH - _MARGIN:
            x, y = _INDENT, y + _ROW
        shapes = (
            box(x, y, width, 24, _FILLS.get(card.kind, "#eee"), stroke="#778"),
            label(words, x + width / 2, y + 17, size=14, max_width=width - 8, text_anchor="middle"),
        )
        drawn.append(clickable(card.ref, [f"{card.name}. {card.describe()}"], *shapes))
        x += width + 6
    return "".join(drawn), y + _ROW + 4


class Painter:
    """Draws the views of one ruleset."""

    def __init__(self, rules: Ruleset) -> None:
        self._rules = rules
        self._world = World(rules)

    def _on_sale(self, view: View) -> list[Chip]:
        rules, on_sale = self._rules, unlocked_by(self._rules, view.in_play, view.era)
        improvement = str(rules.eras[view.era].improvement_cost)
        return [
            *(
                (rules.technologies[each], str(price))
                for each, price in on_sale.technologies.items()
            ),
            *((rules.wonders[each], str(price)) for each, price in on_sale.wonders.items()),
            *((rules.improvements[each], improvement) for each in on_sale.improvements),
            *((self._piece(view, each), str(price)) for each, (price, _) in on_sale.pieces.items()),
        ]

    def _piece(self, view: View, kind: str) -> Component:
        """Return a type of piece under its level's name: a click must still name the type."""
        return replace(self._rules.piece_types[kind], name=piece_type_name(self._rules, view, kind))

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
            label(headline(view), _MARGIN, 30, size=22, font_weight="bold"),
            svg.group(self._world.draw(view), y=_HEADER),
            label(_LEGEND, _MARGIN, top + 22, size=14, max_width=WIDTH - 2 * _MARGIN),
            label("On sale, before discounts", _MARGIN, top + 55, size=16, font_weight="bold"),
        ]
        chips, y = _row(top + 38, self._on_sale(view))
        parts.append(chips)
        for seat, player in enumerate(view.players):
            standing = f"{player.gold} gold, {view.scores[seat]} points"
            name = f"Seat {seat}{' (first)' if seat == view.first_player else ''}"
            words = f"{name}: {'eliminated' if player.eliminated else standing}"
            heading = (
                box(_MARGIN, y, _INDENT - 22, 24, seat_colour(seat)),
                label(words, _MARGIN + 6, y + 17, size=15, max_width=_INDENT - 34, fill="#fff"),
            )
            chips, y = _row(y, self._holdings(view, seat))
            parts += [clickable(f"seat:{seat}", [words], *heading), chips]
        return svg.tag(
            "svg",
            box(0, 0, WIDTH, y, "#faf8f2", radius=0),
            *parts,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {WIDTH} {y:.0f}",
            role="img",
            aria_label="The world map",
            font_family="sans-serif",
            fill=INK,
        )
