"""What is installed."""

from collections.abc import Iterable

from msgspec import Struct

from civcore.engine.errors import PluginError

from .bots import bots_of
from .declarations import BotSpec, Expansion, GameSpec
from .discovery import installed_names, line_up, load_installed, working_plugins


class Installed(Struct, frozen=True, kw_only=True):
    """One installed plugin: what it declares, or the ``error`` that keeps it from loading."""

    name: str
    games: tuple[GameSpec, ...] = ()
    expansions: tuple[Expansion, ...] = ()
    bots: tuple[BotSpec, ...] = ()
    hooks: tuple[str, ...] = ()
    error: str | None = None


def installed() -> list[Installed]:
    """Every plugin in the entry-point group ``civcore``, by name."""
    return [_inspect(name) for name in installed_names()]


def _inspect(name: str) -> Installed:
    try:
        plugin = load_installed(name)
        return Installed(
            name=name,
            games=tuple(plugin.games()),
            expansions=tuple(plugin.expansions()),
            bots=tuple(plugin.bots()),
            hooks=tuple(plugin.hooks),
        )
    except PluginError as error:
        return Installed(name=name, error=str(error))


def registered_bots(game: str, expansions: Iterable[object] = ()) -> dict[str, BotSpec]:
    """The bots that can play a game, by name.

    They come from the plugins that only bring bots, then from the game and the expansions named.
    Where several expansions subclass the game's bot under its name, the bot is composed of all.
    """
    specs: list[BotSpec] = []
    for plugin in working_plugins():
        if not plugin.games() and not plugin.expansions():
            specs += _inspect(plugin.name).bots
    specs += bots_of(line_up(game, expansions))
    return {spec.name: spec for spec in specs if spec.game in (None, game)}
