"""Every action that the expansion adds."""

from .rules.building_program import StartProgram
from .rules.policies import AdoptPolicy, DropPolicy

__all__ = ["AdoptPolicy", "DropPolicy", "StartProgram"]
