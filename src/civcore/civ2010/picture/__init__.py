"""A view drawn as SVG, or written as text for a terminal."""

from collections.abc import Callable
from functools import partial

from ..game.view import View
from ..model.ruleset import Ruleset
from .sheet import draw
from .text import write

__all__ = ["painter", "writer"]


def painter(rules: Ruleset) -> Callable[[View], str]:
    """Return the function that draws this ruleset's views as SVG."""
    return partial(draw, rules)


def writer(rules: Ruleset) -> Callable[[View], str]:
    """Return the function that writes this ruleset's views as text."""
    return partial(write, rules)
