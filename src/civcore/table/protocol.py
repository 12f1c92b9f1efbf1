"""What goes over the wire, and the limits on it. The OpenAPI document is made from these."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from civcore import Action, Choice, Event, Message, Panel, View

MAX_BODY_BYTES = 16 * 1024
MAX_SAVE_BYTES = 8 * 1024 * 1024
MAX_GAMES = 200
MAX_ROUNDS = 200
MAX_WAIT_SECONDS = 30
BOT_SECONDS = 20

Name = Annotated[str, Meta(max_length=60)]
Lang = Annotated[Name, Meta(description="The language of every text.")]
Role = int | Literal["spectator", "host"]
"""Whom a token stands for: a seat, an onlooker, or the onlooker who may delete the game."""
WireAction = dict[str, str | int | bool | None] | str


class Refused(Exception):
    """A request that the table turns down, having changed nothing."""

    def __init__(self, status: int, code: str, text: str) -> None:
        super().__init__(status, code, text)
        self.status = status
        self.reason = Message(code=code, text=text)


def unknown_game() -> Refused:
    text = "There is no such game, or that token is not one of its own."
    return Refused(404, "unknown-game", text)


def closing() -> Refused:
    return Refused(503, "closing", "The server is stopping. Try again shortly.")


# Bodies


class Sitter(Struct, frozen=True, forbid_unknown_fields=True):
    """Who takes a seat: a registered bot, or else a person."""

    name: Name = ""
    bot: Name | None = None


class Clock(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The time that a person has for each decision: the sum of both, and a second at least."""

    seconds: Annotated[float, Meta(ge=0, le=365 * 86_400)] = 0
    days: Annotated[float, Meta(ge=0, le=365)] = 0

    def __post_init__(self) -> None:
        if not 1 <= self.in_seconds <= 365 * 86_400:
            raise ValueError("a clock gives from 1 second to 365 days")

    @property
    def in_seconds(self) -> float:
        return self.seconds + self.days * 86_400


