"""The hook through which components join a ``path`` game, the game's own included."""

from collections.abc import Iterable

from civcore.plugins import Remove, Replace, component_hook

from .components import KINDS, Component
from .state import Options

__all__ = ["civcore_path_components"]


@component_hook(*KINDS)
def civcore_path_components(
    options: Options, players: int
) -> Iterable[Component | Replace[Component] | Remove]:
    """Add technologies, leaders, wonders, challenges, battles, benefits, boards or Automa cards.

    Return ``Replace(component)`` or ``Remove(Kind, id)`` to change those already there.
    """
    raise NotImplementedError
