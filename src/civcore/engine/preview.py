"""What an action would lead to, as far as its seat can know."""

from contextlib import suppress
from itertools import takewhile

from . import loop
from .actions import Action
from .context import Context
from .events import Event
from .sampling import redraw
from .secrets import hears
from .shapes import copy_value

_SAMPLES = 3


class _Unknowable(BaseException):
    """Play has reached a draw or a reveal. It is no Exception, so that no plugin swallows it."""


class _Previewing(Context):
    __slots__ = ()

    @property
    def _revealed(self) -> bool:
        return False

    @_revealed.setter
    def _revealed(self, revealed: bool) -> None:
        if revealed:
            raise _Unknowable


def events_foreseen(g: Context, seat: int, action: Action) -> tuple[Event, ...]:
    """Take the action in a few samples, which hold no secret to leak, and keep what all tell."""
    stories = [_story(g, seat, action, seed) for seed in range(_SAMPLES)]
    agreed = takewhile(lambda told: told.count(told[0]) == _SAMPLES, zip(*stories, strict=False))
    return tuple([event for event, *_ in agreed])


def _story(real: Context, seat: int, action: Action, seed: int) -> list[Event]:
    sample: Context = Context(real.rules, copy_value(real.state), real._cache.copy())
    redraw(sample, seat, f"~{seed}")
    g = _Previewing(sample.rules, sample.state, sample._cache)
    with suppress(_Unknowable):
        loop.answer(g, seat, action)
        loop.advance(g)
    return [event for audience, event in g._told if hears(audience, seat)]
