"""What a plugin says about itself."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import pluggy
from msgspec import Struct

from civcore.engine import Action, Component, ExpansionOptions, Options, Ruleset
from civcore.engine.errors import PluginError
from civcore.engine.seat import Seat

C = TypeVar("C", bound=Component, covariant=True)
F = TypeVar("F", bound=Callable[..., Any])

hookimpl = pluggy.HookimplMarker("civcore")
"""Marks a function as a plugin's implementation of the hook of the same name."""
hookspec = pluggy.HookspecMarker("civcore")
"""Marks a function as a hook that a game or an expansion declares."""


def component_hook(*kinds: type[Component]) -> Callable[[F], F]:
    """Declare a hook through which plugins add, replace and remove components of those kinds."""
    for cls in kinds:
        if not hasattr(cls, "kind"):
            raise PluginError(f'{cls.__name__} needs a kind, such as: kind = "omen"')

    def mark(function: F) -> F:
        vars(function)["civcore_kinds"] = kinds
        return hookspec(function)

    return mark


class GameSpec(Struct, frozen=True, kw_only=True):
    """A game, as ``civcore_games`` declares it."""

    id: str
    name: str
    version: str
    players: range
    ruleset: type[Ruleset]
    options: type[Options] = Options
    hooks: object = None
    """A module or class of the hooks that it declares."""


class Expansion(Struct, frozen=True, kw_only=True):
    """An expansion, as ``civcore_expansions`` declares it."""

    id: str
    game: str
    version: str = "0"
    name: str = ""
    requires: tuple[str, ...] = ()
    """The ids of the expansions that load before it."""
    after: tuple[str, ...] = ()
    """The ids of expansions that it does not need, but that load before it if they are played."""
    players: tuple[int, ...] = ()
    """The player counts that it adds."""
    listed: bool = True
    """False for one that only serves those that require it: no list offers it, no save names it."""
    options: type[ExpansionOptions] | None = None
    hooks: object = None
    """A module or class of the hooks that it declares."""


class Bot(Protocol):
    """The whole bot protocol. A bot can take over a seat at any decision."""

    def choose(self, seat: Seat[Any, Any, Any, Any], rng: Random) -> Action:
        """One of ``seat.legal_actions()``."""


class BotSpec(Struct, frozen=True, kw_only=True):
    """A bot, as ``civcore_bots`` declares it."""

    name: str
    create: Callable[[], Bot]
    game: str | None = None
    """The one game that it plays; by default any."""


class Replace(NamedTuple, Generic[C]):
    """Returned by a component hook, takes the place of the component with the same id."""

    component: C


class Remove(NamedTuple):
    """Returned by a component hook, takes a component out of the box."""

    kind: type[Component]
    id: str


class Patch:
    """Returned by a component hook, changes some fields: ``Patch(Tech, "writing", level=2)``."""

    def __init__(self, kind: type[Component], id: str, **fields: object) -> None:
        self.kind = kind
        self.id = id
        self.fields = fields

    def __repr__(self) -> str:
        return f"Patch({self.kind!r}, {self.id!r}, **{self.fields!r})"


class AddCopies(NamedTuple, Generic[C]):
    """Returned by a component hook, adds a component, or its copies if the box has it already."""

    component: C


Changes = Iterable[C | Replace[C] | AddCopies[C] | Patch | Remove]
"""What a component hook returns, as in ``Changes[Tech]``."""
