"""For a card that the vocabulary cannot express: the game's operations and its named rules."""

from .battles import power_terms
from .cards import obtain, stock_market, take_off_sale
from .catalogue import Context
from .challenges import history_terms
from .event_line import next_battle, next_challenge
from .gaining import pay, receive, resolve
from .income import deployment, research
from .powers import in_force
from .scoring import score_pad

__all__ = [
    "Context",
    "deployment",
    "history_terms",
    "in_force",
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
