"""The whole picture: the map, with the panels to its right."""

from civcore.toolkit.svg import group, rect, tag

from ..game.view import View
from ..model.ruleset import Ruleset
from . import facts, panels, world
from .shapes import PAPER, fitted, text

_GAP = 10
_HEADLINE_HEIGHT = 36
_PANEL_WIDTH = 470


def draw(rules: Ruleset, view: View) -> str:
    """Return a view as an SVG document. The market goes under the shorter column."""
    map_width, map_height = world.extent(rules)
    left = [(world.draw_map(rules, view), map_height), world.legend(map_width)]
    right = []
    if view.battle:
        right.append(panels.battle(rules, view, view.battle, _PANEL_WIDTH))
    if deal := view.deal:
        heading = facts.deal_heading(rules, view, deal)
        right.append(panels.listing(heading, facts.deal_rows(rules, view, deal), _PANEL_WIDTH))
    right += [panels.civilization(rules, view, seat, _PANEL_WIDTH) for seat in range(rules.players)]
    stock = facts.market(rules, view)
    if _height(right) < _height(left):
        right.append(panels.listing("Market", stock, _PANEL_WIDTH))
    else:
        left.append(panels.listing("Market", stock, map_width))

    width, height = (
        map_width + _PANEL_WIDTH + 3 * _GAP,
        _HEADLINE_HEIGHT + max(_height(left), _height(right)),
    )
    headline = facts.headline(rules, view)
    return tag(
        "svg",
        rect(0, 0, width, height, PAPER),
        text(fitted(headline, size=19, room=width - 2 * _GAP), _GAP, 25, size=17, bold=True),
        _column(left, _GAP),
        _column(right, map_width + 2 * _GAP),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        font_family="Verdana, 'DejaVu Sans', sans-serif",
        role="img",
        aria_label=headline,
    )


def _height(column: list[panels.Panel]) -> int:
    return sum(height + _GAP for _, height in column)


def _column(column: list[panels.Panel], x: int) -> str:
    """Stack panels under the headline, with their left edge at ``x``."""
    return "".join(
        group(shapes, x=x, y=_HEADLINE_HEIGHT + _height(column[:index]))
        for index, (shapes, _) in enumerate(column)
    )
