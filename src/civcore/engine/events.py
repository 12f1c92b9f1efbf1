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
        over = "The game is over ({reason:name})"
        if self.winners:
            return over + ", won by {winners:seat}."
        # Otherwise the winner may be an opponent that has no seat, as in a solo game.
        return over + (", with no winner." if self.reason == "round-limit" else ".")


class SeatResigned(Event):
    text = "{seat:seat} resigns."
    seat: SeatNumber
