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
from ..model.effects import Modifier
from ..model.ids import ERA_NUMBER
from ..rules.scoring import SEMINAL_POINTS, WONDER_POINTS
from .outlook import Outlook

# All worth is in gold.
_POINT = 14
_ROUNDS_OF_RETURN = 7
_ROUNDS_LEFT_IN_AN_ERA = 4
_SITE_DISTANCE = 3


def _technology_worth(o: Outlook, technology: str) -> float:
    rules, card = o.rules, o.rules.technologies[technology]
    wonders = sum(w.technology == technology and w.cost is None for w in rules.wonders.values())
    points = 1 + SEMINAL_POINTS * card.seminal + WONDER_POINTS * wonders
    grows = any(size.technology == technology for size in rules.sizes.values())
    return _POINT * points + 8 * len(card.effects) + 10 * grows * len(o.me.settlements)


def _improvement_worth(o: Outlook, improvement: str) -> float:
    if any(
        ERA_NUMBER[o.rules.technologies[t].era] > ERA_NUMBER[o.view.era] for t in o.view.in_play
    ):
        return 0  # It would be discarded before the next production.
    cards, gain = o.query.city_cards(o.number), 0
    for effect in o.rules.improvements[improvement].effects:
        if isinstance(effect, Modifier) and effect.quantity == "happiness":
            gains = [2 * (1 + card.productive) for card in cards if not card.happy]
        elif isinstance(effect, Modifier) and effect.quantity == "productivity":
            gains = [card.gold for card in cards if not card.productive]
        else:
            continue
        gain += sum(sorted(gains, reverse=True)[: effect.add])
    return gain * _ROUNDS_LEFT_IN_AN_ERA


def _sites_near(o: Outlook, region: str) -> list[str]:
    steps = o.board.by_land(region)
    return [each for each in o.sites if steps.get(each, 99) <= _SITE_DISTANCE]


def _shortfall(o: Outlook, region: str) -> int:
    return o.threat(region) - o.own_might(region)


def _recruit_worth(o: Outlook, kind: str) -> float:
    homes = [each for each in o.me.settlements if o.view.placed.count(each.region) < each.size]
    if kind in o.rules.settlers:
        sites = {site for each in homes for site in _sites_near(o, each.region)}
        settlers = sum(each.kind in o.rules.settlers for each in o.me.pieces)
        return 30 if settlers < min(3, len(sites)) else 0
    if kind not in o.rules.armies:
        return 0
    armies = sum(each.kind in o.rules.armies for each in o.me.pieces)
    exposed = [each.size for each in homes if _shortfall(o, each.region) > 0]
    if not exposed or armies > len(o.me.settlements):
        return 0
    return _POINT * (1 + max(exposed)) + o.might(kind) / 100


def _worth(o: Outlook, action: Action) -> tuple[float, str]:
    """What a purchase is worth, and the component whose price it has."""
    match action:
        case BuyTechnology(technology):
            return _technology_worth(o, technology), f"technology:{technology}"
        case BuyImprovement(improvement):
            return _improvement_worth(o, improvement), f"improvement:{improvement}"
        case Recruit(kind):
            return _recruit_worth(o, kind), f"piece-type:{kind}"
        case FoundVillage(region):
            return _POINT + 6 * o.sites[region] * _ROUNDS_OF_RETURN + 20, o.rules.sizes[1].ref
        case Upgrade(region):
            size = next(each.size for each in o.me.settlements if each.region == region)
            gain = 2 if o.view.explored.get(region) else 1
            return _POINT + gain * _ROUNDS_OF_RETURN, o.rules.sizes[size + 1].ref
    return 0, ""


def spend(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    prices = o.query.on_sale(o.number)
    ships = [price for ref, price in prices.items() if ref.startswith("wonder:")]
    if ships and o.lead("technological") + WONDER_POINTS > 0:
        return next((action for action in menu if isinstance(action, BuyWonder)), DONE)
    best: Action = DONE
    best_return = 0.0
    for action in menu:
        if isinstance(action, Sell) and o.piece(action.piece).kind in o.rules.fleets:
            return action  # It fights and settles by land only.
        worth, ref = _worth(o, action)
        ratio = worth / max(1, prices.get(ref, 1))
        # Technologies are the way to every ending, so spare gold goes to them at any price.
        if ratio > best_return and (ratio >= 1 or isinstance(action, BuyTechnology)):
            best, best_return = action, ratio
    return best


def place(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """A settler goes where there is land to settle; a unit where it is most needed."""
    regions = [action for action in menu if isinstance(action, PickSpace)]
    if o.view.placing in o.rules.settlers:
        return max(regions, key=lambda action: len(_sites_near(o, action.space)))
    return max(regions, key=lambda action: _shortfall(o, action.space))


def free_technology(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    def worth(action: Action) -> float:
        assert isinstance(action, PickTechnology)
        return _technology_worth(o, action.technology)

    return max(menu, key=worth)


def free_army(o: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    kinds = [action for action in menu if isinstance(action, PickPieceType)]
    return max(kinds, key=lambda action: o.might(action.kind))
