"""Every action of the base game."""

from civcore import Accept, Decline, Done

from .model.answers import (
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
from .rules.abilities.using import Use
from .rules.city_management.city_actions import DevoteToArts, Harvest
from .rules.city_management.culture_track import AdvanceCulture
from .rules.city_management.production import Produce, ProduceSecond
from .rules.combat.battle import PlayUnit
from .rules.combat.loot import (
    DiscardCoin,
    StealCard,
    StealCoin,
    StealCulture,
    StealMarker,
    StealResource,
    StealTech,
    StealTrade,
)
from .rules.movement.moves import Discover, Go, Move
from .rules.research import Research
from .rules.start_of_turn.cities import FoundCity
from .rules.start_of_turn.governments import ChangeGovernment
from .rules.start_of_turn.great_people import PlaceGreatPerson
from .rules.start_of_turn.scouts import SendSquare
from .rules.trade import AddAmount, AddToken, Counter, ProposeDeal, SendOffer, Withdraw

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
