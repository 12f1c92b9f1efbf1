"""Finding plugins, and putting the ones that a game names in order."""

import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from types import ModuleType
from typing import Any, NamedTuple

import pluggy

from civcore.engine.errors import CivError, PluginError, SetupError, unknown
from civcore.engine.tagged import kebab

from .declarations import BotSpec, Expansion, GameSpec

GROUP = "civcore"


class Plugin:
    """A module or object with hook implementations, under the name that errors give it."""

    def __init__(self, name: str, target: object) -> None:
        self.name = name
        self.target = target
        manager = pluggy.PluginManager(GROUP)
        manager.register(target)
        self.hooks = {
            caller.name: caller.get_hookimpls() for caller in manager.get_hookcallers(target) or ()
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Plugin) and other.target is self.target

    def __hash__(self) -> int:
        return id(self.target)

    def fault(self, text: str) -> PluginError:
        return PluginError(f"plugin {self.name!r}: {text}")

    def call(self, hook: str, **arguments: object) -> Iterator[Any]:
        """What its implementations of a hook return. A generator is run out here."""
        for impl in self.hooks.get(hook, ()):
            try:
                result = impl.function(*(arguments[name] for name in impl.argnames))
                if isinstance(result, Iterator):
                    result = list(result)
            except CivError:
                raise
            except Exception as error:
                raise self.fault(f"{hook} raised {error!r}") from error
            if result is not None:
                yield result

    def collect(self, hook: str, kinds: tuple[type, ...], **arguments: object) -> list[Any]:
        """The items that a hook returns, each checked to be of one of those kinds."""
        expected = f"{hook} must return a list of {' or '.join(kind.__name__ for kind in kinds)}"
        items = []
        for result in self.call(hook, **arguments):
            if isinstance(result, (str, Mapping, *kinds)) or not isinstance(result, Iterable):
                raise self.fault(f"{expected}, not a {type(result).__name__}")
            for item in result:
                if not isinstance(item, kinds):
                    raise self.fault(f"{expected}, but it holds {item!r:.60}")
                items.append(item)
        return items

    def games(self) -> list[GameSpec]:
        return self.collect("civcore_games", (GameSpec,))

    def expansions(self) -> list[Expansion]:
        return self.collect("civcore_expansions", (Expansion,))

    def bots(self) -> list[BotSpec]:
        return self.collect("civcore_bots", (BotSpec,))


class Lineup(NamedTuple):
    """A game and its expansions, each with its plugin, in loading order."""

    game: GameSpec
    expansions: tuple[Expansion, ...]
    plugins: tuple[Plugin, ...]
    objects: tuple[object, ...]
    """The plugins that were passed as objects."""

    @property
    def declared(self) -> tuple[GameSpec | Expansion, ...]:
        return (self.game, *self.expansions)


@lru_cache(maxsize=4)
def _entry_points(path: tuple[str, ...]) -> dict[str, Any]:
    from importlib.metadata import entry_points  # Slow to import, and only needed from here on.

    return {point.name: point for point in sorted(entry_points(group=GROUP), key=lambda p: p.name)}


def installed_names() -> list[str]:
    return list(_entry_points(tuple(sys.path)))


def load_installed(name: str) -> Plugin:
    try:
        return _plugin(name, _Identity(_entry_points(tuple(sys.path))[name].load()))
    except Exception as error:
        raise PluginError(f"plugin {name!r} failed to import: {error!r}") from error


class _Identity:
    """Lets any object be a cache key."""

    def __init__(self, target: object) -> None:
        self.target = target

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and other.target is self.target

    def __hash__(self) -> int:
        return id(self.target)


@lru_cache(maxsize=128)
def _plugin(name: str, key: _Identity) -> Plugin:
    return Plugin(name, key.target() if isinstance(key.target, type) else key.target)


def _passed(target: object) -> Plugin:
    named = target if isinstance(target, type | ModuleType) else type(target)
    name = kebab(named.__name__).replace("_", "-")
    try:
        plugin = _plugin(name, _Identity(target))
    except Exception as error:
        raise PluginError(f"plugin {name!r} cannot be registered: {error!r}") from error
    if not plugin.hooks:
        raise plugin.fault("it has no function marked @civcore.hookimpl")
    return plugin


def working_plugins() -> Iterator[Plugin]:
    """The installed plugins that load and declare themselves. A broken one harms no other."""
    for name in installed_names():
        try:
            plugin = load_installed(name)
            plugin.games()
            plugin.expansions()
        except PluginError:
            continue
        yield plugin


