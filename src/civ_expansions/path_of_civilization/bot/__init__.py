"""The bots: ``easy``, ``heuristic`` and ``strong``."""

from .heuristic import HeuristicBot

__all__ = ["HeuristicBot"]
