"""One plugin: its hook implementations, and the name under which its faults are reported."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import pluggy

from civcore.engine.errors import CivError, PluginError

from .declarations import BotSpec, Expansion, GameSpec

GROUP = "civcore"


def is_wrapper(impl: pluggy.HookImpl) -> bool:
    return impl.wrapper or impl.hookwrapper


def urgency(impl: pluggy.HookImpl) -> int:
    """Sorts ``tryfirst`` implementations before the usual ones, and ``trylast`` after."""
    return 1 if impl.trylast else -impl.tryfirst


class Plugin:
    """A module or object with hook implementations, under the name that errors give it."""

    def __init__(self, name: str, target: object) -> None:
        self.name = name
        self.target = target
        manager = pluggy.PluginManager(GROUP)
        manager.register(target)
        self.hooks = {
            caller.name: sorted(caller.get_hookimpls(), key=urgency)
            for caller in manager.get_hookcallers(target) or ()
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Plugin) and other.target is self.target

    def __hash__(self) -> int:
        return id(self.target)

    def fault(self, text: str) -> PluginError:
        return PluginError(f"plugin {self.name!r}: {text}")

    @contextmanager
    def blamed(self, hook: str) -> Iterator[None]:
        """Report what is raised inside as this plugin's fault."""
        try:
            yield
        except CivError:
            raise
        except Exception as error:
            raise self.fault(f"{hook} raised {error!r}") from error

    def call(self, hook: str, arguments: Mapping[str, object]) -> Iterator[Any]:
        """What its implementations of a hook return, wrappers aside. A generator is run out."""
        for impl in self.hooks.get(hook, ()):
            if not is_wrapper(impl):
                with self.blamed(hook):
                    result = impl.function(*(arguments[name] for name in impl.argnames))
                    if isinstance(result, Iterator):
                        result = list(result)
                if result is not None:
                    yield result

    def items(self, hook: str, kinds: tuple[type, ...], result: object) -> list[Any]:
        """The items of one result of a hook, each checked to be of one of those kinds."""
        expected = f"{hook} must return a list of {' or '.join(kind.__name__ for kind in kinds)}"
        if isinstance(result, (str, Mapping, *kinds)) or not isinstance(result, Iterable):
            raise self.fault(f"{expected}, not a {type(result).__name__}")
        items = list(result)
        for item in items:
            if not isinstance(item, kinds):
                raise self.fault(f"{expected}, but it holds {item!r:.60}")
        return items

    def _declared(self, hook: str, kind: type) -> list[Any]:
        for impl in self.hooks.get(hook, ()):
            if impl.argnames:
                raise self.fault(f"{hook} takes no argument, not {impl.argnames[0]!r}")
        return [item for each in self.call(hook, {}) for item in self.items(hook, (kind,), each)]

    def games(self) -> list[GameSpec]:
        return self._declared("civcore_games", GameSpec)

    def expansions(self) -> list[Expansion]:
        return self._declared("civcore_expansions", Expansion)

    def bots(self) -> list[BotSpec]:
        return self._declared("civcore_bots", BotSpec)
