"""The world map, as SVG."""

from .world import World

__all__ = ["World"]
