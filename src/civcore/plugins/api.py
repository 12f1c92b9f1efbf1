"""Starting and loading games."""

import os
from collections.abc import Iterable
from functools import lru_cache, partial
from importlib import import_module
from types import ModuleType
from typing import Any

import msgspec

from civcore.engine import Ruleset
from civcore.engine.errors import CivError, PackError, SaveError, SetupError
from civcore.engine.game import Game, plain_int
from civcore.engine.ruleset import Pack
from civcore.engine.saves import Save, read_save
from civcore.engine.starting import begin, resume

from .assembly import GivenOptions, assemble, plain_options
from .calling import call_each
from .discovery import Lineup, line_up
from .packs import PackSource, read_pack


def new_game(
    game: str,
    *,
    players: int | None = None,
    seed: int | None = None,
    expansions: Iterable[object] = (),
    options: GivenOptions = None,
    packs: Iterable[PackSource] = (),
) -> Game:
    """Set up a game and run it to its first decision.

    :param game: the game's id.
    :param players: the number of seats; by default the most that the base game takes.
    :param seed: fixes all chance; by default 128 bits from the operating system.
    :param expansions: ids of installed expansions, or plugin objects.
    :param options: the game's options, as its Struct or as a dict.
    :param packs: TOML files that add components or override their fields.
    """
    rules = ruleset(game, players=players, expansions=expansions, options=options, packs=packs)
    return begin(rules, int.from_bytes(os.urandom(16)) if seed is None else seed)


def ruleset(
    game: str,
    *,
    players: int | None = None,
    expansions: Iterable[object] = (),
    options: GivenOptions = None,
    packs: Iterable[PackSource] = (),
) -> Ruleset:
    """The ruleset that :func:`new_game` would use, with no game started."""
    if isinstance(packs, str) or not isinstance(packs, Iterable):
        raise PackError("packs must be a list of paths")
    lineup = line_up(game, expansions)
    count = lineup.game.players[-1] if players is None else plain_int(players)
    return _ruleset(lineup, count, options, tuple(map(read_pack, packs)))


def _ruleset(
    lineup: Lineup, players: int, options: GivenOptions, packs: tuple[Pack, ...]
) -> Ruleset:
    if type(players) is not int:
        raise SetupError(f"players must be an int, not {type(players).__name__}")
    encoded = msgspec.json.encode(plain_options(lineup, options), order="sorted")
    return _assembled(_Keyed(lineup), players, encoded, packs)


class _Keyed:
    """A line-up as a cache key: the same plugins, unchanged, make the same ruleset."""

    def __init__(self, lineup: Lineup) -> None:
        self.lineup = lineup
        settings = [
            "" if isinstance(each, ModuleType | type) else repr(getattr(each, "__dict__", each))
            for each in lineup.objects
        ]
        self.key = (tuple(each.id for each in lineup.declared), lineup.plugins, tuple(settings))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Keyed) and other.key == self.key

    def __hash__(self) -> int:
        return hash(self.key)


@lru_cache(maxsize=64)
def _assembled(keyed: _Keyed, players: int, options: bytes, packs: tuple[Pack, ...]) -> Ruleset:
    objects = [_ByName(o) if isinstance(o, ModuleType) else o for o in keyed.lineup.objects]
    reload = partial(load, expansions=objects)
    return assemble(keyed.lineup, players, msgspec.json.decode(options), packs, reload)


class _ByName:
    """Stands for a module in a pickle, which cannot hold one."""

    def __init__(self, module: ModuleType) -> None:
        self.module = module

    def __reduce__(self) -> tuple[Any, ...]:
        return import_module, (self.module.__name__,)


def load(data: bytes | str, *, expansions: Iterable[object] = ()) -> Game:
    """Open what :meth:`Game.save` wrote.

    :param expansions: the plugins that were passed to :func:`new_game` as objects.
    """
    if isinstance(expansions, str) or not isinstance(expansions, Iterable):
        raise SaveError("expansions must be a list of plugin objects")
    save = read_save(data)
    objects = [each.module if isinstance(each, _ByName) else each for each in expansions]
    try:
        named = [each.id for each in save.setup.expansions]
        lineup = line_up(save.setup.game.id, named, at_hand=objects)
        written, save = save, _migrated(save, lineup)
        rules = _ruleset(lineup, save.setup.players, save.setup.options, save.setup.packs)
    except CivError as error:
        raise SaveError(f"cannot open this save: {error}") from error
    return resume(rules, save, migrated=save is not written)


def _migrated(save: Save, lineup: Lineup) -> Save:
    """Let each plugin whose version has changed update the save."""
    saved = {each.id: each.version for each in (save.setup.game, *save.setup.expansions)}
    changed = [
        (plugin, saved[declared.id])
        for declared, plugin in zip(lineup.declared, lineup.plugins, strict=True)
        if saved.get(declared.id, declared.version) != declared.version
    ]
    if not changed:
        return save
    plain = msgspec.json.decode(msgspec.json.encode(save))
    for plugin, version in changed:
        call_each([plugin], "civcore_migrate", {"save": plain, "version": version})
    return read_save(msgspec.json.encode(plain))
