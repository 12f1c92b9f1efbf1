"""The pending work of a game, as data."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar

from msgspec.structs import asdict

from .actions import Action, Refusal
from .answers import Decline, Done
from .causes import Cause
from .in_game import G, InGame
from .messages import Message, Phrase
from .tagged import SeatNumber, Tagged, tag_of

_PASSES = (Done(), Decline())


class Step(Tagged, InGame[G]):
    """Work that resolves by itself. Its fields are ids and numbers, so it saves as it is.

    Subclass ``Step[Context]``, with your game's context, to have a type checker hold it to that.
    """

    known_as: ClassVar[str] = ""
    """The rule that the log gives as the cause of its gains and losses, such as ``"research"``.

    A step with none has the cause of whatever queued it.
    """

    def run(self, g: G) -> None:
        """Do the work, and queue what follows with ``g.then``."""
        raise NotImplementedError

    def caused_by(self) -> Cause:
        """Return the cause of a step that is ``known_as`` something. Override it to name a card."""
        seat = getattr(self, "seat", None)
        return Cause(self.known_as or tag_of(type(self)), seat if type(seat) is int else None)

    def give_back(self, g: G) -> None:
        """Put back any cards that it holds by id, if the game ends first. Secrets need no help."""


class Because(Step, tag="caused-by"):
    """Lies beneath steps that have no cause of their own, and holds that of what queued them."""

    cause: Cause

    def run(self, g: Any) -> None:
        pass


class Asking(Step[G]):
    """What the two kinds of question share."""

    abstract: ClassVar[bool] = True
    text: ClassVar[str] = "Choose."
    """The prompt's template, filled from the fields."""
    is_window: ClassVar[bool] = False
    """Whether it is only a chance to interrupt, which a standing order may pass."""

    def actions(self, g: G, seat: int) -> Iterable[Action]:
        """The legal answers, in a fixed order. With none the seat is skipped."""
        raise NotImplementedError

    def refusal(self, g: G, seat: int, action: Action) -> Refusal:
        """The rule that keeps ``action``, whose fields are in their domains, off the menu."""
        return None

    def conceals(self, g: G, seat: int) -> bool:
        """Whether to ask even with one answer, because skipping would betray a secret."""
        return False

    def prompt(self, g: G, seat: int) -> Message:
        """The question, in words."""
        message: Message = g.say(Phrase(tag_of(type(self)), self.text), **asdict(self))
        return message

    def label(self, g: G, seat: int, action: Action) -> Message:
        """The words for one answer."""
        return action.label(g, seat)

    def concerns(self, g: G, seat: int, action: Action) -> Iterable[str]:
        """What one answer points at on the table."""
        return action.concerns(g, seat)

    def spends(self, g: G, seat: int, action: Action) -> Iterable[Message]:
        """What one answer spends at once."""
        return action.spends(g, seat)

    def warns(self, g: G, seat: int, action: Action) -> Iterable[Message]:
        """What one answer destroys, wastes or starts."""
        return action.warns(g, seat)

    def default_action(self, g: G, seat: int, menu: Sequence[Action]) -> Action:
        """What a clock plays, and a seat that has resigned. Such answers must end the seat's go.

        It is ``Done`` or ``Decline`` if the menu has one, and else its first.
        """
        return next((action for action in _PASSES if action in menu), menu[0])


class Question(Asking[G]):
    """A step that asks one seat. A lone answer is taken at once, unless it conceals."""

    abstract: ClassVar[bool] = True
    seat: SeatNumber

    def answer(self, g: G, action: Any) -> None:
        """Carry out one of :meth:`actions`. The question has left the stack."""
        raise NotImplementedError


class Sealed(Asking[G]):
    """A step that asks several seats at once, and only records until all have answered.

    A seat's menu may depend on its own answers, ``g.sealed(seat)``, but not on another's.
    """

    abstract: ClassVar[bool] = True

    def seats(self, g: G) -> Sequence[int]:
        """Who is asked, in the order in which :meth:`reveal` gets their answers."""
        return range(g.rules.players)

    def is_complete(self, g: G, seat: int, answers: tuple[Action, ...]) -> bool:
        """Whether the seat has said all it must; by default after one answer."""
        return bool(answers)

    def reveal(self, g: G, answers: Mapping[int, tuple[Action, ...]]) -> None:
        """Resolve everyone's answers. The step has left the stack."""
        raise NotImplementedError
