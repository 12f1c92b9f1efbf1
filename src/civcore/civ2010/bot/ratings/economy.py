"""Rating research, governments, and what trade and resources are spent on."""

from collections.abc import Sequence

from ... import outcomes as do
from ...model.components import Reward
from ...model.effects import Ability, Outcome, Substitute, UnlockGovernment
from ...model.ids import MAX_TRADE
from ...rules.research import FULL_PYRAMID, LEVELS
from ..position import Position, once_per_decision
from .worth import SPARE_RESOURCE, WIN, government_worth

_ANARCHY_COST = 14.0
_SPARE_TRADE = 0.2
"""Trade that research would waste: it may still rush something."""
_KEPT_TRADE = 0.7
"""Trade that stays on the dial for the next turn."""
_PLENTY = 5
"""With so many resources in hand, none is worth keeping for a better use."""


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
    if p.plan.victory == "technology" and not _is_needed(p, p.rules.techs[tech].level):
        return -1.0
    spaces_left = p.rules.track[p.me.culture_space :]
    if p.plan.victory == "culture" and spaces_left and p.me.culture >= 2 * spaces_left[0].culture:
        # The track is waiting for trade, so only a tech that wins the game is worth it.
        return tech_worth(p, tech) - WIN / 2
    return tech_worth(p, tech)


def open_levels(pyramid: Sequence[Sequence[str]]) -> list[int]:
    """Return the levels for which a pyramid has a slot."""
    return [n for n in LEVELS if n == 1 or len(pyramid[n - 2]) >= len(pyramid[n - 1]) + 2]


@once_per_decision
def _research_prospects(p: Position) -> list[tuple[int, float]]:
    """Return the cost and the expected worth of a tech, for each level that has a slot."""
    plan, prospects = p.plan, []
    for level in open_levels(p.me.pyramid):
        slot = plan.tech * (1 + level / 3) if _is_needed(p, level) else 0.0
        worth = WIN if level == LEVELS[-1] else slot + p._strategy.level * level * p.horizon / 9
        prospects.append((p.query.research_cost(p.seat, level).total, worth))
    return prospects


@once_per_decision
def _dial_worth(p: Position, trade: int) -> float:
    """Return the worth of ending the turn with so much trade, which research takes to the coins."""
    techs = [worth for cost, worth in _research_prospects(p) if cost <= trade]
    kept = min(trade, p.me.coins) if techs else trade
    return max(techs, default=0.0) + _KEPT_TRADE * kept + _SPARE_TRADE * (trade - kept)


def trade_gain(p: Position, amount: int) -> float:
    """Return what so much more trade brings this turn or, if it is negative, what it costs."""
    if not amount:
        return 0.0
    trade = p.me.trade
    if p.view.phase == "start-of-turn":
        trade += p.query.trade_income(p.seat).total
    before, after = (max(0, min(MAX_TRADE, each)) for each in (trade, trade + amount))
    return _dial_worth(p, after) - _dial_worth(p, before)


def trade_price(p: Position, amount: int) -> float:
    """Return what spending trade now costs. Beyond what research takes, it is mostly lost."""
    return max(_SPARE_TRADE * amount, -trade_gain(p, -amount))


@once_per_decision
def _paid_abilities(p: Position) -> list[tuple[Ability, float]]:
    """Return the abilities that take resources or culture and can still do good, with how much."""
    exhausted = [
        ability
        for tech in dict.fromkeys(p.me.coin_tokens)
        for ability in p.rules.cards[tech].abilities
        if 0 < getattr(ability.do[0], "cap", 0) <= p.me.coin_tokens.count(tech)
    ]
    return [
        (each, p.worth(*each.do))
        for each in p.abilities
        if (each.cost.resources or each.cost.any_resources or each.cost.culture)
        and each not in exhausted
    ]


@once_per_decision
def _culture_wanted(p: Position) -> tuple[int, float]:
    """Return the culture to keep for an ability that beats the track, and what each is worth."""
    uses = [
        (worth * p._strategy.saving / each.cost.culture, each.cost.culture)
        for each, worth in _paid_abilities(p)
        if each.cost.culture
    ]
    worth_of_one, cost = max(uses, default=(0.0, 0))
    return (2 * cost, worth_of_one) if worth_of_one > p.plan.culture else (0, 0.0)


def culture_gain(p: Position, amount: int) -> float:
    """Return what so much more culture brings or, if it is negative, what it costs."""
    wanted, worth_of_one = _culture_wanted(p)
    useful = min(wanted, p.me.culture + amount) - min(wanted, p.me.culture)
    return useful * worth_of_one + (amount - useful) * p.plan.culture


