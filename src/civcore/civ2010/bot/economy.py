"""Rating research, governments, and what trade and resources are spent on."""

from ..model.components import Reward
from ..model.effects import Cost, UnlockGovernment
from ..rules.research import FULL_PYRAMID, LEVELS
from .plans import CULTURE, TECHNOLOGY
from .position import Position, once_per_decision
from .worth import SPARE_RESOURCE, WIN, government_worth

_ANARCHY_COST = 14.0


def _is_needed(p: Position, level: int) -> bool:
    """Say whether a tech of that level is one of the fifteen that make a full pyramid."""
    return len(p.me.pyramid[level - 1]) < FULL_PYRAMID[level - 1]


def tech_worth(p: Position, tech: str) -> float:
    """Return the worth of a tech's effects and of its slot in the pyramid.

    A high slot is worth more, as a low one can be filled in a lean turn.
    """
    card = p.rules.techs[tech]
    slot = p.plan.tech * (1 + card.level / 3) if _is_needed(p, card.level) else 0.0
    return min(WIN, p.worth(*card.effects)) + slot


def rate_research(p: Position, tech: str) -> float:
    """Rate researching a tech. That empties the trade dial, so a seat that is saving passes."""
    if p.plan is TECHNOLOGY and not _is_needed(p, p.rules.techs[tech].level):
        return -1.0
    spaces_left = p.rules.track[p.me.culture_space :]
    if p.plan is CULTURE and spaces_left and p.me.culture >= 2 * spaces_left[0].culture:
        # The track is waiting for trade, so only a tech that wins the game is worth it.
        return tech_worth(p, tech) - WIN / 2
    return tech_worth(p, tech)


@once_per_decision
def _trade_needed(p: Position) -> int:
    """Return the trade for the best research within reach, or with none all that the seat has."""
    pyramid = p.me.pyramid
    for level in reversed(LEVELS):
        has_slot = level == 1 or len(pyramid[level - 2]) >= len(pyramid[level - 1]) + 2
        if has_slot and _is_needed(p, level):
            cost = p.query.research_cost(p.seat, level).total
            if cost <= p.me.trade:
                return cost
    return p.me.trade


def trade_price(p: Position, amount: int) -> float:
    """Return what spending trade now costs. Beyond what research takes, it is mostly lost."""
    if not amount:
        return 0.0
    spare = p.me.trade - _trade_needed(p)
    research_lost = 0 if amount <= spare else 0.6 * p.plan.tech + 0.3 * amount
    return 0.25 * amount + research_lost


def cost_now(p: Position, cost: Cost) -> float:
    """Return what paying an ability's cost would lose the seat this turn."""
    resources = len(cost.resources) + cost.any_resources
    return SPARE_RESOURCE * resources + cost.culture * p.plan.culture + trade_price(p, cost.trade)


def rate_advance(p: Position) -> float:
    """Rate advancing on the culture track, unless an ability makes better use of the culture."""
    space = p.rules.track[p.me.culture_space]
    if space is p.rules.track[-1]:
        return WIN
    if p.plan is CULTURE:
        return 5.0
    saving = any(
        p.worth(*ability.do) > 2 * ability.cost.culture and not _has_all_its_coins(p, ability.cost)
        for ability in p.abilities
        if ability.cost.culture
    )
    return -1.0 if saving else min(0.5, 4 - trade_price(p, space.trade))


def _has_all_its_coins(p: Position, cost: Cost) -> bool:
    """Say whether the tech whose ability has that cost holds all the coins that it can earn."""
    cards = [p.rules.techs[tech] for tech in p.me.techs]
    return any(
        ability.cost is cost and 0 < getattr(ability.do[0], "cap", 0) <= tokens
        for card in cards
        if (tokens := p.me.coin_tokens.count(card.ref))
        for ability in card.abilities
    )


@once_per_decision
def resource_worth(p: Position, resource: str) -> float:
    """Return what one more of a resource would bring, through the best ability that takes it."""
    faces = [p.rules.cards.get(f"{marker.deck}:{marker.face}") for marker in p.me.markers]
    held = [*p.me.resources, *(face.resource for face in faces if isinstance(face, Reward))]
    best = SPARE_RESOURCE / (1 + len(held))
    for ability in p.abilities:
        cost = ability.cost
        lacks_this_one = held.count(resource) < cost.resources.count(resource)
        lacks_any = len(held) < cost.any_resources
        if (lacks_this_one or lacks_any) and not _has_all_its_coins(p, cost):
            best = max(best, p.worth(*ability.do) / (len(cost.resources) + cost.any_resources))
    return best


def token_worth(p: Position, token: str) -> float:
    """Return what a resource, a marker or a card is worth to hold."""
    card = p.rules.cards[token]
    resource = card.id if card.kind == "resource" else getattr(card, "resource", None)
    if resource is None:
        return max(SPARE_RESOURCE, p.worth(*card.effects) / 3)
    uses = [p.worth(*each.do) for each in p.abilities if resource in each.cost.resources]
    return max([SPARE_RESOURCE, *uses])


def rate_government(p: Position, government: str) -> float:
    """Rate a change of government. Anarchy is rated as the way to the best one unlocked."""
    now = government_worth(p, p.me.government)
    if p.rules.governments[government].access != "transition":
        return government_worth(p, government) - now - 0.5
    unlocked = [each.government for each in p.effects if type(each) is UnlockGovernment]
    best = max([0.0, *(government_worth(p, each) for each in unlocked)])
    return best - now - _ANARCHY_COST
