"""This picture's colours, and its shapes in whole pixels."""

from civcore.toolkit import svg

INK = "#20262c"
SEAT_COLOURS = ("#b3261e", "#1d4fa8", "#1b6e35", "#8a5a00", "#7030a0", "#00696e")
_LETTER_WIDTH = 0.52


def seat_colour(seat: int) -> str:
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


def width_of(words: str, size: float) -> float:
    """Estimate how wide a line of text is drawn."""
    return _LETTER_WIDTH * size * len(words)


def label(
    words: str, x: float, y: float, *, size: float, max_width: float = 0, **style: object
) -> str:
    """Write a line of text, squeezed if it would be wider than ``max_width``."""
    if max_width and width_of(words, size) > max_width:
        style |= {"textLength": round(max_width), "lengthAdjust": "spacingAndGlyphs"}
    return svg.text(words, round(x), round(y), size, **style)


def box(
    x: float, y: float, width: float, height: float, fill: str, radius: int = 4, **style: object
) -> str:
    """Write a rectangle with round corners."""
    return svg.rect(round(x), round(y), round(width), round(height), fill, rx=radius, **style)


def clickable(ref: str, tips: list[str], *shapes: str) -> str:
    """Group shapes under the ``ref`` that a click names, with a line of hover text for each tip."""
    # svg.title would turn the line breaks into spaces, so it escapes one line at a time.
    lines = [svg.title(tip).removeprefix("<title>").removesuffix("</title>") for tip in tips if tip]
    return svg.group(svg.tag("title", "\n".join(lines)), *shapes, ref=ref)
