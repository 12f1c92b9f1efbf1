"""The picture's colours and icons, and words that fit their room."""

from civcore.toolkit import svg

INK = "#26221c"
FAINT = "#6b6355"
PAPER = "#f4efe3"
CARD = "#fffdf7"
CHIP = "#f0e8d4"
ALERT = "#8a1010"
SEAT_COLOURS = ("#b5302a", "#1f5fae", "#6b3fa0", "#1b6e5a", "#a85a00", "#4a4a4a")
_FIRST_EAST_ASIAN = 0x2E80

# Each icon's outline, which fits a box from -5 to 5, and its colour.
GLYPHS = {
    "production": ("M-4.5-4.5h9v4h-3.2v5.5h-2.6v-5.5h-3.2z", "#6e4420"),
    "trade": ("M-5.5 0l4-4v2.6h3v-2.6l4 4-4 4v-2.6h-3v2.6z", "#14407a"),
    "culture": ("M-4.5-5h9v2h-2v6h2v2h-9v-2h2v-6h-2z", "#8a2a86"),
    "coins": ("M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M-1.5-1.5h3v3h-3z", "#a87400"),
    "combat": ("M-5-3l2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z", "#a01818"),
}


def colour(seat: int) -> str:
    """Return the colour of a seat's pieces."""
    return SEAT_COLOURS[seat % len(SEAT_COLOURS)]


def path(outline: str, fill: str = "none", **attributes: object) -> str:
    """Draw an outline, given as SVG path data."""
    return svg.tag("path", d=outline, fill=fill, **attributes)


def width_of(words: str, size: float) -> float:
    """Return enough room for the words in a wide sans-serif, as the viewer's font is unknown."""
    narrow = sum(each in " .,:'()fijlrtI" for each in words)
    wide = sum(each in "mwMW" or ord(each) >= _FIRST_EAST_ASIAN for each in words)
    return size * (0.64 * len(words) - 0.27 * narrow + 0.35 * wide)


def fitted(words: str, *, size: float, room: float) -> str:
    """Return the words, cut short if they need more room."""
    if width_of(words, size) <= room:
        return words
    while words and width_of(f"{words}.", size) > room:
        words = words[:-1]
    return f"{words.rstrip()}."


def text(
    words: object,
    x: float,
    y: float,
    *,
    size: float,
    fill: str = INK,
    anchor: str | None = None,
    bold: bool = False,
) -> str:
    """Write a line of text, by default in ink and starting at ``x``."""
    weight = "bold" if bold else None
    return svg.text(words, x, y, size, fill=fill, text_anchor=anchor, font_weight=weight)


def glyph(icon: str, x: float, y: float) -> str:
    """Draw an icon centred on a point."""
    outline, fill = GLYPHS[icon]
    return path(outline, fill, transform=f"translate({x:g} {y:g})")
