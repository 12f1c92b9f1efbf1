"""What effects and outcomes are worth to a seat, in trade. No component is known by its id."""

from typing import cast

from civcore.engine import Effect

from ... import outcomes as do
from ...model.components import Building, Improvement
from ...model.effects import (
    Ability,
    AtOnce,
    Cost,
    Forbid,
    Modifier,
    Outcome,
    Permit,
    Substitute,
    UnitRank,
    UnlockBuilding,
    UnlockGovernment,
    When,
    While,
)
from ...model.ids import CAPITAL
from ...model.keys import Permission, Prohibition, Quantity, Tally
from ...rules.victory import COINS_TO_WIN
from ..position import (
    Position,
    can_cross_water,
    cities_wanted,
    holds,
    is_warlike,
    limit,
    menace,
    once_per_decision,
    tally,
)
from .forces import sides

WIN = 1000.0
SPARE_RESOURCE = 2.0
"""A resource for which there is no particular use."""
_UNKNOWN = 3.0
"""An expansion's effect: a component is taken to be good for its owner."""
_SHARE_IN_FORCE = {True: 0.9, None: 0.5, False: 0.25}
"""The share of the game to come in which a ``While`` holds, by whether it holds now."""


def effect_worth(p: Position, effect: Effect) -> float:
    """Return what it is worth to have an effect from now on."""
    plan, warlike = p.plan, is_warlike(p)
    match effect:
        case Ability():
            net = max(0.0, p.worth(*effect.do) - _price(p, effect.cost))
            return net * _expected_uses(p, effect)
        case Modifier():
            return _modifier_worth(p, effect)
        case UnlockBuilding() | UnlockGovernment():
            return _unlock_worth(p, effect)
        case UnitRank():
            ranks = max(0, effect.rank - p.me.ranks.get(effect.unit_type, -1))
            return ranks * plan.strength * (1 + p.me.units.get(effect.unit_type, 0))
        case When():
            times = p.horizon if effect.event == "turn-started" else p._strategy.battles
            return times * p.worth(*effect.do)
        case AtOnce():
            return p.worth(*effect.do)
        case While():
            return _SHARE_IN_FORCE[holds(p, effect)] * p.worth(*effect.effects)
        case Permit(permission=Permission.CROSS_WATER | Permission.STOP_ON_WATER):
            if can_cross_water(p):
                return 1.0
            return p._strategy.water
        case Forbid(prohibition=Prohibition.ATTACK_CITIES):
            return -40.0 if warlike else -1.0
        case Forbid():
            return -40.0
        case Substitute():
            return SPARE_RESOURCE
    return _UNKNOWN


def _expected_uses(p: Position, ability: Ability) -> float:
    """Return how often an ability can be expected to be used."""
    cost = ability.cost
    if ability.timing not in ("start-of-turn", "trade", "city-management"):
        return 1.0
    if any(resource not in _harvestable(p) for resource in cost.resources):
        return 0.7
    uses = min(p.horizon, 4.0)
    if cost.resources or cost.any_resources:
        return uses * p._strategy.resource_uses
    return uses * (
        p._strategy.culture_uses if cost.culture else p._strategy.trade_uses if cost.trade else 1
    )


@once_per_decision
def _harvestable(p: Position) -> list[str | None]:
    """Return the resource, if any, of each square in the seat's outskirts."""
    return [
        p.view.squares[square].resource
        for city in p.cities.values()
        for square in p.rules.grid.outskirts(city.centres)
    ]


def _price(p: Position, cost: Cost) -> float:
    """Return what a cost is worth in general, whatever the seat holds now."""
    resources = len(cost.resources) + cost.any_resources
    return (
        resources * SPARE_RESOURCE + cost.trade * p.plan.trade * 0.7 + cost.culture * p.plan.culture
    )


@once_per_decision
def government_worth(p: Position, government: str) -> float:
    """Return what it is worth to have a government from now on."""
    return p.worth(*p.rules.governments[government].effects)


def piece_worth(p: Position, piece: Improvement) -> float:
    """Return the worth of the icons and effects of a building, a wonder or a great person."""
    return p.icons_worth(piece.icons) + p.worth(*piece.effects)


def _unlock_worth(p: Position, effect: UnlockBuilding | UnlockGovernment) -> float:
    if effect in p._memo:
        return cast(float, p._memo[effect])
    p._memo[effect] = 0.0  # In a pack, what it unlocks may unlock it in turn.
    if isinstance(effect, UnlockBuilding):
        worth = _unlocking_worth(p, p.rules.buildings[effect.building])
    else:
        gain = government_worth(p, effect.government) - government_worth(p, p.me.government)
        worth = max(0.0, gain)
    p._memo[effect] = worth
    return worth


def _unlocking_worth(p: Position, building: Building) -> float:
    """Return the worth of unlocking a building. An upgrade also improves those already built."""
    worth = piece_worth(p, building)
    if building.upgrades:
        basic = p.rules.buildings[building.upgrades]
        built = [piece.item for city in p.cities.values() for piece in city.pieces].count(basic.ref)
        return 0.75 * p._strategy.unlocking * worth + built * (worth - p.icons_worth(basic.icons))
    return p._strategy.unlocking * worth


