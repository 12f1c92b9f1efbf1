"""What the state of every game holds."""

from collections.abc import Iterable
from typing import Annotated, Any, TypeVar

from msgspec import Meta, Struct

from .actions import Action
from .errors import PluginError
from .secrets import Deck
from .steps import Step
from .tagged import Open, SeatNumber, Tagged, kebab

T = TypeVar("T")


def the_one(cls: type[T], among: Iterable[object]) -> T:
    for each in among:
        if isinstance(each, cls):
            return each
    raise PluginError(
        f"this game has no {cls.__name__}: its expansion must be named, list the part in "
        "civcore_types, and give the part's view from Part.view"
    )


class Result(Struct, frozen=True, kw_only=True):
    """How a game ended. ``truncated`` means that the round limit cut it short."""

    winners: tuple[SeatNumber, ...]
    scores: tuple[int, ...]
    reason: str
    truncated: bool = False


class Chance(Struct, frozen=True):
    """The seed, the number of draws made, and (name, outcome) pairs fixed by a test."""

    seed: Annotated[str, Meta(pattern=r"^[ -~]{1,64}\Z")] = "0"
    draws: Annotated[int, Meta(ge=0)] = 0
    script: tuple[tuple[str, str], ...] = ()


class PartView(Tagged):
    """What a seat may know of a plugin's state, reached by ``view.of(ItsClass)``."""


class Part(Struct, tag=kebab, forbid_unknown_fields=True):
    """A plugin's own state, reached by ``state.of(ItsClass)``. Every field has a default."""

    def view(self, g: Any, seat: int | None) -> PartView | None:
        """What that seat may know of it; by default nothing."""
        return None

    def redraw(self, g: Any, seat: int | None) -> None:
        """For a sample, replace by chance what the seat may not know, other than Secrets."""

    def faults(self, g: Any) -> Iterable[str]:
        """What is wrong with it, after an edit or a load."""
        return ()


class State(Struct, kw_only=True, forbid_unknown_fields=True):
    """Everything about a game in play. ``stack``, ``sealed`` and ``chance`` are opaque."""

    round: Annotated[int, Meta(ge=0)] = 0
    result: Result | None = None
    decks: dict[str, Deck] = {}
    parts: list[Open[Part]] = []
    stack: list[Open[Step]] = []
    sealed: tuple[tuple[Open[Action], ...], ...] = ()
    chance: Chance = Chance()
    resigned: tuple[SeatNumber, ...] = ()

    def of(self, cls: type[T]) -> T:
        """A plugin's part of the state."""
        return the_one(cls, self.parts)
