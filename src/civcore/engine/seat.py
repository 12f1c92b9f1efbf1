"""One seat's handle on a game in play."""

from __future__ import annotations

from types import GenericAlias
from typing import TYPE_CHECKING, Any, Generic, Literal, NoReturn, cast

from typing_extensions import TypeVar

from .actions import Action, Choice
from .events import Event
from .messages import Message
from .panels import Panel
from .ruleset import Ruleset
from .state import State
from .translating import Names, Words
from .views import View

if TYPE_CHECKING:
    from .game import Game

S = TypeVar("S", bound=State, default=Any)
V = TypeVar("V", bound=View, default=Any)
Q = TypeVar("Q", default=Any)
R = TypeVar("R", bound=Ruleset, default=Ruleset, covariant=True)


class OfOneGame(GenericAlias):
    """``Game[State, ...]`` or ``Seat[State, ...]``, which ``isinstance`` tells by its state."""

    def __instancecheck__(self, instance: Any) -> bool:
        kind: Any = self.__origin__
        state = self.__args__[0]
        if not isinstance(instance, kind):
            return False
        return state is Any or issubclass(instance.rules.state_type, state)


class Seat(Generic[S, V, Q, R]):
    """One seat's handle on a game in play. Nothing in it depends on another seat's secrets."""

    if not TYPE_CHECKING:
        __class_getitem__ = classmethod(OfOneGame)

    __slots__ = ("_game", "_number")

    def __init__(self, game: Game[S, V, Q, R], number: int) -> None:
        self._game = game
        self._number = number

    @property
    def number(self) -> int:
        """Which seat it is."""
        return self._number

    @property
    def rules(self) -> R:
        """The ruleset, which is public."""
        return self._game.rules

    @property
    def query(self) -> Q:
        """The game's own pure questions, answered from what this seat may know."""
        return cast(Q, self.rules.query(self._game._g, self.number))

    @property
    def name(self) -> str:
        """As :meth:`Game.seat_name`."""
        return self._game.seat_name(self.number)

    def describe(self, event: Event) -> Message:
        """As :meth:`Game.describe`."""
        return self._game.describe(event)

    def view(self) -> V:
        """As :meth:`Game.view`."""
        return self._game.view(self.number)

    def events(self, since: int = 0) -> tuple[Event, ...]:
        """As :meth:`Game.events`."""
        return self._game.events(self.number, since)

    def legal_actions(self) -> tuple[Action, ...]:
        """As :meth:`Game.legal_actions`."""
        return self._game.legal_actions(self.number)

    def menu(self) -> tuple[Choice, ...]:
        """As :meth:`Game.menu`."""
        return self._game.menu(self.number)

    def why_not(self, action: Action) -> Message | None:
        """As :meth:`Game.why_not`."""
        return self._game.why_not(self.number, action)

    def panels(self) -> tuple[Panel, ...]:
        """As :meth:`Game.panels`."""
        return self._game.panels(self.number)

    def inspect(self, ref: str) -> Panel:
        """As :meth:`Game.inspect`."""
        return self._game.inspect(self.number, ref)

    def words(self, lang: str = "en", *, names: Names = ()) -> Words:
        """As :meth:`Game.words`."""
        return self._game.words(lang, names=names)

    def picture(self, *, part: Literal["map"] | None = None, lang: str | Words = "en") -> str:
        """As :meth:`Game.picture`."""
        return self._game.picture(self.number, part=part, lang=lang)

    def preview(self, action: Action) -> tuple[Event, ...]:
        """As :meth:`Game.preview`."""
        return self._game.preview(self.number, action)

    def default_action(self) -> Action:
        """As :meth:`Game.default_action`."""
        return self._game.default_action(self.number)

    def can_take_back(self) -> bool:
        """As :meth:`Game.can_take_back`."""
        return self._game.can_take_back(self.number)

    def take_back(self) -> None:
        """As :meth:`Game.take_back`."""
        self._game.take_back(self.number)

    def resign(self) -> tuple[Event, ...]:
        """As :meth:`Game.resign`."""
        return self._game.resign(self.number)

    def key(self) -> bytes:
        """A hash that is equal for positions that this seat cannot tell apart."""
        return self._game._key_for(self.number)

    def sample(self, seed: int) -> Game[S, V, Q, R]:
        """As :meth:`Game.sample`."""
        return self._game.sample(self.number, seed)

    def __reduce__(self) -> NoReturn:
        raise TypeError("a Seat's pickle would hold every secret: send its view or a sample")

    def __repr__(self) -> str:
        return f"<Seat {self.number}: {self.name}>"
