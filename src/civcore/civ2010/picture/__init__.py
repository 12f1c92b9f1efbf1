"""The map, drawn as SVG or written as text. What lies beside it comes from the panels."""

from collections.abc import Callable
from functools import partial

from civcore.toolkit import sheets

from ..game.view import View
from ..model.ruleset import Ruleset
from .text import map_lines
from .world import World

__all__ = ["map_painter", "painter", "writer"]


def map_painter(rules: Ruleset) -> Callable[[View], str]:
    """Return the function that draws the map of this ruleset's views as SVG."""
    return World(rules).draw


def painter(rules: Ruleset) -> Callable[[View], str]:
    """Return the function that draws this ruleset's views as SVG."""
    return sheets.painter(rules)


def writer(rules: Ruleset) -> Callable[[View], str]:
    """Return the function that writes this ruleset's views as text."""
    return sheets.writer(rules, partial(map_lines, rules))
