"""Checks on what the engine works out by itself: cached values, and the settling of a position."""

from collections.abc import Hashable
from typing import Any

from civcore import Game
from civcore.engine import Context
from civcore.engine.shapes import copy_value


def check_settled(game: Game) -> None:
    """Raise AssertionError if the rules that watch the position still have something to do."""
    g = Context(game.rules, copy_value(game.state), {})
    game.rules.settle(g)
    deeds = [*g._queue, *(event for _, event in g._told)]
    if deeds or g.state != game.state:
        what = ", ".join(map(repr, deeds)) or "the state"
        raise AssertionError(f"settling again changes the game: {what}")


def audit_caches(game: Game) -> None:
    """Have every cached value compared with a fresh one, each time that it is used."""
    game._g._cache = _Audited(game._g._cache)


class _Audited(dict[Hashable, Any]):
    """Hides each (inputs, value) entry, so that it is worked out again and can be compared."""

    def get(self, key: Hashable, default: Any = None) -> Any:
        entry = super().get(key, default)
        return default if isinstance(entry, tuple) else entry

    def __setitem__(self, key: Any, entry: Any) -> None:
        old = super().get(key)
        if isinstance(old, tuple) and old[0] == entry[0]:
            _compare(key, old[1], entry[1])
        super().__setitem__(key, entry)


def _compare(key: Any, kept: object, fresh: object) -> None:
    if not _alike(kept, fresh):
        function, *arguments = key if isinstance(key, tuple) else (key,)
        name = f"{getattr(function, '__name__', 'in slot')} {arguments}"
        raise AssertionError(
            f"the cached value {name} differs from a fresh one: {kept!r:.200} and {fresh!r:.200}"
        )


def _alike(first: Any, second: Any) -> bool:
    """Compare as ``==`` does, but look inside objects whose class has no equality of its own."""
    if first == second:
        return True
    if type(first) is not type(second):
        return False
    if isinstance(first, dict):
        return first.keys() == second.keys() and all(_alike(first[k], second[k]) for k in first)
    if isinstance(first, list | tuple):
        return len(first) == len(second) and all(map(_alike, first, second))
    by_identity = not any("__eq__" in vars(cls) for cls in type(first).__mro__[:-1])
    return by_identity and _alike(first.__getstate__(), second.__getstate__())
