"""For a game's map: small drawings that are defined once, the seats' emblems, and a key."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from .sheets.cards import INK, PAPER
from .sheets.lettering import FONT, width_of, wrapped
from .sheets.seats import emblem, seat_colour
from .svg import _escaped, group, rect, tag, text

__all__ = [
    "KeyEntry",
    "Paint",
    "Stencils",
    "disc",
    "drawing",
    "label",
    "scaled",
    "seat_colour",
    "tips",
    "width_of",
    "wrapped",
]

_ROW, _ICON, _GAP, _MARGIN = 24, 26, 16, 10


class Paint(StrEnum):
    """The colours of drawings. ``OWNERS`` is their owner's, and ``LINE`` fills nothing."""

    INK = INK
    WHITE = "#fffdf7"
    GOLD = "#f2c230"
    WOOD = "#9a6535"
    STONE = "#e4dccb"
    STEEL = "#8794a1"
    RED = "#c8452f"
    GREEN = "#4c8a45"
    BLUE = "#3f83bd"
    OWNERS = "inherit"
    LINE = "none"


def disc(x: float, y: float, radius: float) -> str:
    """Return the outline of a circle, as path data."""
    arc = f"a{radius:g} {radius:g} 0 1 0"
    return f"M{x - radius:g} {y:g}{arc} {2 * radius:g} 0{arc} {-2 * radius:g} 0z"


def drawing(*layers: tuple[str, str], ink: str = INK, pen: float = 0.7) -> str:
    """Draw layers from the back, each a fill and path data, with a line around each."""
    paths = (tag("path", d=d, fill=None if fill == Paint.OWNERS else fill) for fill, d in layers)
    return tag("g", *paths, stroke=ink, stroke_width=pen)


def scaled(shapes: str, scale: float, x: float = 0, y: float = 0) -> str:
    """Resize shapes about their origin, and move that to a point."""
    return tag("g", shapes, transform=f"translate({x:g} {y:g})scale({scale:g})")


def label(words: object, x: float, y: float, **attributes: object) -> str:
    """Write a line of text that is centred on ``x``, in the map's own size of font."""
    return tag("text", _escaped(words), x=x, y=y, **attributes)


def tips(lines: Iterable[str]) -> str:
    """Write what hovering over the enclosing element says, on several lines."""
    return tag("title", "\n".join(map(_escaped, lines)))


@dataclass(frozen=True)
class KeyEntry:
    """A line of a key: shapes that fit a box from -10 to 10, and what they mean."""

    shapes: str
    words: str
    ref: str | None = field(default=None, kw_only=True)


class Stencils:
    """A game's drawings by name, and each seat's emblem as ``seat-N``."""

    def __init__(self, game: str, players: int, drawings: Mapping[str, str]) -> None:
        self._prefix = f"{game}-"
        self._drawings = {_in_id(name): shapes for name, shapes in drawings.items()}
        self._drawings |= {f"seat-{n}": emblem(n) for n in range(players)}
        self._uses = re.compile(f'<use href="#{self._prefix}([^"]+)"')

    def __contains__(self, name: str) -> bool:
        return _in_id(name) in self._drawings

    def use(self, name: str, x: float = 0, y: float = 0, fill: str | None = None) -> str:
        """Place a drawing's origin on a point. ``fill`` is its owner's colour."""
        return tag(
            "use", href=f"#{self._prefix}{_in_id(name)}", x=x or None, y=y or None, fill=fill
        )

    def badge(self, seat: int, x: float = 0, y: float = 0, radius: float = 8) -> str:
        """Draw a seat's emblem on a disc of its colour."""
        ground = tag("circle", cx=x, cy=y, r=radius, fill=seat_colour(seat), stroke=Paint.WHITE)
        return ground + self.use(f"seat-{seat}", x, y)

    def document(
        self, shapes: str, key: Iterable[KeyEntry], *, size: tuple[int, int], name: str, font: int
    ) -> str:
        """Return a map of that size as SVG, with its key beneath and the drawings that it uses."""
        width, height = size
        legend, foot = _key(key, width, height, font)
        used = sorted({*self._uses.findall(shapes + legend)})
        return tag(
            "svg",
            tag("defs", *(tag("g", self._drawings[n], id=self._prefix + n) for n in used)),
            rect(0, 0, width, foot, PAPER),
            shapes,
            rect(0, height + 1, width, foot - height - 1, PAPER),
            legend,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width} {foot}",
            role="img",
            aria_label=name,
            font_family=FONT,
            font_size=font,
            fill=INK,
            text_anchor="middle",
            stroke_linejoin="round",
            stroke_linecap="round",
        )


def _in_id(name: str) -> str:
    return name.replace(":", "--")


def _key(entries: Iterable[KeyEntry], width: int, top: int, font: int) -> tuple[str, int]:
    """Set entries side by side, on as many rows as they need. Return them, and where they end."""
    shapes, x, y = [], _MARGIN, top + _MARGIN + _ROW // 2
    room = width - 2 * _MARGIN - _ICON
    for entry in entries:
        drawn, words, ref = entry.shapes, entry.words, entry.ref
        lines = wrapped(words, font, room)
        needs = _ICON + round(width_of(words, font))
        if x > _MARGIN and x + needs > width - _MARGIN:
            x, y = _MARGIN, y + _ROW
        written = [text(line, _ICON - 11, 4 + n * _ROW, font) for n, line in enumerate(lines)]
        shapes.append(group(drawn, *written, x=x + 11, y=y, ref=ref, tip=words if ref else ""))
        x, y = x + needs + _GAP, y + (len(lines) - 1) * _ROW
    return tag("g", *shapes, text_anchor="start"), y + _ROW // 2 + _MARGIN
