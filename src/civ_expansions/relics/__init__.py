"""Relics, which both expansions of Civilization (2010) use: ``civ2010-relics``.

It has the rules and the hook, and no relic of its own. An expansion that brings some requires it.
"""

from . import hooks
from .relic import Relic

__all__ = ["Relic", "hooks"]
