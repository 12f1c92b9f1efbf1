"""What one seat may know."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec import Struct

from .actions import Action
from .facts import memoized
from .messages import Message
from .secrets import Deck, DeckView
from .state import PartView, Result, the_one
from .tagged import Open

T = TypeVar("T")


class _Traits(Struct, frozen=True, kw_only=True):
    is_window: bool = False


class Pending(_Traits, frozen=True):
    """The question that a seat is asked. ``is_window`` marks a chance to interrupt."""

    kind: str
    prompt: Message


class View(Struct, frozen=True, kw_only=True, dict=True):
    """What every game's view holds. Each game adds its own table."""

    seat: int | None
    """Whose view it is; None for a spectator's."""
    decision: int
    """How many questions that seat has been asked."""
    question: Pending | None
    sealed: tuple[Open[Action], ...]
    """The seat's own answers that are not yet revealed."""
    round: int
    result: Result | None
    decks: tuple[DeckView, ...]
    parts: tuple[Open[PartView], ...]
    resigned: tuple[int, ...] = ()
    """The seats that have resigned, in the order that they did."""

    def of(self, cls: type[T]) -> T:
        """A plugin's part of the view."""
        return the_one(cls, self.parts)

    def _repr_svg_(self) -> str | None:
        rules: Any = self.__dict__.get("rules")
        return rules.picture(self) if rules and rules.provided("civcore_picture") else None


@memoized(lambda g: (g.state.decks.copy(),))
def deck_views(decks: Mapping[str, Deck]) -> tuple[DeckView, ...]:
    """Return what is public about each deck."""
    return tuple(
        DeckView(name=name, size=len(deck.pool), discards=deck.discards)
        for name, deck in decks.items()
    )
