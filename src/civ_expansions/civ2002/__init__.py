"""Sid Meier's Civilization: The Boardgame (2002)."""

from . import actions, events, hooks, outcomes, toolkit
from .game.entry import Game, Seat, load, new_game
from .game.query import Query
from .game.view import View
from .model.components import (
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
from .model.effects import Discount, Modifier, Outcome, Permit, TradeRange
from .model.map import Board
from .model.ruleset import Ruleset
from .model.state import (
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
from .rules.battle.strength import Duelist, Odds, Strength
from .rules.production import CityCard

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
