"""What can happen in the game. Everything is told to everyone, once it is revealed."""

from typing import ClassVar

from civcore.engine import Event, GainOrLoss, Message, Phrase, Say, SeatNumber

from .model.gain import Gain
from .model.ids import (
    AutomaActionId,
    AutomaId,
    BattleId,
    BenefitId,
    ChallengeId,
    CivilizationId,
    LeaderId,
    Ref,
    TechnologyId,
    Type,
)

__all__ = [
    "AgentsReserved",
    "AgentsSpent",
    "AutomaSetUp",
    "BattleBegan",
    "BenefitKept",
    "BenefitsRevealed",
    "CardClaimed",
    "CardObtained",
    "ChallengeBegan",
    "CivilizationTaken",
    "ClaimLost",
    "ClaimWithdrawn",
    "DesiresChanged",
    "EventLineDrawn",
    "Forgone",
    "Gained",
    "HistoryCounted",
    "IncomeRaised",
    "LeaderBuried",
    "MarketStocked",
    "NoTechnologyBought",
    "Paid",
    "PhilosophyAdvanced",
    "PileMarked",
    "Ranked",
    "ResearchAssigned",
    "ResearchShifted",
    "Scored",
    "TechnologiesPlaced",
]

_PLACED_AND_RETIRED = Phrase(
    "technologies-placed-and-retired",
    "{seat:seat} plays {left:name} on the left and {right:name} on the right,"
    " and retires {retired:name}.",
)
_GAINED_FROM = Phrase("gained-from", "{seat:seat} gains {gain} from {source:name}.")
_GAINED_FROM_BOARD = Phrase(
    "gained-from-board", "{seat:seat} gains {gain} from the {source:name} board."
)
_BOUGHT = Phrase("card-bought", "{seat:seat} obtains {card:name} for {price}.")
_TAKES_RANK = Phrase("takes-rank", "{seat:seat} has power {power}, and takes rank {rank}.")
_AUTOMA_TAKES_RANK = Phrase(
    "automa-takes-rank", "The Automa has power {power}, and takes rank {rank}."
)


def _is_due_to(event: GainOrLoss, what: str | None) -> bool:
    return event.cause is not None and event.cause.what == what


class _ByAnyone(Event):
    """Something that a seat does or, where ``seat`` is None, the Automa."""

    abstract = True
    _automa: ClassVar[Phrase]
    seat: SeatNumber | None

    def in_words(self, say: Say) -> Message:
        return say(self._automa) if self.seat is None else super().in_words(say)


class _GainOfAnyone(GainOrLoss):
    """Something that a seat gains or, where ``seat`` is None, the Automa."""

    abstract = True
    _automa: ClassVar[Phrase]
    seat: SeatNumber | None

    def in_words(self, say: Say) -> Message:
        return say(self._automa) if self.seat is None else super().in_words(say)


class CivilizationTaken(Event):
    text = "{seat:player} leads {civilization:name}."
    seat: SeatNumber
    civilization: CivilizationId


class EventLineDrawn(Event):
    text = "The challenges are {challenges:name}; the battles are {battles:name}."
    challenges: tuple[ChallengeId, ...]
    battles: tuple[BattleId, ...]


class AutomaSetUp(Event):
    text = "The {card:name} plays with {actions:name}."
    card: AutomaId
    actions: tuple[AutomaActionId, ...]


class MarketStocked(Event):
    text = "Now on sale: {cards:name}."
    cards: tuple[Ref, ...]


class TechnologiesPlaced(Event, kw_only=True):
    text = "{seat:seat} plays {left:name} on the left and {right:name} on the right."
    seat: SeatNumber
    left: tuple[TechnologyId, ...]
    right: tuple[TechnologyId, ...]
    retired: tuple[TechnologyId, ...]

    def in_words(self, say: Say) -> Message:
        return say(_PLACED_AND_RETIRED) if self.retired else super().in_words(say)


class Gained(GainOrLoss, kw_only=True):
    """``source`` is None for a phase's income."""

    text = "{seat:seat} gains {gain}."
    seat: SeatNumber
    gain: Gain
    source: Ref | None

    def in_words(self, say: Say) -> Message:
        if self.source is None:
            return super().in_words(say)
        return say(_GAINED_FROM_BOARD if self.source.startswith("civilization:") else _GAINED_FROM)

    def explains_itself(self) -> bool:
        return _is_due_to(self, self.source)


class IncomeRaised(GainOrLoss):
    """What a card adds to a phase's income. It is part of the ``Gained`` that follows."""

    text = "{seat:seat} adds {gain} to this phase's income."
    seat: SeatNumber
    gain: Gain


