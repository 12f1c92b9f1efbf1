"""The hooks that the expansion declares, for plugins that require ``wisdom-and-warfare``."""

from civcore.civ2010 import Options
from civcore.plugins import Changes, component_hook

from .model.components import CityState, SocialPolicy


@component_hook(SocialPolicy)
def civcore_social_policies(
    options: Options, players: int, expansions: tuple[str, ...]
) -> Changes[SocialPolicy]:
    """Add, replace or remove social policies, each face of a card on its own."""
    raise NotImplementedError


@component_hook(CityState)
def civcore_city_states(
    options: Options, players: int, expansions: tuple[str, ...]
) -> Changes[CityState]:
    """Add, replace or remove the markers of the city-state pile."""
    raise NotImplementedError


__all__ = ["civcore_city_states", "civcore_social_policies"]
