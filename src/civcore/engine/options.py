"""The options that every game takes."""

from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from .state import the_one
from .tagged import Open

T = TypeVar("T")


class ExpansionOptions(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The base of an expansion's options. In a dict they sit under the expansion's id."""


class Options(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The base of a game's options. ``Meta(title=..., description=...)`` tells players of one."""

    max_rounds: Annotated[
        Annotated[int, Meta(ge=1)] | None,
        Meta(
            title="Round limit", description="After so many rounds the game stops, with no winner."
        ),
    ] = None
    """End the game, truncated, after this many rounds."""
    expansions: tuple[Open[ExpansionOptions], ...] = ()

    def of(self, cls: type[T]) -> T:
        """An expansion's options."""
        return the_one(cls, self.expansions)
