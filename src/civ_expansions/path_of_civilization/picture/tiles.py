"""Cards as titled boxes of text, laid out in rows."""

from collections.abc import Sequence
from typing import NamedTuple

from .canvas import FAINT, GAP, INK, MARGIN, PLAIN, WIDTH, Canvas, lines

_LINE = 13
_MOST_LINES = 9


class Tile(NamedTuple):
    """``tip`` shows on hovering. ``ref`` makes it something to click."""

    title: str
    body: Sequence[str] = ()
    fill: str = PLAIN
    ref: str | None = None
    tip: str = ""
    bold: bool = False
    faded: bool = False


def rows(canvas: Canvas, tiles: Sequence[Tile], columns: int, inset: int = 0) -> None:
    """Draw tiles from the left, each row as tall as its fullest tile."""
    left = MARGIN + inset
    width = (WIDTH - 2 * left + GAP) / columns - GAP
    for start in range(0, len(tiles), columns):
        row = tiles[start : start + columns]
        bodies = [
            [line for words in tile.body for line in lines(words, width - 4, most=_MOST_LINES)]
            for tile in row
        ]
        height = 22 + _LINE * max(map(len, bodies))
        for column, (tile, body) in enumerate(zip(row, bodies, strict=True)):
            x, y, ink = left + column * (width + GAP), canvas.y, FAINT if tile.faded else INK
            with canvas.group(tile.ref, tile.tip):
                canvas.box(x, y, width, height, tile.fill, bold=tile.bold)
                for title in lines(tile.title, width - 4, 12, most=1):
                    canvas.text(x + 5, y + 15, title, 12, bold=True, ink=ink)
                for number, line in enumerate(body):
                    canvas.text(x + 5, y + 29 + _LINE * number, line, ink=ink)
        canvas.y += height + GAP
