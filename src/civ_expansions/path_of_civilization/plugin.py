"""Path of Civilization, registered as any plugin is."""

from collections.abc import Iterable
from importlib import import_module
from types import ModuleType

from civcore import hookimpl
from civcore.plugins import GameSpec

from . import hooks
from .components import Component
from .rules import Rules
from .state import Options

_MODULES = """
    actions events counts effects outcomes gaining project income philosophy purchases challenges
    battles scoring rounds
"""
_BOX = "technologies leaders wonders challenges battles boards solo"


@hookimpl
def civcore_games() -> Iterable[GameSpec]:
    yield GameSpec(
        id="path",
        name="Path of Civilization",
        version="1",
        players=range(1, 6),
        ruleset=Rules,
        options=Options,
        hooks=hooks,
    )


@hookimpl
def civcore_types() -> Iterable[ModuleType]:
    return [import_module(f"{__package__}.{name}") for name in _MODULES.split()]


@hookimpl
def civcore_path_components() -> Iterable[Component]:
    for name in _BOX.split():
        yield from import_module(f"{__package__}.box.{name}").COMPONENTS
