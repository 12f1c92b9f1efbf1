"""The world map and the players' holdings, as SVG."""

from .painter import Painter

__all__ = ["Painter"]