class ResearchAssigned(GainOrLoss):
    text = "{seat:seat} takes the free research as {points}."
    seat: SeatNumber
    points: Gain

    def explains_itself(self) -> bool:
        return True


class ResearchShifted(GainOrLoss, kw_only=True):
    text = "{seat:seat} moves a research point from {source:words} to {target:words}."
    seat: SeatNumber
    source: Type
    target: Type


class Forgone(GainOrLoss):
    text = "{seat:seat} gives up {gain} to stay within the population limit."
    seat: SeatNumber
    gain: Gain

    def explains_itself(self) -> bool:
        return True


class Paid(GainOrLoss):
    text = "{seat:seat} pays {amount}."
    seat: SeatNumber
    amount: Gain


class PhilosophyAdvanced(_GainOfAnyone):
    text = "{seat:seat} reaches philosophy level {level}."
    _automa = Phrase("automa-reaches-level", "The Automa reaches philosophy level {level}.")
    level: int

    def explains_itself(self) -> bool:
        return _is_due_to(self, "philosophy")


class BenefitsRevealed(Event):
    text = "Philosophy level {level} reveals {benefits:name}."
    level: int
    benefits: tuple[BenefitId, ...]


class BenefitKept(Event, kw_only=True):
    text = "{seat:seat} keeps {benefit:name} face up on level {level}."
    seat: SeatNumber
    level: int
    benefit: BenefitId


class CardClaimed(_ByAnyone):
    """A claim that cannot be changed is told only if there is a dispute."""

    text = "{seat:seat} claims {card:name}."
    _automa = Phrase("automa-claims", "The Automa claims {card:name}.")
    card: Ref


class ClaimLost(_ByAnyone):
    text = "{seat:seat} lacks the priority for {card:name}."
    _automa = Phrase("automa-lacks-priority", "The Automa lacks the priority for {card:name}.")
    card: Ref


class ClaimWithdrawn(Event):
    text = "{seat:seat} withdraws the claim on {card:name}."
    seat: SeatNumber
    card: Ref


class CardObtained(_GainOfAnyone, kw_only=True):
    """``price`` is None for a card that was not paid for."""

    text = "{seat:seat} obtains {card:name}."
    _automa = Phrase("automa-obtains", "The Automa obtains {card:name}.")
    card: Ref
    price: int | None

    def in_words(self, say: Say) -> Message:
        is_bought = self.seat is not None and self.price is not None
        return say(_BOUGHT) if is_bought else super().in_words(say)

    def explains_itself(self) -> bool:
        return _is_due_to(self, "purchase")


class NoTechnologyBought(Event):
    text = "{seat:seat} can afford no technology that is left."
    seat: SeatNumber


class LeaderBuried(GainOrLoss):
    text = "{seat:seat} lays {leader:name} in the graveyard."
    seat: SeatNumber
    leader: LeaderId


class PileMarked(GainOrLoss):
    text = "{seat:seat} marks {technology:name}."
    seat: SeatNumber
    technology: TechnologyId


class AgentsReserved(GainOrLoss, kw_only=True):
    text = "{seat:seat} sets {agents} before the event of round {round}."
    seat: SeatNumber
    agents: Gain
    round: int


class AgentsSpent(GainOrLoss):
    """A challenge uses up all of a player's sages, and a battle all of their units."""

    text = "{seat:seat} spends {agents}."
    seat: SeatNumber
    agents: Gain


class ChallengeBegan(Event):
    text = "The challenge is {challenge:name}."
    challenge: ChallengeId


class HistoryCounted(Event):
    text = "{seat:seat} counts {points} history {points:point|points}."
    seat: SeatNumber
    points: int


class BattleBegan(Event):
    text = "The battle is {battle:name}, against an outside force of {outside_force}."
    battle: BattleId
    outside_force: int


class Ranked(_ByAnyone, kw_only=True):
    """``rank`` is None with no power at all."""

    text = "{seat:seat} has power {power}."
    _automa = Phrase("automa-has-power", "The Automa has power {power}.")
    power: int
    rank: int | None

    def in_words(self, say: Say) -> Message:
        if self.rank is None:
            return super().in_words(say)
        return say(_AUTOMA_TAKES_RANK if self.seat is None else _TAKES_RANK)


class DesiresChanged(Event):
    text = "The Automa now desires, in order: {desires:words}."
    desires: tuple[Type, ...]


class Scored(_ByAnyone):
    text = "{seat:seat} scores {points} victory {points:point|points}."
    _automa = Phrase("automa-scores", "The Automa scores {points} victory {points:point|points}.")
    points: int
