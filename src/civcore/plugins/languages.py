"""Finding the catalogues that civcore and its plugins ship."""

from collections.abc import Iterable
from pathlib import Path

from civcore.engine.translating import known_languages

from .calling import collect
from .discovery import Lineup, working_plugins
from .plugin import Plugin

_HOOK = "civcore_catalogues"
_OWN = Path(__file__).parents[1] / "locale"


def languages() -> tuple[str, ...]:
    """The languages that ``game.words`` takes: ``"en"``, and those of the installed catalogues."""
    return known_languages(_shipped_by(working_plugins()))


def catalogues_of(lineup: Lineup) -> list[Path]:
    """The catalogues for a line-up. Of two entries for one text, the later counts.

    An installed plugin that is not played gives its own too, since it may translate the game.
    """
    bystanders = [
        plugin
        for plugin in working_plugins()
        if plugin not in lineup.plugins and not plugin.games()
    ]
    bystanders = [
        plugin
        for plugin in bystanders
        if all(each.game == lineup.game.id for each in plugin.expansions())
    ]
    packs = [plugin for plugin in bystanders if not plugin.expansions()]
    played = [answer.result for answer in collect(lineup, _HOOK, (Path,))]
    unplayed = _paths(plugin for plugin in bystanders if plugin not in packs)
    return [*unplayed, *sorted(_OWN.glob("*.po")), *played, *_paths(packs)]


def _shipped_by(plugins: Iterable[Plugin]) -> list[Path]:
    return [*_OWN.glob("*.po"), *_paths(plugins)]


def _paths(plugins: Iterable[Plugin]) -> list[Path]:
    return [
        path
        for plugin in plugins
        for result in plugin.call(_HOOK, {})
        for path in plugin.items(_HOOK, (Path,), result)
    ]
