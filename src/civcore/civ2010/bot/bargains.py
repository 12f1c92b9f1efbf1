"""Rating loot, and the deals that others offer. The bot proposes none."""

from civcore import Action

from .. import actions
from ..model.state import Bundle
from .economy import tech_worth, token_worth
from .position import Position
from .worth import SPARE_RESOURCE

_DANGEROUS_LEAD = 0.8
"""The share of a victory from which a seat is given nothing in a deal."""


def rate_prize(p: Position, prize: Action) -> float:
    """Rate a piece of loot. A coin is the better taken, the more of them the loser has."""
    match prize:
        case actions.StealTrade():
            return prize.amount * p.plan.trade
        case actions.StealCulture():
            return prize.amount * p.plan.culture
        case actions.StealResource():
            return token_worth(p, f"resource:{prize.resource}")
        case actions.StealTech():
            return tech_worth(p, prize.tech)
        case actions.StealCoin() | actions.DiscardCoin():
            loser = p.asked.get("loser")
            coins = p.view.players[loser].coins if isinstance(loser, int) else 0
            setback = coins**2 / 20
            return setback + p.plan.coin if isinstance(prize, actions.StealCoin) else setback
    return SPARE_RESOURCE


def _bundle_worth(p: Position, bundle: Bundle) -> float:
    tokens = sum([token_worth(p, token) for token in bundle.tokens])
    return bundle.trade * p.plan.trade + bundle.culture * p.plan.culture + tokens


def rate_accepting(p: Position) -> float:
    """Rate saying yes to a deal, which must pay and give nothing to a seat about to win.

    The bot never consents to a culture event that is aimed at it.
    """
    deal = p.view.deal
    if p.question == "consent":
        return -1.0
    if p.question != "answer-deal" or deal is None:
        return 0.0
    given = _bundle_worth(p, deal.asks)
    if given and p.lead(deal.proposer) >= _DANGEROUS_LEAD:
        return -1.0
    received = _bundle_worth(p, deal.gives) + SPARE_RESOURCE * len(deal.cards)
    return received - given - 0.1  # An even deal is declined.
