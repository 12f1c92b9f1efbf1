"""What a seat can answer."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import filterfalse
from operator import methodcaller
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import asdict, astuple

from .in_game import AnyQuestion, G, InGame
from .messages import Message, Phrase
from .tagged import Open, Tagged, tag_of

Refusal = Phrase | Message | None
"""Why a rule forbids something, or None if it does not."""


def word_of(value: object) -> str:
    """A field's value as an action's text form spells it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "-" if value is None else str(value)


class Action(Tagged):
    """One answer to a question. ``str()`` gives a text form that ``parse_action`` reads back.

    Every field is a bool, a literal, a bounded int, or has a :func:`domain`.
    """

    text: ClassVar[str] = ""
    """The label's template, filled from the fields."""
    group: ClassVar[str] = ""
    """The heading under which a menu lists it; by default its tag."""

    def __str__(self) -> str:
        values = list(astuple(self))
        for default in reversed(self.__struct_defaults__):
            if values[-1] != default:
                break
            values.pop()
        return " ".join([tag_of(type(self)), *map(word_of, values)])

    def label(self, g: Any, seat: int) -> Message:
        """The words for this action in a menu."""
        template = self.text or str(self).replace("-", " ")
        message: Message = g.say(Phrase(tag_of(type(self)), template), **asdict(self))
        return message

    def concerns(self, g: Any, seat: int) -> Iterable[str]:
        """The squares, regions, seats or cards that it names, each as ``"domain:value"``."""
        named: list[str] = g.rules.actions.concerns(self)
        return named

    def spends(self, g: Any, seat: int) -> Iterable[Message]:
        """What taking it spends at once, for ``choice.cost``."""
        return ()

    def warns(self, g: Any, seat: int) -> Iterable[Message]:
        """What taking it destroys, wastes or starts, for ``choice.warnings``."""
        return ()


class Candidates:
    """Actions that have yet to be judged, with the function that gives the refusal of each.

    Return it from ``Question.actions`` or ``Offer.offered`` where judging is slow. A menu gets all
    that are not refused, and a playout judges only those that it draws.
    """

    __slots__ = ("actions", "refusal")

    def __init__(self, actions: Sequence[Action], refusal: Callable[[Any], Refusal]) -> None:
        self.actions, self.refusal = actions, refusal

    def __iter__(self) -> Iterator[Action]:
        return filterfalse(self.refusal, self.actions)

    def __bool__(self) -> bool:
        return any(self.refusal(action) is None for action in self.actions)


class Offer(Action, InGame[G]):
    """An action that brings itself to the menus of existing questions.

    Taking it leaves the question pending, to be asked again once the action has resolved.
    As with a step, ``Offer[Context]`` tells a type checker its game.
    """

    abstract: ClassVar[bool] = True
    questions: ClassVar[tuple[type[AnyQuestion], ...]] = ()
    """The question classes whose menus it joins."""
    known_as: ClassVar[str] = ""
    """What the log gives as the cause of its gains and losses; by default its tag."""

    @classmethod
    def candidates(cls, g: G, seat: int) -> Iterable["Offer"]:
        """Every action of this class worth judging now."""
        raise NotImplementedError

    @classmethod
    def offered(cls, g: G, seat: int) -> Iterable[Action]:
        """The legal ones. Override this instead to share work between candidates."""
        legal = []
        for each in cls.candidates(g, seat):  # Most often there are none, and a loop is quickest.
            if each.refusal(g, seat) is None:
                legal.append(each)
        return legal

    @classmethod
    def _unjudged(cls, g: Any, seat: int) -> Iterable[Action]:
        """What ``offered`` gives by default, for a playout to judge."""
        found = [*cls.candidates(g, seat)]
        return found and Candidates(found, methodcaller("refusal", g, seat))

    @classmethod
    def offered_at_any_time(cls, g: G, seat: int) -> Iterable[Action]:
        """Those that join any question, other than a sealed one, that the seat is asked anyway.

        They never cause a question to be asked, so they betray nothing. By default there are none.
        """
        return ()

    @classmethod
    def conceals(cls, g: G, seat: int) -> bool:
        """Whether, judging by what is public, a secret could put one in the menu."""
        return False

    def refusal(self, g: G, seat: int) -> Refusal:
        """The rule that forbids it now."""
        return None

    def perform(self, g: G, seat: int) -> None:
        """Carry it out."""
        raise NotImplementedError


class Choice(Struct, frozen=True, kw_only=True):
    """A legal action with what a front end needs to show it."""

    action: Open[Action]
    label: Message
    group: str
    concerns: tuple[str, ...]
    cost: tuple[Message, ...] = ()
    """What it spends now."""
    warnings: tuple[Message, ...] = ()
    """What it destroys, wastes or starts."""
