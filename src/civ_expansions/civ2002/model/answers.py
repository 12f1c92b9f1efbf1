"""The answers that many questions share, and a player's turn in a phase."""

from typing import ClassVar

from civcore.engine import Action, Message, Phrase, Question, SeatNumber

from .ids import PieceTypeId, SpaceId, TechnologyId
from .ruleset import Context, level_of

_PIECE_TYPE = Phrase("pick-piece-type", "{level:name}")


class PickSpace(Action):
    """Choose a region or a sea zone."""

    text = "{space:name}"
    space: SpaceId


class PickSeat(Action):
    """Choose a player."""

    text = "{seat:seat}"
    seat: SeatNumber


class PickTechnology(Action):
    """Choose a technology."""

    text = "{technology:name}"
    technology: TechnologyId


class PickPieceType(Action):
    """Choose a type of piece."""

    kind: PieceTypeId

    def label(self, g: Context, seat: int) -> Message:
        return g.say(_PIECE_TYPE, kind=self.kind, level=level_of(g, self.kind))


class Turn(Question):
    """A player's turn in a phase. It is asked again after each action, until they are done."""

    abstract: ClassVar[bool] = True
