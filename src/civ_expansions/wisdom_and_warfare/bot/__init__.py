"""What the ``heuristic`` bot learns from the expansion."""

from .heuristic import HeuristicBot

__all__ = ["HeuristicBot"]
