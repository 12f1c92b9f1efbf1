"""What the games share, and what a new game or an expansion would otherwise write again.

Panels, pictures and observations have the modules ``civcore.toolkit.panels``, ``.sheets``,
``.svg``, ``.maps`` and ``.features``.
"""

from civcore.engine.bans import forbidden
from civcore.engine.choices import warnings_about
from civcore.engine.effect_index import EffectIndex
from civcore.engine.facts import memoized
from civcore.engine.translating import words_of

from .amending import Amending
from .answers import ACCEPT, DECLINE, DONE
from .bots import bot_named
from .effects import in_force
from .keys import Key, OncePerTurn, require_known
from .terms import Terms, itemise, total

__all__ = [
    "ACCEPT",
    "DECLINE",
    "DONE",
    "Amending",
    "EffectIndex",
    "Key",
    "OncePerTurn",
    "Terms",
    "bot_named",
    "forbidden",
    "in_force",
    "itemise",
    "memoized",
    "require_known",
    "total",
    "warnings_about",
    "words_of",
]
