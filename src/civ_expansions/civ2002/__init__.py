"""Sid Meier's Civilization: The Boardgame (2002)."""

from . import actions, events, hooks, outcomes, toolkit
from .board import Board
from .catalogue import Ruleset
from .components import (
    Era,
    Improvement,
    Map,
    Marker,
    PieceType,
    SettlementSize,
    Space,
    Technology,
    UnitLevel,
    Wonder,
)
from .effects import Discount, Modifier, Outcome, Permit, TradeRange
from .entry import Game, Seat, load, new_game
from .production import CityCard
from .query import Query
from .state import (
    Battle,
    Bundle,
    Champion,
    Deal,
    Interception,
    Loan,
    Options,
    Piece,
    Player,
    Settlement,
    State,
)
from .strength import Duelist, Odds, Strength
from .view import View

__all__ = [
    "Battle",
    "Board",
    "Bundle",
    "Champion",
    "CityCard",
    "Deal",
    "Discount",
    "Duelist",
    "Era",
    "Game",
    "Improvement",
    "Interception",
    "Loan",
    "Map",
    "Marker",
    "Modifier",
    "Odds",
    "Options",
    "Outcome",
    "Permit",
    "Piece",
    "PieceType",
    "Player",
    "Query",
    "Ruleset",
    "Seat",
    "Settlement",
    "SettlementSize",
    "Space",
    "State",
    "Strength",
    "Technology",
    "TradeRange",
    "UnitLevel",
    "View",
    "Wonder",
    "actions",
    "events",
    "hooks",
    "load",
    "new_game",
    "outcomes",
    "toolkit",
]
