"""What the bot buys: whatever returns most for its price."""

from collections.abc import Sequence
from random import Random

from civcore import Action
from civcore.toolkit import DONE

from ..actions import (
    BuyImprovement,
    BuyTechnology,
    BuyWonder,
    FoundVillage,
    PickPieceType,
    PickSpace,
    PickTechnology,
    Recruit,
    Sell,
    Upgrade,
)
from ..general.era import is_past
from ..model.effects import Modifier, Quantity
from ..model.ids import VILLAGE
from ..rules.scoring import SEMINAL_POINTS, WONDER_POINTS
from .outlook import Outlook

# All worth is in gold.
_GOLD_PER_POINT = 14
_ROUNDS_OF_RETURN = 7
_ROUNDS_LEFT_IN_AN_ERA = 4
_SITE_DISTANCE = 3


def _technology_worth(outlook: Outlook, technology: str) -> float:
    rules, card = outlook.rules, outlook.rules.technologies[technology]
    wonders = sum(
        each.technology == technology and each.cost is None for each in rules.wonders.values()
    )
    points = 1 + SEMINAL_POINTS * card.seminal + WONDER_POINTS * wonders
    grows = any(size.technology == technology for size in rules.sizes.values())
    return (
        _GOLD_PER_POINT * points + 8 * len(card.effects) + 10 * grows * len(outlook.me.settlements)
    )


def _improvement_worth(outlook: Outlook, improvement: str) -> float:
    technologies, view = outlook.rules.technologies, outlook.view
    if any(is_past(view.era, technologies[each].era) for each in view.in_play):
        return 0  # It would be discarded before the next production.
    cards, gain = outlook.query.city_cards(outlook.seat), 0
    for effect in outlook.rules.improvements[improvement].effects:
        if isinstance(effect, Modifier) and effect.quantity == Quantity.HAPPINESS:
            gains = [2 * (1 + card.productive) for card in cards if not card.happy]
        elif isinstance(effect, Modifier) and effect.quantity == Quantity.PRODUCTIVITY:
            gains = [card.gold for card in cards if not card.productive]
        else:
            continue
        gain += sum(sorted(gains, reverse=True)[: effect.add])
    return gain * _ROUNDS_LEFT_IN_AN_ERA


def _sites_near(outlook: Outlook, region: str) -> list[str]:
    steps = outlook.board.by_land(region)
    return [each for each in outlook.sites if steps.get(each, 99) <= _SITE_DISTANCE]


def _shortfall(outlook: Outlook, region: str) -> int:
    return outlook.threat(region) - outlook.own_might(region)


def _recruit_worth(outlook: Outlook, kind: str) -> float:
    homes = [
        each
        for each in outlook.me.settlements
        if outlook.view.placed.count(each.region) < each.size
    ]
    if kind in outlook.rules.settlers:
        sites = {site for each in homes for site in _sites_near(outlook, each.region)}
        settlers = sum(each.kind in outlook.rules.settlers for each in outlook.me.pieces)
        return 30 if settlers < min(3, len(sites)) else 0
    if kind not in outlook.rules.armies:
        return 0
    armies = sum(each.kind in outlook.rules.armies for each in outlook.me.pieces)
    exposed = [each.size for each in homes if _shortfall(outlook, each.region) > 0]
    if not exposed or armies > len(outlook.me.settlements):
        return 0
    return _GOLD_PER_POINT * (1 + max(exposed)) + outlook.might(kind) / 100


def _worth(outlook: Outlook, action: Action) -> tuple[float, str]:
    """Return what a purchase is worth, and the component whose price it has."""
    match action:
        case BuyTechnology(technology):
            return _technology_worth(outlook, technology), f"technology:{technology}"
        case BuyImprovement(improvement):
            return _improvement_worth(outlook, improvement), f"improvement:{improvement}"
        case Recruit(kind):
            return _recruit_worth(outlook, kind), f"piece-type:{kind}"
        case FoundVillage(region):
            income = 6 * outlook.sites[region] * _ROUNDS_OF_RETURN
            return _GOLD_PER_POINT + income + 20, outlook.rules.sizes[VILLAGE].ref
        case Upgrade(region):
            size = next(each.size for each in outlook.me.settlements if each.region == region)
            gain = 2 if outlook.view.explored.get(region) else 1
            return _GOLD_PER_POINT + gain * _ROUNDS_OF_RETURN, outlook.rules.sizes[size + 1].ref
    return 0, ""


def spend(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    prices = outlook.query.on_sale(outlook.seat)
    ships = [price for ref, price in prices.items() if ref.startswith("wonder:")]
    if ships and outlook.lead("technological") + WONDER_POINTS > 0:
        return next((action for action in menu if isinstance(action, BuyWonder)), DONE)
    best: Action = DONE
    best_return = 0.0
    for action in menu:
        if isinstance(action, Sell) and outlook.piece(action.piece).kind in outlook.rules.fleets:
            return action  # It fights and settles by land only.
        worth, ref = _worth(outlook, action)
        ratio = worth / max(1, prices.get(ref, 1))
        # Technologies are the way to every ending, so spare gold goes to them at any price.
        if ratio > best_return and (ratio >= 1 or isinstance(action, BuyTechnology)):
            best, best_return = action, ratio
    return best


def place(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Put a settler where there is land to settle, and a unit where it is most needed."""
    regions = [action for action in menu if isinstance(action, PickSpace)]
    if outlook.view.placing in outlook.rules.settlers:
        return max(regions, key=lambda action: len(_sites_near(outlook, action.space)))
    return max(regions, key=lambda action: _shortfall(outlook, action.space))


def free_technology(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    def worth(action: Action) -> float:
        assert isinstance(action, PickTechnology)
        return _technology_worth(outlook, action.technology)

    return max(menu, key=worth)


def free_army(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    kinds = [action for action in menu if isinstance(action, PickPieceType)]
    return max(kinds, key=lambda action: outlook.might(action.kind))
