"""A view as one SVG: the map, with the panels in columns beside and beneath it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple
from xml.etree import ElementTree

from civcore.engine import Ruleset, View
from civcore.engine.describing import panels_of
from civcore.engine.errors import PluginError

from ..svg import group, rect, tag
from .cards import PAPER, Cards, Drawing
from .lettering import FONT

_SVG = "http://www.w3.org/2000/svg"
_GAP = 10
_COLUMN = 470
_MOST_BESIDE = 4
_SCREEN = 1.5
"""The width of the screen that a picture should fill, as a multiple of its height."""


class _Layout(NamedTuple):
    places: list[tuple[float, float]]
    width: float
    height: float


def painter(rules: Ruleset, colours: Sequence[str] = ()) -> Callable[[View], str]:
    """Return a function for ``civcore_picture``. It draws the map, if any, and every panel.

    The map is that of ``civcore_map``. ``colours`` are the seats', dark enough for white text.
    """
    cards = Cards(rules, colours)

    def paint(view: View) -> str:
        maps, panels = rules.provided("civcore_map"), panels_of(view)
        with rules.naming():
            world = _embedded(maps[-1](view)) if maps else None
            beneath = max(1, round(world.width / _COLUMN)) if world else 0
            width = (world.width + _GAP) / beneath - _GAP if world else _COLUMN
            drawn = [cards.draw(panel, view.seat, width) for panel in panels]
        options = [
            _lay_out(drawn, width, [0] * beside, [world.height + _GAP] * beneath if world else [])
            for beside in range(0 if world else 1, _MOST_BESIDE + 1)
        ]
        layout = min(options, key=lambda each: max(each.width, each.height * _SCREEN))
        state = [panel.rows[0].label for panel in panels if panel.id == "standings" and panel.rows]
        return tag(
            "svg",
            rect(0, 0, layout.width, layout.height, PAPER),
            group(world.shapes, x=_GAP, y=_GAP) if world else "",
            *(group(d.shapes, x=x, y=y) for d, (x, y) in zip(drawn, layout.places, strict=True)),
            xmlns=_SVG,
            viewBox=f"0 0 {layout.width:g} {layout.height:g}",
            font_family=FONT,
            role="img",
            aria_label=state[0] if state else rules.setup.game.id,
        )

    return paint


def _embedded(document: str) -> Drawing:
    """Turn a whole SVG document into a group, enlarged if it is narrower than a column."""
    try:
        root = ElementTree.fromstring(document)
        left, top, width, height = map(float, root.attrib["viewBox"].replace(",", " ").split())
        scale = max(1, _COLUMN / width)
    except (ElementTree.ParseError, KeyError, ValueError, ZeroDivisionError) as error:
        raise PluginError(f"civcore_map must give SVG with a viewBox: {error!r}") from None
    for element in root.iter():
        element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    root.tag = "g"
    for name in ("viewBox", "width", "height", "role"):
        root.attrib.pop(name, None)
    root.set("transform", f"scale({scale:g}) translate({0 - left:g} {0 - top:g})")
    return Drawing(ElementTree.tostring(root, "unicode"), width * scale, height * scale)


def _lay_out(
    cards: Sequence[Drawing], width: float, beside: list[float], beneath: list[float]
) -> _Layout:
    """Put each card in turn in the shortest column, given the heights at which columns start."""
    heights, places = beneath + beside, []
    for card in cards:
        column = heights.index(min(heights))
        places.append((_GAP + column * (width + _GAP), _GAP + heights[column]))
        heights[column] += card.height + _GAP
    return _Layout(places, _GAP + len(heights) * (width + _GAP), _GAP + max(heights))