class NewGame(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A game and its seats; or a save, which has its own set-up and by default seats people."""

    game: Name | None = None
    seats: Annotated[tuple[Sitter, ...], Meta(min_length=1, max_length=20)] | None = None
    expansions: Annotated[tuple[Name, ...], Meta(max_length=20)] = ()
    options: dict[str, Any] = {}
    seed: int | None = None
    clock: Clock | None = None
    save: dict[str, Any] | str | None = None


class Move(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """An action, in its wire form or its text form, and the decision that it answers."""

    decision: int
    action: WireAction


class Candidate(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """An action to ask about, in its wire form or its text form."""

    action: WireAction


class TakeBack(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """With the view's decision, a second click takes nothing more back."""

    decision: int | None = None


class SeatChange(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The bot that is to play a seat, or none for its holder. A name left out stays."""

    bot: Name | None = None
    name: Name | UnsetType = UNSET


class StandingOrder(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """Whether to pass a seat's windows, until it is next asked anything else."""

    pass_windows: bool


# Query strings


class Wording(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    lang: Annotated[Name, Meta(description="The language of every message's text.")] = "en"
    names: Annotated[bool, Meta(description="Call seats by their sitters' names.")] = False


class Show(Wording, frozen=True, kw_only=True):
    since: Annotated[int, Meta(ge=0, le=2**31, description="The first event's number.")] = 0
    picture: Annotated[bool | Literal["map"], Meta(description="All, or the map alone.")] = False
    panels: Annotated[bool, Meta(description="Include the panels.")] = False


class Follow(Show, frozen=True, kw_only=True):
    after: Annotated[str, Meta(description="Wait for another version than this.")] | None = None
    wait: Annotated[float, Meta(ge=0, le=MAX_WAIT_SECONDS, description="In seconds.")] = (
        MAX_WAIT_SECONDS
    )


class Inspect(Wording, frozen=True, kw_only=True):
    ref: Annotated[str, Meta(max_length=200, description="Such as tech:writing or square:f2.")]


class Language(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    lang: Lang = "en"


class Lineup(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    expansions: Annotated[str, Meta(description="Their ids, with commas between.")] = ""
    players: int | None = None

    @property
    def ids(self) -> list[str]:
        return [name for name in self.expansions.split(",") if name]


class WordedLineup(Lineup, frozen=True, kw_only=True):
    lang: Lang = "en"


# Answers


class Failure(Struct, frozen=True, kw_only=True):
    """Why a request was refused. It changed nothing."""

    error: Message


class ExpansionInfo(Struct, frozen=True, kw_only=True):
    """An expansion, with the player counts and the bots that it adds."""

    id: str
    name: str
    requires: tuple[str, ...]
    players: tuple[int, ...]
    bots: tuple[str, ...]


class GameInfo(Struct, frozen=True, kw_only=True):
    """An installed game."""

    id: str
    name: str
    players: tuple[int, ...]
    bots: tuple[str, ...]
    expansions: tuple[ExpansionInfo, ...]


class Limits(Struct, frozen=True, kw_only=True):
    """The most that this table takes."""

    body_bytes: int = MAX_BODY_BYTES
    games: int
    rounds: int = MAX_ROUNDS
    save_bytes: int = MAX_SAVE_BYTES


class Catalogue(Struct, frozen=True, kw_only=True):
    """What can be played at this table."""

    games: tuple[GameInfo, ...]
    limits: Limits
    languages: tuple[str, ...]
    public_url: str | None


class Value(Struct, frozen=True, kw_only=True):
    """What an option can be set to. ``text`` says what a component does."""

    value: str | int | bool
    name: str
    text: str = ""


class OptionInfo(Struct, frozen=True, kw_only=True):
    """An option, whose ``path`` is its keys in a new game's options.

    It is a ``flag``, a ``number``, ``one`` or ``many`` of the values, one for ``each-seat``, a
    ``seat``, or any ``json``. One that is left out has its default.
    """

    path: tuple[str, ...]
    title: str
    description: str
    kind: Literal["flag", "number", "one", "many", "each-seat", "seat", "json"]
    default: Any
    values: tuple[Value, ...] = ()
    minimum: float | None = None
    maximum: float | None = None


class SetupInfo(Struct, frozen=True, kw_only=True):
    """What there is to choose for a line-up. ``expansions`` names all that the game has."""

    expansions: dict[str, str]
    options: tuple[OptionInfo, ...]


class Created(Struct, frozen=True, kw_only=True):
    """A new game's tokens, which are told this once. A bot's seat has none.

    A token's link is the page's address and ``#game=ID&token=TOKEN``. ``public_url`` is that
    address, if the operator has given it.
    """

    id: str
    tokens: tuple[str | None, ...]
    spectator: str
    host: str
    public_url: str | None = None


class ComponentInfo(Struct, frozen=True, kw_only=True):
    """What a component is called and does, and where its figures come from."""

    name: str
    text: str
    source: str
    kind: Annotated[str, Meta(description="What its kind is called.")]


class SeatInfo(Struct, frozen=True, kw_only=True):
    """``title`` is what the game's sentences call the seat, and ``name`` what its sitter gave."""

    title: str
    name: str
    bot: str | None


class Told(Struct, frozen=True, kw_only=True):
    """An event of the story, with its sentence."""

    number: int
    event: Event
    message: Message


class Foreseen(Struct, frozen=True, kw_only=True):
    """The events that an action would lead to, numbered as they would be."""

    events: tuple[Told, ...]


class Verdict(Struct, frozen=True, kw_only=True):
    """The rule that forbids an action, or null if it is legal."""

    reason: Message | None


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
    panels: tuple[Panel, ...] | None
    default_action: Action | None
    can_take_back: bool
    resigned: tuple[int, ...]
    groups: Annotated[dict[str, str], Meta(description="What the menu's groups are called.")]
    has_windows: bool
    pass_windows: bool
    clock: Annotated[float | None, Meta(description="The seconds for each decision.")]
    deadline: Annotated[float | None, Meta(description="This seat's, in Unix time.")]
    records: Annotated[int, Meta(description="The last point that can be gone back to.")]
    rewinds: Annotated[int, Meta(description="When it changes, read the events afresh.")]
