"""A view as one SVG: the map, with the panels in columns beside and beneath it."""

from collections.abc import Callable, Iterator, Sequence
from xml.etree import ElementTree

from civcore.engine import Ruleset, View
from civcore.engine.describing import panels_of
from civcore.engine.errors import PluginError
from civcore.engine.translating import words_of

from ..svg import group, rect, tag
from .cards import PAPER, Card, Cards, Drawing
from .columns import GAP, balanced
from .lettering import FONT

_SVG = "http://www.w3.org/2000/svg"
_COLUMN = 470
_MOST_BESIDE = 3
_SCREEN = 1.5
"""The width of the screen that a picture should fill, as a multiple of its height."""
_NO_MAP = Drawing("", 0, 0)


def painter(rules: Ruleset, colours: Sequence[str] = ()) -> Callable[[View], str]:
    """Return a function for ``civcore_picture``. It draws the map, if any, and every panel.

    The map is that of ``civcore_map``. ``colours`` are the seats', dark enough for white text.
    """

    def paint(view: View) -> str:
        maps, panels, words = rules.provided("civcore_map"), panels_of(view), words_of(rules, view)
        cards = Cards(rules, colours, words)
        with rules.naming():
            world = _embedded(maps[-1](view)) if maps else _NO_MAP
            beneath = round(world.width / _COLUMN)
            width = (world.width + GAP) / beneath - GAP if beneath else _COLUMN
            drawn = [cards.draw(panel, view.seat, width) for panel in panels]
        sheet = _laid_out(drawn, width, [world.height + GAP] * beneath)
        state = [panel.rows[0].label for panel in panels if panel.id == "standings" and panel.rows]
        return tag(
            "svg",
            rect(0, 0, sheet.width, sheet.height, PAPER),
            _mounted(world, sheet) if maps else "",
            sheet.shapes,
            xmlns=_SVG,
            viewBox=f"0 0 {sheet.width:g} {sheet.height:g}",
            font_family=FONT,
            role="img",
            aria_label=words.say(state[0]) if state else rules.setup.game.id,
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


def _mounted(world: Drawing, sheet: Drawing) -> str:
    """Place the map, and cover whatever it draws beyond its own edges."""
    edge = f"M0 0h{sheet.width:g}v{sheet.height:g}H0z"
    window = f"M{GAP} {GAP}v{world.height:g}h{world.width:g}V{GAP}z"
    return group(world.shapes, x=GAP, y=GAP) + tag("path", d=edge + window, fill=PAPER)


def _laid_out(cards: Sequence[Card], width: float, beneath: list[float]) -> Drawing:
    """Set cards beside the map, in as many columns as best fill a screen, and then beneath it.

    ``beneath`` is the height at which each column under the map starts.
    """
    options = [
        balanced(cards, [0.0] * beside + beneath)
        for beside in range(0 if beneath else 1, _MOST_BESIDE + 1)
    ]
    pitch = width + GAP
    columns, height = min(options, key=lambda o: max(len(o.cards) * pitch, o.height * _SCREEN))
    beside = len(columns) - len(beneath)
    places = [(len(beneath) + n, 0.0) for n in range(beside)] + [*enumerate(beneath)]
    shapes = [
        shape
        for column, (number, top) in zip(columns, places, strict=True)
        for shape in _stacked(column, GAP + number * pitch, GAP + top)
    ]
    return Drawing("".join(shapes), GAP + len(columns) * pitch, GAP + height)


def _stacked(cards: Sequence[Card], x: float, y: float) -> Iterator[str]:
    for card in cards:
        yield card.drawn_at(x, y)
        y += card.height + GAP