def _modifier_worth(p: Position, modifier: Modifier) -> float:
    """Return the change that a modifier makes, times the worth of one point of its quantity."""
    plan, name, warlike = p.plan, modifier.quantity, is_warlike(p)
    change: float = modifier.add
    if modifier.per:
        change *= (p.me.coins if modifier.per == Tally.COINS else 3) / modifier.every
    if modifier.at_least and p.rules._starts[name]:
        change += max(0, modifier.at_least - limit(p, name))
    worth_of_one: dict[str, float] = {
        Quantity.COINS: plan.coin,
        Quantity.CITY_LIMIT: p._strategy.city * p.horizon,
        Quantity.PRODUCTION: plan.production * p.horizon * len(p.cities) * 0.6,
        Quantity.TRADE_INCOME: plan.trade * p.horizon,
        Quantity.RESEARCH_COST: -plan.trade * p.horizon,
        Quantity.ARTS: plan.culture * p.horizon,
        Quantity.CAPITAL_ARTS: plan.culture * p.horizon * 0.5,
        Quantity.TRAVEL_SPEED: p._strategy.speed,
        Quantity.STACKING_LIMIT: 14.0 if warlike and limit(p, Quantity.STACKING_LIMIT) < 3 else 0.5,
        Quantity.BATTLE_HAND_SIZE: 3 * plan.strength,
        Quantity.UNIT_STRENGTH: 6 * plan.strength,
        Quantity.COMBAT_BONUS: plan.strength,
        Quantity.CITY_DEFENCE: 0.5,
    }
    return change * worth_of_one.get(name, -1.0 if name.endswith("-cost") else 1.0)


def outcome_worth(p: Position, outcome: Outcome) -> float:
    """Return what it is worth to have an outcome happen once."""
    plan = p.plan
    match outcome:
        case do.Gain():
            gain = outcome.trade * plan.trade + outcome.culture * plan.culture
            sets = (tally(p, outcome.per) or 0) // outcome.every if outcome.per else 1
            return (gain + outcome.coins * plan.coin) * max(1, sets)
        case do.If():
            branches = _branches(p, outcome)
            return p.worth(*filter(None, branches)) / len(branches)
        case do.EarnCoin():
            return plan.coin
        case do.AddProduction():
            return outcome.amount * plan.production
        case do.OpponentGains():
            return -_gift_price(p, outcome)
        case do.AdvanceFree():
            return 4 + 5 * plan.culture
        case do.GainGreatPerson():
            return p._strategy.great_person
        case do.ExtraActions() | do.DestroyCity():
            return 12.0
        case do.LearnTech():
            return plan.tech
        case do.ExchangeTechs() | do.Infiltrate():
            return plan.tech / 2
        case do.Either():
            return max(map(p.worth, outcome.alternatives))
        case do.AsCityAction():
            return p.worth(outcome.do)
        case do.GainBoon():
            return max(1.0, p.worth(outcome.effect) / p.horizon)
        case do.FreeItem() | do.FreeFigureHere():
            return 4.0 + 2 * max(0, cities_wanted(p))
        case do.DealWounds() | do.StrikeHarder():
            return SPARE_RESOURCE + outcome.wounds * plan.strength / 2
        case do.Relocate() | do.LockSquare():
            return 0.0
        case do.Win():
            return WIN
    return _UNKNOWN


def _gift_price(p: Position, gift: do.OpponentGains) -> float:
    """Return what it costs to enrich the opponent who is furthest from winning."""
    seat = min(p.opponents, key=p.lead)
    coins = p.view.players[seat].coins
    if gift.coins and coins + gift.coins >= COINS_TO_WIN:
        return 2 * WIN
    price = 0.5 * gift.trade + (2.0 + coins) * gift.coins
    return price * (3 if seat == menace(p) else 1 / len(p.opponents))


def _branches(p: Position, choice: do.If) -> list[Outcome | None]:
    """Return the branch that would happen now, or both if the seat cannot tell."""
    is_met = holds(p, choice)
    if is_met is None:
        return [choice.do, choice.otherwise]
    return [choice.do if is_met else choice.otherwise]


def is_timely(p: Position, outcome: Outcome) -> bool:
    """Say whether an outcome that is worth having would do any good at this moment."""
    match outcome:
        case do.AddProduction():
            return any(number not in p.me.acted for number in p.cities)
        case do.ExchangeTechs():
            return p.opponents != [menace(p)]
        case do.Either():
            return any(is_timely(p, each) for each in outcome.alternatives)
        case do.If():
            return any(is_timely(p, each) for each in _branches(p, outcome) if each)
        case do.DestroyBuildings():
            return _building_in_range(p, outcome.range)
        case do.MakeObsolete():
            cards = [card for seat in p.opponents for card in p.view.players[seat].tableau]
            wonders = [each.ref for each in p.rules.wonders.values() if each.age in outcome.ages]
            return any(card.ref in wonders and not card.obsolete for card in cards)
        case do.DestroyCity():
            return any(city.number != CAPITAL and city.seat != p.seat for city in p.view.cities)
        case do.DealWounds() if p.view.battle:
            _, enemy = sides(p)
            return any(unit.health - unit.wounds <= outcome.wounds for unit in enemy.fighters)
        case do.StrikeHarder() if p.view.battle:
            own, other = ([fighter.front for fighter in side.fighters] for side in sides(p))
            return any(front not in own for front in other)
        case do.PushFigures():
            blockaded = [p.owners[square] for square in p.enemies if square in p.owners]
            return any(city.seat == p.seat for city in blockaded)
        case do.FreeFigureHere():
            return p.count("army") < 3 or p.count("scout") < 2
    return True


def _building_in_range(p: Position, steps: int | None) -> bool:
    """Say whether an opposing building is within so many steps of the seat's figures or cities."""
    targets = [
        square
        for square, item in p.pieces.items()
        if item.startswith("building:") and p.owners[square].seat != p.seat
    ]
    if steps is None or not targets:
        return bool(targets)
    explored, beside = p.view.squares, p.rules.grid.beside
    reached = {figure.square for figure in p.me.figures}
    reached |= {centre for city in p.cities.values() for centre in city.centres}
    for _ in range(steps):
        reached |= {near for square in reached for near in beside[square] if near in explored}
    return not reached.isdisjoint(targets)
