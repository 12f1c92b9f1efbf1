"""What the bot buys: whatever returns most for its price."""

from collections.abc import Iterator, Sequence
from random import Random

from civcore import Action
from civcore.toolkit import DONE

from ...actions import (
    BuyImprovement,
    BuyTechnology,
    BuyWonder,
    FoundVillage,
    PickPieceType,
    PickSpace,
    PickTechnology,
    Recruit,
    Upgrade,
)
from ...model.ids import VILLAGE, Ending
from ...rules.scoring import WONDER_POINTS
from ..endings import ending_wonders, last_round, lead
from ..moving.fleets import passengers, sites_overseas, voyage
from ..outlook import Outlook
from .recruiting import Muster
from .research import Library, technology_points


def _price(outlook: Outlook, prices: dict[str, int], action: Action) -> int | None:
    """Return what a purchase costs; None for any other action."""
    match action:
        case Upgrade(region):
            return outlook.rules.sizes[outlook.sizes[region] + 1].cost
        case BuyTechnology(technology):
            return prices.get(f"technology:{technology}")
        case BuyImprovement(improvement):
            return prices.get(f"improvement:{improvement}")
        case BuyWonder(wonder):
            return prices.get(f"wonder:{wonder}")
        case Recruit(kind):
            return prices.get(f"piece-type:{kind}")
        case FoundVillage():
            return outlook.rules.sizes[VILLAGE].cost
    return None


def _points(outlook: Outlook, action: Action, ending: Ending) -> int:
    """Return what a purchase adds to the final score."""
    match action:
        case BuyTechnology(technology):
            return technology_points(outlook.rules, technology) + (ending == "technological")
        case BuyWonder(wonder):
            return 0 if wonder in ending_wonders(outlook.rules) else WONDER_POINTS
        case Recruit(kind):
            return ending == "military" and kind not in outlook.rules.settlers
    return isinstance(action, FoundVillage | Upgrade)


def _fee_lost(outlook: Outlook, kind: str) -> float:
    """Return what the bot loses by the fee that a rival earns on a recruit."""
    if kind in outlook.rules.settlers:
        return 0
    technology, players = outlook.level(kind).technology, outlook.view.players
    paid = any(technology in players[each].technologies for each in outlook.rivals)
    return paid * outlook.rules.eras[outlook.view.era].fee / len(outlook.rivals)


def _returns(outlook: Outlook, priced: dict[Action, int]) -> Iterator[tuple[float, Action]]:
    """Yield the purchases that are worth making, each after its worth for one gold."""
    style, rules, placed = outlook.style, outlook.rules, outlook.view.placed
    room = {each.region: each.size - placed.count(each.region) for each in outlook.me.settlements}
    muster = Muster(outlook, [region for region, left in room.items() if left > 0])
    affordable = [each.technology for each in priced if isinstance(each, BuyTechnology)]
    library = Library(outlook, sum(room[each] for each in muster.homes), affordable)
    raised = sum(region in room for region in placed)
    for action, price in priced.items():
        worth, least = 0.0, 1.0
        match action:
            case Upgrade(region) if not outlook.is_exposed(region):
                size = outlook.sizes[region]
                gain = outlook.card_gold(region, size + 1) - outlook.card_gold(region, size)
                worth = outlook.point + gain * style.payback
            case FoundVillage(region):
                worth = outlook.worth_to(outlook.seat, region) / (1 + outlook.is_exposed(region))
            case BuyTechnology(technology) if not library.wastes_pieces(technology):
                # Technologies are the way to every ending, so spare gold goes to them.
                worth, least = style.research * library.technology(technology), 0
            case BuyImprovement(improvement):
                worth = style.research * library.improvement(improvement)
            case BuyWonder(wonder) if wonder not in ending_wonders(rules):
                worth, least = outlook.point * WONDER_POINTS, 0
            case Recruit(kind):
                if kind in rules.settlers or raised * price <= style.war_chest * outlook.income:
                    worth = muster.best(kind, price)[0] - _fee_lost(outlook, kind)
        if worth > least * price:
            yield worth / max(1, price), action


def spend(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    prices = outlook.query.on_sale(outlook.seat)
    ending = last_round(outlook)
    for wonder, brought in ending_wonders(outlook.rules).items():
        if f"wonder:{wonder}" in prices and lead(outlook, brought) + WONDER_POINTS > 0:
            if BuyWonder(wonder) in menu:
                return BuyWonder(wonder)
            if ending is None:
                return DONE  # It saves up.
    priced = {e: price for e in menu if (price := _price(outlook, prices, e)) is not None}
    if ending:
        points = [(_points(outlook, e, ending) / max(1, price), e) for e, price in priced.items()]
        returns = [each for each in points if each[0] > 0]
    else:
        returns = [*_returns(outlook, priced)]
    return max(returns, key=lambda each: each[0], default=(0, DONE))[1]


def place(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    """Put a piece where it is worth most or, if it is of no use yet, nearest to a rival."""
    spaces, kind = (
        [each.space for each in menu if isinstance(each, PickSpace)],
        outlook.view.placing,
    )
    assert kind is not None
    if spaces[0] in outlook.board.seas:
        goals = sites_overseas(outlook) or [each.space for each in passengers(outlook)]
        return PickSpace(min(spaces, key=lambda zone: voyage(outlook, zone, goals)[0]))
    worth, home = Muster(outlook, spaces).best(kind, 1)
    if worth > 0:
        return PickSpace(home)
    wanted = outlook.sites if kind in outlook.rules.settlers else outlook.targets

    def distance(region: str) -> int:
        steps = outlook.board.by_land(region)
        return min((steps.get(each, 99) for each in wanted), default=0)

    return PickSpace(min(spaces, key=distance))


def free_technology(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    library = Library(outlook, len(outlook.me.settlements))
    picks = [action for action in menu if isinstance(action, PickTechnology)]
    return max(picks, key=lambda action: library.technology(action.technology))


def free_army(outlook: Outlook, menu: Sequence[Action], rng: Random) -> Action:
    kinds = [action for action in menu if isinstance(action, PickPieceType)]
    return max(kinds, key=lambda action: outlook.might(action.kind))
