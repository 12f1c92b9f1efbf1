"""The table, drawn as SVG or written as plain text."""

from .table import draw
from .text import write

__all__ = ["draw", "write"]
