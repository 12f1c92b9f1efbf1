"""The hook through which components join a ``path`` game, the game's own included."""

from civcore.plugins import Changes, component_hook

from .model.components import KINDS, Component
from .model.state import Options

__all__ = ["civcore_path_components"]


@component_hook(*KINDS)
def civcore_path_components(options: Options, players: int) -> Changes[Component]:
    """Add technologies, leaders, wonders, challenges, battles, benefits, boards or Automa cards.

    Return ``Replace(component)`` or ``Remove(Kind, id)`` to change those already there.
    """
    raise NotImplementedError
