"""One panel, drawn as a card: a title bar, then rows that flow onto as many lines as they need."""

from collections.abc import Sequence
from typing import NamedTuple

from civcore.engine import Item, Panel, Row, Ruleset

from ..svg import group, rect, tag, text
from .lettering import width_of, wrapped
from .wording import amount, heading, sources

INK, FAINT, PAPER = "#26221c", "#6b6355", "#f4efe3"
_CARD, _CHIP, _OUTLINE = "#fffdf7", "#f0e8d4", "#cfc5ae"
_TITLE_COLOURS = {"result": "#7a5a00", "battle": "#8a1010"}
_SEAT_COLOURS = ("#b5302a", "#1f5fae", "#6b3fa0", "#1b6e5a", "#a85a00", "#4a4a4a")

_SIZE, _TITLE_SIZE = 12, 14
_LINE, _BASELINE, _LEADING = 21, 13, 15
_MARGIN, _SPACE, _FOOT = 10, 6, 4
_INDENT = 130
_BAR = 70


class Drawing(NamedTuple):
    """Shapes whose top left corner is the origin, and the room that they take."""

    shapes: str
    width: float
    height: float


class Card(NamedTuple):
    """A panel's title bar and its rows, or some of them."""

    panel: str
    head: Drawing
    rows: Sequence[Drawing]

    @property
    def height(self) -> float:
        return self.head.height + sum(row.height for row in self.rows) + _FOOT

    def drawn_at(self, x: float, y: float) -> str:
        frame = rect(0, 0, self.head.width, self.height, _CARD, rx=6, stroke=_OUTLINE)
        shapes, top = [frame, self.head.shapes], self.head.height
        for row in self.rows:
            shapes.append(group(row.shapes, y=top))
            top += row.height
        return tag("g", *shapes, transform=f"translate({x:g} {y:g})", data_panel=self.panel)


class _Flow:
    """Sets drawings side by side, and begins an indented line when one does not fit."""

    def __init__(self, right: float) -> None:
        self.shapes: list[str] = []
        self.right = right
        self.x: float = _MARGIN
        self.top = self.bottom = 0.0

    def add(self, drawing: Drawing, ref: str | None = None, tip: str = "") -> None:
        if self.shapes and self.x + drawing.width > self.right:
            self.x, self.top = max(_MARGIN, min(_INDENT, self.right - drawing.width)), self.bottom
        self.shapes.append(group(drawing.shapes, x=self.x, y=self.top, ref=ref, tip=tip))
        self.x += drawing.width + _SPACE
        self.bottom = max(self.bottom, self.top + drawing.height)


def _words(
    words: str, room: float, fill: str, *, size: int = _SIZE, bold: bool = False, x: float = 0
) -> Drawing:
    lines = wrapped(words, size, room, bold=bold)
    weight = "bold" if bold else None
    shapes = [
        text(line, x, _BASELINE + n * _LEADING, size, fill=fill, font_weight=weight)
        for n, line in enumerate(lines)
    ]
    width = max(width_of(line, size, bold=bold) for line in lines)
    return Drawing("".join(shapes), round(width, 1), _LINE + (len(lines) - 1) * _LEADING)


def _bar(value: int, limit: int, fill: str) -> Drawing:
    share = min(1, max(0, value / limit))
    shapes = rect(0, 5, _BAR, 8, _OUTLINE, rx=4) + rect(0, 5, _BAR * share, 8, fill, rx=4)
    return Drawing(shapes, _BAR, _LINE)


class Cards:
    """Draws the panels of one ruleset."""

    def __init__(self, rules: Ruleset, colours: Sequence[str]) -> None:
        self._rules = rules
        colours = colours or _SEAT_COLOURS
        self._colours = {f"seat:{n}": colours[n % len(colours)] for n in range(rules.players)}

    def draw(self, panel: Panel, viewer: int | None, width: float) -> Card:
        """Draw a panel, as tall as it needs to be at that width."""
        seat = f"seat:{panel.seat}"
        colour = self._colours.get(seat) or _TITLE_COLOURS.get(panel.id, FAINT)
        words = heading(panel, viewer)
        title = _words(words, width - 2 * _MARGIN, _CARD, size=_TITLE_SIZE, bold=True, x=_MARGIN)
        bar = rect(0, 0, width, title.height + 3, colour, rx=6) + group(title.shapes, y=4)
        head = group(bar, ref=None if panel.seat is None else seat, tip=words)
        rows = [self._row(row, colour, width) for row in panel.rows]
        return Card(panel.id, Drawing(head, width, title.height + 9), rows)

    def _row(self, row: Row, colour: str, width: float) -> Drawing:
        flow, room = _Flow(width - _MARGIN), width - 2 * _MARGIN
        is_sentence = row.value is None and not row.items
        flow.add(_words(row.label.text, room, INK if is_sentence else FAINT))
        flow.x = max(flow.x, _INDENT)
        if row.value is not None:
            if row.limit:
                flow.add(_bar(row.value, row.limit, colour))
            flow.add(_words(amount(row), room, INK, bold=True))
        if row.terms:
            flow.add(_words(sources(row), flow.right - _INDENT, FAINT))
        for item in row.items:
            flow.add(self._chip(item, room), item.ref, self._tip(item))
        return Drawing("".join(flow.shapes), width, flow.bottom)

    def _chip(self, item: Item, room: float) -> Drawing:
        colour = self._colours.get(item.ref or "")
        words = _words(item.label.text, room - 10, _CARD if colour else INK, x=5)
        width = words.width + 10
        box = rect(0, 0, width, words.height - 3, colour or _CHIP, rx=4, stroke=_OUTLINE)
        return Drawing(box + words.shapes, width, words.height)

    def _tip(self, item: Item) -> str:
        component = self._rules.catalogue.get(item.ref or "")
        description = component.describe() if component else ""
        return f"{item.label}: {description}" if description else item.label.text
