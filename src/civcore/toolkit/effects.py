"""Finding a seat's lasting effects, in any game."""

from collections.abc import Sequence
from typing import TypeVar

from civcore.engine import Context, Effect

E = TypeVar("E", bound=Effect)


def in_force(g: Context, seat: int, cls: type[E]) -> Sequence[tuple[str, E]]:
    """Return a seat's effects of that class that are in force, each after its ``"kind:id"``."""
    return list(g.rules.effects_in_force(g, seat).of(cls))
