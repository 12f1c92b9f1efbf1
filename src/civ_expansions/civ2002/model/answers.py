"""The answers that many questions share, and a player's turn in a phase."""

from typing import ClassVar

from civcore.engine import Action, Question, SeatNumber

from .ids import PieceTypeId, SpaceId, TechnologyId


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

    text = "{kind:name}"
    kind: PieceTypeId


class Turn(Question):
    """A player's turn in a phase. It is asked again after each action, until they are done."""

    abstract: ClassVar[bool] = True
