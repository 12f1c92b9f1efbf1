"""The hooks that every game has. An implementation takes only the arguments that it needs.

Any hook that takes ``options`` also gives ``expansions``: the ids in play, in loading order.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from civcore.engine import Amendment, Options, Panel, Ruleset

from .declarations import BotSpec, Expansion, GameSpec, hookspec


@hookspec
def civcore_games() -> Iterable[GameSpec]:
    """Declare the game that this plugin is."""
    raise NotImplementedError


@hookspec
def civcore_expansions() -> Iterable[Expansion]:
    """Declare the expansion that this plugin is. A plugin passed as an object may omit it."""
    raise NotImplementedError


@hookspec
def civcore_bots() -> Iterable[BotSpec]:
    """Register bots by name. An expansion's bot takes the place of its game's of that name.

    Several expansions' subclasses of the game's bot are composed into one, the latest first.
    """
    raise NotImplementedError


@hookspec
def civcore_types(options: Options, players: int) -> Iterable[type | ModuleType]:
    """List the plugin's steps, actions, events, effects, parts and part views.

    A module stands for all such classes that it defines.
    """
    raise NotImplementedError


@hookspec
def civcore_domains(options: Options, players: int) -> Mapping[str, Iterable[str | int]]:
    """Add domains for fields to name, or values to existing domains.

    The domain ``draw`` lists the names of the plugin's draws, other than from decks.
    """
    raise NotImplementedError


@hookspec
def civcore_rules(options: Options, players: int) -> Iterable[Amendment]:
    """Wrap or replace named rules, listen to events, or take the place of steps."""
    raise NotImplementedError


@hookspec
def civcore_check(ruleset: Ruleset) -> None:
    """Raise SetupError if the assembled ruleset cannot make a game."""
    raise NotImplementedError


@hookspec
def civcore_migrate(save: dict[str, Any], version: str) -> None:
    """Update, in place, a decoded save that another version of this plugin wrote."""
    raise NotImplementedError


@hookspec
def civcore_picture(ruleset: Ruleset) -> Callable[[Any], str]:
    """Give the function that draws a view as SVG. The last plugin's is used."""
    raise NotImplementedError


@hookspec
def civcore_map(ruleset: Ruleset) -> Callable[[Any], str]:
    """Give the function that draws a view's map alone as SVG. The last plugin's is used."""
    raise NotImplementedError


@hookspec
def civcore_panels(ruleset: Ruleset) -> Callable[[Any, Any], Iterable[Panel]]:
    """Give a function from a context and a seat's view to panels.

    A panel with the id of an earlier one adds its rows to that. Take whatever is face down from
    the view, and use the context to ask the rules about what is public.
    """
    raise NotImplementedError


@hookspec
def civcore_inspect(ruleset: Ruleset) -> Callable[[Any, Any, str], Panel | None]:
    """Give a function from a context, a view and any string to a panel about that ref, or None.

    The rows of all plugins are joined, after a component's description.
    """
    raise NotImplementedError


@hookspec
def civcore_text(ruleset: Ruleset) -> Callable[[Any], str]:
    """Give the function that writes a view as plain text. The last plugin's is used."""
    raise NotImplementedError


@hookspec
def civcore_catalogues() -> Iterable[Path]:
    """Give gettext catalogues, each a ``.po`` file named for its language, such as ``fr.po``.

    They may translate any plugin's texts, and count once this one is installed, played or not.
    """
    raise NotImplementedError


@hookspec
def civcore_observation(ruleset: Ruleset) -> Callable[[Any], Sequence[float]]:
    """Give a function from a seat's view to numbers, always as many, each from 0 to 1.

    An observation is all the plugins' numbers in loading order. A ``NamedNumbers`` names them.
    """
    raise NotImplementedError


@hookspec
def civcore_features(ruleset: Ruleset) -> Callable[[Any, Any], Sequence[float]]:
    """Give a function from a game and a seat's view to numbers that observation version 2 adds.

    The game is a sample for that seat, so nothing read from it is a secret. Take whatever is face
    down from the view. The numbers are as for ``civcore_observation``.
    """
    raise NotImplementedError


@hookspec
def civcore_evaluation(ruleset: Ruleset) -> Callable[[Any], Sequence[float]]:
    """Give a function from an unfinished game to each seat's prospects, from 0 to 1.

    Search uses the last plugin's to judge a rollout that it cuts off.
    """
    raise NotImplementedError


__all__ = [
    "civcore_bots",
    "civcore_catalogues",
    "civcore_check",
    "civcore_domains",
    "civcore_evaluation",
    "civcore_expansions",
    "civcore_features",
    "civcore_games",
    "civcore_inspect",
    "civcore_map",
    "civcore_migrate",
    "civcore_observation",
    "civcore_panels",
    "civcore_picture",
    "civcore_rules",
    "civcore_text",
    "civcore_types",
]
