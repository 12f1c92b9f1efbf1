"""Every action of the game."""

from civcore import Accept, Decline, Done

from .model.answers import PickPieceType, PickSeat, PickSpace, PickTechnology
from .rules.battle.duels import Commit
from .rules.battle.sides import Fight
from .rules.movement.moves import DestroyRegion, Explore, Select
from .rules.movement.routes import Embark, Go
from .rules.purchase.buying import (
    BuyImprovement,
    BuyTechnology,
    BuyWonder,
    FoundVillage,
    Recruit,
    Sell,
    Upgrade,
)
from .rules.rounds import DeclareEnding
from .rules.trade.deals import (
    AddGold,
    AddLoan,
    AddPiece,
    AddSettlement,
    AddTitle,
    ForceSwap,
    ProposeDeal,
    SendOffer,
    Withdraw,
)

__all__ = [
    "Accept",
    "AddGold",
    "AddLoan",
    "AddPiece",
    "AddSettlement",
    "AddTitle",
    "BuyImprovement",
    "BuyTechnology",
    "BuyWonder",
    "Commit",
    "DeclareEnding",
    "Decline",
    "DestroyRegion",
    "Done",
    "Embark",
    "Explore",
    "Fight",
    "ForceSwap",
    "FoundVillage",
    "Go",
    "PickPieceType",
    "PickSeat",
    "PickSpace",
    "PickTechnology",
    "ProposeDeal",
    "Recruit",
    "Select",
    "Sell",
    "SendOffer",
    "Upgrade",
    "Withdraw",
]
