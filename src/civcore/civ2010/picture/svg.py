"""Shapes and colours. All text passes through here, and is escaped."""

from html import escape

INK, FAINT, PAPER, CARD, RULE = "#26221c", "#6b6355", "#f4efe3", "#fffdf7", "#cfc5ae"
_SEATS = ("#b5302a", "#1f5fae", "#6b3fa0", "#1b6e5a", "#a85a00", "#4a4a4a")

# Each fits a box from -5 to 5.
GLYPHS = {
    "production": ("M-4.5-4.5h9v4h-3.2v5.5h-2.6v-5.5h-3.2z", "#6e4420"),
    "trade": ("M-5.5 0l4-4v2.6h3v-2.6l4 4-4 4v-2.6h-3v2.6z", "#14407a"),
    "culture": ("M-4.5-5h9v2h-2v6h2v2h-9v-2h2v-6h-2z", "#8a2a86"),
    "coins": ("M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M-1.5-1.5h3v3h-3z", "#a87400"),
    "combat": ("M-5-3l2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z", "#a01818"),
}


def colour(seat: int) -> str:
    return _SEATS[seat % len(_SEATS)]


def _escaped(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 1):g}"
    # XML cannot hold a control character at all.
    return escape("".join(each if each.isprintable() else " " for each in str(value)))


def tag(name: str, *inner: str, **attributes: object) -> str:
    """An element. An underscore in an attribute's name is a hyphen, and None leaves it out."""
    written = "".join(
        f' {key.replace("_", "-")}="{_escaped(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(inner)}</{name}>" if inner else f"<{name}{written}/>"


def group(*inner: str, x: float = 0, y: float = 0, ref: str | None = None, tip: str = "") -> str:
    """Shapes moved to a place, with what a click on them names and what hovering says."""
    tips = [tag("title", _escaped(tip))] if tip else []
    move = f"translate({x:g} {y:g})" if x or y else None
    return tag("g", *tips, *inner, transform=move, data_ref=ref)


def rect(x: float, y: float, width: float, height: float, fill: str, **more: object) -> str:
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **more)


def path(d: str, fill: str = "none", **more: object) -> str:
    return tag("path", d=d, fill=fill, **more)


def width_of(words: str, size: float) -> float:
    """Enough room for the words in a wide sans-serif, as the viewer's font is unknown."""
    narrow = sum(each in " .,:'()fijlrtI" for each in words)
    wide = sum(each in "mwMW" or ord(each) > 0x2E7F for each in words)
    return size * (0.64 * len(words) - 0.27 * narrow + 0.35 * wide)


def fitted(words: str, size: float, room: float) -> str:
    """The words, cut short if they need more room."""
    if width_of(words, size) <= room:
        return words
    while words and width_of(f"{words}.", size) > room:
        words = words[:-1]
    return f"{words.rstrip()}."


def text(
    words: object,
    x: float,
    y: float,
    size: float = 12,
    fill: str = INK,
    *,
    anchor: str | None = None,
    bold: bool = False,
) -> str:
    weight = "bold" if bold else None
    style = {"font_size": size, "fill": fill, "text_anchor": anchor, "font_weight": weight}
    return tag("text", _escaped(words), x=x, y=y, **style)


def glyph(icon: str, x: float, y: float) -> str:
    d, fill = GLYPHS[icon]
    return path(d, fill, transform=f"translate({x:g} {y:g})")
