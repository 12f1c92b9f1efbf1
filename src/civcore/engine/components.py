"""The cards, tiles and markers in a box."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from .described import Described, in_a_row, one, pair
from .messages import Message, spelt
from .tagged import Open, Tagged

Provenance = Literal["rulebook", "community", "reconstructed"]


class Effect(Tagged, Described):
    """A word of a game's vocabulary for what components do. Packs spell it by its tag."""


def _each(function: Callable[[Any], Any], values: Iterable[Any]) -> Iterable[Any]:
    return map(function, values)


class Component(
    Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True, weakref=True
):
    """Something in the box. Each subclass that sets ``kind`` is a kind of its own."""

    kind: ClassVar[str]

    id: Annotated[str, Meta(pattern=r"^[a-z0-9]+(-[a-z0-9]+)*\Z", max_length=60)]
    name: Annotated[str, Meta(max_length=100)] = ""
    """By default, the id spelt as a name."""
    copies: Annotated[int, Meta(ge=0, le=200)] = 1
    source: Provenance = "reconstructed"
    """Where the least certain of its figures comes from."""
    reconstructed: tuple[str, ...] = ()
    """The fields whose values are recalled or designed, and unverified."""
    effects: Annotated[tuple[Open[Effect], ...], Meta(max_length=50)] = ()

    def __init_subclass__(cls, **arguments: Any) -> None:
        super().__init_subclass__(**arguments)
        pair(cls, "describe", "in_words", one)
        pair(cls, "figures", "figures_in_words", _each)

    def __post_init__(self) -> None:
        if not self.name:
            force_setattr(self, "name", spelt(self.id))

    @cached_property
    def ref(self) -> str:
        """Its name among all kinds, such as ``"tech:writing"``."""
        return f"{self.kind}:{self.id}"

    @property
    def back(self) -> str:
        """What stays public about it when it is face down, besides its deck."""
        return ""

    def figures_in_words(self) -> Iterable[Message]:
        """Sentences for what it does apart from its effects."""
        return ()

    def figures(self) -> Iterable[str]:
        """Those sentences in English. If you override this instead, they are never translated."""
        return ()

    def in_words(self) -> Message:
        """Its description, generated from its figures and effects."""
        return in_a_row([*self.figures_in_words(), *(each.in_words() for each in self.effects)])

    def describe(self) -> str:
        """Its description in English."""
        return Component.in_words(self).text

    def faults(self, rules: Any) -> Iterable[tuple[str, str]]:
        """(field, fault) pairs for what its annotations cannot say."""
        return ()
