"""Finding plugins, and putting the ones that a game names in order."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from types import ModuleType
from typing import NamedTuple, TypeVar

from civcore.engine.errors import PluginError, SetupError, unknown
from civcore.engine.tagged import kebab

from .declarations import Expansion, GameSpec
from .entry_points import entry_points, imported
from .plugin import Plugin

D = TypeVar("D", GameSpec, Expansion)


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


def installed_names() -> list[str]:
    return list(entry_points())


def load_installed(name: str) -> Plugin:
    return _loaded(name, entry_points()[name])


def _loaded(name: str, point: object) -> Plugin:
    try:
        return _plugin(name, _Identity(imported(point)))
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
    return _working(entry_points())


def _working(points: Mapping[str, object]) -> Iterator[Plugin]:
    for name, point in points.items():
        try:
            plugin = _loaded(name, point)
            plugin.games()
            plugin.expansions()
        except PluginError:
            continue
        yield plugin


def _candidates(wanted: str, passed: Sequence[Plugin]) -> Iterator[Iterable[Plugin]]:
    """Groups of plugins that might declare an id, the likeliest first, so that few are imported."""
    yield from ([plugin] for plugin in passed)
    points = entry_points()
    namesakes = {name: point for name, point in points.items() if point.name == wanted}
    if len(namesakes) > 1:
        yield _working(namesakes)
    yield [_loaded(name, point) for name, point in namesakes.items()]
    yield _working(points)


def _find(
    wanted: str, passed: Sequence[Plugin], declared: Callable[[Plugin], list[D]]
) -> tuple[D, Plugin] | list[str]:
    """The declaration with that id and its plugin, or else the ids that there are."""
    known: dict[str, None] = {}
    for group in _candidates(wanted, passed):
        specs = [(spec, plugin) for plugin in group for spec in declared(plugin)]
        if found := [(spec, plugin) for spec, plugin in specs if spec.id == wanted]:
            first, last = found[0][1], found[-1][1]
            if first != last:
                raise last.fault(f"plugin {first.name!r} also has the id {wanted!r}: uninstall one")
            return found[0]
        known |= dict.fromkeys(spec.id for spec, _ in specs)
    return list(known)


def find_game(game: str, passed: Sequence[Plugin] = ()) -> tuple[GameSpec, Plugin]:
    found = _find(game, passed, Plugin.games)
    if isinstance(found, list):
        raise SetupError(unknown("game", game, found) + _broken_note())
    return found


def _declared(plugin: Plugin, game: str) -> list[Expansion]:
    """A plugin passed as an object expands the game at hand unless it says otherwise."""
    return plugin.expansions() or [Expansion(id=plugin.name, game=game)]


def _find_expansion(wanted: str, game: str, passed: Sequence[Plugin]) -> tuple[Expansion, Plugin]:
    found = _find(wanted, passed, lambda p: _declared(p, game) if p in passed else p.expansions())
    if not isinstance(found, list):
        return found
    raise PluginError(
        f"{unknown('expansion', wanted, found)}: install the package that provides it, "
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
