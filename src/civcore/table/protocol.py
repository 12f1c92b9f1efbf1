"""What goes over the wire, and the limits on it."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from civcore import Choice, Event, Message, View

MAX_BODY_BYTES = 16 * 1024
MAX_GAMES = 200
MAX_ROUNDS = 200
MAX_WAIT_SECONDS = 30

Name = Annotated[str, Meta(max_length=60)]
Role = int | Literal["spectator", "host"]
"""Whom a token stands for: a seat, an onlooker, or the onlooker who may delete the game."""


class Refused(Exception):
    """A request that the table turns down, having changed nothing."""

    def __init__(self, status: int, code: str, text: str) -> None:
        super().__init__(text)
        self.status = status
        self.reason = Message(code=code, text=text)


class Sitter(Struct, frozen=True, forbid_unknown_fields=True):
    """Who takes a seat: a registered bot, or else a person."""

    name: Name = ""
    bot: Name | None = None


class NewGame(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    game: Name
    seats: Annotated[tuple[Sitter, ...], Meta(min_length=1, max_length=20)]
    expansions: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    options: dict[str, Any] = {}
    seed: int | None = None


class Created(Struct, frozen=True, kw_only=True):
    """A new game's tokens, which are told this once. A bot's seat has none."""

    id: str
    tokens: tuple[str | None, ...]
    spectator: str
    host: str


class Move(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """An action, in its wire form or its text form, and the decision that it answers."""

    decision: int
    action: dict[str, str | int | bool | None] | str


class Follow(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The query string of a request for a snapshot."""

    since: Annotated[int, Meta(ge=0, le=2**31)] = 0
    picture: bool = False
    after: str | None = None
    wait: Annotated[float, Meta(ge=0, le=MAX_WAIT_SECONDS)] = MAX_WAIT_SECONDS


class SeatInfo(Struct, frozen=True, kw_only=True):
    """``title`` is what the game's sentences call the seat, and ``name`` what its sitter gave."""

    title: str
    name: str
    bot: str | None


class Told(Struct, frozen=True, kw_only=True):
    number: int
    event: Event
    message: Message


class Snapshot(Struct, frozen=True, kw_only=True):
    """All that one seat, or a spectator, gets of a game."""

    game: str
    expansions: tuple[str, ...]
    version: str
    seats: tuple[SeatInfo, ...]
    to_act: tuple[int, ...]
    view: View
    menu: tuple[Choice, ...]
    events: tuple[Told, ...]
    event_count: int
    picture: str | None
