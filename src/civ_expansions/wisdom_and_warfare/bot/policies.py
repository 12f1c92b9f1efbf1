"""Which social policies the bot adopts, and when it switches them."""

from math import fsum

from civcore.civ2010 import Ability, Cost
from civcore.civ2010.bot import Position
from civcore.engine import Effect

from ..model.components import SocialPolicy

_WORTH_A_SWITCH = 3.0
"""What a new policy must gain, lest the bot go back and forth between two that are alike."""


def policy_worth(p: Position, policy: str) -> float:
    """Return the worth of having a policy from now on."""
    return fsum(_lasting_worth(p, effect) for effect in p.rules.all(SocialPolicy)[policy].effects)


def _lasting_worth(p: Position, effect: Effect) -> float:
    """Count a Start of Turn ability for every turn in which the seat could pay for it."""
    if not isinstance(effect, Ability) or effect.timing != "start-of-turn" or effect.cost.resources:
        return p.worth(effect)
    # Trade that research has left on the dial is seldom missed.
    price = effect.cost.culture * p.plan.culture + effect.cost.trade * p.plan.trade / 4
    return max(0.0, p.worth(*effect.do) - price) * p.horizon * _share_affordable(p, effect.cost)


def _share_affordable(p: Position, cost: Cost) -> float:
    """Return the share of turns that the seat can expect to start with enough to pay."""
    share = 1.0
    if cost.trade:
        # Research leaves as much trade as the seat has coins, of which it will have more.
        kept = p.me.coins + (3 if p.plan.victory == "economic" else 1)
        covered = min(1.0, kept / cost.trade)
        share *= covered * covered * covered
    if p.me.culture < cost.culture:
        share /= 2
    return share


def _adopted(p: Position) -> list[SocialPolicy]:
    cards = [p.rules.cards[each.ref] for each in p.me.tableau]
    return [card for card in cards if isinstance(card, SocialPolicy)]


def _share_a_card(one: SocialPolicy, other: SocialPolicy) -> bool:
    return one.id in (other.id, other.other_face) or one.other_face == other.id


def switches(p: Position) -> dict[str, float]:
    """Return the adopted policies that are worth switching, in order, each with its gain."""
    policies = p.rules.all(SocialPolicy)
    worth = {policy: policy_worth(p, policy) for policy in policies}
    held, planned = _adopted(p), dict[str, float]()
    while True:
        gains = [
            (worth[new.id] - worth[old.id], old.id, new.id)
            for old in held
            if old in _adopted(p)
            for new in policies.values()
            if not any(_share_a_card(new, other) for other in held if other != old)
        ]
        gain, old_id, new_id = max(gains, default=(0.0, "", ""))
        if gain < _WORTH_A_SWITCH:
            return planned
        planned[old_id] = gain
        held = [policies[new_id] if each.id == old_id else each for each in held]


def rate_dropping(p: Position, policy: str) -> float:
    """Rate giving a policy up: the least useful when one must go, else for a better one."""
    if p.question != "choose":
        return -policy_worth(p, policy)
    order = list(switches(p))
    return len(order) - order.index(policy) if policy in order else -1.0
