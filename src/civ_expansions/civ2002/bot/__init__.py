"""The three bots, and the judgement of a position that search uses."""

from .evaluation import prospects
from .heuristic import HeuristicBot
from .levels.easy import EasyBot
from .levels.strong import StrongBot

__all__ = ["EasyBot", "HeuristicBot", "StrongBot", "prospects"]
