"""Rating the use of an ability, and the picks that it and other questions ask for."""

from .. import outcomes as do
from ..actions import PickFigure, Use
from ..model.effects import Outcome
from .cities import city_yield, item_worth, rate_placing, site_worth, square_worth
from .economy import cost_now
from .forces import fighter_on, sides
from .marching import rate_mustering
from .plans import outcomes_in
from .position import Position, once
from .worth import is_timely

_FIRST = 100.0
"""Abilities go before city actions, which could use up the cities that they help."""


def rate_use(p: Position, use: Use) -> float:
    card = p.rules.cards[use.source]
    ability = card.abilities[use.ability]
    if not is_timely(p, ability.do[0]):
        return -1.0
    if isinstance(ability.do[0], do.AsCityAction):
        return 3 * p.worth(*ability.do)
    net = p.worth(*ability.do) - cost_now(p, ability.cost)
    return _FIRST + net if net > 0 else net - 0.1


@once
def _choosing_for(p: Position) -> list[Outcome]:
    """The outcome that the pending pick is for, followed by those inside it."""
    card = p.rules.cards.get(str(p.asked.get("source"))) if p.question == "choose" else None
    outcomes = list(outcomes_in(card.effects)) if card else []
    if len(outcomes) > 1:
        outcomes = [each for each in outcomes if each.describe() == p.asked.get("effect")]
    return list(outcomes_in(outcomes[:1]))


def _is_for(p: Position, *classes: type[Outcome]) -> bool:
    return any(isinstance(outcome, classes) for outcome in _choosing_for(p))


def _hostility(p: Position, seat: int) -> float:
    """How good it is to harm a seat: the more, the nearer it is to winning."""
    return -1.0 if seat == p.seat else 0.2 + p.lead(seat)


def rate_option(p: Position, option: int) -> float:
    either = next(iter(_choosing_for(p)), None)
    if not isinstance(either, do.Either) or option >= len(either.alternatives):
        return 0.0
    outcome = either.alternatives[option]
    return p.worth(outcome) if is_timely(p, outcome) else -1.0


def rate_seat(p: Position, seat: int) -> float:
    """A gift goes to the seat furthest behind, and anything else is aimed at the leader."""
    if _is_for(p, do.OpponentGains, do.ExchangeTechs):
        return 1 - p.lead(seat)
    return _hostility(p, seat)


def rate_city(p: Position, city: int) -> float:
    """A city that has yet to act: the busiest for more production, the idlest for a free item."""
    if city not in p.cities:
        return 0.0
    production = city_yield(p, city).production.total / 100
    fresh = city not in p.me.acted
    return 1 + fresh + (-production if _is_for(p, do.AsCityAction) else production)


def rate_item(p: Position, item: str) -> float:
    if not _is_for(p, do.MakeObsolete):
        return item_worth(p, item, None)
    players = enumerate(p.view.players)
    return sum(_hostility(p, s) for s, each in players for c in each.tableau if c.ref == item)


def rate_figure(p: Position, pick: PickFigure) -> float:
    square = p.view.players[pick.seat].figures[pick.index].square
    near = min((p.distance(square, city.centres[0]) for city in p.cities.values()), default=0)
    return _hostility(p, pick.seat) * (1 + 8 / (1 + near))


def rate_front(p: Position, front: int) -> float:
    """Wounds go where they kill soonest, and healing to the strongest unit."""
    if p.view.battle is None:
        return 0.0
    own, other = sides(p)
    if _is_for(p, do.HealWounds):
        return healed.strength if (healed := fighter_on(own, front)) else 0.0
    target = fighter_on(other, front)
    return (1 + 0.1 * target.strength) / max(1, target.strength - target.wounds) if target else 0.0


def rate_square(p: Position, square: str) -> float:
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
    city = p.owners.get(square)
    if _is_for(p, do.PushFigures):
        # First the stack that blockades a city, then somewhere outside that city.
        return 1.0 if (city is not None and city.seat == p.seat) == (square in p.enemies) else 0.0
    if _is_for(p, do.ChangeTerrain) and city:
        terrain = next(each.to for each in _choosing_for(p) if isinstance(each, do.ChangeTerrain))
        loss = square_worth(p, square) - p.icons_worth(p.rules.terrains[terrain].icons)
        return loss * _hostility(p, city.seat)
    harmful = (do.DestroyBuildings, do.DestroyCity, do.KillFigures, do.RazeBuilding)
    if _is_for(p, *harmful) and city:
        return (1 + max(0.0, square_worth(p, square))) * _hostility(p, city.seat)
    return 0.0