def _candidates(wanted: str, passed: Sequence[Plugin]) -> Iterator[Plugin]:
    yield from passed
    if wanted in installed_names():
        yield load_installed(wanted)
    yield from working_plugins()


def find_game(game: str, passed: Sequence[Plugin] = ()) -> tuple[GameSpec, Plugin]:
    known: dict[str, None] = {}
    for plugin in _candidates(game, passed):
        for spec in plugin.games():
            if spec.id == game:
                return spec, plugin
            known[spec.id] = None
    raise SetupError(unknown("game", game, known) + _broken_note())


def _declared(plugin: Plugin, game: str) -> list[Expansion]:
    """A plugin passed as an object expands the game at hand unless it says otherwise."""
    return plugin.expansions() or [Expansion(id=plugin.name, game=game)]


def _find_expansion(wanted: str, game: str, passed: Sequence[Plugin]) -> tuple[Expansion, Plugin]:
    known: dict[str, None] = {}
    for plugin in _candidates(wanted, passed):
        for expansion in _declared(plugin, game) if plugin in passed else plugin.expansions():
            if expansion.id == wanted:
                return expansion, plugin
            known[expansion.id] = None
    raise PluginError(
        f"{unknown('expansion', wanted, known)}: install the package that provides it, "
        f"or pass its plugin in expansions=[...]{_broken_note()}"
    )


def _broken_note() -> str:
    working = {plugin.name for plugin in working_plugins()}
    broken = [name for name in installed_names() if name not in working]
    return f"; these plugins failed to load: {', '.join(broken)}" if broken else ""


def line_up(game: str, expansions: Iterable[object], at_hand: Iterable[object] = ()) -> Lineup:
    """Resolve ids and objects. What one requires or comes after loads first, then the order named.

    The objects ``at_hand`` can answer to an id, but load only if one names them.
    """
    if isinstance(expansions, str) or not isinstance(expansions, Iterable):
        raise SetupError("expansions must be a list of ids or plugin objects")
    named = list(expansions)
    objects = tuple(each for each in (*named, *at_hand) if not isinstance(each, str))
    passed = [_passed(each) for each in objects]
    spec, game_plugin = find_game(game, passed)
    ordered: dict[str, tuple[Expansion, Plugin]] = {}

    def add(expansion: Expansion, plugin: Plugin, needing: tuple[str, ...] = ()) -> None:
        if expansion.id in needing:
            raise plugin.fault(f"its requirements loop: {' needs '.join((*needing, expansion.id))}")
        if expansion.game != spec.id:
            raise SetupError(f"{expansion.id!r} expands {expansion.game!r}, not {spec.id!r}")
        for required in expansion.requires:
            try:
                found = ordered.get(required) or _find_expansion(required, game, passed)
            except PluginError as error:
                raise plugin.fault(f"it requires {required!r}: {error}") from None
            add(*found, (*needing, expansion.id))
        if (other := ordered.setdefault(expansion.id, (expansion, plugin))[1]) != plugin:
            raise plugin.fault(f"plugin {other.name!r} also has the id {expansion.id!r}")

    for each in named:
        if isinstance(each, str):
            add(*_find_expansion(each, game, passed))
        elif (plugin := _passed(each)) != game_plugin:
            for expansion in _declared(plugin, game):
                add(expansion, plugin)
    loading = _in_loading_order(ordered)
    plugins = (game_plugin, *(plugin for _, plugin in loading))
    return Lineup(spec, tuple(expansion for expansion, _ in loading), plugins, objects)


def _in_loading_order(
    found: Mapping[str, tuple[Expansion, Plugin]],
) -> list[tuple[Expansion, Plugin]]:
    """Keep the order, except that what an expansion loads ``after`` comes just before it."""
    ordered: dict[str, tuple[Expansion, Plugin]] = {}

    def place(name: str, waiting: tuple[str, ...]) -> None:
        expansion, plugin = found[name]
        if name in waiting:
            loop = " after ".join((*waiting[waiting.index(name) :], name))
            raise plugin.fault(f"its loading order loops: {loop}")
        if isinstance(expansion.after, str):
            raise plugin.fault(f"after is a tuple of ids: write after=({expansion.after!r},)")
        for earlier in (*expansion.requires, *expansion.after):
            if earlier in found and earlier not in ordered:
                place(earlier, (*waiting, name))
        ordered[name] = found[name]

    for name in found:
        place(name, ())
    return list(ordered.values())
