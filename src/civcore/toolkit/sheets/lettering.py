"""Measuring and wrapping words for a picture, whose viewer's font is unknown."""

from functools import lru_cache
from unicodedata import east_asian_width, normalize

FONT = "Verdana, 'DejaVu Sans', sans-serif"

# Verdana's widths, rounded up. Other sans-serifs are no wider.
_WIDTHS = {
    letter: width
    for letters, width in [
        ("il'", 0.28),
        (" \N{NO-BREAK SPACE}.,fj", 0.37),
        ("!():;-/IJrt", 0.46),
        ("csz?", 0.55),
        ("aekovxyFL", 0.62),
        ("bdghnpqu0123456789EPTY", 0.64),
        ("ABCKRSVXZ", 0.70),
        ("DGHNOQUw&", 0.82),
        ("mMW%@", 1.08),
    ]
    for letter in letters
}
_BOLD = 1.16


@lru_cache(maxsize=4096)
def width_of(words: str, size: float, *, bold: bool = False) -> float:
    """Return enough room for the words."""
    return sum(map(_ems, words)) * size * (_BOLD if bold else 1)


def _ems(letter: str) -> float:
    unaccented = normalize("NFD", letter)[0]
    return _WIDTHS.get(unaccented) or (1.25 if east_asian_width(letter) in "WF" else 0.9)


def wrapped(words: str, size: float, room: float, *, bold: bool = False) -> list[str]:
    """Return the words as one line or more, each of which fits. Too long a word is broken."""
    if width_of(words, size, bold=bold) <= room:
        return [words]
    lines, start, used = [], 0, 0.0
    for at, letter in enumerate(words):
        used += width_of(letter, size, bold=bold)
        if used > room and at > start:
            space = words.rfind(" ", start + 1, at + 1)
            lines.append(words[start : at if space < 0 else space])
            start = at if space < 0 else space + 1
            used = width_of(words[start : at + 1], size, bold=bold)
    return [*lines, words[start:]] if words[start:] else lines
