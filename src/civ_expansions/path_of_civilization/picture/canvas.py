"""The few shapes that the picture is made of."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from textwrap import wrap

from ..model.gain import Gain

WIDTH = 1240
MARGIN = 12
GAP = 6
INK, FAINT, PAPER, PLAIN = "#23201b", "#6b6459", "#f6f1e7", "#ffffff"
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
    """A gain in the abbreviations of the key."""
    return " ".join(f"{amount} {_SHORT[name]}" for name, amount in gain.amounts) or "-"


def tint(of: str | None) -> str:
    return TINTS.get(of or "", PLAIN)


def _safe(words: str) -> str:
    return escape("".join(c if c.isprintable() else " " for c in words))


def lines(words: str, width: float, size: int = 11, most: int | None = None) -> list[str]:
    """Break text to fit a width, and cut it short after ``most`` lines."""
    return wrap(words, max(4, int(width / (size * _LETTER))), max_lines=most, placeholder="…")


class Canvas:
    """An SVG that grows downward. ``y`` is the top of the free space."""

    def __init__(self) -> None:
        self.y: float = MARGIN
        self._parts: list[str] = []

    def box(self, x: float, y: float, w: float, h: float, fill: str, *, bold: bool = False) -> None:
        edge = f'stroke="{INK}" stroke-width="2.5"' if bold else 'stroke="#b3aa9a"'
        self._parts.append(
            f'<rect x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}" rx="4" fill="{fill}" {edge}/>'
        )

    def text(
        self, x: float, y: float, words: str, size: int = 11, *, bold: bool = False, ink: str = INK
    ) -> None:
        weight = ' font-weight="bold"' if bold else ""
        self._parts.append(
            f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{ink}"{weight}>'
            f"{_safe(words)}</text>"
        )

    def heading(self, words: str) -> None:
        self.text(MARGIN, self.y + 18, words, 14, bold=True)
        self.y += 24

    @contextmanager
    def thing(self, ref: str | None, tip: str = "") -> Iterator[None]:
        """Group what is drawn inside, as something to click and to hover over."""
        self._parts.append(f'<g data-ref="{_safe(ref)}">' if ref else "<g>")
        if tip:
            self._parts.append(f"<title>{_safe(tip)}</title>")
        yield
        self._parts.append("</g>")

    def svg(self, title: str) -> str:
        height = self.y + MARGIN
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height:g}" role="img"'
            f' font-family="Arial, Helvetica, sans-serif"><title>{_safe(title)}</title>'
            f'<rect width="{WIDTH}" height="{height:g}" fill="{PAPER}"/>'
            f"{''.join(self._parts)}</svg>"
        )
