"""Containers for what is face down."""

from typing import Annotated

from msgspec import Struct

from .tagged import domain

EVERYONE = -1
"""An audience is a bit per seat. A negative one takes in the spectators too."""


def hears(audience: int, seat: int | None) -> bool:
    return audience < 0 if seat is None else bool(audience >> seat & 1)


class Deck(Struct, frozen=True, kw_only=True):
    """A sorted pool and face-up discards. Cards are drawn by chance, so there is no order."""

    kind: Annotated[str, domain("kind")]
    """The kind of component whose ids it holds."""
    pool: tuple[str, ...]
    discards: tuple[str, ...] = ()
    recycles: bool = True
    """Whether the discards become the pool when that runs out."""

    @property
    def drawable(self) -> tuple[str, ...]:
        """What the next draw could give."""
        return self.pool or (tuple(sorted(self.discards)) if self.recycles else ())


class Secret(Struct, frozen=True, kw_only=True):
    """A face-down component. Wherever it sits in the state, samples redraw it from its deck."""

    deck: str
    face: str
    seen: int = 0
    """The audience that has looked."""
    back: str = ""
    """What everyone knows of it besides its deck: its component's ``back``."""

    def known_to(self, seat: int | None) -> bool:
        return hears(self.seen, seat)

    def view(self, seat: int | None) -> "SecretView":
        """What that seat may know of it."""
        face = self.face if hears(self.seen, seat) else None
        return SecretView(deck=self.deck, back=self.back, face=face)


class SecretView(Struct, frozen=True, kw_only=True):
    """A face-down component as one seat knows it: ``face`` is None unless that seat has looked."""

    deck: str
    back: str
    face: str | None


class DeckView(Struct, frozen=True, kw_only=True):
    """What is public about a deck."""

    name: str
    size: int
    discards: tuple[str, ...]
