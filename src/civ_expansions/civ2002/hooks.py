"""The hooks through which components join a ``civ2002`` game, the box's own included.

Each returns new components, ``Replace(component)`` or ``Remove(Kind, id)``.
"""

from civcore.plugins import Changes, component_hook

from .model.components import (
    Era,
    Improvement,
    Map,
    Marker,
    PieceType,
    SettlementSize,
    Technology,
    UnitLevel,
    Wonder,
)
from .model.state import Options


@component_hook(Technology)
def civcore_civ2002_technologies(options: Options, players: int) -> Changes[Technology]:
    """Add, replace or remove technologies."""
    raise NotImplementedError


@component_hook(Wonder)
def civcore_civ2002_wonders(options: Options, players: int) -> Changes[Wonder]:
    """Add, replace or remove wonders."""
    raise NotImplementedError


@component_hook(Improvement)
def civcore_civ2002_improvements(options: Options, players: int) -> Changes[Improvement]:
    """Add, replace or remove city improvements."""
    raise NotImplementedError


@component_hook(PieceType, UnitLevel)
def civcore_civ2002_units(options: Options, players: int) -> Changes[PieceType | UnitLevel]:
    """Add, replace or remove types of piece, and their levels."""
    raise NotImplementedError


@component_hook(Marker)
def civcore_civ2002_markers(options: Options, players: int) -> Changes[Marker]:
    """Add, replace or remove exploration markers."""
    raise NotImplementedError


@component_hook(Era, SettlementSize)
def civcore_civ2002_tables(options: Options, players: int) -> Changes[Era | SettlementSize]:
    """Add, replace or remove the eras' tables and the sizes of settlement."""
    raise NotImplementedError


@component_hook(Map)
def civcore_civ2002_maps(options: Options, players: int) -> Changes[Map]:
    """Add, replace or remove maps."""
    raise NotImplementedError


__all__ = [
    "civcore_civ2002_improvements",
    "civcore_civ2002_maps",
    "civcore_civ2002_markers",
    "civcore_civ2002_tables",
    "civcore_civ2002_technologies",
    "civcore_civ2002_units",
    "civcore_civ2002_wonders",
]
