"""How games, expansions, bots and packs are declared and found."""

from . import hooks
from .api import ruleset
from .declarations import (
    AddCopies,
    BotSpec,
    Changes,
    Expansion,
    GameSpec,
    Patch,
    Remove,
    Replace,
    component_hook,
    hookspec,
)
from .entry import Entry
from .inventory import Installed, installed, registered_bots
from .packs import PackSource, export_pack
from .templates import message_template

__all__ = [
    "AddCopies",
    "BotSpec",
    "Changes",
    "Entry",
    "Expansion",
    "GameSpec",
    "Installed",
    "PackSource",
    "Patch",
    "Remove",
    "Replace",
    "component_hook",
    "export_pack",
    "hooks",
    "hookspec",
    "installed",
    "message_template",
    "registered_bots",
    "ruleset",
]
