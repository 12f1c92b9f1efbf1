"""The world map, as SVG."""

from .shapes import SEAT_COLOURS
from .world import World

__all__ = ["SEAT_COLOURS", "World"]
