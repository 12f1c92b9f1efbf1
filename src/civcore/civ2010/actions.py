"""Every action of the base game."""

from civcore import Accept, Decline, Done

from .battle import PlayUnit
from .cities import FoundCity
from .city_actions import DevoteToArts, Harvest
from .culture import AdvanceCulture
from .deals import AddAmount, AddToken, Counter, ProposeDeal, SendOffer, Withdraw
from .gathering import SendSquare
from .governments import ChangeGovernment
from .great_people import PlaceGreatPerson
from .loot import (
    DiscardCoin,
    StealCard,
    StealCoin,
    StealCulture,
    StealMarker,
    StealResource,
    StealTech,
    StealTrade,
)
from .movement import Discover, Go, Move
from .picks import (
    PickCity,
    PickFigure,
    PickFront,
    PickItem,
    PickOption,
    PickResource,
    PickSeat,
    PickSquare,
    PickTech,
    PickToken,
    PickUnit,
)
from .plays import Use
from .production import Produce, ProduceSecond
from .research import Research

__all__ = [
    "Accept",
    "AddAmount",
    "AddToken",
    "AdvanceCulture",
    "ChangeGovernment",
    "Counter",
    "Decline",
    "DevoteToArts",
    "DiscardCoin",
    "Discover",
    "Done",
    "FoundCity",
    "Go",
    "Harvest",
    "Move",
    "PickCity",
    "PickFigure",
    "PickFront",
    "PickItem",
    "PickOption",
    "PickResource",
    "PickSeat",
    "PickSquare",
    "PickTech",
    "PickToken",
    "PickUnit",
    "PlaceGreatPerson",
    "PlayUnit",
    "Produce",
    "ProduceSecond",
    "ProposeDeal",
    "Research",
    "SendOffer",
    "SendSquare",
    "StealCard",
    "StealCoin",
    "StealCulture",
    "StealMarker",
    "StealResource",
    "StealTech",
    "StealTrade",
    "Use",
    "Withdraw",
]
