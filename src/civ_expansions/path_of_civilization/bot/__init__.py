"""The ``heuristic`` bot."""

from .heuristic import HeuristicBot

__all__ = ["HeuristicBot"]
