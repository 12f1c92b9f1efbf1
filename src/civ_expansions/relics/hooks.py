"""The hook that the relics declare, for plugins that require them or an expansion that does."""

from civcore.civ2010 import Options
from civcore.plugins import Changes, component_hook

from .relic import Relic


@component_hook(Relic)
def civcore_relics(options: Options, players: int, expansions: tuple[str, ...]) -> Changes[Relic]:
    """Add, replace or remove relics. A relic comes onto the map with a tile that names it."""
    raise NotImplementedError


__all__ = ["civcore_relics"]
