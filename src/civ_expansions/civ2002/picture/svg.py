"""The few SVG shapes that the picture is made of."""

from html import escape

INK = "#20262c"
SEAT_COLOURS = ("#b3261e", "#1d4fa8", "#1b6e35", "#8a5a00", "#7030a0", "#00696e")
_LETTER_WIDTH = 0.52


def seat_colour(seat: int) -> str:
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


def width_of(words: str, size: float) -> float:
    return _LETTER_WIDTH * size * len(words)


def text(x: float, y: float, words: str, size: float, style: str = "", most: float = 0) -> str:
    """A line of text, squeezed if it would be wider than ``most``."""
    if most and width_of(words, size) > most:
        style += f' textLength="{most:.0f}" lengthAdjust="spacingAndGlyphs"'
    return f'<text x="{x:.0f}" y="{y:.0f}" font-size="{size}" {style}>{escape(words)}</text>'


def box(x: float, y: float, width: float, height: float, style: str, radius: float = 4) -> str:
    place = f'x="{x:.0f}" y="{y:.0f}" width="{width:.0f}" height="{height:.0f}"'
    return f'<rect {place} rx="{radius:.0f}" {style}/>'


def clickable(ref: str, tip: str, *shapes: str) -> str:
    return f'<g data-ref="{escape(ref)}"><title>{escape(tip)}</title>{"".join(shapes)}</g>'
