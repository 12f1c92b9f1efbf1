"""Rating research, governments, and what trade and resources are spent on."""

from ..model.components import Reward
from ..model.effects import Cost, UnlockGovernment
from .evaluation import ROWS
from .plans import CULTURE, TECHNOLOGY
from .position import Position, once
from .worth import RESOURCE, WIN, government_worth

_ANARCHY_COST = 14.0


def _is_needed(p: Position, level: int) -> bool:
    """Whether a tech of that level is one of the fifteen that make a full pyramid."""
    return len(p.me.pyramid[level - 1]) < ROWS[level - 1]


def tech_worth(p: Position, tech: str) -> float:
    """Its effects, and its slot: a high one first, as a low one can be filled in a lean turn."""
    card = p.rules.techs[tech]
    slot = p.plan.tech * (1 + card.level / 3) if _is_needed(p, card.level) else 0.0
    return min(WIN, p.worth(*card.effects)) + slot


def rate_research(p: Position, tech: str) -> float:
    """Research empties the trade dial, so a seat that is saving for more passes."""
    if p.plan is TECHNOLOGY and not _is_needed(p, p.rules.techs[tech].level):
        return -1.0
    track = p.rules.track[p.me.culture_space :]
    if p.plan is CULTURE and track and p.me.culture >= 2 * track[0].culture:
        return tech_worth(p, tech) - WIN / 2
    return tech_worth(p, tech)


@once
def _trade_needed(p: Position) -> int:
    """What the best research within reach this turn takes; with none, all that there is."""
    pyramid = p.me.pyramid
    for level in range(len(ROWS), 0, -1):
        fits = level == 1 or len(pyramid[level - 2]) >= len(pyramid[level - 1]) + 2
        if fits and _is_needed(p, level):
            cost = p.query.research_cost(p.seat, level).total
            if cost <= p.me.trade:
                return cost
    return p.me.trade


def trade_price(p: Position, amount: int) -> float:
    """What spending trade now costs. Beyond what research takes, it would mostly be lost."""
    if not amount:
        return 0.0
    spare = p.me.trade - _trade_needed(p)
    return 0.25 * amount + (0 if amount <= spare else 0.6 * p.plan.tech + 0.3 * amount)


def cost_now(p: Position, cost: Cost) -> float:
    resources = len(cost.resources) + cost.any_resources
    return RESOURCE * resources + cost.culture * p.plan.culture + trade_price(p, cost.trade)


def rate_advance(p: Position) -> float:
    """Culture goes on the track, unless an ability makes better use of it."""
    space = p.rules.track[p.me.culture_space]
    if space is p.rules.track[-1]:
        return WIN
    if p.plan is CULTURE:
        return 5.0
    saving = any(
        each.cost.culture and p.worth(*each.do) > 2 * each.cost.culture and _has_room(p, each.cost)
        for each in p.abilities
    )
    return -1.0 if saving else min(0.5, 4 - trade_price(p, space.trade))


def _has_room(p: Position, cost: Cost) -> bool:
    """Whether a card with an ability of that cost has yet to earn all its coins."""
    cards = [p.rules.techs[tech] for tech in p.me.techs]
    return not any(
        ability.cost is cost and 0 < getattr(ability.do[0], "cap", 0) <= tokens
        for card in cards
        if (tokens := p.me.coin_tokens.count(card.ref))
        for ability in card.abilities
    )


@once
def resource_worth(p: Position, resource: str) -> float:
    """What one more of a resource would bring, through the best ability that takes it."""
    faces = [p.rules.cards.get(f"{marker.deck}:{marker.face}") for marker in p.me.markers]
    held = [*p.me.resources, *(face.resource for face in faces if isinstance(face, Reward))]
    best = RESOURCE / (1 + len(held))
    for ability in p.abilities:
        cost = ability.cost
        named = held.count(resource) < cost.resources.count(resource)
        if (named or len(held) < cost.any_resources) and _has_room(p, cost):
            best = max(best, p.worth(*ability.do) / (len(cost.resources) + cost.any_resources))
    return best


def token_worth(p: Position, token: str) -> float:
    """What a resource, a marker or a card is worth to hold."""
    card = p.rules.cards[token]
    resource = card.id if card.kind == "resource" else getattr(card, "resource", None)
    if resource is None:
        return max(RESOURCE, p.worth(*card.effects) / 3)
    uses = [p.worth(*each.do) for each in p.abilities if resource in each.cost.resources]
    return max([RESOURCE, *uses])


def rate_government(p: Position, government: str) -> float:
    """The gain from a change. Anarchy is rated as the way to the best one unlocked."""
    now = government_worth(p, p.me.government)
    if p.rules.governments[government].access != "transition":
        return government_worth(p, government) - now - 0.5
    unlocked = [each.government for each in p.effects if type(each) is UnlockGovernment]
    return max([0.0, *(government_worth(p, each) for each in unlocked)]) - now - _ANARCHY_COST
