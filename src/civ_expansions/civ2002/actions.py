"""Every action of the game."""

from civcore import Accept, Decline, Done

from .battle import Fight
from .deals import (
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
from .duels import Commit
from .movement import DestroyRegion, Explore, Select
from .picks import PickPieceType, PickSeat, PickSpace, PickTechnology
from .purchase import BuyImprovement, BuyTechnology, BuyWonder, FoundVillage, Recruit, Sell, Upgrade
from .rounds import DeclareEnding
from .ways import Embark, Go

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
