"""The few shapes that the picture is made of."""

from collections.abc import Iterator
from contextlib import contextmanager
from textwrap import wrap

from civcore.toolkit import svg

from ..model.gain import Gain

WIDTH = 1240
MARGIN = 12
GAP = 6
INK, FAINT, PAPER, PLAIN = "#23201b", "#6b6459", "#f6f1e7", "#ffffff"
_EDGE = "#b3aa9a"
TINTS = {
    "culture": "#ead7f2",
    "science": "#d5ecd2",
    "spiritual": "#d4e4f7",
    "military": "#f6d5d0",
    "industry": "#e2e0da",
}
_SHORT = {
    "ambassadors": "amb",
    "builders": "bld",
    "philosophers": "phi",
    "sages": "sage",
    "units": "unit",
    "culture": "Cul",
    "science": "Sci",
    "spiritual": "Spi",
    "military": "Mil",
    "industry": "Ind",
    "free_research": "Free",
    "synergies": "syn",
    "population": "pop",
    "legacy": "leg",
    "vp": "VP",
}
KEY = (
    "Agents: amb(assador), bld (builder), phi(losopher), sage, unit."
    " Research: Cul, Sci, Spi, Mil, Ind, Free. Also syn(ergy), pop(ulation), leg(acy)."
)
_LETTER = 0.52
"""A letter's usual width, as a share of the font's size."""


def short(gain: Gain) -> str:
    """Word a gain in the abbreviations of the key."""
    return " ".join(f"{amount} {_SHORT[name]}" for name, amount in gain.amounts) or "-"


def tint(of: str | None) -> str:
    return TINTS.get(of or "", PLAIN)


def lines(words: str, width: float, size: int = 11, most: int | None = None) -> list[str]:
    """Break text to fit a width, and cut it short after ``most`` lines."""
    return wrap(words, max(4, int(width / (size * _LETTER))), max_lines=most, placeholder="…")


class Canvas:
    """An SVG that grows downward. ``y`` is the top of the free space."""

    def __init__(self) -> None:
        self.y: float = MARGIN
        self._parts: list[str] = []

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, *, bold: bool = False
    ) -> None:
        stroke, stroke_width = (INK, 2.5) if bold else (_EDGE, None)
        box = svg.rect(x, y, width, height, fill, rx=4, stroke=stroke, stroke_width=stroke_width)
        self._parts.append(box)

    def text(
        self, x: float, y: float, words: str, size: int = 11, *, bold: bool = False, ink: str = INK
    ) -> None:
        weight = "bold" if bold else None
        self._parts.append(svg.text(words, x, y, size, fill=ink, font_weight=weight))

    def heading(self, words: str) -> None:
        self.text(MARGIN, self.y + 18, words, 14, bold=True)
        self.y += 24

    @contextmanager
    def group(self, ref: str | None, tip: str = "") -> Iterator[None]:
        """Group what is drawn inside, as something to click and to hover over."""
        outside, self._parts = self._parts, []
        yield
        self._parts = [*outside, svg.group(*self._parts, ref=ref, tip=tip)]

    def document(self, title: str) -> str:
        """Return all that has been drawn, as one SVG."""
        height = self.y + MARGIN
        return svg.tag(
            "svg",
            svg.title(title),
            svg.tag("rect", width=WIDTH, height=height, fill=PAPER),
            *self._parts,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {WIDTH} {height:g}",
            role="img",
            font_family="Arial, Helvetica, sans-serif",
        )
