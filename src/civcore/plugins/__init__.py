"""How games, expansions, bots and packs are declared and found."""

from . import hooks
from .api import ruleset
from .declarations import (
    BotSpec,
    Changes,
    Expansion,
    GameSpec,
    Remove,
    Replace,
    component_hook,
    hookspec,
)
from .entry import Entry
from .inventory import Installed, installed, registered_bots
from .packs import PackSource, export_pack

__all__ = [
    "BotSpec",
    "Changes",
    "Entry",
    "Expansion",
    "GameSpec",
    "Installed",
    "PackSource",
    "Remove",
    "Replace",
    "component_hook",
    "export_pack",
    "hooks",
    "hookspec",
    "installed",
    "registered_bots",
    "ruleset",
]
