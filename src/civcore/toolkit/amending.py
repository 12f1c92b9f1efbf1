"""The engine's amendments, typed for one game."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from civcore import engine
from civcore.engine import Action, Amendment, Context, Event, Refusal, Step

G = TypeVar("G", bound=Context[Any, Any])
A = TypeVar("A", bound=Action)
E = TypeVar("E", bound=Event)
S = TypeVar("S", bound=Step[Any])


class Amending(Generic[G]):
    """Gives a game's toolkit an ``after``, an ``instead`` and a ``forbid`` that know its context.

    They do what the engine's do. Write ``after = Amending[Context]().after``.
    """

    def after(self, event: type[E], listener: Callable[[G, E], None]) -> Amendment:
        """Call ``listener(g, event)`` whenever such an event is emitted."""
        return engine.after(event, listener)

    def instead(self, step: type[S], replacement: Callable[[G, S], bool]) -> Amendment:
        """Call ``replacement(g, step)`` before such a step runs; true means it took its place."""
        return engine.instead(step, replacement)

    def forbid(self, action: type[A], refusal: Callable[[G, int, A], Refusal]) -> Amendment:
        """Keep such an action off every menu when ``refusal(g, seat, action)`` gives a reason."""
        return engine.forbid(action, refusal)
