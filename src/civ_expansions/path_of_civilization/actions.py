"""Every action of the game."""

from civcore import Accept, Decline, Done

from .model.answers import (
    Assign,
    Buy,
    Forgo,
    Pay,
    PickBenefit,
    PickOption,
    PickPile,
    PlaceLeft,
    PlaceRight,
    Shift,
)

__all__ = [
    "Accept",
    "Assign",
    "Buy",
    "Decline",
    "Done",
    "Forgo",
    "Pay",
    "PickBenefit",
    "PickOption",
    "PickPile",
    "PlaceLeft",
    "PlaceRight",
    "Shift",
]
