"""What happened, as the log tells it."""

from typing import ClassVar

from msgspec.structs import asdict

from .messages import Message, Namer, Phrase, plain_name
from .tagged import SeatNumber, Tagged, tag_of


class Event(Tagged):
    """Something that happened. ``str()`` gives a sentence."""

    text: ClassVar[str]
    """The sentence's template, filled from the fields."""

    def template(self) -> str:
        """Override this where the sentence's form depends on the fields."""
        return self.text

    def message(self, namer: Namer = plain_name) -> Message:
        return Phrase(tag_of(type(self)), self.template()).word(asdict(self), namer)

    def __str__(self) -> str:
        return self.message().text


class RoundBegan(Event):
    text = "Round {round} begins."
    round: int


class GameEnded(Event):
    reason: str
    winners: tuple[SeatNumber, ...]

    def template(self) -> str:
        won = "won by {winners:seat}" if self.winners else "with no winner"
        return "The game is over ({reason:name}), " + won + "."


class SeatResigned(Event):
    text = "{seat:seat} resigns."
    seat: SeatNumber
