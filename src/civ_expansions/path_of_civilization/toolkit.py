"""For a card that the vocabulary cannot express: the game's operations and its named rules."""

from civcore.toolkit import Amending, in_force

from .general.event_line import next_battle, next_challenge
from .general.gains import pay, receive, resolve
from .general.markets import obtain, stock_market, take_off_sale
from .model.ruleset import Context
from .rules.battles import power_terms
from .rules.challenges import history_terms
from .rules.deployment import deployment
from .rules.research import research
from .rules.scoring import score_pad

_amending = Amending[Context]()
after, forbid, instead = _amending.after, _amending.forbid, _amending.instead

__all__ = [
    "Context",
    "after",
    "deployment",
    "forbid",
    "history_terms",
    "in_force",
    "instead",
    "next_battle",
    "next_challenge",
    "obtain",
    "pay",
    "power_terms",
    "receive",
    "research",
    "resolve",
    "score_pad",
    "stock_market",
    "take_off_sale",
]
