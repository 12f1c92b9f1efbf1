"""What can happen with the expansion. A ``When`` effect names these by their tags."""

from civcore.civ2010.toolkit import GreatPersonId, Ref, Square
from civcore.engine import Event, GainOrLoss, SeatNumber

from .model.components import CardId, CityMarkerId, InvestmentId, MetropolisId


class CapitalGrown(Event, kw_only=True):
    text = "The capital of {seat:seat} covers {centres:and}: {metropolis:name}."
    seat: SeatNumber
    metropolis: MetropolisId
    centres: tuple[Square, ...]


class CoinInvested(GainOrLoss, kw_only=True):
    """An investment marker is placed, whether or not a coin token paid for it."""

    text = "{seat:seat} invests in {investment:name}, which has {markers} {markers:marker|markers}."
    seat: SeatNumber
    investment: InvestmentId
    markers: int

    def explains_itself(self) -> bool:
        return self.cause is not None and self.cause.what == "investment"


class GreatPeopleOffered(Event):
    """A seat has drawn great person cards, and will keep one. Only their types are told."""

    text = "{seat:seat} chooses among these great people: {people:words.and}."
    seat: SeatNumber
    people: tuple[GreatPersonId, ...]


class CardTurnedUp(Event):
    text = "{seat:seat} turns {card:name} face up."
    seat: SeatNumber
    card: CardId


class CounterAdded(Event, kw_only=True):
    text = "{seat:seat} now has {counters} {counters:counter|counters} on {card:name}."
    seat: SeatNumber
    card: Ref
    counters: int


class SlotFilled(Event, kw_only=True):
    text = "{seat:seat} puts {card:name} in row {row} of the pyramid."
    seat: SeatNumber
    card: Ref
    row: int


class CityMarkerPlaced(GainOrLoss, kw_only=True):
    text = "{seat:seat} puts a {marker:words} marker on the city on {centre}."
    seat: SeatNumber
    marker: CityMarkerId
    centre: Square


class CityMarkerDiscarded(GainOrLoss, kw_only=True):
    text = "{seat:seat} discards the {marker:words} marker of the city on {centre}."
    seat: SeatNumber
    marker: CityMarkerId
    centre: Square


class AnarchyAverted(Event):
    text = "{seat:seat} is immune to anarchy."
    seat: SeatNumber


class MarkersInspected(Event):
    text = "{seat:seat} looks at every hut and village marker."
    seat: SeatNumber


class BonusRaised(GainOrLoss):
    text = "The combat bonus of {seat:seat} rises to {bonus}."
    seat: SeatNumber
    bonus: int


class BattleTurnSkipped(Event):
    text = "{seat:seat} plays no unit this battle turn."
    seat: SeatNumber


class CancellationFailed(Event):
    """A card turned up in answer protects what an opponent had cancelled."""

    text = "What {seat:seat} declared cannot be cancelled, and stands."
    seat: SeatNumber


__all__ = [
    "AnarchyAverted",
    "BattleTurnSkipped",
    "BonusRaised",
    "CancellationFailed",
    "CapitalGrown",
    "CardTurnedUp",
    "CityMarkerDiscarded",
    "CityMarkerPlaced",
    "CoinInvested",
    "CounterAdded",
    "GreatPeopleOffered",
    "MarkersInspected",
    "SlotFilled",
]
