"""Rating loot and deals."""

from math import fsum

from civcore import Action

from ... import actions
from ...game.view import PlayerView
from ...model.effects import Cost
from ...model.state import Bundle
from ..position import Position, menace, once_per_decision
from .economy import (
    culture_gain,
    keeping_worth,
    open_levels,
    resource_worth,
    tech_worth,
    token_worth,
    trade_gain,
)
from .worth import SPARE_RESOURCE

_DANGEROUS_LEAD = 0.8
"""The share of a victory from which a seat is given nothing in a deal."""
_LOWEST_PRICE, _HIGHEST_PRICE = 2, 6
"""The trade that the bot offers for a resource or some culture."""
_REPRIEVE = 60.0
"""What it is worth to set back a seat that is about to win."""
_MOST_CULTURE = 3
_WORTH_ASKING = 2.0
"""The least that a deal must gain for the bot to propose it."""


def rate_prize(p: Position, prize: Action) -> float:
    """Rate a piece of loot. A coin is the better taken, the more of them the loser has."""
    match prize:
        case actions.StealTrade():
            return trade_gain(p, prize.amount) + prize.amount * _spite(p)
        case actions.StealCulture():
            return culture_gain(p, prize.amount) + prize.amount * _spite(p)
        case actions.StealResource():
            return token_worth(p, f"resource:{prize.resource}")
        case actions.StealTech():
            return tech_worth(p, prize.tech)
        case actions.StealCoin() | actions.DiscardCoin():
            loser = p.asked.get("loser")
            coins = p.view.players[loser].coins if isinstance(loser, int) else 0
            setback = coins * coins / 8 + (_REPRIEVE if loser == menace(p) else 0.0)
            return setback + p.plan.coin if isinstance(prize, actions.StealCoin) else setback
    return SPARE_RESOURCE


def _spite(p: Position) -> float:
    """Return what it is worth that the loser has one trade or culture less."""
    return 1.0 if p.asked.get("loser") == menace(p) else 0.3


def _gain(p: Position, given: Bundle, received: Bundle) -> float:
    """Return what the seat gains by an exchange."""
    return (
        trade_gain(p, received.trade - given.trade)
        + culture_gain(p, received.culture - given.culture)
        + fsum([_receiving_worth(p, token) for token in received.tokens])
        - fsum([keeping_worth(p, token) for token in given.tokens])
    )


def _receiving_worth(p: Position, token: str) -> float:
    kind, _, resource = token.partition(":")
    return resource_worth(p, resource) if kind == "resource" else token_worth(p, token)


def _is_dangerous(p: Position, seat: int) -> bool:
    return p.lead(seat) >= _DANGEROUS_LEAD or seat == menace(p)


def rate_accepting(p: Position) -> float:
    """Rate saying yes to a deal, which must pay and give nothing to a seat about to win.

    The bot never consents to a culture event that is aimed at it.
    """
    deal = p.view.deal
    if p.question == "consent":
        return -1.0
    if p.question != "answer-deal" or deal is None:
        return 0.0
    if deal.asks != Bundle() and _is_dangerous(p, deal.proposer):
        return -1.0
    gain = _gain(p, deal.asks, deal.gives) + SPARE_RESOURCE * len(deal.cards)
    return gain - 0.1  # An even deal is declined.


def _shortfall(p: Position, seat: int) -> int:
    """Return the trade that would let a seat research one level higher, or 0 if it is too much."""
    player = p.view.players[seat]
    costs = [p.query.research_cost(seat, level).total for level in open_levels(player.pyramid)]
    gap = min([cost - player.trade for cost in costs if cost > player.trade], default=0)
    return gap if gap <= _HIGHEST_PRICE else 0


def _fair_offers(p: Position, partner: int) -> list[tuple[Bundle, Bundle]]:
    """Return what to give and to ask: the trade that one side's research lacks, for its goods."""
    offers = []
    other = p.view.players[partner]
    if goods := _goods(other):
        price = max(_LOWEST_PRICE, gap) if (gap := _shortfall(p, partner)) else 0
        offers += [(Bundle(trade=price), each) for each in goods if 0 < price <= p.me.trade]
    if goods := _goods(p.me):
        price = _shortfall(p, p.seat)
        costs = [each.cost for tech in other.techs for each in p.rules.techs[tech].abilities]
        wanted = [each for each in goods if any(_pays(each, cost) for cost in costs)]
        offers += [(each, Bundle(trade=price)) for each in wanted if 0 < price <= other.trade]
    return offers


def _goods(seller: PlayerView) -> list[Bundle]:
    """Return what a seat has to sell in the open: each of its market resources, and culture."""
    goods = [Bundle(tokens=(f"resource:{each}",)) for each in dict.fromkeys(seller.resources)]
    goods += [Bundle(culture=min(seller.culture, _MOST_CULTURE))] if seller.culture else []
    return goods


def _pays(goods: Bundle, cost: Cost) -> bool:
    if goods.culture:
        return bool(cost.culture)
    return bool(cost.any_resources) or goods.tokens[0].removeprefix("resource:") in cost.resources


@once_per_decision
def _best_offer(p: Position, partner: int) -> tuple[float, Bundle, Bundle] | None:
    """Return the gain, the gift and the demand of the best deal to propose, if any is worth it."""
    if _is_dangerous(p, partner):
        return None
    rated = [(_gain(p, gives, asks), gives, asks) for gives, asks in _fair_offers(p, partner)]
    best = max(rated, key=lambda offer: offer[0], default=None)
    return best if best and best[0] >= _WORTH_ASKING else None


def rate_proposing(p: Position, partner: int) -> float:
    """Rate opening a deal. Each opponent is asked every other turn at most, so as not to pester."""
    offer = None if (p.view.round + partner) % 2 else _best_offer(p, partner)
    return offer[0] if offer else -1.0


def rate_drafting(p: Position, action: Action) -> float:
    """Rate a step toward the best offer. A draft that cannot become it is withdrawn."""
    deal = p.view.deal
    offer = _best_offer(p, deal.partner) if deal and not deal.cards else None
    if deal is None or offer is None:
        return -1.0
    halves = {"give": (deal.gives, offer[1]), "ask": (deal.asks, offer[2])}
    match action:
        case actions.AddAmount():
            drafted, wanted = (getattr(half, action.what) for half in halves[action.way])
            return action.amount if drafted + action.amount <= wanted else -1.0
        case actions.AddToken():
            so_far, whole = halves[action.way]
            return 1.0 if action.token in whole.tokens and not so_far.tokens else -1.0
    return 1.0 if all(so_far == whole for so_far, whole in halves.values()) else -1.0
