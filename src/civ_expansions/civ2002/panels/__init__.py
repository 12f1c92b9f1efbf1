"""What a seat may know, as panels, and what it learns by inspecting a ref."""

from .gathering import inspect, panels

__all__ = ["inspect", "panels"]
