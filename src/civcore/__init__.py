"""A typed rules engine for three civilization board games."""

from .engine.actions import Action, Choice
from .engine.errors import (
    CivError,
    IllegalAction,
    MalformedAction,
    PackError,
    PluginError,
    SaveError,
    SetupError,
)
from .engine.events import Event
from .engine.game import Game, Seat
from .engine.log import Record
from .engine.messages import Itemised, Message
from .engine.ruleset import Pack
from .engine.state import Result
from .engine.views import View
from .plugins.api import load, new_game
from .plugins.declarations import Bot, hookimpl

__all__ = [
    "Action",
    "Bot",
    "Choice",
    "CivError",
    "Event",
    "Game",
    "IllegalAction",
    "Itemised",
    "MalformedAction",
    "Message",
    "Pack",
    "PackError",
    "PluginError",
    "Record",
    "Result",
    "SaveError",
    "Seat",
    "SetupError",
    "View",
    "hookimpl",
    "load",
    "new_game",
]
