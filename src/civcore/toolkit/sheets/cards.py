"""One panel, drawn as a card: a title bar, then rows that flow onto as many lines as they need."""

from collections.abc import Sequence
from typing import NamedTuple

from civcore.engine import Item, Panel, Row, Ruleset
from civcore.engine.translating import Words

from ..svg import group, rect, tag, text
from . import seats
from .lettering import width_of, wrapped
from .wording import amount, heading, labelled, sources

INK, FAINT, PAPER = "#26221c", "#6b6355", "#f4efe3"
_CARD, _CHIP, _OUTLINE = "#fffdf7", "#f0e8d4", "#cfc5ae"
_TITLE_COLOURS = {"result": "#7a5a00", "battle": "#8a1010"}

_SIZE, _TITLE_SIZE = 12, 14
_LINE, _BASELINE, _LEADING = 21, 13, 15
_MARGIN, _SPACE, _FOOT = 10, 6, 4
_INDENT, _HANG = 130, 24
_BAR, _EMBLEM = 70, 15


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


class _Piece(NamedTuple):
    """A part of a row, with what a click on it names and what hovering over it says."""

    drawing: Drawing
    ref: str | None = None
    tip: str = ""


def _places(pieces: Sequence[_Piece], right: float, indent: float) -> list[tuple[float, float]]:
    """Set a label, then the pieces side by side. One that does not fit begins an indented line."""
    places: list[tuple[float, float]] = []
    x, top, bottom = float(_MARGIN), 0.0, 0.0
    for drawing, _, _ in pieces:
        if places and x + drawing.width > right:
            x, top = indent, bottom
        places.append((x, top))
        x, bottom = x + drawing.width + _SPACE, max(bottom, top + drawing.height)
        if len(places) == 1:
            x = max(x, _INDENT)
    return places


def _flowed(pieces: Sequence[_Piece], width: float) -> Drawing:
    """Draw a row. Its lines keep clear of the labels, unless that wastes much room."""
    right = width - _MARGIN
    places, aligned = (_places(pieces, right, indent) for indent in (_HANG, _INDENT))
    is_narrow = all(piece.drawing.width <= right - _INDENT for piece in pieces[1:])
    if is_narrow and aligned[-1][1] <= places[-1][1] + _LINE:
        places = aligned
    placed = [*zip(pieces, places, strict=True)]
    shapes = [group(p.drawing.shapes, x=x, y=y, ref=p.ref, tip=p.tip) for p, (x, y) in placed]
    return Drawing("".join(shapes), width, max(y + p.drawing.height for p, (_, y) in placed))


def _lettered(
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
    """Draws the panels of one ruleset, in one language."""

    def __init__(self, rules: Ruleset, colours: Sequence[str], words: Words) -> None:
        self._rules, self._words = rules, words
        self._seats = {f"seat:{n}": n for n in range(rules.players)}
        colours = colours or [*map(seats.seat_colour, range(rules.players))]
        self._colours = {f"seat:{n}": colours[n % len(colours)] for n in range(rules.players)}

    def draw(self, panel: Panel, viewer: int | None, width: float) -> Card:
        """Draw a panel, as tall as it needs to be at that width."""
        seat = f"seat:{panel.seat}"
        colour = self._colours.get(seat) or _TITLE_COLOURS.get(panel.id, FAINT)
        words = heading(self._words, panel, viewer)
        emblem, x = self._emblem(seat, _MARGIN, 8)
        title = _lettered(words, width - _MARGIN - x, _CARD, size=_TITLE_SIZE, bold=True, x=x)
        bar = rect(0, 0, width, title.height + 3, colour, rx=6) + group(emblem, title.shapes, y=4)
        head = group(bar, ref=None if panel.seat is None else seat, tip=words)
        labels = [width_of(self._words.say(row.label), _SIZE) for row in panel.rows if row.limit]
        bars_after = max((each for each in labels if each < width / 2), default=0)
        rows = [self._row(row, colour, width, bars_after) for row in panel.rows]
        return Card(panel.id, Drawing(head, width, title.height + 9), rows)

    def _emblem(self, ref: str | None, x: int, y: int) -> tuple[str, int]:
        """Draw the emblem of the seat that a ref names, if any. Return it, and where words go."""
        if ref not in self._seats:
            return "", x
        return seats.emblem(self._seats[ref], x + 5, y), x + _EMBLEM

    def _row(self, row: Row, colour: str, width: float, bars_after: float) -> Drawing:
        """Draw a row. A bar is in line with the others, in the colour of any seat it is about."""
        room = width - _MARGIN - _HANG
        is_sentence = row.value is None and not row.items
        said = self._words.say(row.label)
        label = _lettered(said, width - 2 * _MARGIN, INK if is_sentence else FAINT)
        plain = [label._replace(width=max(label.width, bars_after)) if row.limit else label]
        if row.value is not None:
            if row.limit:
                about = f"seat:{row.label.params.get('seat')}"
                plain.append(_bar(row.value, row.limit, self._colours.get(about, colour)))
            plain.append(_lettered(amount(self._words, row), room, INK, bold=True))
        plain += [_lettered(each, room, FAINT) for each in sources(self._words, row)]
        chips = [_Piece(self._chip(item, room), item.ref, self._tip(item)) for item in row.items]
        return _flowed([*map(_Piece, plain), *chips], width)

    def _chip(self, item: Item, room: float) -> Drawing:
        """Draw an item in a box, which is tinted if the item can be inspected."""
        colour = self._colours.get(item.ref or "")
        emblem, x = self._emblem(item.ref, 5, 9)
        words = _lettered(self._words.say(item.label), room - 5 - x, _CARD if colour else INK, x=x)
        width = x + words.width + 5 if words.height == _LINE else room
        fill = colour or (_CHIP if item.ref else _CARD)
        box = rect(0, 0, width, words.height - 3, fill, rx=4, stroke=_OUTLINE)
        return Drawing(box + emblem + words.shapes, width, words.height)

    def _tip(self, item: Item) -> str:
        words, ref = self._words, item.ref or ""
        description = words.describe(ref) if ref in self._rules.catalogue else ""
        if not description:
            return words.say(item.label)
        return labelled(words, words.name(ref), description)
