"""What can happen in the game. Everything is told to everyone, once it is revealed."""

from civcore.engine import Event, GainOrLoss, SeatNumber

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


def _subject(seat: int | None) -> str:
    return "the Automa " if seat is None else "{seat:seat} "


def _is_due_to(event: GainOrLoss, what: str | None) -> bool:
    return event.cause is not None and event.cause.what == what


class _ByAnyone(Event):
    """Something that a seat does or, where ``seat`` is None, the Automa."""

    abstract = True
    seat: SeatNumber | None

    def template(self) -> str:
        return _subject(self.seat) + self.text


class _GainOfAnyone(GainOrLoss):
    """Something that a seat gains or, where ``seat`` is None, the Automa."""

    abstract = True
    seat: SeatNumber | None

    def template(self) -> str:
        return _subject(self.seat) + self.text


class CivilizationTaken(Event):
    text = "Seat {seat} leads {civilization:name}."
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
    text = "{seat:seat} plays {left:name} on the left and {right:name} on the right"
    seat: SeatNumber
    left: tuple[TechnologyId, ...]
    right: tuple[TechnologyId, ...]
    retired: tuple[TechnologyId, ...]

    def template(self) -> str:
        return self.text + (", and retires {retired:name}." if self.retired else ".")


class Gained(GainOrLoss, kw_only=True):
    """``source`` is None for a phase's income."""

    text = "{seat:seat} gains {gain}"
    seat: SeatNumber
    gain: Gain
    source: Ref | None

    def template(self) -> str:
        return self.text + (" from {source:name}." if self.source else ".")

    def explains_itself(self) -> bool:
        return _is_due_to(self, self.source)


class IncomeRaised(GainOrLoss):
    """What a card adds to a phase's income. It is part of the ``Gained`` that follows."""

    text = "{seat:seat} adds {gain} to its income."
    seat: SeatNumber
    gain: Gain


class ResearchAssigned(GainOrLoss):
    text = "{seat:seat} takes its free research as {points}."
    seat: SeatNumber
    points: Gain

    def explains_itself(self) -> bool:
        return True


class ResearchShifted(GainOrLoss, kw_only=True):
    text = "{seat:seat} moves a research point from {source} to {target}."
    seat: SeatNumber
    source: Type
    target: Type


class Forgone(GainOrLoss):
    text = "{seat:seat} gives up {gain} to stay within its population."
    seat: SeatNumber
    gain: Gain

    def explains_itself(self) -> bool:
        return True


class Paid(GainOrLoss):
    text = "{seat:seat} pays {amount}."
    seat: SeatNumber
    amount: Gain


class PhilosophyAdvanced(_GainOfAnyone):
    text = "reaches philosophy level {level}."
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

    text = "claims {card:name}."
    card: Ref


class ClaimLost(_ByAnyone):
    text = "lacks the priority for {card:name}."
    card: Ref


class ClaimWithdrawn(Event):
    text = "{seat:seat} withdraws its claim on {card:name}."
    seat: SeatNumber
    card: Ref


class CardObtained(_GainOfAnyone, kw_only=True):
    """``price`` is None for a card that was not paid for."""

    text = "obtains {card:name}"
    card: Ref
    price: int | None

    def template(self) -> str:
        return super().template() + ("." if self.price is None else " for {price}.")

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
    text = "{seat:seat} counts its history points: {points}."
    seat: SeatNumber
    points: int


class BattleBegan(Event):
    text = "The battle is {battle:name}, against an outside force of {outside_force}."
    battle: BattleId
    outside_force: int


class Ranked(_ByAnyone, kw_only=True):
    """``rank`` is None with no power at all."""

    text = "has power {power}"
    power: int
    rank: int | None

    def template(self) -> str:
        return super().template() + ("." if self.rank is None else ", and takes rank {rank}.")


class DesiresChanged(Event):
    text = "The Automa now desires, in order: {desires}."
    desires: tuple[Type, ...]


class Scored(_ByAnyone):
    text = "scores {points}."
    points: int
