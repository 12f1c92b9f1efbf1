"""The ``heuristic`` bot, and the judgement of a position that search uses."""

from .evaluation import prospects
from .heuristic import HeuristicBot

__all__ = ["HeuristicBot", "prospects"]
