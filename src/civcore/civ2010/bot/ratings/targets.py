"""Rating the use of an ability, and the picks that it and other questions ask for."""

from math import fsum

from ... import outcomes as do
from ...actions import PickFigure, Use
from ...model.effects import Outcome
from ..plans import outcomes_in
from ..position import Position, menace, once_per_decision
from .cities import (
    best_action,
    boost_worth,
    city_yield,
    gift_worth,
    item_worth,
    rate_placing,
    ready_cities,
    site_worth,
    square_worth,
)
from .economy import cost_now, worth_now
from .forces import fighter_on, sides
from .marching import rate_mustering
from .worth import is_timely

_FIRST = 100.0
"""Abilities go before city actions, which could use up the cities that they help."""
_WORTH_A_CARD = 1.0


def rate_use(p: Position, use: Use) -> float:
    """Rate using an ability now: its outcomes, less its cost."""
    card = p.rules.cards[use.source]
    ability = card.abilities[use.ability]
    if not is_timely(p, ability.do[0]):
        return -1.0
    first, price = ability.do[0], cost_now(p, ability)
    if isinstance(first, do.AsCityAction):
        gains = [_gain_in(p, city, first) for city in ready_cities(p)]
        net = max(gains, default=0.0) - price
    elif isinstance(first, do.AddProduction):
        gain = max([_gain_in(p, city, first) for city in p.cities])
        # A card costs nothing to play, but would do more on a better day.
        net = gain + p.worth(*ability.do[1:]) - max(price, _WORTH_A_CARD)
    else:
        net = worth_now(p, ability.do) - price
    return _FIRST + net if net > 0 else net - 0.1


def _gain_in(p: Position, city: int, outcome: do.AsCityAction | do.AddProduction) -> float:
    """Return how much better an outcome is for a city than what it could do without."""
    if isinstance(outcome, do.AddProduction):
        return boost_worth(p, city, outcome.amount)
    if isinstance(outcome.do, do.FreeItem):
        # What the city could pay for is better left to one that could not.
        usual = best_action(p, city, 0)
        return gift_worth(p, city, outcome.do) - 0.9 * usual
    return 3 * p.worth(outcome) - best_action(p, city, 0)


@once_per_decision
def _choosing_for(p: Position) -> list[Outcome]:
    """Return the outcome that the pending pick is for, followed by those inside it."""
    card = p.rules.cards.get(str(p.asked.get("source"))) if p.question == "choose" else None
    outcomes = list(outcomes_in(card.effects)) if card else []
    if len(outcomes) > 1:
        with p.rules.naming():
            outcomes = [each for each in outcomes if each.describe() == p.asked.get("effect")]
    return list(outcomes_in(outcomes[:1]))


def _is_for(p: Position, *classes: type[Outcome]) -> bool:
    """Say whether the pending pick is for an outcome of one of those classes."""
    return any(isinstance(outcome, classes) for outcome in _choosing_for(p))


def _hostility(p: Position, seat: int) -> float:
    """Return how good it is to harm a seat: the more, the nearer it is to winning."""
    return -1.0 if seat == p.seat else 0.2 + p.lead(seat) + (seat == menace(p))


def rate_option(p: Position, option: int) -> float:
    """Rate one of the alternatives of a card."""
    either = next(iter(_choosing_for(p)), None)
    if not isinstance(either, do.Either) or option >= len(either.alternatives):
        return 0.0
    outcome = either.alternatives[option]
    return p.worth(outcome) if is_timely(p, outcome) else -1.0


def rate_seat(p: Position, seat: int) -> float:
    """Rate a seat as a target: the one furthest behind for a gift, else the leader."""
    if _is_for(p, do.OpponentGains, do.ExchangeTechs):
        return 1 - p.lead(seat)
    return _hostility(p, seat)


def rate_city(p: Position, city: int) -> float:
    """Rate a city as a target: the one that gains most, or else one that has yet to act."""
    if city not in p.cities:
        return 0.0
    for outcome in _choosing_for(p):
        if isinstance(outcome, do.AsCityAction | do.AddProduction):
            return _FIRST + _gain_in(p, city, outcome) - city / 1000
    item = str(p.asked.get("item"))
    if item in p.rules.improvements:
        return _FIRST + item_worth(p, item, city)
    return 1 + (city not in p.me.acted) + city_yield(p, city).production.total / 100


@once_per_decision
def _acting_city(p: Position) -> int | None:
    """Return the city that the bot has just picked to spend its action on a card, if any."""
    for outcome in _choosing_for(p):
        if isinstance(outcome, do.AsCityAction):
            return max(ready_cities(p), key=lambda city: _gain_in(p, city, outcome), default=None)
    return None


def rate_item(p: Position, item: str) -> float:
    """Rate an item to gain, or a wonder to make obsolete."""
    if not _is_for(p, do.MakeObsolete):
        return item_worth(p, item, _acting_city(p))
    return fsum(
        _hostility(p, seat)
        for seat, player in enumerate(p.view.players)
        for card in player.tableau
        if card.ref == item
    )


def rate_figure(p: Position, pick: PickFigure) -> float:
    """Rate a figure to kill: the leader's, and the nearer to the seat's cities the better."""
    square = p.view.players[pick.seat].figures[pick.index].square
    steps = min((p.distance(square, city.centres[0]) for city in p.cities.values()), default=0)
    return _hostility(p, pick.seat) * (1 + 8 / (1 + steps))


def rate_front(p: Position, front: int) -> float:
    """Rate a front: wounds go where they kill soonest, and healing to the strongest unit."""
    if p.view.battle is None:
        return 0.0
    own, other = sides(p)
    if _is_for(p, do.HealWounds):
        healed = fighter_on(own, front)
        return healed.strength if healed else 0.0
    target = fighter_on(other, front)
    return (1 + 0.1 * target.strength) / max(1, target.health - target.wounds) if target else 0.0


def rate_square(p: Position, square: str) -> float:
    """Rate a square for whatever the pending question puts there, or does to it."""
    if square not in p.view.squares:
        return 0.0
    item = str(p.asked.get("item"))
    match p.question:
        case "place-capital":
            return site_worth(p, square)
        case "deploy":
            return rate_mustering(p, str(p.asked["kind"]), square)
        case "place-item" if item in p.rules.improvements:
            return rate_placing(p, item, square)
        case "place-item":
            return rate_mustering(p, item.removeprefix("figure:"), square)
        case "settle-great-person":
            return rate_placing(p, f"great-person:{p.asked['person']}", square)
    return _rate_target_square(p, square)


def _rate_target_square(p: Position, square: str) -> float:
    """Rate a square at which a card is aimed."""
    city = p.owners.get(square)
    if _is_for(p, do.PushFigures):
        # First the stack that blockades a city, then somewhere outside that city.
        in_own_city = city is not None and city.seat == p.seat
        return 1.0 if in_own_city == (square in p.enemies) else 0.0
    if _is_for(p, do.ChangeTerrain) and city:
        terrain = next(each.to for each in _choosing_for(p) if isinstance(each, do.ChangeTerrain))
        loss = square_worth(p, square) - p.icons_worth(p.rules.terrains[terrain].icons)
        return loss * _hostility(p, city.seat)
    harmful = (do.DestroyBuildings, do.DestroyCity, do.KillFigures, do.RazeBuilding)
    if _is_for(p, *harmful) and city:
        return (1 + max(0.0, square_worth(p, square))) * _hostility(p, city.seat)
    return 0.0
