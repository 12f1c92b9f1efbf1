"""The lasting effects that apply to a seat, by class."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from .components import Effect

E = TypeVar("E", bound=Effect)


class EffectIndex:
    """Effects in force, each after its source, as ``"kind:id"``. A game may subclass it."""

    def __init__(self, effects: Iterable[tuple[str, Effect]] = ()) -> None:
        self.effects = tuple(effects)
        """All of them, in the order given."""
        self._by_class: dict[type, Sequence[tuple[str, Any]]] = {}

    def of(self, cls: type[E]) -> Sequence[tuple[str, E]]:
        """Return the effects of that class or of a subclass, each after its source."""
        found = self._by_class.get(cls)
        if found is None:
            found = tuple([each for each in self.effects if isinstance(each[1], cls)])
            self._by_class[cls] = found
        return found

    def __eq__(self, other: object) -> bool:
        return isinstance(other, EffectIndex) and other.effects == self.effects
