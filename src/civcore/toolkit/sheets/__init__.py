"""A whole view, drawn as SVG or written as text, from its map and its panels."""

from .painting import painter
from .writing import writer

__all__ = ["painter", "writer"]
