"""Rating loot, and the deals that others offer. The bot proposes none."""

from civcore import Action

from .. import actions as a
from ..model.state import Bundle
from .economy import tech_worth, token_worth
from .position import Position
from .worth import RESOURCE

_DANGEROUS_LEAD = 0.8


def rate_prize(p: Position, prize: Action) -> float:
    match prize:
        case a.StealTrade():
            return prize.amount * p.plan.trade
        case a.StealCulture():
            return prize.amount * p.plan.culture
        case a.StealResource():
            return token_worth(p, f"resource:{prize.resource}")
        case a.StealTech():
            return tech_worth(p, prize.tech)
        case a.StealCoin() | a.DiscardCoin():
            loser = p.asked.get("loser")
            coins = p.view.players[loser].coins if isinstance(loser, int) else 0
            return coins**2 / 20 + (p.plan.coin if isinstance(prize, a.StealCoin) else 0)
    return RESOURCE


def _bundle_worth(p: Position, bundle: Bundle) -> float:
    tokens = sum([token_worth(p, token) for token in bundle.tokens])
    return bundle.trade * p.plan.trade + bundle.culture * p.plan.culture + tokens


def rate_accepting(p: Position) -> float:
    """A deal must pay, and give nothing to a seat about to win. No card is allowed at oneself."""
    deal = p.view.deal
    if p.question == "consent":
        return -1.0
    if p.question != "answer-deal" or deal is None:
        return 0.0
    given = _bundle_worth(p, deal.asks)
    if given and p.lead(deal.proposer) >= _DANGEROUS_LEAD:
        return -1.0
    return _bundle_worth(p, deal.gives) + RESOURCE * len(deal.cards) - given - 0.1