def worth_now(p: Position, outcomes: tuple[Outcome, ...]) -> float:
    """Return the worth of outcomes, given the room on the trade dial and the uses for culture."""
    worth = p.worth(*outcomes)
    for gain in outcomes:
        if type(gain) is do.Gain:
            overflow = max(0, p.me.trade + gain.trade - MAX_TRADE)
            worth += culture_gain(p, gain.culture) - gain.culture * p.plan.culture
            worth -= overflow * p.plan.trade
    return worth


@once_per_decision
def _held(p: Position) -> list[str]:
    """Return the seat's resources, those on its hut and village markers included."""
    faces = [p.rules.cards.get(f"{marker.deck}:{marker.face}") for marker in p.me.markers]
    found = [face.resource for face in faces if isinstance(face, Reward) and face.resource]
    return [*p.me.resources, *found]


def _share(p: Position, ability: Ability) -> float:
    """Return what each of the resources that an ability takes brings."""
    return worth_now(p, ability.do) / (len(ability.cost.resources) + ability.cost.any_resources)


def cost_now(p: Position, ability: Ability) -> float:
    """Return what paying for an ability would lose the seat, its other abilities considered."""
    cost, held = ability.cost, _held(p)
    price = cost.culture * p.plan.culture + trade_price(p, cost.trade)
    count = len(cost.resources) + cost.any_resources
    if not count:
        return price
    rivals = [
        _share(p, other) * p._strategy.saving
        for other, _ in _paid_abilities(p)
        if other is not ability and other.cost.any_resources and len(held) < _PLENTY
    ]
    price += count * max([SPARE_RESOURCE, *rivals])
    if len(held) < count or any(resource not in held for resource in cost.resources):
        cards = [f"culture-event:{card.face}" for card in p.me.hand]
        strings = [harm for card in cards if (harm := _strings(p, card)) is not None]
        price += min(strings, default=0.0)
    return price


def _strings(p: Position, token: str) -> float | None:
    """Return the harm in spending a card as a resource, or None if it stands for none."""
    effects = p.rules.cards[token].effects if token in p.rules.cards else ()
    return next((-p.worth(*each.do) for each in effects if type(each) is Substitute), None)


def rate_giving_up(p: Position, token: str) -> float:
    """Rate a token to spend or discard: the least useful is best."""
    harm = _strings(p, token) if p.question == "pay" else None
    return -token_worth(p, token) - (harm or 0.0)


def rate_advance(p: Position) -> float:
    """Rate advancing on the culture track, unless an ability makes better use of the culture."""
    space = p.rules.track[p.me.culture_space]
    if space is p.rules.track[-1]:
        return WIN
    if p.plan.victory == "culture":
        return 90.0  # Before a city can rush away the trade that it takes.
    if p.me.culture - space.culture < _culture_wanted(p)[0]:
        return -1.0
    return min(0.5, 4 - trade_price(p, space.trade))


@once_per_decision
def resource_worth(p: Position, resource: str) -> float:
    """Return what one more of a resource would bring, through the best ability that takes it."""
    held = _held(p)
    takers = [each for each, _ in _paid_abilities(p) if resource in each.cost.resources]
    shares = sorted([_share(p, each) for each in takers], reverse=True)[held.count(resource) :]
    shares += [
        _share(p, each) for each, _ in _paid_abilities(p) if len(held) < each.cost.any_resources
    ]
    return max([SPARE_RESOURCE / (1 + len(held)), *shares])


def token_worth(p: Position, token: str) -> float:
    """Return what a resource, a marker or a card is worth to hold."""
    card = p.rules.cards[token]
    resource = card.id if card.kind == "resource" else getattr(card, "resource", None)
    if resource is None:
        return max(SPARE_RESOURCE, p.worth(*card.effects) / 3)
    uses = [worth for each, worth in _paid_abilities(p) if resource in each.cost.resources]
    return max([SPARE_RESOURCE, *uses])


def keeping_worth(p: Position, token: str) -> float:
    """As ``token_worth``, with the abilities that would take it as any resource."""
    shares = [_share(p, each) for each, _ in _paid_abilities(p) if each.cost.any_resources]
    return max([token_worth(p, token), *shares])


def rate_government(p: Position, government: str) -> float:
    """Rate a change of government. Anarchy is rated as the way to the best one unlocked."""
    now = government_worth(p, p.me.government)
    if p.rules.governments[government].access != "transition":
        return government_worth(p, government) - now - 0.5
    unlocked = [each.government for each in p.effects if type(each) is UnlockGovernment]
    best = max([0.0, *(government_worth(p, each) for each in unlocked)])
    return best - now - _ANARCHY_COST
