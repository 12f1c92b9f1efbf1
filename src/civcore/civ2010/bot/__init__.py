"""The ``heuristic`` bot. An expansion subclasses it, and overrides ``rate`` and ``worth``."""

from .heuristic import HeuristicBot
from .plans import Plan
from .position import Position

__all__ = ["HeuristicBot", "Plan", "Position"]
