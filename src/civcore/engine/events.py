"""What happened, as the log tells it."""

from collections.abc import Mapping
from typing import ClassVar, Protocol

from msgspec.structs import asdict

from .messages import Message, Namer, Phrase, plain_name, recoded
from .tagged import SeatNumber, Tagged, tag_of


class Say(Protocol):
    """Words a phrase with the game's names."""

    def __call__(self, phrase: Phrase, /, **params: object) -> Message: ...


def _sayer(fields: Mapping[str, object], namer: Namer) -> Say:
    def say(phrase: Phrase, /, **params: object) -> Message:
        used = {name: value for name, value in fields.items() if "{" + name in phrase.template}
        return phrase.word(used | params, namer)

    return say


def _speaks_by_template(cls: type) -> bool:
    """Say whether an event overrides ``template`` further down than it does ``in_words``."""
    nearest = next(own for own in map(vars, cls.__mro__) if "in_words" in own or "template" in own)
    return "in_words" not in nearest


class Event(Tagged):
    """Something that happened. ``str()`` gives a sentence."""

    text: ClassVar[str]
    """The sentence's template, filled from the fields."""

    def in_words(self, say: Say) -> Message:
        """Override this where the sentence's form depends on the fields.

        ``say(phrase, **more)`` words a phrase from the event's fields and any more parameters.
        """
        # From an override's ``super()``, ``template`` would lead back to that override.
        is_own = type(self).in_words is Event.in_words
        return say(Phrase(tag_of(type(self)), self.template() if is_own else self.text))

    def template(self) -> str:
        """The sentence's template. What an override of this gives is never translated."""
        if type(self).in_words is Event.in_words:
            return self.text
        sentence = self.in_words(_sayer(asdict(self), plain_name)).text
        return sentence.replace("{", "{{").replace("}", "}}")

    def message(self, namer: Namer = plain_name) -> Message:
        fields, tag = asdict(self), tag_of(type(self))
        say = _sayer(fields, namer)
        if _speaks_by_template(type(self)):
            return recoded(say(Phrase(tag, self.template())), tag, fields)
        return recoded(self.in_words(say), tag, fields)

    def __str__(self) -> str:
        return self.message().text


class RoundBegan(Event):
    text = "Round {round} begins."
    round: int


_WON = Phrase("game-won", "The game is over ({reason:name}), won by {winners:seat}.")
_CUT_OFF = Phrase("game-cut-off", "The game is over ({reason:name}), with no winner.")
_OVER = Phrase("game-ended-otherwise", "The game is over ({reason:name}).")


class GameEnded(Event):
    reason: str
    winners: tuple[SeatNumber, ...]

    def in_words(self, say: Say) -> Message:
        if self.winners:
            return say(_WON)
        # The winner may be an opponent that has no seat, as in a solo game.
        return say(_CUT_OFF if self.reason == "round-limit" else _OVER)


class SeatResigned(Event):
    text = "{seat:seat} resigns."
    seat: SeatNumber
