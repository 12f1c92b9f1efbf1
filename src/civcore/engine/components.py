"""The cards, tiles and markers in a box."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, force_setattr

from .messages import Phrase, spelt
from .tagged import Open, Tagged

Provenance = Literal["rulebook", "community", "reconstructed"]


class Effect(Tagged):
    """A word of a game's vocabulary for what components do. Packs spell it by its tag."""

    text: ClassVar[str] = ""
    """The description's template, filled from the fields."""

    def describe(self) -> str:
        """What it does, as a sentence."""
        return Phrase("effect", self.text).word(asdict(self)).text


class Component(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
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

    def figures(self) -> Iterable[str]:
        """Sentences for what it does apart from its effects."""
        return ()

    def describe(self) -> str:
        """Its description, generated from its figures and effects."""
        return " ".join([*self.figures(), *(effect.describe() for effect in self.effects)])

    def faults(self, rules: Any) -> Iterable[tuple[str, str]]:
        """(field, fault) pairs for what its annotations cannot say."""
        return ()
