"""The hooks through which components join a ``civ2010`` game, the base game's own included.

Each returns new components, ``Replace(component)`` or ``Remove(Kind, id)``, but for
``civcore_drawings``, which says how the map draws them.
"""

from collections.abc import Mapping

from civcore.plugins import Changes, component_hook, hookspec

from .model.components import (
    Building,
    CityKind,
    Civilization,
    CultureEvent,
    CultureSpace,
    Disaster,
    FigureType,
    Government,
    GreatPerson,
    Hut,
    Layout,
    Marker,
    Resource,
    Tech,
    Terrain,
    Tile,
    Unit,
    UnitType,
    Village,
    Wonder,
)
from .model.state import Options


@component_hook(Civilization)
def civcore_civilizations(options: Options, players: int) -> Changes[Civilization]:
    """Add, replace or remove civilization sheets."""
    raise NotImplementedError


@component_hook(Tech)
def civcore_techs(options: Options, players: int) -> Changes[Tech]:
    """Add, replace or remove techs."""
    raise NotImplementedError


@component_hook(Government)
def civcore_governments(options: Options, players: int) -> Changes[Government]:
    """Add, replace or remove governments."""
    raise NotImplementedError


@component_hook(Building)
def civcore_buildings(options: Options, players: int) -> Changes[Building]:
    """Add, replace or remove buildings, each face on its own."""
    raise NotImplementedError


@component_hook(Wonder)
def civcore_wonders(options: Options, players: int) -> Changes[Wonder]:
    """Add, replace or remove wonders."""
    raise NotImplementedError


@component_hook(GreatPerson)
def civcore_great_people(options: Options, players: int) -> Changes[GreatPerson]:
    """Add, replace or remove types of great person marker."""
    raise NotImplementedError


@component_hook(CityKind)
def civcore_city_kinds(options: Options, players: int) -> Changes[CityKind]:
    """Add, replace or remove kinds of city marker."""
    raise NotImplementedError


@component_hook(FigureType, UnitType, Unit)
def civcore_units(options: Options, players: int) -> Changes[FigureType | UnitType | Unit]:
    """Add, replace or remove figures, types of unit and unit cards."""
    raise NotImplementedError


@component_hook(CultureEvent)
def civcore_culture_events(options: Options, players: int) -> Changes[CultureEvent]:
    """Add, replace or remove culture event cards."""
    raise NotImplementedError


@component_hook(CultureSpace)
def civcore_culture_track(options: Options, players: int) -> Changes[CultureSpace]:
    """Add, replace or remove spaces of the culture track."""
    raise NotImplementedError


@component_hook(Resource)
def civcore_resources(options: Options, players: int) -> Changes[Resource]:
    """Add, replace or remove resources."""
    raise NotImplementedError


@component_hook(Marker, Hut, Village, Disaster)
def civcore_markers(options: Options, players: int) -> Changes[Marker | Hut | Village | Disaster]:
    """Add, replace or remove markers for the map, and the faces of huts and villages."""
    raise NotImplementedError


@component_hook(Terrain, Tile)
def civcore_tiles(options: Options, players: int) -> Changes[Terrain | Tile]:
    """Add, replace or remove terrains and map tiles."""
    raise NotImplementedError


@component_hook(Layout)
def civcore_layouts(options: Options, players: int) -> Changes[Layout]:
    """Add, replace or remove map layouts."""
    raise NotImplementedError


@hookspec
def civcore_drawings() -> Mapping[str, str]:
    """Give the map SVG shapes, in a box from -10 to 10, by a component's ref or by its kind."""
    raise NotImplementedError


__all__ = [
    "civcore_buildings",
    "civcore_city_kinds",
    "civcore_civilizations",
    "civcore_culture_events",
    "civcore_culture_track",
    "civcore_drawings",
    "civcore_governments",
    "civcore_great_people",
    "civcore_layouts",
    "civcore_markers",
    "civcore_resources",
    "civcore_techs",
    "civcore_tiles",
    "civcore_units",
    "civcore_wonders",
]
