"""The answers that a seat can give."""

from collections.abc import Iterable
from typing import Annotated, Any

from msgspec import Meta

from civcore import Action, Message
from civcore.engine import Phrase

from .amounts import amount
from .ids import TYPES, BenefitId, Purchase, Resource, TechnologyId, Type

GIVE_UP = Phrase("forgo", "Give up {one}")
PAY = Phrase("pay", "Pay {one}")


def _stock_ref(resource: Resource) -> Iterable[str]:
    return [f"{'track' if resource in TYPES else 'agent'}:{resource}"]


def _one(phrase: Phrase, resource: Resource) -> Message:
    one = amount(resource, 1)
    return phrase(resource=resource, count=1, one=one, amount=one.text)


class PlaceLeft(Action):
    """Phase A: play a technology for its agents."""

    text = "Place {technology:name} on the left"
    group = "place"
    technology: TechnologyId


class PlaceRight(Action):
    """Phase A: play a technology for its research."""

    text = "Place {technology:name} on the right"
    group = "place"
    technology: TechnologyId


class Forgo(Action):
    """Phases B and D: give up one agent or research point that the population cannot take."""

    resource: Resource

    def label(self, g: Any, seat: int) -> Message:
        return _one(GIVE_UP, self.resource)

    def concerns(self, g: Any, seat: int) -> Iterable[str]:
        return _stock_ref(self.resource)


class Buy(Action):
    """Phases C and E: claim a card, and buy it unless a rival has priority."""

    text = "Buy {card:name}"
    card: Purchase


class PickBenefit(Action):
    """Take one of a philosophy level's tokens."""

    text = "Take {benefit:name}"
    benefit: BenefitId


class Assign(Action):
    """Put a free research point on a track."""

    text = "Add 1 {track:words} research"
    track: Type

    def concerns(self, g: Any, seat: int) -> Iterable[str]:
        return _stock_ref(self.track)


class Shift(Action):
    """Use a synergy."""

    text = "Move 1 research point from {source:words} to {target:words}"
    source: Type
    target: Type

    def concerns(self, g: Any, seat: int) -> Iterable[str]:
        return [*_stock_ref(self.source), *_stock_ref(self.target)]


class Pay(Action):
    """Put one agent or research point toward a destiny's exchange."""

    resource: Resource

    def label(self, g: Any, seat: int) -> Message:
        return _one(PAY, self.resource)

    def concerns(self, g: Any, seat: int) -> Iterable[str]:
        return _stock_ref(self.resource)


class PickOption(Action):
    """Take one side of an "or", counted from 0."""

    text = "Take option {option}"
    option: Annotated[int, Meta(ge=0, le=4)]


class PickPile(Action):
    """Mark a pile of the library."""

    text = "Mark {technology:name}"
    technology: TechnologyId
