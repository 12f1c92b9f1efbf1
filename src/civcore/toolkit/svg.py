"""The SVG elements that pictures are made of. All text passes through here, and is escaped."""

from html import escape

__all__ = ["group", "rect", "tag", "text", "title"]


def _escaped(value: object) -> str:
    if isinstance(value, float):
        return f"{round(value, 1):g}"
    words = str(value)
    if not words.isprintable():  # XML cannot hold a control character at all.
        words = "".join(each if each.isprintable() else " " for each in words)
    return escape(words)


def tag(name: str, *inner: str, **attributes: object) -> str:
    """Write an element around others. ``font_size=9`` is ``font-size="9"``; None is left out.

    ``inner`` is markup, and is not escaped: words go through :func:`text` or :func:`title`.
    """
    written = "".join(
        f' {key.replace("_", "-")}="{_escaped(value)}"'
        for key, value in attributes.items()
        if value is not None
    )
    return f"<{name}{written}>{''.join(inner)}</{name}>" if inner else f"<{name}{written}/>"


def title(words: object) -> str:
    """Write what hovering over the enclosing element says."""
    return tag("title", _escaped(words))


def group(*inner: str, x: float = 0, y: float = 0, ref: str | None = None, tip: str = "") -> str:
    """Move shapes to a place, with the ``ref`` that a click names and the ``tip`` of a hover."""
    tips = [title(tip)] if tip else []
    move = f"translate({x:g} {y:g})" if x or y else None
    return tag("g", *tips, *inner, transform=move, data_ref=ref)


def rect(x: float, y: float, width: float, height: float, fill: str, **attributes: object) -> str:
    """Write a rectangle."""
    return tag("rect", x=x, y=y, width=width, height=height, fill=fill, **attributes)


def text(words: object, x: float, y: float, size: float, **attributes: object) -> str:
    """Write a line of text."""
    return tag("text", _escaped(words), x=x, y=y, font_size=size, **attributes)
