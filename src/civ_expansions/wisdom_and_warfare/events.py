"""What can happen with the expansion. A ``When`` effect names these by their tags."""

from civcore.civ2010.toolkit import Square
from civcore.engine import Event, GainOrLoss, SeatNumber

from .model.components import CityStateId, PolicyId


class PolicyAdopted(GainOrLoss):
    text = "{seat:seat} adopts {policy:name}."
    seat: SeatNumber
    policy: PolicyId


class PolicyDropped(GainOrLoss):
    text = "{seat:seat} sets {policy:name} aside."
    seat: SeatNumber
    policy: PolicyId


class ProgramStarted(Event):
    text = "The city of {seat:seat} on {centre} has a building program."
    seat: SeatNumber
    centre: Square


class ProgramUsed(Event):
    text = "The city of {seat:seat} on {centre} uses up its building program."
    seat: SeatNumber
    centre: Square


class CityStateFound(Event, kw_only=True):
    text = "{seat:seat} finds a city-state on {square}: {city_state:name}."
    seat: SeatNumber
    city_state: CityStateId
    square: Square


class CityStateDestroyed(Event, kw_only=True):
    text = "The new city of {seat:seat} absorbs the city-state on {square}."
    seat: SeatNumber
    city_state: CityStateId
    square: Square


class VillagePlaced(Event):
    text = "{seat:seat} puts a village on {square}."
    seat: SeatNumber
    square: Square


__all__ = [
    "CityStateDestroyed",
    "CityStateFound",
    "PolicyAdopted",
    "PolicyDropped",
    "ProgramStarted",
    "ProgramUsed",
    "VillagePlaced",
]
