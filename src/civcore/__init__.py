"""A typed rules engine for three civilization board games."""

from importlib import import_module
from typing import TYPE_CHECKING

from .engine.actions import Action, Choice
from .engine.answers import Accept, Decline, Done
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
from .engine.game import Game
from .engine.log import Record
from .engine.messages import Itemised, Message
from .engine.panels import Item, Panel, Row
from .engine.ruleset import Pack
from .engine.seat import Seat
from .engine.state import Result
from .engine.translating import Words
from .engine.views import View
from .plugins.api import load, new_game
from .plugins.declarations import Bot, hookimpl
from .plugins.languages import languages

__all__ = [
    "Accept",
    "Action",
    "Bot",
    "Choice",
    "CivError",
    "Decline",
    "Done",
    "Event",
    "Game",
    "IllegalAction",
    "Item",
    "Itemised",
    "MalformedAction",
    "Message",
    "Pack",
    "PackError",
    "Panel",
    "PluginError",
    "Record",
    "Result",
    "Row",
    "SaveError",
    "Seat",
    "SetupError",
    "View",
    "Words",
    "hookimpl",
    "languages",
    "load",
    "new_game",
]


if not TYPE_CHECKING:

    def __getattr__(name):
        """Load a subpackage on first use, so that ``import civcore`` stays light."""
        if name in ("arena", "bots", "civ2010", "rl", "testing", "toolkit"):
            return import_module(f"{__name__}.{name}")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
